"""The search window and the notebook: who is shown what, and what the script hears."""

import pytest

from tests.headless.stand_in import Bench

OPEN = 'listen("onObjectSearchStart", "onObjectSearchEnd") act("open_search", "Red", "deck")'
FOG = """world:call(function() game.spawnObjectData({ data = { Name = "FogOfWarTrigger", FogColor = "White",
  Transform = { posX = 0, posY = 2, posZ = 0, scaleX = 6, scaleY = 6, scaleZ = 6 } } }) end) world:settle()"""


@pytest.fixture(scope="module")
def bench():
    return Bench()


def test_only_the_searcher_is_shown_the_cards_and_a_choice_outlives_a_shuffle(bench):
    body = f"""{OPEN}
    local found, white = world:snapshot("Red").search, world:snapshot("White")
    local contents = at("deck").contents
    contents[2], contents[5] = contents[5], contents[2]
    act("take_found", "Red", nil, {{ found = found[2].id, hand = "Red" }})
    local seen = world:sees("White", at("c2"))
    local _, again = act("take_found", "Red", nil, {{ found = found[2].id }})
    world:settle()
    return #found, found[1].image, white.search == nil, white.messages[1].text, at("c2").hand, seen, again, events
    """
    assert bench.run(body) == (
        *(5, "faces.jpg", True, "Red is searching a pile."),
        *("Red", "back", "it is no longer there", ["onObjectSearchStart"]),
    )


@pytest.mark.parametrize(
    "ending",
    [
        'act("close_search", "Red")',
        'act("change_seat", "Red", nil, { colour = "Blue" })',
        'act("leave", "Red") act("sit", nil, nil, { colour = "Red" })',
        'act("pick_up", "White", "deck")',
        'ref("deck").interactable = false',
        FOG,
    ],
)
def test_a_window_closes_with_its_searcher_or_its_pile(bench, ending):
    body = f'{OPEN} {ending} world:step(2) return events, world:snapshot("Red").search, world:snapshot("Blue").search'
    assert bench.run(body) == (["onObjectSearchStart", "onObjectSearchEnd"], None, None)


@pytest.mark.parametrize(
    ("hiding", "white_may"),
    [(FOG, True), ('ref("deck").setHiddenFrom({ "Red" })', True), ('ref("deck").interactable = false', False)],
)
def test_a_hidden_pile_cannot_be_searched(bench, hiding, white_may):
    body = f'{hiding} return act("open_search", "Red", "deck"), (act("open_search", "White", "deck"))'
    assert bench.run(body) == (False, white_may)


def test_a_private_tab_is_one_seats_and_the_notebook_is_saved(bench):
    body = """
    local Notes = game.Notes
    local indexes = { Notes.addNotebookTab({ title = "Old" }), Notes.addNotebookTab({ title = "All" }),
      Notes.addNotebookTab({ title = "Mine", color = "Red" }) }
    Notes.removeNotebookTab(0)
    local wrote = {}
    for number, try in ipairs({ { "Red", 2 }, { "White", 2 }, { "Red", 1 }, { "Red", 3 } }) do
      wrote[number] = act("write", try[1], nil, { index = try[2], body = try[1] })
    end
    act("save")
    Notes.editNotebookTab({ index = 1, body = "lost" })
    act("load")
    local function tabs(colour) return #world:snapshot(colour).notebook end
    local counts = { tabs("Red"), tabs("White"), tabs("Grey") }
    return indexes, wrote, counts, world.env.Notes.getNotebookTabs()[2]
    """
    mine = {"index": 1, "title": "Mine", "body": "Red", "color": "Red"}
    assert bench.run(body) == ([0, 1, 2], [True, False, False, False], [2, 1, 1], mine)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("editNotebookTab({ index = 0 })", "there is no tab 0"),
        ('addNotebookTab({ body = "" })', "needs a title"),
        ('addNotebookTab({ title = "", color = "Gray" })', "not a player's colour"),
    ],
)
def test_a_misuse_of_the_notebook_is_refused(bench, call, cause):
    [error] = bench.errors(f"game.Notes.{call}")
    assert cause in error
