from random import Random

import pytest

from deckbuilder.playtest.estimates import adjusted, p_value, ratio, share


def rate(games):
    sums = [sum(column) for column in zip(*((y, x, y * y, x * x, x * y) for y, x in games), strict=True)]
    return ratio(sums, len(games), is_share=True)


@pytest.mark.parametrize(("count", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_wilson_intervals_match_published_ones(count, games, interval):
    assert share(count, games).interval == pytest.approx(interval, abs=1e-4)


def test_a_rate_is_covered_although_its_events_come_in_clumps():
    chance = Random(1)

    def clumped():
        turns = chance.randint(20, 60)
        return turns * (chance.random() < 0.3), turns

    intervals = [rate([clumped() for _ in range(200)]).interval for _ in range(300)]
    assert 0.91 < sum(low < 0.3 < high for low, high in intervals) / 300 < 0.98


def test_few_games_or_no_events_promise_little():
    assert rate([(1, 5)] * 10).interval is None
    assert rate([(0, 5)] * 100).interval == share(0, 100).interval


def test_p_values():
    assert p_value(share(60, 100), share(40, 100)) == pytest.approx(0.00468, abs=1e-5)
    assert p_value(share(0, 100), share(0, 100)) == 1
    assert adjusted([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
