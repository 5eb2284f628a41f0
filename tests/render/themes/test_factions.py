from itertools import combinations

import pytest
from coloraide import Color

from deckbuilder.render.text.icons import stock_icons
from deckbuilder.render.themes import ranks
from deckbuilder.render.themes.factions import style_factions


def styled(*names, **declared):
    return [(style["colour"], style["icon"]) for style in style_factions(names, declared, stock_icons()).values()]


@pytest.mark.parametrize(("factions", "least"), [(4, 27), (8, 14)])
@pytest.mark.parametrize("blindness", [None, "protan", "deutan", "tritan"])
def test_colours_survive_colour_blindness(blindness, factions, least):
    colours = [Color(colour) for colour, _ in styled(*"ABCDEFGH"[:factions])]
    seen = [colour.filter(blindness).fit() if blindness else colour for colour in colours]
    assert min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2)) >= least


def test_nineteen_factions_have_a_stock_shape_each():
    shapes = {icon.strip("[]") for _, icon in styled("Hearts", "Blue", *(f"House {n}" for n in range(17)))}
    assert len(shapes) == 19
    assert shapes <= stock_icons().keys()


def test_names_and_declarations_come_before_the_palette():
    styles = styled("Ash", "ash", "Wild", "Hearts", "♠", "Blue", "Day", day={"hex": "#123456", "icon": "key"})
    assert styles == [
        ("#FFD030", "[star]"),
        ("#C8202F", "[heart]"),
        ("#23202E", "[spade]"),
        ("#2A48B8", "[moon]"),
        ("#123456", "[key]"),
    ]


def test_a_number_has_as_many_pips():
    places = [{(pip["x"], pip["y"]) for pip in ranks.pips(str(number))} for number in range(1, 11)]
    assert list(map(len, places)) == list(range(1, 11))
    assert ranks.pips("K") == []


def test_a_name_is_left_off_only_if_the_corners_say_it():
    assert ranks.says_only("Two of Clubs", "2", "Clubs")
    assert not ranks.says_only("Lucky Two", "2", "Clubs")
