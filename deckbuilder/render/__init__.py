"""Layouts and illustrations in; pictures out."""
