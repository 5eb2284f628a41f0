"""Layout files in; a scene for each card out."""
