import pytest

from deckbuilder.render.text.fonts import fonts_with
from deckbuilder.render.text.markup import Span
from deckbuilder.render.text.typesetting import Text, typeset
from deckbuilder.validation import check_catalogue
from tests.render.games import check_art, make_game, unit


def warnings_of(game):
    """Which a second run, with the cache, must repeat."""
    first, second = check_catalogue(game), check_catalogue(game)
    assert first.game and first.problems == second.problems
    assert all(card.face for card in first.cards)
    return first.problems


def test_an_unknown_icon_is_told_once_at_its_line(tmp_path):
    texts = [r"\[coim] [1] [coin]", "Gain [coim].", "Lose [coim] or [Fire]."]
    game = make_game(tmp_path, cards=[{"name": f"C{index}", "text": text} for index, text in enumerate(texts)])
    coim, fire = warnings_of(game)
    assert (coim.card, coim.position) == ("c1", game.cards[1].field_positions["text"])
    assert "[coim], which is not an icon" in coim.message and "Did you mean 'coin'?" in coim.suggestion
    assert (fire.card, "Did you mean 'fire'?" in fire.suggestion) == ("c2", True)


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"box": [900, 10, 200, 50]}, "not seen"),
        ({"box": [50, 10, 100, 50]}, "cut off"),
        ({"box": [0, -30, 100, 50]}, "cut off"),
        ({"box": [-100, 10, 300, 50]}, None),
        ({"box": [50, 10, 100, 50], "bleed": True}, None),
        ({"box": [50, 10, 100, 50], "text": "[star]"}, None),
        ({"box": [35, 25, 100, 50], "rotate": 90}, None),
        ({"box": [0, 0, 200, 50], "align": "left"}, None),
        ({"box": [0, 0, 200, 50], "align": "left", "flip": "horizontal"}, "not seen"),
    ],
)
def test_text_off_the_card_is_told_once(tmp_path, keys, told):
    game = make_game(tmp_path, unit(t={"text": "{{ name }}"} | keys), [{"name": "Ace"}, {"name": "Axe"}])
    found = [(told in problem.message, problem.position.file.name) for problem in warnings_of(game)]
    assert found == ([(True, "layouts.yaml")] if told else [])


def test_text_in_a_layout_that_is_used_off_the_card(tmp_path):
    layouts = unit(b={"use": "badge", "box": [200, 0, 50, 50]}) | {"badge": {"boxes": {"n": {"text": "1"}}}}
    [problem] = warnings_of(make_game(tmp_path, layouts))
    assert "'n' is not seen" in problem.message


@pytest.mark.parametrize(
    ("text", "warned"), [("abcdefghij" * 7, True), ("abcdefghij " * 70, False)], ids=["word", "words"]
)
def test_text_that_shrinks_for_want_of_a_break_says_so(tmp_path, text, warned):
    game = make_game(tmp_path, cards=[{"text": text}])
    found = [("nowhere to break 'abcdefghij" in problem.message, problem.position) for problem in warnings_of(game)]
    assert found == [(True, game.cards[0].field_positions["text"])] * warned


def test_a_word_too_long_at_any_size_is_named(tmp_path):
    [problem] = check_art(make_game(tmp_path, cards=[{"text": "abcdefghij" * 30}]))
    assert problem.severity == "error" and "nowhere to break 'abcdefghij" in problem.message


def test_a_zero_width_space_is_a_place_to_break_and_no_more():
    def set_in(words, width):
        return typeset(Text((Span(words),), fonts_with({})["body"]), width, 500)

    assert set_in("mmm\u200bmmm", 150).lines == 2
    assert set_in("mmm\u200bmmm", 500).placed[-1].x == pytest.approx(set_in("mmmmmm", 500).placed[-1].x, abs=1)


def test_a_faulty_expression_is_told_at_its_own_line(tmp_path):
    layouts = """layouts:
  unit:
    boxes:
      a: {text: "{{ name + 1 }}"}
      b: {text: "one\\ntwo {{ 1 / 0 }}"}
      c: {text: "{{ name.foo.bar }}"}
      d:
        text: |
          one
          two {{ powr }}
      e: {text: "{{ 1 + }}"}
"""
    assert [problem.position.line for problem in check_art(make_game(tmp_path, layouts))] == [4, 5, 6, 10, 11]


def test_a_back_is_not_blamed_for_a_size_that_no_card_gives_it(tmp_path):
    layouts = {
        "unit": {"size": [100, 100]},
        "plain": {"background": "red"},
        "other": {"background": "blue"},
        "default-back": {"boxes": {"t": {"text": "Back", "box": [300, 500, 150, 50]}}},
    }
    game = make_game(tmp_path, layouts, [{"back": "plain"}, {"name": "Two", "back": "other"}])
    assert any(sheet.own_backs for sheet in check_catalogue(game).game.sheets)
    assert warnings_of(game) == []
