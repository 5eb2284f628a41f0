"""Finding all that players read in a game, checking a translation of it, and starting one."""
