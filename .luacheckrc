std = "lua52"
max_line_length = 120
exclude_files = { "build", ".venv" }

-- Only the table layer may call Tabletop Simulator.
local game = {
  "Global", "JSON", "Player", "Time", "UI", "Wait",
  "broadcastToAll", "broadcastToColor", "printToAll", "printToColor",
  "getObjectFromGUID", "getObjects", "getSeatedPlayers", "spawnObjectData", "spawnObject",
}
for _, pattern in ipairs({ "**/tts_export/table", "deckbuilder/lua/lib/table", "deckbuilder/lua/lib/buttons" }) do
  files[pattern] = { read_globals = game, globals = { "Hands", "Turns" } }
end
