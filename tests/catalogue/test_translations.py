import pytest

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.resources import GameFolder

GAME = """\
id: orchard
name: Orchard
colours: {red: "#FF0000"}
piles: {draw: Draw pile}
words: {bin: Discard, plus: "+1"}
kinds:
  fruit: {fields: {colour: {type: colour, default: red}, tags: {type: list, required: false}}}
cards:
  - {id: apple, name: Apple, text: Crisp., tags: [sweet]}
  - {id: pear, name: Pear, text: Soft.}
  - Plum +1
  - {id: fig, name: Fig, count: 0}
pieces:
  - {id: help, name: Help, side: left}
translations:
  fr: {}
  es:
"""
WHOLE = """\
    name: Huerto
    piles: {draw: {name: Mazo}}
    words: {bin: Descartes}
    kinds: {fruit: {name: Fruta, text: Rica.}}
    cards:
      apple: {name: Manzana, tags: [dulce, roja]}
      Plum +1: Ciruela
      fig: {name: Higo}
    pieces: {help: Ayuda}
"""


def load(tmp_path, translation, lang="es"):
    (tmp_path / "cards.yaml").write_text(GAME + translation, encoding="utf-8")
    return load_catalogue(GameFolder(tmp_path / "cards.yaml"), lang=lang)


def test_a_translation_changes_words_and_no_ids(tmp_path):
    (spanish, problems), (english, _) = (load(tmp_path, WHOLE, "ES"), load(tmp_path, WHOLE, None))
    assert problems == []
    assert (spanish.name, spanish.piles[0].name) == ("Huerto", "Mazo")
    assert spanish.words == {"bin": "Descartes", "plus": "+1"}
    assert [card.name for card in (*spanish.cards, *spanish.pieces)] == ["Manzana", "Fruta", "Ciruela", "Ayuda"]
    assert spanish.cards[0].fields == {"text": "Rica.", "colour": "red", "tags": ["dulce", "roja"]}
    assert [card.id for card in spanish.cards] == [card.id for card in english.cards]
    assert spanish.as_data()["id"] == english.id


def test_what_is_missing_is_kept_and_listed_by_field(tmp_path):
    catalogue, problems = load(tmp_path, "    kinds: {fruit: Fruta}\n")
    assert catalogue.cards[1].fields["text"] == "Soft."
    assert {problem.severity for problem in problems} == {"warning"}
    assert [problem.message.split(": ")[1] for problem in problems] == [
        "the game's name.",
        "the piles draw.",
        "the words bin.",
        "the text of apple, pear.",
        "the tags of apple.",
        "the name of help.",
    ]


@pytest.mark.parametrize(
    ("line", "severity", "words"),
    [
        ("peer: Pera", "warning", "Did you mean 'pear'?"),
        ("pear: {colour: rojo}", "warning", "no text called 'colour'"),
        ("pear: {text: Blanda, dulce}", "error", "comma in quotes"),
        ("pear: {name: [Pera]}", "error", "must be text"),
        ("pear: [Pera]", "error", "group of keys"),
    ],
)
def test_a_fault_is_told_at_its_line_and_only_in_its_language(tmp_path, line, severity, words):
    translation = WHOLE.replace("fig: {name: Higo}", line)
    catalogue, (problem,) = load(tmp_path, translation)
    assert (problem.severity, words in str(problem)) == (severity, True)
    assert line in (GAME + translation).splitlines()[problem.position.line - 1]
    assert catalogue.cards[1].fields["colour"] == "red"
    # What YAML itself cuts off is worth a warning in any language.
    elsewhere = [problem.severity for problem in load(tmp_path, translation, None)[1]]
    assert elsewhere == (["warning"] if "comma" in words else [])


def test_an_unknown_language_lists_those_there_are(tmp_path):
    (problem,) = load(tmp_path, WHOLE, "de")[1]
    assert (problem.severity, problem.suggestion) == ("error", "There are: fr, es.")
