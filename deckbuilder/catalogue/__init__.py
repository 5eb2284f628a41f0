"""The card catalogue: its frozen models and their validation."""
