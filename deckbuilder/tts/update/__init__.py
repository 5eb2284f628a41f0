"""Giving the cards of a save, whoever wrote it, the pictures and words that the game has now."""
