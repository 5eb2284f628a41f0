"""A file that is wrong throughout gets a short answer, which is also what keeps it quick."""

import pytest

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.readers.document import MAX_PROBLEMS
from deckbuilder.readers.spelling import MAX_SLIPS
from deckbuilder.resources import GameFolder


def keys(number, indent=0):
    return "".join(f"{' ' * indent}key{index}: 1\n" for index in range(number))


def problems(tmp_path, text, lang=None):
    (tmp_path / "cards.yaml").write_text(text, encoding="utf-8")
    return load_catalogue(GameFolder(tmp_path / "cards.yaml"), lang=lang)[1]


@pytest.mark.parametrize(("start", "indent"), [("cards: [A]\n", 0), ("cards:\n  - name: A\n", 4)], ids=["top", "card"])
def test_too_many_keys_are_one_error(tmp_path, start, indent):
    (problem,) = problems(tmp_path, start + keys(1000, indent))
    assert problem.message == "There are 1,001 keys here; the limit is 1,000."


def test_only_the_first_unknown_keys_are_listed(tmp_path):
    *listed, rest = problems(tmp_path, "cards: [A]\n" + keys(MAX_SLIPS + 5))
    assert len(listed) == MAX_SLIPS and "5 more" in rest.message


def test_repeated_keys_stop_the_reading(tmp_path):
    assert len(problems(tmp_path, "cards: [A]\n" + "name: B\n" * 2 * MAX_PROBLEMS)) == MAX_PROBLEMS


def test_only_the_first_unused_translations_get_a_suggestion(tmp_path):
    found = problems(tmp_path, "cards: [A]\ntranslations:\n  es:\n    cards:\n" + keys(50, 6), "es")
    assert sum(bool(problem.suggestion) for problem in found) == MAX_SLIPS


def test_a_long_list_is_refused_by_its_counts_before_it_is_read(tmp_path):
    (problem,) = problems(tmp_path, "cards:\n" + "  - {count: 10}\n" * 2001)
    assert problem.message == "There are at least 20,010 cards; the limit is 20,000."
