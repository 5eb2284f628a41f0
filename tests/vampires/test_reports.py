"""Faults that other scripted mods have had, by their report numbers. Those of a save alone are in `tests/tts`."""

import re
from pathlib import Path

import pytest

from tests.games.built import verifier_of
from tests.games.planting import planted
from tests.marks import long
from tests.vampires.rules_game import RED, Game, arranged
from tests.vampires.table_game import PLAYERS, Table, lies_at, nearly_surrounded, notes, point


def with_piles(draw, discard, *hand):
    """The rest of the draw pile is out of the way, in Yellow's hand."""
    game = arranged(*hand)
    spare = game.piles["draw"]
    game.piles.update(draw=spare[:draw], discard=spare[draw : draw + discard])
    game.hands["Yellow"] += spare[draw + discard :]
    return game


def test_every_report_has_a_test():
    sources = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parents[1].rglob("test_*.py"))
    assert {int(number) for number in re.findall(r"def test_r(\d+)_", sources)} >= set(range(1, 20))


@pytest.mark.parametrize(("draw", "discard"), [(1, 0), (2, 0), (3, 0), (0, 0), (0, 1), (0, 2), (0, 3)])
def test_r8_drawing_and_rebuilding_with_tiny_piles(draw, discard):
    table = Table(with_piles(draw, discard, "gbyr"), seed=draw * 4 + discard + 1)
    table.play("gbyr", "cross4.right")
    piles = table.state["piles"]
    assert len(table.hand("White")) == (5 if draw + discard else 4)
    assert (len(piles["draw"]), len(piles["discard"])) == (max(draw + discard - 1, 0), 0)


@pytest.mark.parametrize("waiting", [0, 1, 2, 3])
def test_r8_raising_a_vampire_from_a_tiny_pile(waiting):
    game = arranged("crucifix", target_score=99)
    game.fill(RED)
    pile = game.piles["vampires"]
    game.kills["Red"], game.piles["vampires"] = pile[waiting:], pile[:waiting]
    table = Table(game, seed=waiting + 1)
    table.play("crucifix", "cross4.weapon")
    assert bool(table.state["crosses"][3]["vampire"]) == (waiting > 0)


@pytest.mark.parametrize("seed", range(1, 4))
def test_r9_cards_that_are_still_on_their_way_are_in_the_shuffle(seed):
    game = nearly_surrounded("bite")
    game.piles.update(discard=game.piles["draw"], draw=[])
    table = Table(game, seed=seed, switches={"merge_frames": 20, "glide_frames": 45})
    table.play("bite", "cross4.centre")
    # Three bitten cards and the bite join the discards, and one card is drawn.
    assert len(table.pile("draw")["contents"]) == len(game.piles["discard"]) + 3
    assert "The discards are shuffled into a new draw pile." in table.text("log")


@pytest.mark.parametrize("stride", [9, *long(1)])
def test_r10_saving_and_loading_at_every_frame_of_a_turn(stride):
    table = Table(arranged("gbyr"))
    before = table.state
    table.do("save")
    table.drop("gbyr", "cross4.right")
    start = table.remote["read"]("frame")
    table.settle()
    after, outcomes = table.state, []
    for frame in range(0, table.remote["read"]("frame") - start + 1, stride):
        if table.state != before:
            table.click("host_undo")
        table.drop("gbyr", "cross4.right")
        table.step(frame)
        table.reload()
        table.assert_matches_state()
        outcomes.append([before, after].index(table.state))
    assert outcomes == sorted(outcomes) and set(outcomes) == {0, 1}


def test_r10_a_rewind_resumes_the_game():
    table = Table(arranged("gbyr"))
    table.step(600)
    before = table.state
    table.play("gbyr", "cross4.right")
    table.do("rewind", steps=len(table.remote["read"]("checkpoints")))
    table.settle()
    assert table.state == before
    table.play("gbyr", "cross4.right")
    assert table.state["active"] == "Red"


def test_r10_unrelated_objects_pass_through_every_handler_untouched():
    table = Table(arranged())
    before, said = table.saved, table.messages()
    sheet = {"1": {"FaceURL": "faces.jpg", "BackURL": "back.jpg", "NumWidth": 2, "NumHeight": 2}}
    size = {"Transform": {"scaleX": 1, "scaleY": 1, "scaleZ": 1}}
    card = {"Name": "Card", "CardID": 100, "CustomDeck": sheet, "GMNotes": "{not ours", "Hands": True} | size

    def do(kind, **details):
        handle = table.do(kind, "Red", **details)
        table.settle()
        return handle

    deck = do("spawn", x=30, z=10, data={"Name": "Deck", "CustomDeck": sheet, "ContainedObjects": [card] * 6} | size)
    bag = do("spawn", x=-30, z=10, data={"Name": "Bag"} | size)
    die = do("spawn", x=22, z=10, data={"Name": "Die_6"} | size)
    for handle in (deck, die):
        do("randomize", object=handle)
        do("flip", object=handle)
    do("draw", object=deck, count=1)
    do("search", object=deck)
    for spot in ({"x": -30, "z": 10}, point("cross5.left")):
        taken = do("pick_up", object=deck, top=True)
        do("drop", **spot)
    do("copy", object=die)
    do("delete", object=do("paste", x=36, z=10))
    assert table.messages() == said
    table.click("host_resync")
    things = {thing["handle"]: thing for thing in table.objects()}
    assert (len(things[deck]["contents"]), len(things[bag]["contents"])) == (3, 1) and die in things
    assert lies_at(things[taken], "cross5.left") and not things[taken]["locked"]
    assert table.saved == before and len(table.messages()) == len(said) + 1
    table.assert_matches_state()


@pytest.mark.parametrize("event", ["never", "once", "repeated"])
def test_r11_turns_do_not_depend_on_the_games_turn_event(event):
    deaf = planted("vampires", ("handlers.onPlayerTurn()", "handlers.unheard()")).host if event == "never" else None
    table = Table(arranged("gbyr"), host=deaf, hotseat=True, switches={"turn_event_repeats": event == "repeated"})
    table.play("gbyr", "cross4.right")
    assert (table.state["active"], table.state["turn"]) == ("Red", 2)


@pytest.mark.parametrize("seed", range(1, 5))
def test_r12_seats_change_several_times_in_one_frame_of_a_turn(seed):
    table = Table(arranged("gryb", "gbyr"), seed=seed)
    before = table.state
    table.drop("gryb", "cross4.right")
    table.do("change_seat", "White", colour="Blue")
    table.do("change_seat", "Red", colour="White")
    table.do("change_seat", "Blue", colour="Red")
    table.do("leave", "White")
    table.settle()
    assert table.state == before and table.text("instruction").startswith("White has left.")
    table.do("sit", colour="White", name="Cy")
    table.settle()
    table.play("gbyr", "cross4.right")
    assert table.text("name_White") == "White (Cy)" and table.state["active"] == "Red"


def test_r13_the_script_has_no_lazy_pattern_and_takes_any_name():
    script = verifier_of("vampires").save["LuaScript"]
    patterns = re.findall(r"[:.](?:find|match|gmatch|gsub)\((.*)", script)
    assert patterns and not [pattern for pattern in patterns if ".-" in pattern]
    table = Table()
    table.do("sit", colour="Blue", name="<b>[ff0000]%1(.-" + " " * 500)
    table.settle()
    assert table.text("name_Blue").startswith("Blue (\u2039b\u203a(ff0000)%1(.- ")


def test_r14_hotseat_follows_the_turn_from_the_dice_on():
    table = Table(Game(free_discard=True).deal(), hotseat=True)
    for _ in range(12):
        if table.state["phase"] == "roll":
            table.click("roll", by=table.remote["read"]("turns")["turn_color"])
    for turn in range(1, 5):
        seat = table.remote["read"]("turns")["turn_color"]
        assert (table.state["active"], table.state["turn"]) == (seat, turn)
        table.play(table.hand(seat)[0], "discard", by=seat)


def test_r14_hotseat_recovers_from_the_games_own_end_turn_button():
    table = Table(arranged("gbyr"), hotseat=True)
    copy = table.state["hands"]["White"][0]
    table.do("end_turn", "White")
    table.settle()
    table.play(copy, "cross4.right", by=table.remote["read"]("turns")["turn_color"])
    assert table.state["active"] == table.remote["read"]("turns")["turn_color"] == "Red"


def test_r14_one_person_acts_for_all():
    table = Table(arranged(free_discard=True), people=["White"])
    table.click("host_solo")
    for seat in PLAYERS:
        assert table.state["active"] == seat
        assert table.remote["sees"]("White", notes()[table.hand(seat)[0]]) == "face"
        table.play(table.hand(seat)[0], "discard")


def test_r15_no_element_keeps_a_value_on_each_players_machine():
    tags = set(re.findall(r"<(\w+)", verifier_of("vampires").save["XmlUI"]))
    assert "Button" in tags and not tags & {"Toggle", "ToggleButton", "InputField", "Dropdown", "Slider"}


@pytest.mark.parametrize("seed", range(1, 4))
@pytest.mark.parametrize("event", ["refusal", "swap", "load"])
def test_r18_an_opponent_sees_no_hidden_card_in_any_frame(event, seed):
    game = arranged("gryb", "mirror")
    hidden = [*game.hands["White"], *game.hands["Red"], *game.piles["draw"], *game.piles["vampires"]]
    secrets = {notes()[copy]: True for copy in hidden if not copy.startswith("mirror")}
    table = Table(game, seed=seed)
    assert table.remote["first_seen"]("Red", secrets) in {notes()[copy] for copy in game.hands["Red"]}
    if event == "swap":
        table.play("mirror", "cross1.left")
        table.do("click", "White", id="swap_Red")
    else:
        table.drop("gryb", "cross4.right")
    if event == "load":
        table.do("save")
        table.do("load")
    assert not table.remote["first_seen"]("Yellow", secrets)
    table.assert_matches_state()
