import pytest

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.errors import Position, ProblemError
from deckbuilder.lua.game import bundle_game, check_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.resources import GameFolder


def game(folder, check=None):
    file = folder / "cards.yaml"
    if check is not None:
        (folder / "tts_export" / "rules").mkdir(parents=True)
        (folder / "tts_export" / "rules" / "check.lua").write_text(check)
    card = Card("ace", "card", 'An "ace" ♠', 1, None, None, None, {}, Position(file, 9), {"suit": Position(file, 10)})
    positions = {"rules": Position(file, 2), "rules.goal": Position(file, 3), "cards": Position(file, 8)}
    return Catalogue(GameFolder(file), "g", "G", "", {}, (), {}, (card,), (), positions=positions)


def test_a_game_reaches_its_catalogue_and_the_shared_library(tmp_path):
    source = 'return { require("catalogue").cards[1].name, type(require("deckbuilder.random").shuffle) }'
    script = bundle_game(game(tmp_path, source), "rules.check")
    assert Sandbox().run(script) == ['An "ace" ♠', "function"]
    assert "-- file: deckbuilder/random.lua" in script.source


def test_unportable_lua_is_not_bundled(tmp_path):
    with pytest.raises(ProblemError, match=r"check\.lua:2:7: error"):
        bundle_game(game(tmp_path, "\nlocal x"), "rules.check")


def test_a_game_needs_no_check(tmp_path):
    assert check_game(game(tmp_path)) == []


@pytest.mark.parametrize(
    ("about", "line"),
    [
        ("card = 'ace', field = 'suit'", 10),
        ("card = 'ace', field = 'other'", 9),
        ("setting = 'goal'", 3),
        ("setting = 'other'", 2),
        ("", 8),
    ],
)
def test_a_finding_points_at_the_nearest_line_of_the_catalogue(tmp_path, about, line):
    source = f"return function(c) return {{ {{ message = c.name, severity = 'warning', {about} }} }} end"
    (problem,) = check_game(game(tmp_path, source))
    assert (problem.message, problem.severity) == ("G", "warning")
    assert problem.position == Position(tmp_path / "cards.yaml", line)


@pytest.mark.parametrize(
    "source",
    [
        "return 1",
        "return (",
        "return function() end",
        "return function(c) return c.no.such end",
        "return function() return { 'text' } end",
        "return function() return { { message = {} } } end",
        "return function() return { { message = 'm', severity = 'fatal' } } end",
    ],
)
def test_a_broken_check_is_a_problem_in_its_own_file(tmp_path, source):
    (problem,) = check_game(game(tmp_path, source))
    assert (problem.position.file.name, problem.severity) == ("check.lua", "error")


def test_the_scripts_folder_cannot_be_a_link_out_of_the_game(tmp_path, needs):
    needs("symbolic links")
    game(tmp_path, "return function() return {} end")
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "tts_export").symlink_to(tmp_path / "tts_export", target_is_directory=True)
    (problem,) = check_game(game(tmp_path / "game"))
    assert "outside the game's folder" in problem.message
