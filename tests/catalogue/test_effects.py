import pytest

from deckbuilder.importing.card_list import import_cards
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.resources import GameFolder
from deckbuilder.studio.gallery import Gallery, as_json, updated_gallery
from deckbuilder.tts.save.tooltips import describe
from deckbuilder.validation import check as check_folder
from deckbuilder.validation import validate

RULES = """
local function note(name) return function(log, amount) log[#log + 1] = name .. (amount or "") end end
return { effects = {
  draw = { text = "Draw {n} card{s}.", amount = true, run = note("d") },
  score = { text = function(n) return (n < 0 and "Lose " or "Gain ") .. math.abs(n) .. "." end,
    amount = true, run = note("p") },
  skip = { text = "Skip a player.", run = note("s") },
  ["swap hands"] = { text = "Swap.", run = note("w") },
} }
"""
DRAW_AND_SKIP = [{"name": "draw", "amount": 2}, {"name": "skip"}]
WORDS = "Draw 2 cards. Skip a player."


def write_rules(folder, rules=RULES):
    (folder / "tts_export/rules").mkdir(parents=True)
    (folder / "tts_export/rules/init.lua").write_text(rules)


def check(folder, catalogue, rules=RULES, lang=None):
    write_rules(folder, rules)
    (folder / "cards.yaml").write_text(catalogue + "\nname: Test\n")
    return validate(GameFolder(folder / "cards.yaml"), lang=lang)


def one_card(effects, head=""):
    return f"{head}cards:\n  - name: Ambush\n    effects: {effects}\n"


@pytest.mark.parametrize("head", ["", "kinds: {card: {fields: {cost: {type: integer, default: 1}}}}\n"])
@pytest.mark.parametrize(
    "written", ["draw 2, skip", "[draw 2, skip]", "Draw  2; SKIP.", "[draw: 2, skip]", '"draw +2\\nskip,"']
)
def test_effects_become_data_and_text(tmp_path, written, head):
    catalogue, problems = check(tmp_path, one_card(written, head))
    assert problems == []
    assert catalogue.as_data()["cards"][0]["effects"] == DRAW_AND_SKIP
    assert describe(catalogue.cards[0]).startswith(WORDS + "\n")


def test_the_rules_run_them_in_order(tmp_path):
    catalogue, _ = check(tmp_path, one_card("score -1, swap-hands, draw 1, draw 3"))
    assert catalogue.cards[0].fields["text"] == "Lose 1. Swap. Draw 1 card. Draw 3 cards."
    script = """local effects, card, log = require("deckbuilder.effects"), require("deckbuilder.cards")["ambush.1"], {}
        effects.run(require("rules").effects, card, log)
        return { log, effects.amount(card, "draw"), effects.amount(card, "skip") == nil }"""
    assert Sandbox().run(bundle_game(catalogue, "try", {"try": script})) == [["p-1", "w", "d1", "d3"], 4, True]


@pytest.mark.parametrize(
    ("written", "message", "suggestion"),
    [
        ("skp", "Unknown effect 'skp'.", "Did you mean 'skip'?"),
        ("fly 2", "Unknown effect 'fly'.", "Use one of: draw, score, skip, swap hands."),
        ("skip, draw", "The effect 'draw' needs an amount.", "Write it like 'draw 2'."),
        ("skip 2", "The effect 'skip' takes no amount.", "Write just 'skip'."),
        ("draw two", "must be a whole number, not 'two'.", "Write it like 'draw 2'"),
        ("draw 2 skip", "not '2 skip'.", "with a comma before the next"),
        ("draw 1.5", "not '1.5'.", "Write it like 'draw 2'."),
        ("skip," * 21, "It has 21 effects; the limit is 20.", ""),
    ],
)
def test_a_slip_is_an_error_at_its_line(tmp_path, written, message, suggestion):
    (problem,) = check(tmp_path, one_card(written)).problems
    assert (problem.severity, problem.position.line, problem.card) == ("error", 3, "ambush")
    assert message in problem.message
    assert suggestion in (problem.suggestion or "")


def test_a_text_that_fails_is_reported_in_the_rules(tmp_path):
    (problem,) = check(tmp_path, one_card("score 1"), RULES.replace("math.abs", "math.abz")).problems
    assert (problem.position.file.name, problem.position.line) == ("init.lua", 5)


def test_own_and_translated_texts_win(tmp_path):
    cards = "cards: [{name: A, effects: skip, text: Mine.}, {name: B, effects: skip}]\n"
    catalogue, _ = check(tmp_path, cards + "translations: {es: {cards: {b: {text: Salta.}}}}", lang="es")
    assert [(card.fields["text"], len(card.effects)) for card in catalogue.cards] == [("Mine.", 1), ("Salta.", 1)]


@pytest.mark.parametrize("rules", ["return {}", "return { effects = { burn = function() end, glow = { 1 } } }"])
def test_a_game_that_declares_none_keeps_its_own_field(tmp_path, rules):
    (tmp_path / "cards.csv").write_text('Name,Effects\nFog,"draw 2, skip"\n')
    catalogue, problems = check(tmp_path, one_card("burns, a lot", "source: cards.csv\n"), rules)
    assert problems == []
    assert [card.fields for card in catalogue.cards] == [{"text": "draw 2, skip"}, {"effects": "burns, a lot"}]


@pytest.mark.parametrize("how", ["source", "import", "live import"])
@pytest.mark.parametrize(("heading", "text"), [("Flavour", WORDS), ("Description", "It is hard to see.")])
def test_a_spreadsheet_column(tmp_path, how, heading, text):
    (tmp_path / "list.csv").write_text(f'Name,Effects,{heading}\nFog,"draw 2, skip",It is hard to see.\nMud,,\n')
    if how == "source":
        catalogue, problems = check(tmp_path, "source: list.csv\n")
    else:
        write_rules(tmp_path)
        imported = import_cards(tmp_path / "list.csv", tmp_path, title="Test", live=how == "live import")
        catalogue, problems = validate(GameFolder(imported.catalogue))
    assert problems == []
    assert [(card.as_data().get("effects"), card.fields.get("text")) for card in catalogue.cards] == [
        (DRAW_AND_SKIP, text),
        (None, None),
    ]


def test_a_slip_in_a_spreadsheet_names_its_row(tmp_path):
    (tmp_path / "list.csv").write_text("Name,Effects\nFog,skip\nMud,drw 2\n")
    (problem,) = check(tmp_path, "source: list.csv\n").problems
    assert (problem.position.file.name, problem.position.line) == ("list.csv", 3)


@pytest.mark.parametrize(("choices", "field"), [({}, "text"), ({"text": ["none"]}, "effects")])
def test_importing_beside_rules_that_have_no_effects(tmp_path, choices, field):
    (tmp_path / "list.csv").write_text('Name,Effects\nFog,"draw 2, skip"\n')
    write_rules(tmp_path, "return {}")
    imported = import_cards(tmp_path / "list.csv", tmp_path, choices=choices)
    assert validate(GameFolder(imported.catalogue)).catalogue.cards[0].fields == {field: "draw 2, skip"}


def test_the_studio_lists_the_effects_and_their_text(tmp_path):
    catalogue, _ = check(tmp_path, one_card("draw 2; skip"))
    (card,) = as_json(updated_gallery(Gallery(""), check_folder(catalogue.folder)), [], catalogue.folder)["cards"]
    assert card["fields"] == [["text", WORDS], ["effects", "draw 2, skip"]]
