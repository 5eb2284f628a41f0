"""The mod is played in a made-up language, in which any word that is not translated stands out."""

import json
import re
import shutil

import pytest

from deckbuilder.build import build_game
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import GameFolder, bundled_games
from deckbuilder.validation import check
from tests.games.planting import first_failure, starting_from, with_save
from tests.games.reading import Watched, texts_drawn, texts_saved
from tests.mr_vampire.rules_game import HOUSE, at, declaring, hunting
from tests.mr_vampire.table_game import Table
from tests.pseudo_language import CODE, escaped_words, pseudo_copy

# The stand-in's people, an icon, and the line of the spares' bag that `push` reads.
NOT_LANGUAGE = re.compile(r"Player \d|\[success\]|^Stamp: \S+$", re.M)
CARDS = "item reward challenge plot-point reference default-back reward-back hunter monster tracker standee"
SIZES = dict.fromkeys(CARDS.split(), (50, 70)) | dict.fromkeys(("marker", "mat", "felt", "thumbnail"), (64, 64))


class WatchedTable(Watched, Table):
    def begin(self, game):
        self.load(self.saved | {"state": game.state, "log": []})

    def answer_all(self):
        while "offer_answer_1" in self.shown():
            is_sight = self.state["question"]["type"] == "sight"
            self.click("offer_answer_4" if is_sight else "offer_answer_1")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return pseudo_copy(bundled_games()["mr-vampire"], tmp_path_factory.mktemp("game"))


@pytest.fixture(scope="module")
def verifier(game, tmp_path_factory):
    """With small blank pictures, which are quick to draw."""
    folder = tmp_path_factory.mktemp("blank")
    blank = GameFolder(shutil.copytree(game.root, folder / "game") / game.catalogue.name)
    shutil.rmtree(blank.art / "layouts")
    layouts = {name: {"size": size, "background": "white", "boxes": {}} for name, size in SIZES.items()}
    (blank.art / "layouts.yaml").write_text(json.dumps({"format": 1, "layouts": layouts}), encoding="utf-8")
    return Verifier(build_game(blank, folder / "built", lang=CODE))


def escaped(texts):
    return {text: words for text in texts if (words := escaped_words(NOT_LANGUAGE.sub("", text)))}


def read_in_play(verifier):
    table = WatchedTable(set(), host=verifier.host)
    table.drag("kau", 18, 30)
    table.click("start", "offer_1_1", "offer_turn_1")
    table.drag("kau", 18, 30)
    table.drag("kau", 18, 8)
    table.drag("house", 10, 10)
    table.click("offer_turn_1")
    table.answer_all()
    kau = {"at": HOUSE, "firebrand": "unlit", "cooked": True, "wounds": 1, "injuries": 1}
    sheng = {"firebrand": "lit", "ward": True, "at": at(30, 20)}
    table.begin(hunting(kau=kau, choi={"at": at(19, 9)}, sheng=sheng, vampire={"at": at(30, 21)}))
    table.click("offer_2_1", "offer_3_1")
    table.answer_all()
    table.click("offer_turn_1")
    table.answer_all()
    table.begin(declaring(kau={"strain": "winded"}, vampire={"ward": 8}))
    table.click("correct", "more_8", "more_12", "more_15", "less_12", "subject_4", "subject_5", "subject_6", "more_3")
    table.drag("ghost", 5, 5)
    table.click_and_read("concede")
    table.click("concede")
    assert table.state["phase"] == "over"
    return table.read


def test_every_word_at_the_table_is_translated(verifier):
    read = read_in_play(verifier)
    assert escaped(read) == {}
    assert {"«The hunters lose»", "«Click again to concede»", "«Both»", "«Reward»: «She loves me!»"} <= read


def test_a_word_that_is_not_translated_is_found(verifier):
    script = verifier.save["LuaScript"].replace("lang.say(VALUE_NAMES[value] or value)", "value")
    assert escaped(read_in_play(with_save(verifier, LuaScript=script)))["«Firebrand»: unlit"] == ["unlit"]


def test_every_word_of_the_save_and_the_pictures_is_translated(game, verifier):
    drawn = texts_drawn(check(game, lang=CODE).game)
    assert escaped(texts_saved(verifier.save) | drawn) == {}
    assert {"«Uncle Kau»", "«Ward checks»"} <= drawn


def test_the_referee_reads_the_translated_buttons(verifier):
    assert verifier.play(4, players=3, unruly=False).failure is None


def test_the_referee_finds_wrong_odds_on_a_translated_button(verifier):
    game = hunting(kau={"at": HOUSE}, choi={"at": at(19, 10)}, sheng={"at": at(7, 27)})
    script = verifier.save["LuaScript"].replace("dice.SUCCESS, needed)", "dice.SUCCESS + 1, needed)")
    wrong = starting_from(
        with_save(verifier, LuaScript=script), Table(host=verifier.host).saved | {"state": game.state}
    )
    assert "The odds shown are wrong" in first_failure(wrong, turns=2, players=3, unruly=False).problem.message
