"""A local page that shows a game as it is edited, and lets it be played."""
