"""A game's pictures, read into pixels."""
