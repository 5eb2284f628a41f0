from fractions import Fraction
from math import comb

import pytest

from tests.lua.library import library


def pool(count, sides):
    return {"count": count, "sides": sides}


def ask(name, *arguments):
    return library("pools")[name](*arguments)


def binomial(count, sides, needed_face, at_least):
    one = Fraction(sum(face >= needed_face for face in range(1, sides + 1)), sides)
    return sum(comb(count, hits) * one**hits * (1 - one) ** (count - hits) for hits in range(at_least, count + 1))


@pytest.mark.parametrize(("text", "words"), [("3d10", "3d10"), ("d8", "1d8"), ("12d6", "12d6")])
def test_a_pool_is_read_and_written(text, words):
    assert ask("words", ask("parse", text)) == words


@pytest.mark.parametrize("text", ["", "3", "3d", "3d0", "1d6+2", "-1d6", "three dice", 3, None])
def test_anything_else_is_no_pool(text):
    assert ask("parse", text) is None


def test_a_roll_shows_every_face_and_repeats_from_its_generator():
    faces = ask("roll", {"rng": 7}, pool(200, 12))
    assert (len(faces), set(faces)) == (200, set(range(1, 13)))
    assert ask("roll", {"rng": 7}, pool(200, 12)) == faces != ask("roll", {"rng": 8}, pool(200, 12))


def test_the_needed_face_is_a_success():
    assert ask("successes", [1, 3, 4, 10], 4) == 2


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12])
@pytest.mark.parametrize("needed_face", [1, 2, 4, 7])
def test_a_chance_is_exact_and_in_lowest_terms(sides, needed_face):
    for count in (0, 1, 4, 13):
        for at_least in (0, 1, 3, 13):
            chance = Fraction(binomial(count, sides, needed_face, at_least))
            assert ask("chance", pool(count, sides), needed_face, at_least) == chance.as_integer_ratio()


def test_a_pool_too_large_to_count_is_still_close():
    numerator, denominator = ask("chance", pool(400, 10), 4, 280)
    assert numerator / denominator == pytest.approx(float(binomial(400, 10, 4, 280)), abs=1e-12)


@pytest.mark.parametrize(
    ("numerator", "denominator", "words"),
    [(0, 1, "0.00%"), (1, 1, "100.00%"), (1, 1024, "0.10%"), (49, 160, "30.63%"), (2**49 - 1, 2**49, "100.00%")],
)
def test_a_percentage_has_two_decimals_and_a_half_rounds_up(numerator, denominator, words):
    assert ask("percent", numerator, denominator) == words
