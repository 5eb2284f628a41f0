"""A mod in memory: its save, its pictures and its script."""
