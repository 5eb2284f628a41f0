"""Writing a mod to a build folder, and to the game's saves."""
