"""Section 8 of the rules: the house rules. The other sections' tests show each of them off."""

import pytest

from tests.vampires.rules_game import BLUE, GREEN, RED, YELLOW, Game, arranged, names

SWITCHES = ("free_discard", "strict_displacing", "no_combo_after_displacing", "moved_blockers_fire", "wild_weapons")


def test_8_all_are_off_by_default():
    settings = Game().settings
    assert ([settings[switch] for switch in SWITCHES], settings["target_score"]) == ([False] * 5, 6)


def test_8_they_are_chosen_at_the_deal_and_unsound_choices_are_ignored():
    game = Game()
    game.do("shuffle", pile="draw")
    game.do("shuffle", pile="vampires")
    expected = game.settings | {"wild_weapons": True}
    game.do("deal", settings={"wild_weapons": True, "free_discard": "yes", "target_score": 0, "unknown": 1})
    assert game.settings == expected


def test_8_s1_free_discard():
    game = arranged("garlic", free_discard=True)
    assert {action["type"] for action in game.legal()} == {"play", "discard"}
    game.do("discard", card=game.held("garlic"))
    assert (game.discards(), len(game.hands["White"]), game.active) == (["garlic"], 5, "Red")


def test_8_s2_strict_displacing():
    game = arranged("gbyr", strict_displacing=True)
    game.lay(GREEN, below="garlic")
    game.fill(BLUE)
    game.fill(YELLOW)
    game.fill(RED, but=["left"])
    assert game.places_for("gbyr") == {(GREEN, "below")}
    game.fill(RED)
    assert game.places_for("gbyr") == set()
    assert "nowhere to go" in game.refused_play("gbyr", GREEN, "below")


@pytest.mark.parametrize(("blocker", "active"), [("none", "White"), ("moved", "Red"), ("discarded", "Red")])
def test_8_s3_no_combo_after_displacing(blocker, active):
    game = arranged("gbyr", "stake", no_combo_after_displacing=True)
    if blocker != "none":
        game.lay(GREEN, below="garlic")
    for cross in (GREEN, BLUE, YELLOW, RED) if blocker == "discarded" else [GREEN]:
        game.fill(cross, but=["below"] if cross == GREEN else [])
    game.play("gbyr", GREEN, "below")
    if blocker == "moved":
        game.do("move", cross=RED, slot="left")
    assert game.active == active


@pytest.mark.parametrize("combo", [False, True])
@pytest.mark.parametrize("blocker", ["garlic", "mirror"])
def test_8_s4_moved_blockers_fire_again(blocker, combo):
    game = arranged("gbyr", "stake", moved_blockers_fire=True)
    game.lay(GREEN, below=blocker)
    if combo:
        game.fill(GREEN)
    yellows = game.hands["Yellow"]
    game.play("gbyr", GREEN, "below")
    game.do("move", cross=RED, slot="left")
    if combo:
        game.play("stake", GREEN, "weapon")
    if blocker == "mirror":
        game.do("swap", seat="Yellow")
    assert (game.active, game.hands["White"] == yellows) == (
        ("Red", True) if blocker == "mirror" else ("Yellow", False)
    )


def test_8_s5_wild_weapons():
    game = arranged("stake", wild_weapons=True)
    game.fill(RED)
    assert game.places_for("stake") == {(RED, "weapon")}
    game.play("stake", RED, "weapon")
    assert names(game.kills["White"]) == ["count-crimson"]


@pytest.mark.parametrize(
    ("target", "earlier", "wins"),
    [(4, [], True), (5, [], False), (8, ["diva-aurelia"], False), (8, ["queen-scarlet"], True)],
)
def test_8_s6_target_score(target, earlier, wins):
    game = arranged("crucifix", target_score=target)
    game.award("White", *earlier)
    game.fill(RED)
    game.play("crucifix", RED, "weapon")
    assert (game.result() is not None) == wins
