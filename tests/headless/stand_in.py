"""A small table for the engine's tests, which are written in Lua and run inside the stand-in."""

from deckbuilder.headless.host import Host
from deckbuilder.lua.bundle import bundle

SHEET = {"1": {"FaceURL": "faces.jpg", "BackURL": "back.jpg", "NumWidth": 4, "NumHeight": 2}}
PEOPLE = [{"colour": "White", "name": "Ann"}, {"colour": "Red", "name": "Bo"}]

# `game` is the script's globals, `ref(notes)` its reference to an object, and `at(notes)` the engine's record.
PRELUDE = """return function(new_world, options)
local world = new_world(options)
world:settle()
local game = world.env
local function at(notes) return (world:find(notes)) end
local function ref(notes) return world.env.getObjectFromGUID(at(notes).guid) end
local function act(kind, by, notes, gesture)
  gesture = gesture or {}
  gesture.kind, gesture.by, gesture.object = kind, by, notes and at(notes).handle
  return world:perform(gesture)
end
local function order(pile)
  local names = {}
  for index, card in ipairs(pile.contents) do names[index] = card.GMNotes end
  return table.concat(names, " ")
end
local events = {}
local function listen(...)
  for _, name in ipairs({ ... }) do game[name] = function() events[#events + 1] = name end end
end
"""


def thing(name, notes, x, z, y=1, scale=(1, 1, 1), flip=0, **keys):
    transform = {"posX": x, "posY": y, "posZ": z, "rotX": 0, "rotY": 0, "rotZ": flip}
    transform |= dict(zip(("scaleX", "scaleY", "scaleZ"), scale, strict=True))
    guid = f"{int.from_bytes(notes.encode()) % 0xFFFFF1:06x}"
    return {"Name": name, "GUID": guid, "GMNotes": notes, "Transform": transform} | keys


def card(notes, x=0, z=0, **keys):
    return thing("Card", notes, x, z, CardID=100 + ord(notes[-1]) % 7, CustomDeck=SHEET, Hands=True, **keys)


def make_save(script="", xml=""):
    cards = [card(f"c{number}") for number in range(1, 6)]
    zones = [
        thing("HandTrigger", f"{colour}.hand", x, -20, 3, (12, 8, 6), FogColor=colour, Locked=True)
        for colour, x in (("White", 0), ("Red", -15), ("Blue", 15))
    ]
    objects = [
        thing("Deck", "deck", 0, 0, flip=180, ContainedObjects=cards, CustomDeck=SHEET),
        card("ace", 5, 0),
        card("king", 10, 0),
        card("secret", 0, -20, y=3),
        thing("Die_6", "die", -8, 0, 1.5),
        thing("Bag", "bag", -20, 10, 2.2, ContainedObjects=[card("spare")]),
        thing(
            "Custom_Tile", "mat", 25, 10, 0.96, (3, 1, 3), Locked=True, CustomImage={"ImageURL": "file:///x/mat.png"}
        ),
    ]
    snap = {"Position": {"x": 0, "y": 1, "z": 8}, "Rotation": {"x": 0, "y": 180, "z": 0}}
    return {
        "Table": "Table_Custom",
        "LuaScript": script,
        "XmlUI": xml,
        "ObjectStates": objects + zones,
        "SnapPoints": [snap],
    }


class Bench:
    """Runs a piece of Lua against a fresh world of one save."""

    def __init__(self, script="", xml="", **limits):
        self.host = Host(make_save(script, xml), **limits)

    def run(self, body, seed=None, switches=None, **options):
        """With no seed, every switch is at its mildest."""
        chosen = (switches or {}) | ({} if seed else {"mild": True})
        driver = bundle("driver", {}, {"driver": f"{PRELUDE}{body}\nend"})
        return self.host.drive(driver, {"seed": seed or 1, "switches": chosen, "people": PEOPLE} | options)

    def errors(self, statement, **options):
        """The messages recorded when the script runs a statement."""
        body = f"world:call(function() {statement} end) world:settle() return world.errors"
        return [error["message"] for error in self.run(body, **options)]
