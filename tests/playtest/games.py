"""Small games that show one thing each, and a way to play any game."""

from deckbuilder.playtest.pool import Machine
from deckbuilder.playtest.simulator import Simulator
from deckbuilder.playtest.variant import load_variant
from deckbuilder.resources import GameFolder, bundled_games

VAMPIRES = bundled_games()["vampires"]

CATALOGUE = """\
format: 1
name: {name}
rules: {{rounds: 3}}
cards:
  - {{id: coin, kind: coin, name: {name}, count: 2}}
"""
# Each round everybody calls 1 or 2 at once, and the rules score it. The highest totals win; if all tie, nobody does.
RULES = """\
local catalogue = require("catalogue")
local rules = {}
function rules.setup(options)
  local state = { seed = options.seed, seats = options.seats, calls = {}, scores = {}, round = 1 }
  for _, seat in ipairs(state.seats) do state.scores[seat] = 0 end
  return state
end
function rules.actors(state)
  local waiting = {}
  for _, seat in ipairs(state.seats) do
    if not state.calls[seat] then waiting[#waiting + 1] = seat end
  end
  return waiting
end
function rules.automatic(state) return #rules.actors(state) == 0 and { type = "score" } or nil end
function rules.legal_actions() return { { type = "call", number = 1 }, { type = "call", number = 2 } } end
function rules.view() return {} end
function rules.apply(state, seat, action)
  if seat then
    state.calls[seat] = action.number
    return { { type = "called" } }
  end
  for _, each in ipairs(state.seats) do state.scores[each] = state.scores[each] + state.calls[each] end
  state.calls = {}
  state.round = state.round + 1
  return {}
end
function rules.result(state)
  if state.round <= catalogue.rules.rounds then return nil end
  local best, winners = 0, {}
  for _, seat in ipairs(state.seats) do best = math.max(best, state.scores[seat]) end
  for _, seat in ipairs(state.seats) do
    if state.scores[seat] == best then winners[#winners + 1] = seat end
  end
  return { winners = #winners < #state.seats and winners or {}, scores = state.scores, turns = state.round - 1 }
end
"""


def write_game(folder, change="", name="Calls", **modules):
    """`change` is Lua that may replace some of the rules. `modules` are further files of `rules/`."""
    rules = folder / "tts_export" / "rules"
    rules.mkdir(parents=True)
    (folder / "cards.yaml").write_text(CATALOGUE.format(name=name), encoding="utf-8")
    for module, source in {"init": f"{RULES}{change}\nreturn rules\n", **modules}.items():
        (rules / f"{module}.lua").write_text(source, encoding="utf-8")
    return GameFolder(folder / "cards.yaml")


def play(folder, players, games, bots=("random",), *, first=1, changes=None, max_turns=500, **machine):
    with Simulator(load_variant(folder, changes), Machine(**machine)) as simulator:
        return simulator.play(simulator.line_up(players, bots), range(first, first + games), max_turns)
