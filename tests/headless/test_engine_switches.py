"""What a listing of the game says that it does, each way round."""

import pytest

from tests.headless.stand_in import Bench

EITHER = pytest.mark.parametrize("on", [False, True])


@pytest.fixture(scope="module")
def bench():
    return Bench(xml='<Panel id="secret" active="false" visibility="Red" />')


def test_a_hotseat_pass_takes_time_and_nobody_has_a_pointer_meanwhile(bench):
    body = """
    game.onPlayerChangeColor = function(colour) table.insert(events, colour) end
    local function look()
      local holding = game.Player.White.getHoldingObjects() or game.Player.Red.getHoldingObjects()
      return { game.Turns.turn_color, holding ~= nil, act("flip", "White", "ace") or (act("flip", "Red", "ace")) }
    end
    local before = look()
    game.Turns.turn_color = "Red"
    world:step(119)
    local during = look()
    world:step(1)
    return before, during, look(), events
    """
    seen = bench.run(body, hotseat=True, switches={"pass_frames": 120, "holding_needs_pointer": True})
    assert seen == (["White", True, True], ["White", False, False], ["Red", True, True], ["Grey"])


@pytest.mark.parametrize(("on", "count"), [(False, 1), (True, 120)])
def test_enabling_turns_again_announces_the_turn_in_every_frame(bench, on, count):
    body = 'game.Turns.enable = true game.Turns.turn_color = "Red" world:settle() return world.announcements'
    assert bench.run(body, hotseat=True, switches={"pass_frames": 120, "enable_restarts_turns": on}) == count


@EITHER
def test_hotseat_drops_a_message_to_a_colour_without_the_turn(bench, on):
    body = 'game.broadcastToColor("a", "Red") game.printToColor("b", "White") return world.messages'
    messages = bench.run(body, hotseat=True, switches={"hotseat_drops_messages": on})
    assert [message["text"] for message in messages] == (["b"] if on else ["a", "b"])


@pytest.mark.parametrize(("on", "across"), [(False, 1), (True, 1.4286)])
def test_a_square_card_stretches_its_lines_and_buttons_but_not_its_scale(bench, on, across):
    body = """
    ref("ace").setVectorLines({ { points = { { 1, 0, 0 }, { 0, 0, 1 } } } })
    ref("ace").createButton({ click_function = "f", position = { x = 1, y = 0, z = 1 } })
    local points, button = world:lines(at("ace"))[1].points, world:buttons(at("ace"))[1]
    return points[1][1], points[2][2], button.position.x, ref("ace").getScale().x
    """
    seen = bench.run(body, switches={"cards_stretch": on}, images={"faces.jpg": {"width": 400, "height": 200}})
    assert seen == pytest.approx((across, 1, across, 1), abs=0.001)


@EITHER
def test_an_element_that_becomes_active_shows_to_all_until_its_audience_is_set(bench, on):
    body = """
    game.UI.show("secret")
    local leaks = world:element("secret", "White").visible
    game.UI.setAttribute("secret", "visibility", "Red")
    return leaks, world:element("secret", "White").visible
    """
    assert bench.run(body, switches={"active_ignores_visibility": on}) == (on, False)


def test_a_drop_is_reported_after_the_release(bench):
    body = """
    listen("onObjectDrop")
    act("pick_up", "White", "ace")
    act("drop", "White")
    world:step(1)
    local early = #events
    world:step(1)
    return at("ace").holder, early, #events
    """
    assert bench.run(body, switches={"drop_event_frames": 2}) == (None, 0, 1)


@EITHER
@pytest.mark.parametrize(("value", "kind"), [("1", "number"), ("nil", "nil")])
def test_a_condition_must_be_a_boolean(bench, on, value, kind):
    statement = f"game.Wait.condition(function() end, function() return {value} end, 1)"
    message = f"the test of Wait.condition must return true or false, not {kind}"
    assert bench.errors(statement, switches={"condition_needs_boolean": on}) == [message] * on


@EITHER
def test_a_try_handler_that_returns_nothing_blocks(bench, on):
    body = """
    local unhandled = act("rotate", "White", "king", { degrees = 90 })
    listen("tryObjectRotate", "tryObjectEnterContainer")
    local turned = act("flip", "White", "ace")
    return unhandled, turned, (act("group", "White", nil, { objects = { at("ace").handle, at("king").handle } }))
    """
    assert bench.run(body, switches={"silent_try_blocks": on}) == (True, not on, not on)


@EITHER
@pytest.mark.parametrize(
    "obstacle",
    ['ref("deck").setLock(true)', 'ref("ace").setLock(true)', 'act("search", "Red", "deck", { frames = 60 })'],
)
def test_put_object_does_nothing_to_what_is_locked_or_searched(bench, on, obstacle):
    body = f'{obstacle} local deck = ref("deck").putObject(ref("ace")) return deck ~= nil, #at("deck").contents'
    assert bench.run(body, switches={"put_needs_free_objects": on}) == ((False, 5) if on else (True, 6))
