"""Bundling, checking and running Lua. `lib/` is the Lua that every game shares."""
