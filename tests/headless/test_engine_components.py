"""Counters, bags, hidden zones and PDFs on the stand-in."""

import pytest

from deckbuilder.headless.host import Host
from tests.headless.stand_in import Bench, make_save, thing

COIN = {"Nickname": "Coin", "CustomImage": {"ImageURL": "coin.png"}}


@pytest.fixture(scope="module")
def bench():
    save = make_save()
    save["ObjectStates"] += [
        thing("Counter", "life", -8, 8, Counter={"value": 50}, Locked=True),
        thing("Infinite_Bag", "mint", -14, 0, 2.2, ContainedObjects=[thing("Custom_Tile", "coin", 0, 0, **COIN)]),
        thing("FogOfWarTrigger", "area", 10, 0, 2, (4, 5, 4), FogColor="Red", Locked=True),
        thing("Custom_PDF", "rules", 16, 0, CustomPDF={"PDFUrl": "rules.pdf", "PDFPage": 0, "PDFPageOffset": 0}),
    ]
    made = Bench()
    made.host = Host(save)
    return made


def test_a_counter_is_worked_by_players_and_by_the_script(bench):
    body = """
    act("count", "Red", "life")
    act("count", "Red", "life")
    act("count", "White", "life", { down = true })
    local life = ref("life")
    local pressed = life.getValue()
    life.setValue(7)
    life.Counter.decrement()
    return pressed, life.Counter.getValue(), ref("ace").Counter, act("count", "Red", "ace")
    """
    assert bench.run(body) == (51, 6, None, False, "it is no counter")


def test_a_counter_is_strict(bench):
    assert bench.errors('ref("life").setValue("3")') == ["a counter's value must be a whole number, not 3"]
    kept = 'local part = ref("life").Counter ref("life").destruct() game.Wait.frames(function() part.clear() end, 2)'
    assert bench.errors(kept) == ["Counter.clear was called on an object that no longer exists"]


@pytest.mark.parametrize("back", ['world:perform({ kind = "load" })', 'world:perform({ kind = "rewind" })'])
def test_a_load_or_a_rewind_brings_them_all_back(bench, back):
    body = f"""
    local function put(life, page, owner)
      ref("life").setValue(life) ref("rules").Book.setPage(page) ref("area").setValue(owner)
    end
    put(3, 2, "Blue")
    world:step(600)
    world:perform({{ kind = "save" }})
    put(9, 5, "White")
    ref("bag").reset()
    local emptied = ref("bag").getQuantity()
    {back}
    return ref("life").getValue(), ref("rules").Book.getPage(), ref("area").getValue(), emptied, order(at("bag"))
    """
    assert bench.run(body) == (3, 2, "Blue", 0, "spare")


def test_an_endless_bag_takes_back_its_own_piece_and_nothing_else(bench):
    body = """
    act("pick_up", "Red", "mint", { top = true })
    act("drop", "Red", nil, { x = -14, z = -6 })
    world:settle()
    local taken = at("coin").type
    for _, notes in ipairs({ "coin", "ace" }) do
      act("pick_up", "Red", notes)
      act("drop", "Red", nil, { x = -14, z = 0 })
      world:settle()
    end
    return taken, at("coin").type, order(at("mint")), at("ace").type
    """
    assert bench.run(body) == ("Tile", "Infinite", "coin", "Card")


def test_a_hidden_zone_keeps_its_contents_out_of_the_other_seats_snapshots(bench):
    body = """
    local seen = {}
    for _, colour in ipairs({ "Red", "White", "Grey", "Black" }) do
      seen[colour] = false
      for _, drawn in ipairs(world:snapshot(colour).objects) do
        seen[colour] = seen[colour] or drawn.handle == at("king").handle
      end
    end
    return seen, world:sees("White", at("ace")), #ref("area").getObjects()
    """
    assert bench.run(body) == ({"Red": True, "White": False, "Grey": False, "Black": True}, "face", 1)


@pytest.mark.parametrize("on", [False, True])
def test_a_page_may_not_turn_while_the_pdf_loads(bench, on):
    body = """
    world:perform({ kind = "load" })
    game = world.env
    listen("onObjectPageChange")
    return ref("rules").Book.setPage(1), #events
    """
    assert bench.run(body, switches={"pages_wait_for_pdf": on, "image_frames": 5}) == (not on, int(not on))
