import pytest

from deckbuilder.errors import ProblemError
from deckbuilder.playtest.pool import interpreters
from deckbuilder.playtest.results import Count
from tests.marks import one_in
from tests.playtest.games import RULES, VAMPIRES, play, write_game

each_interpreter = pytest.mark.parametrize("interpreter", interpreters())
ROUNDS = "return { turn = function(state) return state.round end }"


def is_near(estimate, expected):
    """Within about three and a half standard errors."""
    low, high = estimate.interval
    return abs(estimate.value - expected) < 0.9 * (high - low)


# From an independent simulator's 30,000 games each, rounded as shown.
@pytest.mark.parametrize(
    ("players", "turns", "forced", "kills"),
    one_in(
        5,
        [
            (2, 40.1, 0.0172, 3.8),
            (3, 45.0, 0.0078, 4.5),
            (4, 49.9, 0.0046, 5.1),
            (5, 54.5, 0.0034, 5.7),
            (6, 59.2, 0.003, 6.2),
        ],
    ),
)
def test_random_bots_agree_with_the_reference_figures(players, turns, forced, kills):
    result = play(VAMPIRES, players, 1000)
    counts = {count.id: estimate for count, estimate in result.counts.items()}
    assert is_near(result.mean_turns, turns)
    assert is_near(counts["forced_discards"], forced)
    assert counts["kills"].value == pytest.approx(kills, abs=0.05 + 3.5 * counts["kills"].error)
    assert result.endings["unfinished"].value == 0
    assert sum(wins.value for wins in result.seat_wins) == pytest.approx(1)


def test_the_heuristic_bot_beats_the_random_one_nine_times_in_ten():
    assert play(VAMPIRES, 2, 1000, ("heuristic", "random")).bot_wins["heuristic"].value >= 0.9


def test_results_depend_on_neither_the_interpreter_nor_the_workers():
    machines = [{"interpreter": name, "workers": workers} for name in interpreters() for workers in (1, 3)]
    first, *others = (play(VAMPIRES, 3, 40, ("heuristic", "random"), **machine) for machine in machines)
    assert others == [first] * len(others)
    assert play(VAMPIRES, 3, 40, ("heuristic", "random"), first=2) != first


def test_seats_act_at_once_and_an_automatic_step_scores_wins_shared_wins_and_draws(tmp_path):
    result = play(write_game(tmp_path), 3, 2000, changes={"rounds": "1"})
    # Of the eight ways to call, two are draws, three are shared, and each seat wins one.
    assert is_near(result.endings["draws"], 2 / 8)
    assert is_near(result.endings["shared"], 3 / 8)
    assert [is_near(wins, 1 / 8) for wins in result.seat_wins] == [True] * 3


def test_mixed_bots_rotate_through_the_seats(tmp_path):
    bot = 'function() return {{ {{ type = "call", number = {} }} }} end'
    game = write_game(tmp_path, bots=f"return {{ high = {bot.format(2)}, low = {bot.format(1)} }}")
    result = play(game, 4, 40, ("high", "low"))
    assert result.bots == ("high", "low", "low", "low")
    assert {bot: wins.value for bot, wins in result.bot_wins.items()} == {"high": 1, "low": 0}
    assert [wins.value for wins in result.seat_wins] == [0.25] * 4


def test_the_game_says_who_starts_and_what_is_counted(tmp_path):
    game = write_game(
        tmp_path,
        'function rules.result(state) return state.round > 4 and { winners = { "White" }, turns = 4 } or nil end',
        playtest="""return {
          counts = { { id = "firsts", label = "Firsts", per = "turn" } },
          turn = function(state) return state.round end,
          on_event = function(record) record.played("coin.1") end,
          on_turn = function(record, state)
            record.starts("Red")
            record.held("coin.2", state.round == 1)
            record.count("firsts", state.round == 1 and 1 or 0)
          end,
        }""",
    )
    result = play(game, 3, 8)
    assert [wins.value for wins in result.seat_wins] == [0, 0, 1]
    assert result.counts[Count("firsts", "Firsts", "turn")].value == 0.25
    assert [(use.played.value, use.dead.value) for use in result.cards] == [(12, 0.75)]


@pytest.mark.parametrize(("cap", "unfinished"), [(2, 1), (3, 0)])
def test_a_game_past_the_cap_is_unfinished(tmp_path, cap, unfinished):
    result = play(write_game(tmp_path, playtest=ROUNDS), 2, 5, max_turns=cap)
    assert (result.endings["unfinished"].value, result.lengths) == (unfinished, {cap: 5})


def failure(folder, body, **machine):
    """The problem when the game of seed 7 runs `body` in place of an action."""
    change = f"local apply = rules.apply function rules.apply(state, ...) if state.seed == 7 then {body} end "
    with pytest.raises(ProblemError) as caught:
        play(write_game(folder, f"{change} return apply(state, ...) end"), 2, 20, **machine)
    return caught.value.problems[0]


@each_interpreter
@pytest.mark.parametrize(
    ("body", "limit", "words"),
    [
        ("while true do pcall(math.floor, 1) end", {"seconds": 0.5}, "0.5 seconds"),
        ("local all = {} while true do all[#all + 1] = { #all } end", {"memory": 16 * 2**20}, "16 MB"),
        ("return ('x'):rep(2^26)", {"memory": 16 * 2**20}, "16 MB"),
    ],
)
def test_an_endless_or_hungry_game_is_stopped(tmp_path, interpreter, body, limit, words):
    problem = failure(tmp_path, body, interpreter=interpreter, **limit)
    assert f"more than {words}" in problem.message
    assert problem.suggestion.endswith("--replay 7")


@each_interpreter
def test_an_error_has_its_file_line_and_seed(tmp_path, interpreter):
    problem = failure(tmp_path, "return state.missing.field", interpreter=interpreter)
    assert (problem.position.file.name, problem.position.line) == ("init.lua", RULES.count("\n") + 1)
    assert "--replay 7" in problem.suggestion


def test_a_refused_bot_is_an_error(tmp_path):
    assert "refused the random bot's 'call': Never" in failure(tmp_path, 'return nil, "Never."').message


@each_interpreter
def test_the_lua_reaches_nothing_outside_itself(tmp_path, interpreter):
    names = "python ffi jit load loadstring loadfile dofile require package io os debug getfenv setfenv newproxy math"
    body = f"""local found = "" for name in ("{names}"):gmatch("%S+") do
      found = found .. (_G[name] and name or "") end error("found " .. found .. tostring(("").dump))"""
    assert failure(tmp_path, body, interpreter=interpreter).message == "Lua error: found mathnil."


def test_workers_import_nothing_from_the_working_folder(tmp_path, monkeypatch):
    game = write_game(tmp_path)
    (tmp_path / "json.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert play(game, 2, 1).mean_turns.value == 3


@pytest.mark.parametrize(
    ("change", "modules", "words"),
    [
        ("rules.automatic = nil", {}, "is stuck"),
        ("rules.view = nil", {}, "no function 'view'"),
        ("function rules.legal_actions() return {} end", {}, "gave no list of actions"),
        ("function rules.result() return {} end", {}, "a list of winners"),
        ("", {"playtest": "return { counts = { { id = 'a' } } }"}, "cannot use"),
        ("", {"playtest": "return { on_turn = function(record) record.played('x') end }"}, "unknown card 'x'"),
    ],
)
def test_a_broken_contract_is_explained(tmp_path, change, modules, words):
    with pytest.raises(ProblemError, match=words):
        play(write_game(tmp_path, change, **modules), 2, 1)


@pytest.mark.parametrize("bots", [("random",), ("own", "random")])
def test_choices_are_counted_at_each_decision_of_any_bot(tmp_path, bots):
    change = """function rules.legal_actions(state)
      local actions = {}
      for number = 1, state.round * state.round do actions[number] = { type = "call", number = number } end
      return actions
    end"""
    game = write_game(tmp_path, change, bots='return { own = function() return { { type = "call", number = 1 } } end }')
    assert play(game, 2, 5, bots, first=700).mean_choices == (1 + 4 + 9) / 3
