"""A stand-in for Tabletop Simulator that loads a finished save and plays it."""
