"""What the script is given, and what it is refused."""

import pytest

from tests.headless.stand_in import Bench

XML = """
<Defaults><Button class="host" visibility="Host" onClick="pressed"/></Defaults>
<Panel id="panel">
  <Text id="status">Say <b>hello</b></Text>
  <Button id="deal" class="host"/>
  <Button id="mine" visibility="Red" onClick="Global/pressed(left)"/>
  <Toggle id="rule" onValueChanged="pressed"/>
</Panel>
"""
SCRIPT = """
count = 0
function onLoad(state) loaded = state end
function onSave() return "count " .. count end
function pressed(player, value, id) last = player.color .. " " .. value .. " " .. id end
"""


@pytest.fixture(scope="module")
def bench():
    return Bench(SCRIPT, XML)


@pytest.mark.parametrize(
    ("statement", "complaint"),
    [
        ('local _ = ref("ace").colour', "no member 'colour'"),
        ('ref("ace").owner = 1', "no member 'owner'"),
        ('ref("ace").spawning = false', "read-only"),
        ('ref("ace").use_hands = nil', "must be bool"),
        ('ref("ace"):flip()', "not a colon"),
        ('ref("ace").setPosition({ 1, 2 })', "must be Vector"),
        ('ref("ace").setPosition({ 1, 2, 0 / 0 })', "must be Vector"),
        ('ref("ace").highlightOn("Mauve")', "must be Color"),
        ('ref("ace").takeObject()', "lone Card"),
        ('ref("deck").takeObject({ index = 5 })', "holds nothing"),
        ('ref("deck").takeObject({ place = 1 })', "no field 'place'"),
        ('ref("ace").getJoints()', "not modelled"),
        ('local ace = ref("ace") ace.destruct() game.Wait.frames(function() ace.getName() end)', "no longer exists"),
        ('game.broadcastToColor("hi", "Blue")', "nobody sits at Blue"),
        ('game.Player.Blue.print("hi")', "nobody sits at Blue"),
        ("local _ = game.Player.Grey", "no member 'Grey'"),
        ("local _ = game.Player.Action.Drop", "no member 'Drop'"),
        ('game.Player.Red.changeColor("Blue") game.Player.White.changeColor("Red")', "twice in a frame"),
        ('game.UI.setValue("nothing", "x")', "no element"),
        ("game.Wait.frames(1, function() end)", "must be function"),
        ('game.JSON.encode({ ref("ace") })', "userdata"),
        ("game.math.random(3)", "Not portable"),
        ("game.table.remove({}, 1)", "Not portable"),
        ("game.table.insert({ 1 }, 1, nil)", "Not portable"),
        ("game.table.unpack({})", "Not portable"),
        ('game.table.sort({ "b", "a" })', "Not portable"),
        ("game.table.sort({ {}, {} }, function() return false end)", "Not portable"),
        ('local _ = ("%s"):format(true)', "Not portable"),
        ('local _ = ("é"):upper()', "Not portable"),
        ('local _ = ("a…b"):gsub("&", "&amp;")', "Not portable"),
        ('local _ = ("x"):rep(70):match("^%s*(.-)%s*$")', "Not portable"),
        ('game.tonumber("1,5")', "Not portable"),
    ],
)
def test_misuse_is_recorded_once_even_under_pcall(bench, statement, complaint):
    for errors in (bench.errors(statement), bench.errors(f"pcall(function() {statement} end)")):
        assert len(errors) == 1
        assert complaint in errors[0]


def test_the_raw_library_is_not_checked(bench):
    assert bench.errors('game.table.sort({ "b", "a" }) game.math.random(3)', raw_library=True) == []


def test_objects_are_userdata(bench):
    assert bench.run('return game.type(ref("ace")), game.type(game.Player.Red)') == ("userdata", "userdata")
    assert "table expected, got userdata" in bench.errors("game.pairs(game.Player)")[0]


@pytest.mark.parametrize(("reverse", "expected"), [(False, "abc"), (True, "cba")])
def test_the_order_of_pairs_is_a_switch(bench, reverse, expected):
    body = 'local s = "" for key in game.pairs({ b = 1, c = 1, a = 1 }) do s = s .. key end return s'
    assert bench.run(body, switches={"pairs_reversed": reverse}) == expected


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("{}", "[]"),
        ("{ [3] = true }", "[null,null,true]"),
        ("{ [0] = 1, 2 }", '{"0":1,"1":2}'),
        (r'{ b = -1.5, a = "é\"\n\\" }', r'{"a":"é\"\n\\","b":-1.5}'),
    ],
)
def test_json_has_the_game_s_quirks(bench, value, text):
    body = f"local J = game.JSON local text = J.encode({value}) return text, J.encode(J.decode(text))"
    assert bench.run(body) == (text, text)


@pytest.mark.parametrize("text", ["{", '{"a" 1}', "[1 2]", "[1]x", '"open', "nope"])
def test_bad_json_raises_an_error_that_can_be_caught(bench, text):
    assert bench.run(f"return (pcall(game.JSON.decode, '{text}')), #world.errors") == (False, 0)


def test_waits_fire_on_their_frames(bench):
    body = """
    local Wait, start = game.Wait, world.frame
    local function note(name) return function() table.insert(events, name .. world.frame - start) end end
    Wait.frames(note("frames"), 3)
    Wait.time(note("time"), 0.5, 2)
    Wait.stop(Wait.frames(note("stopped"), 1))
    Wait.condition(note("met"), function() return world.frame - start >= 10 end)
    Wait.condition(note("never"), function() return false end, 0.25, note("timeout"))
    return world:is_idle(), world:settle(), events
    """
    assert bench.run(body) == (False, True, ["frames3", "met10", "timeout15", "time30", "time60"])


def test_a_rewind_keeps_only_what_a_save_holds(bench):
    body = """
    game.count = 7
    ref("ace").setHiddenFrom({ "Red" })
    ref("ace").interactable = false
    ref("ace").setLock(true)
    game.UI.setValue("status", "changed")
    game.Wait.time(function() end, 1, -1)
    world:step(600)
    game.count = 8
    act("delete", "White", "king")
    world:perform({ kind = "rewind" })
    local ace = at("ace")
    return world.env.loaded, world.env.count, world:settle(), at("king") ~= nil, world:element("status", "Red").text,
      { world:sees("Red", ace), ace.interactable, ace.locked }
    """
    assert bench.run(body) == ("count 7", 0, True, True, "Say hello", ["face", True, True])


def test_the_script_can_hold_off_checkpoints_where_the_game_is_new_enough(bench):
    body = "game.storeRewindState(function() end, true) world:step(3000) return #world.checkpoints"
    assert bench.run(body) == 1
    assert bench.run("return game.storeRewindState", switches={"has_rewind_store": False}) is None


@pytest.mark.parametrize(
    ("by", "element", "heard"),
    [
        ("White", "deal", "White -1 deal"),
        ("Red", "deal", None),
        ("Red", "mine", "Red left mine"),
        ("White", "mine", None),
        ("Red", "rule", "Red True rule"),
    ],
)
def test_only_what_a_player_sees_can_be_clicked(bench, by, element, heard):
    assert bench.run(f'return (act("click", "{by}", nil, {{ id = "{element}" }})), game.last') == (bool(heard), heard)


def test_players_see_a_change_late(bench):
    body = """
    game.UI.setAttribute("panel", "active", false)
    local early = act("click", "White", nil, { id = "deal" })
    world:step(6)
    return early, (act("click", "White", nil, { id = "deal" }))
    """
    assert bench.run(body, switches={"ui_frames": 6}) == (True, False)


def test_a_toggle_is_local_until_the_script_sets_it(bench):
    body = """
    act("click", "Red", nil, { id = "rule" })
    local before = { world:element("rule", "Red").value, world:element("rule", "White").value }
    game.UI.setAttribute("rule", "isOn", "True")
    return before, world:element("rule", "White").value
    """
    assert bench.run(body) == ([True, False], True)


def test_visibility_may_go_stale_until_it_is_set_again(bench):
    body = """
    act("change_seat", "Red", nil, { colour = "Blue" })
    local stale = world:element("mine", "Blue").visible
    game.UI.setAttribute("mine", "visibility", "Red")
    return stale, world:element("mine", "Blue").visible
    """
    assert bench.run(body, switches={"visibility_goes_stale": True}) == (True, False)


def test_a_missing_handler_is_found_on_loading():
    errors = Bench("", '<Button onClick="gone"/>').errors("")
    assert errors == ["the XML names the handler 'gone', which is not a global function"]


def test_people_come_and_go(bench):
    body = """
    listen("onPlayerConnect", "onPlayerChangeColor", "onPlayerDisconnect")
    local taken = world:perform({ kind = "sit", colour = "Red" })
    local no_zone = world:perform({ kind = "sit", colour = "Pink" })
    world:perform({ kind = "sit", colour = "Blue", name = "Cy" })
    act("pick_up", "Red", "ace")
    act("leave", "Red")
    return taken or no_zone, events, game.getSeatedPlayers(), game.Player.Red.seated, at("ace").holder
    """
    events = ["onPlayerConnect", "onPlayerChangeColor", "onPlayerChangeColor", "onPlayerDisconnect"]
    assert bench.run(body) == (False, events, ["White", "Blue"], False, None)


def test_in_hotseat_the_mouse_follows_the_game_s_turn(bench):
    body = """
    local early = act("flip", "Red", "ace")
    act("end_turn", "White")
    return early, (act("flip", "Red", "ace")), game.Player.Red.steam_id == game.Player.White.steam_id
    """
    assert bench.run(body, hotseat=True) == (False, True, True)


@pytest.mark.parametrize(
    ("fate", "holder", "may_drop"),
    [("droppable", "White", "White"), ("stuck", "White", None), ("dropped", None, None), ("handed_on", "Red", "Red")],
)
def test_in_hotseat_a_switch_decides_who_has_a_held_card_after_the_turn(bench, fate, holder, may_drop):
    body = """
    act("pick_up", "White", "ace")
    act("end_turn", "White")
    local holder = at("ace").holder
    return holder, act("drop", "White") and "White" or act("drop", "Red") and "Red" or nil
    """
    assert bench.run(body, hotseat=True, switches={"held_after_turn": fate}) == (holder, may_drop)


def test_buttons_menus_dialogs_and_chat_reach_the_script(bench):
    body = """
    local function hear(text) table.insert(events, text) end
    game.clicked = function(_, colour) hear(colour) end
    game.onChat = function(text) hear(text) return false end
    ref("ace").createButton({ click_function = "clicked", label = "Go" })
    ref("ace").addContextMenuItem("Look", hear)
    game.Player.Red.showOptionsDialog("Which?", { "one", "two" }, 1, hear)
    act("press", "Red", "ace", { label = "Go" })
    act("menu", "White", "ace", { label = "Look" })
    act("answer", "Red", nil, { value = 2 })
    act("chat", "Red", nil, { text = "!help" })
    return events, #world.messages, world.messages[1].to
    """
    assert bench.run(body) == (["Red", "White", "two", "!help"], 1, "Red")
