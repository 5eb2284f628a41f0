"""Objects, hands and gestures behave as the game is known to."""

import pytest

from tests.headless.stand_in import Bench

SEEDS = range(1, 13)


@pytest.fixture(scope="module")
def bench():
    return Bench()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_taken_card_spawns_over_frames_and_lands_where_it_was_sent(bench, seed):
    body = """
    local called = false
    local function done(card) called = not card.spawning end
    local card = ref("deck").takeObject({ index = 2, position = { 3, 2, 9 }, rotation = { 0, 180, 0 },
      callback_function = done })
    local early = { card.spawning, called, card.resting }
    world:settle()
    local c3 = at("c3")
    return early, called, { c3.x, c3.z, c3.ry, c3.face_down, card.resting }, order(at("deck"))
    """
    assert bench.run(body, seed) == ([True, False, False], True, [3, 9, 180, False, True], "c1 c2 c4 c5")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_deck_collapses_at_one_card(bench, seed):
    body = """
    local deck = ref("deck")
    for index = 1, 4 do deck.takeObject({ position = { index * 4, 2, -8 } }) end
    local last, destroyed = deck.remainder, deck.isDestroyed()
    world:settle()
    return last.getGMNotes(), last.type, last.getQuantity(), destroyed, at("deck") == nil
    """
    assert bench.run(body, seed) == ("c5", "Card", -1, True, True)


@pytest.mark.parametrize(("flip", "top"), [(180, "c1"), (0, "c5")])
def test_the_top_of_a_deck_depends_on_which_way_up_it_lies(bench, flip, top):
    assert bench.run(f'ref("deck").setRotation({{0, 0, {flip}}}) return ref("deck").takeObject().getGMNotes()') == top


@pytest.mark.parametrize(("height", "expected"), [(3, "ace c1 c2 c3 c4 c5"), (0.97, "c1 c2 c3 c4 c5 ace")])
def test_a_card_joins_the_nearer_end_after_a_delay(bench, height, expected):
    body = f"""
    ref("ace").setPosition({{5, {height}, 0}})
    ref("deck").putObject(ref("ace"))
    local early = ref("deck").getQuantity()
    world:settle()
    return early, order(at("deck"))
    """
    assert bench.run(body, switches={"merge_frames": 1000}) == (5, expected)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("allowed", [True, False])
def test_a_card_dropped_on_another_merges_unless_the_script_objects(bench, seed, allowed):
    body = f"""
    listen("onObjectEnterContainer")
    game.tryObjectEnterContainer = function() return {str(allowed).lower()} end
    act("pick_up", "White", "king")
    act("drop", "White", nil, {{ x = 5.2, z = 0 }})
    world:settle()
    return at("king").type, #events, at("king").contents and order(at("king")) or at("king").y > at("ace").y
    """
    assert bench.run(body, seed) == (("Deck", 2, "ace king") if allowed else ("Card", 0, True))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_drop_is_reported_in_the_air_and_then_snaps(bench, seed):
    body = """
    local seen
    game.onObjectDrop = function(colour, card) seen = { colour, card.getPosition().x, card.getPosition().y > 2 } end
    act("pick_up", "Red", "ace")
    act("drop", "Red", nil, { x = 0.3, z = 8.2, turn = 40, face_down = true })
    world:settle()
    local ace = at("ace")
    return seen, { ace.x, ace.z, ace.ry }, ace.face_down
    """
    assert bench.run(body, seed, {"drop_event_frames": 0}) == (["Red", 0.3, True], pytest.approx([0, 8, 180]), True)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hand_holds_its_card_until_use_hands_is_off(bench, seed):
    body = """
    ref("secret").setPositionSmooth({ 0, 2, -6 })
    world:settle()
    local kept = at("secret").hand
    ref("secret").use_hands = false
    ref("secret").setPositionSmooth({ 0, 2, -6 })
    world:settle()
    return kept, at("secret").z, #game.Player.White.getHandObjects()
    """
    assert bench.run(body, seed) == ("White", -6, 0)


@pytest.mark.parametrize(("catches", "hand"), [(True, "White"), (False, "Red")])
def test_a_hand_may_catch_a_card_that_glides_through(bench, catches, hand):
    body = """
    ref("ace").setPosition({ 8, 3, -20 })
    ref("ace").setPositionSmooth({ -15, 3, -20 })
    world:settle()
    return at("ace").hand
    """
    assert bench.run(body, switches={"hands_catch_gliding": catches}) == hand


def test_who_sees_a_card(bench):
    body = """
    ref("ace").setHiddenFrom({ "Red" })
    ref("king").setInvisibleTo({ "Red" })
    local seen = {}
    for _, colour in ipairs({ "White", "Red" }) do
      for _, notes in ipairs({ "secret", "ace", "king", "deck" }) do
        table.insert(seen, world:sees(colour, at(notes)))
      end
    end
    return table.concat(seen, " ")
    """
    assert bench.run(body) == "face face face back back back nothing back"


@pytest.mark.parametrize("seed", SEEDS)
def test_drawing_a_whole_deck_fills_the_hand(bench, seed):
    body = 'act("draw", "Red", "deck", { count = 9 }) world:settle() return #world:hand("Red"), at("c5").ry'
    assert bench.run(body, seed) == (5, 180)


@pytest.mark.parametrize(("switch", "first"), [(False, "onObjectLeaveContainer"), (True, "onObjectPickUp")])
def test_dragging_the_top_card_fires_its_events_in_either_order(bench, switch, first):
    body = """
    listen("onPlayerAction", "onObjectLeaveContainer", "onObjectPickUp")
    local _, handle = act("pick_up", "Red", "deck", { top = true })
    return events[1], events[2], #events, world:object(handle).notes, ref("c1").held_by_color
    """
    assert bench.run(body, switches={"pick_up_before_leave": switch}) == ("onPlayerAction", first, 3, "c1", "Red")


@pytest.mark.parametrize(
    ("kind", "action"),
    [
        ("pick_up", "PickUp"),
        ("flip", "FlipOver"),
        ("randomize", "Randomize"),
        ("copy", "Copy"),
        ("delete", "Delete"),
        ("group", "Group"),
    ],
)
def test_the_script_can_block_an_action(bench, kind, action):
    body = f"""
    game.onPlayerAction = function(_, action) return action ~= game.Player.Action.{action} end
    return act("{kind}", "White", "deck")
    """
    assert bench.run(body) == (False, "the script blocked it")


@pytest.mark.parametrize(("locked", "turns"), [("true", False), ("false", True)])
def test_only_an_unlocked_object_flips(bench, locked, turns):
    body = f"""
    local before = ref("ace").is_face_down
    ref("ace").setLock({locked})
    ref("ace").flip()
    world:settle()
    return ref("ace").is_face_down ~= before
    """
    assert bench.run(body) is turns


@pytest.mark.parametrize("guard", ["setLock(true)", "interactable = false"])
def test_a_fixed_object_cannot_be_picked_up(bench, guard):
    assert bench.run(f'ref("ace").{guard} return act("pick_up", "White", "ace")') == (False, "it is out of reach")


def test_r_shuffles_a_deck_and_rolls_a_die_over_frames(bench):
    body = """
    act("randomize", "White", "deck")
    act("randomize", "White", "die")
    world:step(5)
    local resting = ref("die").resting
    world:settle()
    return order(at("deck")), resting, tonumber(ref("die").getRotationValue()), world:die_value(at("die"))
    """
    orders, resting, read, shown = zip(*(bench.run(body, seed) for seed in range(1, 41)), strict=True)
    assert {" ".join(sorted(order.split())) for order in orders} == {"c1 c2 c3 c4 c5"}
    assert len(set(orders)) > 25
    assert not any(resting)
    assert read == shown
    assert set(read) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("seed", SEEDS)
def test_cutting_searching_and_grouping_lose_no_card(bench, seed):
    body = """
    act("search", "Red", "deck", { index = 3, x = -4, z = -8 })
    act("cut", "Red", "deck", { count = 2 })
    world:settle()
    local piles = { order(at("c1")), order(at("c4")), at("c3").type }
    world:perform({ kind = "group", by = "Red", objects = { at("c1").handle, at("c3").handle, at("c4").handle } })
    world:settle()
    return piles, #at("c1").contents
    """
    assert bench.run(body, seed) == (["c1 c2", "c4 c5", "Card"], 5)


def test_a_copy_gets_its_own_guid_only_once_it_has_spawned(bench):
    body = """
    act("copy", "Red", "ace")
    local _, handle = act("paste", "Red", nil, { x = 9, z = 9 })
    local copy = world:object(handle)
    local early = copy.guid == at("ace").guid
    world:settle()
    return early, copy.guid == at("ace").guid, copy.notes
    """
    assert bench.run(body) == (True, False, "ace")


def test_a_master_can_be_spawned_from_a_bag_s_data(bench):
    body = """
    local master = ref("bag").getData().ContainedObjects[1]
    master.GMNotes = "fresh"
    game.spawnObjectData({ data = master, position = { -4, 2, -8 } })
    world:settle()
    return master.CustomDeck[1].FaceURL, at("fresh").x, order(at("bag"))
    """
    assert bench.run(body) == ("faces.jpg", -4, "spare")


@pytest.mark.parametrize(("keeps_width", "size"), [(False, [12, 6]), (True, [6, 3])])
def test_a_tile_takes_its_image_s_shape(bench, keeps_width, size):
    body = 'local size = ref("mat").getBoundsNormalized().size return { size.x, size.z }'
    images = {"file:///x/mat.png": {"width": 200, "height": 100}}
    assert bench.run(body, switches={"tile_keeps_width": keeps_width}, images=images) == size


def test_what_lies_on_a_lifted_object_falls(bench):
    body = """
    ref("ace").setPosition({ 25, 3, 10 })
    world:settle()
    local on_mat = at("ace").y
    ref("mat").destruct()
    world:settle()
    return on_mat, at("ace").y
    """
    assert bench.run(body) == pytest.approx((1.07, 0.97))
