import pytest

from deckbuilder.render.scene import Text
from deckbuilder.render.text import fonts
from deckbuilder.render.text.markup import Span
from deckbuilder.render.text.typesetting import fit
from tests.render.games import check_art, face_of, ink_bounds, make_game, unit

LAYOUT = unit(only={"text": "{{ name }}"})


@pytest.mark.parametrize(
    ("words", "lengths"),
    [
        ("吸血鬼猎人", [3, 2]),
        ("吸血鬼。猎人", [2, 3, 1]),
        ("吸血鬼!", [2, 2]),
        ("吸血「鬼」", [2, 3]),
        ("吸血“鬼”", [2, 3]),
        ("アタマッチ", [2, 3]),
        ("ハンター", [2, 2]),
        ("마늘 거울", [2, 2]),
    ],
)
def test_lines_break_between_characters_but_keep_punctuation_with_its_word(words, lengths):
    _, lines = fit(Text((Span(words),), fonts.fonts_with({})["body"], size=40), 125, 500)
    assert [sum(len(word.items) for _, word in line.words) for line in lines] == lengths


def test_the_extra_draws_each_character_as_itself(tmp_path):
    first, second = (face_of(make_game(tmp_path, LAYOUT, [{"name": name}])) for name in "鬼血")
    assert ink_bounds(first)
    assert first.tobytes() != second.tobytes()


@pytest.mark.parametrize(("name", "helps"), [("鬼", True), ("마", True), ("🦇", False)])
def test_the_extra_is_suggested_where_it_would_help(tmp_path, monkeypatch, name, helps):
    monkeypatch.setattr(fonts, "_cjk", lambda: None)
    (problem,) = check_art(make_game(tmp_path, LAYOUT, [{"name": name}]))
    assert ("'cjk' extra" in problem.suggestion) == helps
