"""Finding what will go wrong when Tabletop Simulator loads a save, whoever wrote it."""
