import pytest

from deckbuilder.render.paint.painter import Painter
from tests.render.games import HALVES, check_art, make_game, unit


def line_of(problem):
    return problem.position.file.read_text(encoding="utf-8").splitlines()[problem.position.line - 1]


@pytest.mark.parametrize(
    ("box", "words"),
    [
        ("{shape: rect, fil: red}", "Did you mean 'fill'?"),
        ("{shape: rect, fill: rde}", "not a colour"),
        ("{shape: rect, box: [0, 0, 3cubits, 1]}", "not a length"),
        ("{shape: rect, box: [0, 0, 1]}", "[x, y, width, height]"),
        ("{shape: rect, text: Hi}", "exactly one of"),
        ("{shape: rect, opacity: 2}", "from 0 to 1"),
        ("{shape: rect, repeat: 99999}", "from 0 to 1000"),
        ("{shape: rect, below: nothing}", "no earlier box"),
        ("{shape: rect, when: 'name >'}", "template failed"),
        ("{shape: polygon}", "needs 'points'"),
        ("{text: '{{ nam }}'}", "Did you mean 'name'?"),
        ("{text: '{{ name.__class__ }}'}", "unsafe"),
        ("{text: Hi, font: titel}", "Did you mean 'title'?"),
        ("{text: Hi, box: [0, 0, 5, 5]}", "does not fit"),
        ("{picture: halfs.svg}", "Did you mean 'halves.svg'?"),
        ("{picture: ../../halves.svg}", "outside the game's folder"),
        ("{use: unti}", "Did you mean 'unit'?"),
        ("{use: unit}", "uses itself"),
        ("{use: unit, repeat: 50}", "more than 5000 boxes"),
        ("null", "no inherited one"),
    ],
)
def test_a_fault_in_a_layout_is_told_once_at_its_line(tmp_path, box, words):
    layouts = f"layouts:\n  unit:\n    boxes:\n      only: {box}\n"
    (problem,) = check_art(make_game(tmp_path, layouts, [{"id": "a"}, {"id": "b"}], {"halves.svg": HALVES}))
    assert words in str(problem)
    assert (problem.position.file.name, problem.position.line) == ("layouts.yaml", 4)


@pytest.mark.parametrize(
    ("layouts", "files", "words"),
    [
        ("layouts: {a: {extends: b}, b: {extends: a}}", {}, "a > b > a"),
        ("layouts: {a: {extends: defualt}}", {}, "Did you mean 'default'?"),
        ("layouts: {a: {size: [0, 5]}}", {}, "from 1 to"),
        ("layouts: {a: {}}", {"layouts/more.yaml": "layouts: {a: {}}"}, "already declared"),
        ("fonts: {own: {regular: own.ttf}}", {"own.ttf": "words"}, "not a TrueType"),
        ("format: 2", {}, "'format'"),
    ],
)
def test_a_fault_in_a_layout_file(tmp_path, layouts, files, words):
    (problem,) = check_art(make_game(tmp_path, layouts, files=files))
    assert words in str(problem)


def test_text_faults_name_each_card_and_its_line_without_drawing(tmp_path, monkeypatch):
    monkeypatch.delattr(Painter, "paint")
    cards = [{"id": "fine", "text": "Hi"}, {"id": "long", "text": "Far too many words"}, {"id": "odd", "text": "a 🦇"}]
    long, odd = check_art(make_game(tmp_path, unit(rule={"text": "{{ text }}"}), cards))
    assert (long.card, "Far too" in line_of(long), "does not fit" in long.message) == ("long", True, True)
    assert (odd.card, "text:" in line_of(odd), "U+1F987" in odd.message) == ("odd", True, True)


@pytest.mark.parametrize("key", ["layout", "back"])
def test_an_unknown_layout_is_an_error(tmp_path, key):
    (problem,) = check_art(make_game(tmp_path, unit(), [{key: "unti"}]))
    assert (problem.card, problem.suggestion) == ("ace", "Did you mean 'unit'?")


def test_a_template_in_a_name_stays_text(tmp_path):
    assert check_art(make_game(tmp_path, cards=[{"name": "{{ 1 / 0 }} <b> ]]"}])) == []
