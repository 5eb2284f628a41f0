--- What we do not know of the real game. Each world draws one value for each; docs/develop/stand-in.md explains them.
local plain = require("engine.plain")
local random = require("engine.random")

local switches = {}

local EITHER = { false, true }

--- The first value of each is the mildest. A count of frames is the most that the delay may be.
switches.choices = {
  -- Time
  spawn_frames = { 1, 3, 8 },
  glide_frames = { 12, 25, 45 },
  fall_frames = { 4, 12, 25 },
  merge_frames = { 0, 4, 20 },
  roll_frames = { 30, 70, 150 },
  shuffle_frames = { 0, 1 },
  image_frames = { 0, 5, 90 },
  hand_claim_frames = { 0, 2, 10 },
  resting_lag = { 0, 1, 2 },
  ui_frames = { 0, 1, 6 },
  ui_loading_frames = { 0, 3, 30 },
  drop_event_frames = { 0, 1, 2 },
  condition_runs_at_once = EITHER,
  condition_needs_boolean = EITHER,
  -- Events
  pick_up_names_deck = EITHER,
  pick_up_before_leave = EITHER,
  remainder_fires_leave = EITHER,
  entering_fires_destroy = EITHER,
  put_asks_first = EITHER,
  script_drop_fires = EITHER,
  script_randomize_fires = EITHER,
  randomize_event_first = EITHER,
  search_fires_drop = EITHER,
  disconnect_before_grey = EITHER,
  seated_while_disconnecting = EITHER,
  turn_event_repeats = EITHER,
  silent_try_blocks = EITHER,
  -- Hotseat
  pass_frames = { 0, 120, 120 },
  pass_reports_colour = EITHER,
  holding_needs_pointer = EITHER,
  enable_restarts_turns = EITHER,
  hotseat_drops_messages = EITHER,
  held_after_turn = { "droppable", "stuck", "dropped", "handed_on" },
  -- Hands
  hands_catch_gliding = EITHER,
  hand_lists_held = EITHER,
  hand_hides_only_its_own = EITHER,
  drop_beats_glide = EITHER,
  deal_keeps_facing = EITHER,
  deal_skips_empty_seat = EITHER,
  deal_skips_spawning = EITHER,
  -- Objects
  merge_reach = { 0.5, 0.9, 1.3 },
  merge_any_facing = EITHER,
  locked_piles_merge = EITHER,
  put_needs_free_objects = EITHER,
  locked_deck_gives = EITHER,
  locked_randomizes = EITHER,
  randomize_only_first = EITHER,
  snap_reach = { 1, 0.6, 1.5 },
  snap_glides = EITHER,
  move_drops_held = EITHER,
  die_scatter = { 0, 0.5, 2 },
  die_value_is_text = EITHER,
  angle_drift = { 0, 0.01, -0.01 },
  card_size = { 1, 0.95, 1.05 },
  cards_stretch = EITHER,
  tile_size = { 2, 1.8, 2.3 },
  figurine_base = { 1, 0.9, 1.15 },
  figurine_height = { 2, 1.95, 2.15 },
  tile_keeps_width = EITHER,
  counter_size = { 1, 0.85, 1.2 },
  pdf_size = { 1, 0.85, 1.2 },
  pages_wait_for_pdf = EITHER,
  lists_newest_first = EITHER,
  lists_destroyed = EITHER,
  -- The rest
  has_rewind_store = { true, false },
  turn_takes_empty_seat = { true, false },
  visibility_goes_stale = EITHER,
  active_ignores_visibility = EITHER,
  booleans_capitalised = EITHER,
  pairs_reversed = EITHER,
}

---@param seed integer
---@param overrides table values by name; `mild = true` takes the first value of all the others
---@return table
function switches.draw(seed, overrides)
  for name in pairs(overrides) do
    if name ~= "mild" and not switches.choices[name] then
      error("There is no switch '" .. tostring(name) .. "'.", 0)
    end
  end
  local drawn = {}
  for name, values in pairs(switches.choices) do
    -- A stream for each name, so that adding a switch leaves the others of a seed as they were.
    local index = overrides.mild and 1 or random.new(seed, plain.hash_text(name)):int(1, #values)
    drawn[name] = values[index]
    if overrides[name] ~= nil then
      drawn[name] = overrides[name]
    end
  end
  return drawn
end

return switches
