"""The link to a running Tabletop Simulator, by its External Editor API."""

GAME_PORT = 39999
EDITOR_PORT = 39998
