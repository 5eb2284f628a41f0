"""What differs between two editions of a game. Start at `editions.open_earlier` and `comparison.compare`."""
