"""Fonts, markup and typesetting."""
