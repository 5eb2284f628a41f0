import re

import pytest

from deckbuilder.catalogue.ids import id_fault, id_from_name
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.resources import PACKAGE, GameFolder

SOUND = """\
format: 1
rules: {hand_size: 4, wild: false}
colours:
  red: {hex: "#C8202F", shape: drop}
  blue: "#2A48B8"
piles:
  draw: {back: plain}
  foes: {name: Foes}
kinds:
  foe:
    count: 3
    pile: foes
    fields:
      colour: colour
      points: {type: integer, min: 1, max: 4}
  tile:
    count: 1
    fields:
      edges: {type: colour, parts: [top, left], shorthand: colour}
cards:
  - {id: imp, kind: foe, name: Imp, count: 2, colour: red, points: 1, art: foes/imp.png}
  - {id: ogre, kind: foe, name: Ogre, colour: blue, points: 3}
  - {id: path, kind: tile, name: Path, edges: {top: red, left: red}}
"""


@pytest.fixture
def load(tmp_path):
    (tmp_path / "card_art/foes").mkdir(parents=True)
    (tmp_path / "card_art/foes/imp.png").touch()

    def load(text):
        (tmp_path / "cards.yaml").write_text(text, encoding="utf-8")
        return load_catalogue(GameFolder(tmp_path / "cards.yaml"))

    return load


def test_defaults_are_filled_in(load):
    catalogue, problems = load(SOUND + "pieces: [Help]")
    assert (problems, catalogue.total) == ([], 4)
    assert [(card.pile, card.back) for card in catalogue.cards] == [("foes", None), ("foes", None), ("draw", "plain")]
    assert catalogue.cards[0].fields == {"art": "foes/imp.png", "colour": "red", "points": 1}
    assert [(piece.id, piece.pile) for piece in catalogue.pieces] == [("help", None)]
    assert catalogue.positions["rules.wild"].line == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("colour", "color"),
        ("kind: foe", "Kind: ' FOE '"),
        ("colour: blue", "Colour: Blue"),
        ("points: 3", "points: '3'"),
        ("count: 2", "count: 2.0"),
        ('"#C8202F"', "#c8202f"),
        ("hand_size: 4, wild: false", "Hand Size: '4', wild: no"),
        ("edges: {top: red, left: red}", "colour: red"),
        ("foes/imp.png", "foes\\imp.png"),
        ("id: ogre, ", ""),
        ("format: 1", "format: '1'"),
    ],
)
def test_other_spellings_give_the_same_catalogue(load, old, new):
    assert old in SOUND
    expected = load(SOUND)[0].as_data()
    catalogue, problems = load(SOUND.replace(old, new))
    assert (problems, catalogue.as_data()) == ([], expected)


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("count: 2", "count: 3", "10:3: error: Expected 3 foe cards, found 4. Remove 1"),
        ("count: 2", "count: two", "card 'imp': 'count' must be a whole number, not 'two'"),
        ("count: 2", "cuont: 2", "Unknown key 'cuont'. Did you mean 'count'?"),
        ("id: ogre", "id: IMP", "22:10: error: card 'IMP': The id 'IMP' is repeated; it is first on line 21"),
        ("id: ogre", "id: aux", "Windows keeps"),
        ("id: ogre", "id: big ogre", "Try 'big-ogre'"),
        ("kind: tile", "kind: tlie", "Unknown kind 'tlie'. Did you mean 'tile'?"),
        ("kind: tile", "knid: tile", "Unknown key 'knid'. Did you mean 'kind'?"),
        ("kind: tile, ", "", "It has no 'kind'"),
        ("points: 3", "pionts: 3", "Did you mean 'points'?"),
        ("points: 3", "points: 5", "22:61: error: card 'ogre': 'points' must be 1 to 4, not 5"),
        ("points: 3", "points: true", "must be a whole number"),
        ("points: 3", "points: 3, Points: 2", "repeats 'points'"),
        (", points: 3", "", "It has no 'points'"),
        ("name: Ogre", "name: Ogre, the Big", "put text that has a comma in quotes"),
        ("colour: blue", "colour: bleu", "Unknown colour 'bleu'. Did you mean 'blue'?"),
        ("left: red}", "lfet: red}", "Did you mean 'left'?"),
        (", left: red}", "}", "'edges' has no left"),
        ("name: Path", "name: Path, colour: red", "both 'edges' and 'colour'"),
        ("foes/imp.png", "foes/impp.png", "is missing. Did you mean 'foes/imp.png'?"),
        ("foes/imp.png", "../../imp.png", "outside the game's folder"),
        ("format: 1", "format: 2\nnovelty: 1", "Upgrade deckbuilder"),
        ("format: 1", "format: one", "Unknown format"),
        ("colours:", "colurs:", "Did you mean 'colours'?"),
        ("kinds:", "knids:", "Did you mean 'kinds'?"),
        ("cards:", "crads:", "Did you mean 'cards'?"),
        ("pile: foes", "pile: fos", "Unknown pile 'fos'"),
        ("type: integer", "type: intger", "Did you mean 'integer'?"),
        ("min: 1", "min: 9", "'min' above its 'max'"),
        ("max: 4", "max: 4, default: 7", "'default' must be 1 to 4"),
        ("    fields:\n      edges", "    feilds:\n      edges", "Did you mean 'fields'?"),
        ('"#2A48B8"', "navy", "must be a colour code"),
    ],
)
def test_one_slip_is_one_problem(load, old, new, report):
    assert old in SOUND
    [problem] = load(SOUND.replace(old, new))[1]
    assert report in str(problem)


def test_every_problem_is_reported_and_the_usable_cards_kept(load):
    catalogue, problems = load(SOUND.replace("points: 1", "points: 0").replace("top: red", "top: pink"))
    assert [problem.card for problem in problems] == ["imp", "path"]
    assert [card.id for card in catalogue.cards] == ["ogre"]


@pytest.mark.parametrize(
    ("declared", "written", "value"),
    [
        ("text", "1.10", "1.10"),
        ("integer", "007", 7),
        ("number", "'1.5'", 1.5),
        ("boolean", "No", False),
        ("colour", "#f00", "#FF0000"),
        ("dice", "D6 + 2", "1d6+2"),
        ("list", "'a, b'", ["a", "b"]),
        ("{type: list, of: integer}", "[1, '2']", [1, 2]),
        ("{choices: [Rare, Common]}", "rare", "Rare"),
        ("{type: integer, default: 0}", "", 0),
    ],
)
def test_field_types(load, declared, written, value):
    catalogue, problems = load(f"kinds: {{a: {{fields: {{x: {declared}}}}}}}\ncards: [{{name: A, x: {written}}}]")
    assert (problems, catalogue.cards[0].fields) == ([], {"x": value})


def test_names_alone_make_a_deck(load):
    catalogue, problems = load("cards: [No, 007, 1:30, Null, Forest, Forest]")
    assert problems == []
    assert [card.name for card in catalogue.cards] == ["No", "007", "1:30", "Null", "Forest"]
    assert (catalogue.total, [pile.id for pile in catalogue.piles]) == (6, ["deck"])


def test_without_kinds_any_field_is_kept(load):
    catalogue, _ = load("cards: [{name: A, cost: 2.0, bonus: +1, Color: teal}, {name: B, Cost: '3'}]")
    assert [card.fields for card in catalogue.cards] == [{"cost": 2, "bonus": "+1", "colour": "teal"}, {"cost": 3}]


def test_ids_from_names_are_valid_and_distinct():
    ids = [id_from_name(name) for name in ("Fire", "Fire!", "Draw +1", "Draw -1", "火", "水", "Con", "é" * 99)]
    assert (ids[0], len(set(ids))) == ("fire", 8)
    assert not any(map(id_fault, ids))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds nothing"),
        ("cards: []", "has no cards"),
        ("cards: {a: 1}", "must be a list"),
        ("cards: [[a]]", "not a card"),
        ("cards: [{text: a}]", "has no name"),
        ("cards: [{name: A, x: 1}, {name: A, x: 2}]", "Give this card an 'id'"),
        ("cards: [{name: A, count: 20000}, B]", "the limit is 20,000"),
    ],
)
def test_unusable_lists_are_explained(load, text, cause):
    [problem] = load(text)[1]
    assert cause in str(problem)


def test_the_manuals_examples_are_sound(load):
    manual = (PACKAGE.parent / "docs/make/catalogue.md").read_text(encoding="utf-8")
    loaded = [load(example) for example in re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)]
    assert [(catalogue.total, problems) for catalogue, problems in loaded] == [(3, []), (5, []), (2, [])]


def test_games_named_in_other_scripts_get_different_ids(tmp_path):
    def game_id(name):
        (tmp_path / "cards.yaml").write_text(f"name: {name}\ncards: [A]", encoding="utf-8")
        return load_catalogue(GameFolder(tmp_path / "cards.yaml"))[0].id

    assert game_id("日本") != game_id("中文") and not id_fault(game_id("日本"))
    assert game_id("Café, the game") == "cafe-the-game"
