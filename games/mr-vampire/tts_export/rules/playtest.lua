-- What `simulate` is told about this game.
return {
  no_figures = "It is a scenario for Pulp Alley: its players settle fights, perils and recovery with that "
    .. "game's rulebook, and judge line of sight on their own terrain. Bots can do neither, so any figure would "
    .. "measure their guesses and not the game. The mod shows the exact odds of each challenge and ward instead.",
}
