import pytest

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.resources import GameFolder


def problems(tmp_path, text):
    (tmp_path / "cards.yaml").write_text(text, encoding="utf-8")
    return load_catalogue(GameFolder(tmp_path / "cards.yaml"))[1]


@pytest.mark.parametrize("kinds", ["", "kinds: {hero: {fields: {}}}"], ids=["free", "declared"])
@pytest.mark.parametrize(
    "card", ["name: A, text: Draw one, then discard one.", "name: Bob, the Builder, count: 2", "name: Gain 1,000 "]
)
def test_a_comma_that_cuts_text_between_braces_is_pointed_out(tmp_path, kinds, card):
    (problem,) = problems(tmp_path, f"cards:\n  - {{{card}}}\n{kinds}")
    assert problem.position.line == 2 and "comma in quotes" in problem.suggestion


def test_a_key_that_is_left_blank_is_no_cut(tmp_path):
    assert problems(tmp_path, 'cards:\n  - {name: A, text: , "cost" : }\n  - name: B\n    text:\n') == []


@pytest.mark.parametrize("later", ['text: "Bite."', 'colour: "#ff0000"\n    text: "a"', "text: Bite."])
def test_an_unclosed_quote_is_reported_where_it_opens(tmp_path, later):
    text = f'cards:\n  - name: "A\n      long one"\n  - name: "Count Crimson\n    count: 2\n  - name: B\n    {later}\n'
    (problem,) = problems(tmp_path, text)
    assert (problem.position.line, problem.position.column) == (4, 11) and "quot" in problem.message
