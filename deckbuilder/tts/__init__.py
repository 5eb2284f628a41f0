"""Tabletop Simulator saves: writing them and putting them where the game looks."""
