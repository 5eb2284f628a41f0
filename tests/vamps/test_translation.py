"""The mod is played in a made-up language, in which any word that is not translated stands out."""

import json
import re
import shutil

import pytest

from deckbuilder.build import build_game
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import GameFolder, bundled_games
from deckbuilder.validation import check
from tests.games.planting import with_save
from tests.games.reading import Watched, texts_drawn, texts_in, texts_saved
from tests.pseudo_language import CODE, escaped_words, pseudo_copy
from tests.vamps.rules_game import catalogue
from tests.vamps.table_game import PLAYERS, Table

# The stand-in's people, and the line of the spares' bag that `push` reads.
NOT_LANGUAGE = re.compile(r"Player \d|^Stamp: \S+$", re.M)
LAYOUTS = ["vamp", "casket", "district", "family", "reference", "default-back", "city", "mat", "felt", "thumbnail"]


class WatchedTable(Watched, Table):
    pass


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """A surname has at most eight characters, marks included."""
    game = pseudo_copy(bundled_games()["vamps"], tmp_path_factory.mktemp("game"))
    file = game.translations / f"{CODE}.yaml"
    text = file.read_text(encoding="utf-8")
    for surname in (piece.name for piece in catalogue().pieces if piece.kind == "family"):
        text = text.replace(f"«{surname}»", f"«{surname[:6]}»")
    file.write_text(text, encoding="utf-8")
    return game


@pytest.fixture(scope="module")
def verifier(game, tmp_path_factory):
    """With small blank pictures, which are quick to draw."""
    folder = tmp_path_factory.mktemp("blank")
    blank = GameFolder(shutil.copytree(game.root, folder / "game") / game.catalogue.name)
    shutil.rmtree(blank.art / "layouts")
    layouts = {name: {"size": [50, 70], "background": "white", "boxes": {}} for name in LAYOUTS}
    (blank.art / "layouts.yaml").write_text(json.dumps({"format": 1, "layouts": layouts}), encoding="utf-8")
    return Verifier(build_game(blank, folder / "built", lang=CODE))


def escaped(texts):
    return {text: words for text in texts if (words := escaped_words(NOT_LANGUAGE.sub("", text)))}


def before_the_last_turn(state):
    """White and Yellow meet and cannot panic. Red has a casket and a second page of vamps."""
    state["settings"] |= {"max_blood": 6, "turn_limit": 1}
    homes = {"White": "graveyard", "Yellow": "abbey", "Red": "fairground"}
    state["vamps"] = [vamp | {"at": homes[vamp["seat"]], "blood": 6} for vamp in state["vamps"]]
    founder = next(vamp for vamp in state["vamps"] if vamp["seat"] == "Red")
    state["vamps"] += [founder | {"id": number, "name": f"«Kin» {number}", "blood": 1} for number in range(4, 9)]
    state["vamps"][-1] |= {"at": "docks", "blood": 0, "countdown": 3}
    state["last_id"] = 8


def read_in_play(verifier):
    table = WatchedTable(set(), host=verifier.host)
    table.click("start")
    table.type("surname_White", "«Carmin»")
    table.click("found_White")
    table.type("surname_White", "«Orlok»")
    table.click("found_White", "found_White")
    while table.state["phase"] != "orders":
        table.move_on()
    table.edit(before_the_last_turn)
    table.click("read", "turn_back_White", "turn_next_White")
    table.type("rename_White", "")
    table.type("rename_White", "«Vlad»")
    table.click("go_White_2")
    table.click("feed_Red_1", "embrace_Red_1", "embrace_Red_2", "more_Red", by="Red")
    for seat in PLAYERS:
        table.click(f"confirm_{seat}", by=seat)
    table.click("turn_next_White", "leaf_next_White", "leaf_next_White", "host_enforce")
    assert table.state["phase"] == "over"
    table.do("save")
    return table.read | set(texts_in(table.remote["read"]("saved"), {"Nickname", "Description"}))


def test_every_word_at_the_table_is_translated(verifier):
    read = read_in_play(verifier)
    assert escaped(read) == {}
    assert {"«Rivals meet in »«Abbey».", "«Prey in »«Abbey»", "«Kin» 8« · casket »3", "«More (»2« of »2)"} <= read


def test_a_word_that_is_not_translated_is_found(verifier):
    script = verifier.save["LuaScript"].replace("event.seat and lang.seat(event.seat)", "event.seat")
    assert escaped(read_in_play(with_save(verifier, LuaScript=script)))["«The host moves on without »Red."] == ["Red"]


def test_every_word_of_the_save_and_the_pictures_is_translated(game, verifier):
    drawn = texts_drawn(check(game, lang=CODE).game)
    assert escaped(texts_saved(verifier.save) | drawn) == {}
    assert {"«Old Town»", "«Harvests»"} <= drawn


def test_the_referee_reads_the_translated_buttons(verifier):
    script = verifier.save["LuaScript"].replace("action[option] = not action[option]", "action[option] = false")
    options = {"players": 3, "unruly": False, "moment": {"turn": 4}}
    assert verifier.play(3, **options).failure is None
    assert "not the one" in with_save(verifier, LuaScript=script).play(3, **options).failure.problem.message
