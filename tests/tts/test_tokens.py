"""Tokens in the plan and the save, and games that have only pieces."""

import json

import pytest
from click.testing import CliRunner

from deckbuilder.build import assemble_game
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.cli import main
from deckbuilder.lua.bundle import read_bundle
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.tts.save.saved_object import SavedObject
from deckbuilder.validation import check, check_catalogue
from tests.tts.games import IMAGES_URL, PLAN, SCRIPT, entry, every_link, make_save, of_type, write_game

TOKENS = """\
format: 1
mat: {layout: plain, size: [12, 8], print: 0.5}
tokens:
  coin: {length: 1.26, shape: circle}
  c2: {length: 6.3, shape: hex}
  c3: {length: 3.15}
places:
  bank: {at: [0, 0], piece: c1}
"""
GAME = {
    "cards": [],
    "piles": {},
    "kinds": {"coin": {"fields": {"tint": "text"}}, "thing": {"fields": {"tint": "text"}}},
    "pieces": [
        entry(1, kind="coin", layout="thing", count=3),
        entry(2, kind="coin", layout="thing"),
        entry(3),
        entry(4),
    ],
}


def cards_of(save):
    return {card["GMNotes"]: card for card in of_type(save, "Card", "CardCustom")}


def scale_and_type(card):
    (sheet,) = card["CustomDeck"].values()
    return card["Transform"]["scaleX"], sheet["Type"]


def plan_in(save):
    return Sandbox().run(read_bundle(save["LuaScript"]))


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    return assemble_game(write_game(tmp_path_factory.mktemp("game"), plan=TOKENS, script=SCRIPT, **GAME))


def test_masters_and_placed_pieces_have_their_tokens_size_and_shape(mod):
    assert {notes: scale_and_type(card) for notes, card in cards_of(mod.save(IMAGES_URL)).items()} == {
        '{"id":"c1.1","card":"c1","kind":"coin"}': (0.4, 4),
        '{"master":"c1"}': (0.4, 4),
        '{"master":"c2"}': (2, 3),
        '{"master":"c3"}': (1, 0),
        '{"master":"c4"}': (1, 0),
    }


def test_shapes_cut_from_one_sheet_have_a_key_each(mod):
    definitions = {
        (key, json.dumps(sheet))
        for card in cards_of(mod.save(IMAGES_URL)).values()
        for key, sheet in card["CustomDeck"].items()
    }
    assert len(mod.artwork.sheets) == 1
    assert len(definitions) == len(dict(definitions)) == 3


def test_the_script_is_told_of_the_tokens(mod):
    plan = plan_in(mod.save(IMAGES_URL))
    assert sorted(plan["tokens"]) == ["c1", "c2", "c3"]
    assert plan["tokens"]["c1"] == {"master": '{"master":"c1"}', "kind": "coin", "width": 0.9, "length": 1.26}
    assert plan["places"]["bank"] == {"x": 0, "z": 0, "width": 0.9, "length": 1.26, "piece": "c1"}


def test_a_plan_with_no_tokens_still_has_the_field(tmp_path):
    assert len(plan_in(make_save(tmp_path, plan=PLAN, script=SCRIPT))["tokens"]) == 0


def test_a_saved_object_keeps_the_shapes(mod):
    cards = cards_of(SavedObject.draw(check(mod.catalogue.folder).sound_game(), "jpg").save(IMAGES_URL)).values()
    assert [scale_and_type(card)[1] for card in cards] == [4, 4, 4, 3, 0, 0]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("  coin:", "  coim:", 4, "Did you mean 'coin'?"),
        ("circle", "circel", 4, "Did you mean 'circle'?"),
        ("length: 3.15", "lenght: 3.15", 6, "length"),
        ("length: 3.15", "length: 0", 6, "0.4"),
        ("piece: c1", "piece: c1, scale: 2", 8, "takes its size from 'tokens'"),
        ("print: 0.5", "print: 9", 2, "The mat would measure 108 inches"),
        ("print: 0.5", "print: 4", 2, "'c2' would measure 25.2 inches"),
        ("print: 0.5", "print: 0.15", 2, "'c1' would measure 0.189 inches"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, old, new, line, words):
    catalogue, _ = load_catalogue(write_game(tmp_path, plan=TOKENS.replace(old, new), **GAME))
    (problem,) = check_catalogue(catalogue).problems
    assert (problem.position.line, words in str(problem)) == (line, True), problem


def test_a_card_cannot_be_a_token(tmp_path):
    catalogue, _ = load_catalogue(write_game(tmp_path, plan=PLAN + "tokens: {c1: {length: 2}}"))
    (problem,) = check_catalogue(catalogue).problems
    assert "Only the catalogue's 'pieces'" in str(problem)


@pytest.mark.parametrize(("script", "pictures"), [(None, 3), (SCRIPT, 5)])
def test_the_mod_holds_only_pictures_that_it_links_to(tmp_path, script, pictures):
    game = GAME | {"pieces": [*GAME["pieces"], entry(5, layout="spot")]}
    mod = assemble_game(write_game(tmp_path, plan=TOKENS, script=script, **game))
    assert {f"{IMAGES_URL}/{picture.name}" for picture in mod.pictures} == set(every_link(mod.save(IMAGES_URL)))
    assert len(mod.pictures) == pictures


@pytest.mark.parametrize(("plan", "script"), [(None, None), (TOKENS, SCRIPT)])
def test_every_command_takes_a_game_of_pieces(tmp_path, monkeypatch, plan, script):
    write_game(tmp_path, plan=plan, script=script, **GAME)
    (tmp_path / "Saves").mkdir()
    monkeypatch.chdir(tmp_path)

    def run(*words):
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        assert result.output.count("warning:") == result.output.count("warning: A link is to a local file")
        return " ".join(result.output.split())

    summary = run("validate")
    assert all(words in summary for words in ("Tiny: 6 pieces", "coin 4 2", "All pieces 6 4", "no problems"))
    assert "6 pieces" in run("build")
    assert "Laid out 6 pieces" in run("print")
    run("render")
    run("check", "build/tiny/tiny.json")
    run("install", "--saves-dir", "Saves")
    assert len(list((tmp_path / "Saves").rglob("*.json"))) == 1
