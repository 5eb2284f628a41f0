"""Putting a mod's images on a branch of a git remote."""
