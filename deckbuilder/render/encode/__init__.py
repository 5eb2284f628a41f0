"""Pixels in; finished image files out."""
