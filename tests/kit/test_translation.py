"""A kit game and a table with buttons, in another language."""

import copy
import shutil
from pathlib import Path

import pytest
import yaml

from deckbuilder.build import build_game
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.headless import verification
from deckbuilder.headless.host import Host
from deckbuilder.headless.ordinary_names import ordinary_names
from deckbuilder.lua.effects import declared_effects
from deckbuilder.lua.game import bundle_game, data_modules
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.lua.sentences import sentences_in
from deckbuilder.plan.buttons import script_data
from deckbuilder.resources import PACKAGE, GameFolder, bundled_games
from deckbuilder.validation import check
from tests.games.planting import with_save
from tests.games.reading import Watched, texts_saved
from tests.games.table import BaseTable
from tests.headless.button_games import write_deck_builder
from tests.kit.playing import DRIVER, Play, write_game
from tests.marks import one_in
from tests.pseudo_language import CODE, add_pseudo_language, escaped_words

# The driver of `verify`, which also reports all that was shown. A player's own name is theirs to choose.
READING_DRIVER = """
local secrecy = require("driver.secrecy")
local check_text, read = secrecy.check_text, {}
function secrecy.check_text(sitting, screen)
  for index = sitting.secrets.messages_read + 1, #sitting.world.messages do
    local message = sitting.world.messages[index]
    read[message.kind ~= "chat" and message.text or ""] = true
  end
  for _, seat in ipairs(screen and { sitting.state.active or "White" } or {}) do
    for _, element in ipairs(sitting.world:elements(seat)) do
      local text = element.attributes.text or element.text or ""
      read[(element.id or ""):find("^name_") and text:gsub(" %(.*", "") or text] = true
    end
  end
  return check_text(sitting, screen)
end
local play = require("driver.main")
return function(...)
  local report = play(...)
  report.read = read
  return report
end
"""


def escapes(read):
    """The bag of spares carries a code for the build's pictures."""
    return {line for text in read for line in text.splitlines() if escaped_words(line.partition("Stamp: ")[0])}


def with_blank_cards(game):
    """Small and empty, since no picture is looked at here."""
    names = (*yaml.safe_load(game.catalogue.read_text(encoding="utf-8"))["kinds"], "default-back")
    layouts = {name: {"size": [50, 70], "background": "#000080", "boxes": {}} for name in names}
    game.art.mkdir(exist_ok=True)
    (game.art / "layouts.yaml").write_text(yaml.safe_dump({"format": 1, "layouts": layouts}), encoding="utf-8")
    return game


def reading(built, verifier):
    catalogue, headless = built.mod.catalogue, Path(verification.__file__).parent
    data = {**script_data(catalogue, built.mod.plan), "ordinary_names": ordinary_names(catalogue)}
    roots = {name: headless / name for name in ("driver", "engine")}
    changed = copy.copy(verifier)
    changed._driver = bundle_game(catalogue, "reading", {**data_modules(data), "reading": READING_DRIVER}, roots)
    return changed


@pytest.mark.parametrize(
    ("name", "expected"),
    one_in(
        3, [("eights", "«Play a »"), ("hearts", "«Choose three cards to pass to the left.»"), ("market", "« buys »")]
    ),
)
def test_a_starter_is_verified_and_shows_no_word_that_escaped(tmp_path, name, expected):
    shutil.copytree(bundled_games()[name].root, tmp_path / "game")
    game = add_pseudo_language(with_blank_cards(GameFolder(tmp_path / "game" / "cards.yaml")))
    built = build_game(game, tmp_path / "out", lang=CODE)
    verifier = verification.Verifier(built)
    report = reading(built, verifier).report(1, unruly=False, mode="people", players=4 if name == "hearts" else 2)
    assert report.get("failure") is None
    assert escapes({*report["read"], *texts_saved(verifier.save)}) == set()
    assert any(expected in text for text in report["read"])
    assert any("win" in text and "!" in text for text in report["read"])
    if name == "hearts":
        leak = '  return "«Queen of Spades»"\n'
        script = verifier.save["LuaScript"].replace("  return event.text\n", leak)
        failure = with_save(verifier, LuaScript=script).play(1, unruly=False, mode="people").failure
        assert "is told of the hidden card '«Queen of Spades»'" in failure.problem.message


class Table(Watched, BaseTable):
    def settle(self):
        for _ in range(5):
            super().settle()
        self.step(30)


def test_a_table_with_buttons_shows_no_word_that_escaped(tmp_path):
    game, read = write_deck_builder(tmp_path / "game", supply=2), set()
    built = build_game(add_pseudo_language(with_blank_cards(game)), tmp_path / "out", lang=CODE)
    table = Table(read, Host(verification.Verifier(built).save), ("White", "Red"))
    table.do("click", "White", id="button_1")
    table.do("click", "Red", id="button_1")
    table.click("button_3")
    assert escapes(read) == set()
    assert {"«There are no more cards at »«Supply».", "«White»« pressed »«Deal»."} <= read
    assert any("« now has »" in text for text in read)


def test_all_the_words_of_the_kit_and_the_buttons_have_their_spanish():
    language = check(bundled_games()["market"], lang="es", may_be_new=True).sound_game().catalogue.language
    files = [file for name in ("kit", "buttons") for file in (PACKAGE / "lua/lib" / name).rglob("*.lua")]
    for file in files:
        for sentence in sentences_in(file.read_text(encoding="utf-8"), file):
            language.ask(sentence)
    own = [each for each in language.asked.values() if each.position and each.position.file in files]
    assert len(own) > 70
    assert [each.text for each in own if not language.entry(each)] == []


def test_the_words_of_a_game_file_are_found_with_no_marks():
    lua = """
    local kit = require("deckbuilder.kit")
    local WAYS, REASONS = { "up", { id = "far_down" }, { id = "x", label = "Across" } }, { low = "Too low." }
    local function why(card)
      return card.kind == "wild" and "Not a wild." or REASONS[card.kind] or why(card)
    end
    kit.setting("hands", { label = "Hands", names = { [0] = "no limit" } })
    kit.zone("draw_pile", { pile = "deck" })
    kit.zone("bin", { label = "Rubbish" })
    kit.counter("mood", { label = "Mood", start = "calm" })
    kit.counter("secret", { start = "unseen" })
    kit.move("play", { from = "hand", refuse = why, log = "{player} plays.", run = function()
      kit.set("mood", "wild")
      kit.set("secret", "unseen")
      kit.reveal(kit.text("Draw {n} card{s}, " .. "{who}.", { n = 1, who = "friend" }))
      kit.say("Go!")
      return "ignored"
    end })
    kit.question("way", { text = function() return "Where?" end, options = WAYS })
    """
    found = {each.text: each.one for each in sentences_in(lua, Path("game.lua"))}
    assert found.pop("Draw {n} cards, {who}.") == "Draw {n} card, {who}."
    assert set(found) == {
        *("Up", "Far down", "Across", "Too low.", "Not a wild.", "Hands", "no limit", "Draw pile", "Rubbish", "Mood"),
        *("calm", "Play", "{player} plays.", "wild", "friend", "Go!", "Where?"),
    }


GAME = """\
local game = require("deckbuilder.kit")
local fills = 0
local lang = require("deckbuilder.lang")
local fill = lang.fill
lang.fill = function(...)
  fills = fills + 1
  return fill(...)
end
game.players(2)
game.zone("deck", { pile = "deck" })
game.zone("hand")
game.effect("draw", { text = "Draw {n} card{s}.", amount = true, run = function() end })
game.move("wait", { refuse = function()
  return game.text("{player} needs an {card}.", { player = game.active(), card = { game.top("deck"), 2 } })
end })
game.move("drop", { from = "hand", to = "deck" })
game.move("count", { refuse = function() return tostring(fills) end })
game.move("pass", { ends_turn = true })
game.ending({ when = function() return false end, lowest = "hand" })
"""
CARDS = "format: 1\nname: Small\npiles: {deck: {name: Deck}}\ncards:\n" + "".join(
    f"  - {{id: c{n}, name: Ace, kind: card, effects: draw {n}}}\n" for n in (1, 2, 5)
)
POLISH = """\
format: 1
sentences:
  "Draw {n} cards.": {one: Dobierz kartę., few: "Dobierz {n} karty.", many: "Dobierz {n} kart."}
  "{player} needs an {card}.": "{card}: potrzebuje {player}."
  "White": Biały
  "Ace": As
  "{others} and {last}": "{others} i {last}"
"""


@pytest.fixture
def polish(tmp_path):
    game = write_game(tmp_path, GAME, CARDS)
    game.translations.mkdir()
    (game.translations / "pl.yaml").write_text(POLISH, encoding="utf-8")
    return load_catalogue(game, lang="pl", find_effects=declared_effects)[0]


def test_an_effect_is_printed_with_the_plural_of_the_language(polish):
    assert [card.fields["text"] for card in polish.cards] == ["Dobierz kartę.", "Dobierz 2 karty.", "Dobierz 5 kart."]


def test_a_refusal_is_translated_only_when_somebody_will_read_it(polish):
    play = Play(Sandbox().run(bundle_game(polish, "driver", {"driver": DRIVER})), 2)
    fills = play.why_not("count")
    assert play.playable() == {"pass"}
    assert play.why_not("count") == fills
    assert play.why_not("wait") == "As i 2: potrzebuje Biały."
    assert play.why_not("count") != fills


def test_a_card_that_a_translated_refusal_always_names_is_no_secret(tmp_path):
    game = write_game(tmp_path, GAME.replace("tostring(fills)", '"Play an Ace."'), CARDS)
    game.translations.mkdir()
    (game.translations / "pl.yaml").write_text(POLISH + '  "Play an Ace.": Zagraj Asa.\n', encoding="utf-8")
    assert "Zagraj Asa." in ordinary_names(load_catalogue(game, lang="pl", find_effects=declared_effects)[0])["As"]
