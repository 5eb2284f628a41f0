"""Scenes in; pixels out."""
