"""Saves that carry our rules or buttons: saved in mid-game on the stand-in, updated, loaded and played on."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from deckbuilder.build import assemble_game
from deckbuilder.headless.host import Host, Table
from deckbuilder.lua.bundle import read_bundle
from deckbuilder.readers.save_objects import cards
from deckbuilder.resources import find_game
from deckbuilder.tts.links import linked_file
from tests.tts.games import IMAGES_URL, entry, make_save, write_game
from tests.tts.update.updating import copies, errors, read, refusal, update, write

HIGH_CARD = Path(__file__).parents[2] / "released/format-1/tutorial"
BUTTONS = """\
format: 1
players: 2
places:
  deck: {pile: main}
buttons:
  Draw: [draw 2 from deck]
  Tidy: [put everything back]
"""


def load(save, colour="Black"):
    return Table(Host(save), seed=1, people=[{"colour": colour, "host": True}])


def click(table, element, by="Black"):
    assert table.perform({"kind": "click", "by": by, "id": element})[0]


def saved(table, save):
    table.perform({"kind": "save"})
    checkpoint = table.read("saved")
    return save | {"ObjectStates": checkpoint["objects"], "LuaScriptState": checkpoint["state"]}


def edit(file, *pairs):
    text = file.read_text(encoding="utf-8")
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    file.write_text(text, encoding="utf-8")


def modules(save):
    return {module.file.name: module.text for module in read_bundle(save["LuaScript"]).modules}


def names(save):
    return {card.piece.data["Nickname"] for card in cards(read(save))}


@pytest.fixture(scope="module")
def midway(tmp_path_factory):
    game = shutil.copytree(HIGH_CARD, tmp_path_factory.mktemp("midway") / "game")
    edit(game / "cards.yaml", ("cards:\n", "rules: {tricks: 5}\ncards:\n"))
    (game / "card_art").mkdir()
    layout = {"size": [200, 280], "boxes": {"name": {"text": "{{ name }} {{ power }}"}}}
    back = {"size": [200, 280], "boxes": {}}
    (game / "card_art/layouts.yaml").write_text(json.dumps({"layouts": {"card": layout, "default-back": back}}))
    save = assemble_game(find_game(str(game))).save(IMAGES_URL)
    table = load(save)
    assert table.settle()
    for seat in ("White", "Red"):
        click(table, f"host_bot_{seat}")
    while not json.loads(table.script_state())["state"]["played"]["Red"]:
        table.step(30)
        assert table.read("frame") < 5000
    return game, saved(table, save)


@pytest.fixture
def game(midway, tmp_path):
    return shutil.copytree(midway[0], tmp_path / "game")


@pytest.fixture
def save(midway, tmp_path):
    return write(tmp_path / "Saves/play.json", midway[1])


def test_a_game_in_progress_takes_new_words_and_plays_on(game, save):
    before = read(save)
    edit(
        game / "cards.yaml",
        ("Mouse", "'Shrew \"]]'"),
        ("Quick and sly.", "Sly."),
        ("power: 1", "power: 1\n    lore: x"),
    )
    edit(game / "cards.yaml", ("power: 7", "power: 9"), ("Bear", "Grizzly"))
    report = update(save, game)
    after = read(save)
    assert [(entry["id"], "old power" in entry["reason"]) for entry in report["held"]] == [("bear", True)]
    assert (names(save), errors(save)) == ({'Shrew "]]', "Fox", "Wolf", "Bear", "Dragon"}, [])
    assert after["LuaScriptState"] == before["LuaScriptState"]
    (catalogue,) = (text for name, text in modules(after).items() if text != modules(before)[name])
    assert all(words in catalogue for words in ("Shrew", '"Sly."', "Bear", "power = 7"))
    bears = [[card for card in cards(root) if card.piece.data["Nickname"] == "Bear"] for root in (before, after)]
    assert [card.sheet for card in bears[0]] == [card.sheet for card in bears[1]]

    tables = load(before), load(after)
    for table in tables:
        assert table.settle(20_000)
        assert table.problems() == []
    old_end, new_end = (json.loads(table.script_state())["state"] for table in tables)
    assert new_end == old_end != json.loads(before["LuaScriptState"])["state"]
    assert new_end["hands"] == {"White": [], "Red": []}
    assert update(save, game)["written"] is None


def test_a_name_that_the_rules_use_is_held_back(game, save):
    content = read(save)
    write(save, content | {"LuaScriptState": content["LuaScriptState"].replace("{", '{"asked":"Wolf",', 1)})
    edit(save, ("local game = { rules = rules }", "local game = { rules = rules, best = 'Fox' }"))
    edit(game / "cards.yaml", ("Fox", "Vixen"), ("Wolf", "Dog"), ("Mouse", "Shrew"))
    report = update(save, game)
    assert (names(save), report["rules_outdated"]) == ({"Shrew", "Fox", "Wolf", "Bear", "Dragon"}, True)


def test_other_ids_and_counts_leave_the_table_as_the_rules_know_it(game, save):
    before = read(save)
    edit(game / "cards.yaml", ("id: fox", "id: vixen"), ("count: 3", "count: 4"))
    assert "keep track of every card" in refusal(save, game, "--add")
    report = update(save, game)
    assert (copies(report["unmatched"]), copies(report["missing"])) == ({"Fox": 4}, {"Fox": 4, "Wolf": 1})
    assert read(save)["LuaScript"] == before["LuaScript"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("tricks: 5", "tricks: 6"), "rules.tricks = 5, and now it is 6"),
        (("id: high-card", "id: low-card"), "the script of 'high-card'"),
    ],
)
def test_other_rules_are_refused(game, save, change, cause):
    edit(game / "cards.yaml", change)
    assert cause in refusal(save, game)


def test_a_script_whose_data_was_edited_is_refused(game, save):
    edit(save, ("  cards = {", "  cards = {\\n\\n"))
    assert "its catalogue can no longer be read" in refusal(save, game)


def test_a_token_keeps_the_name_that_the_script_gave_it(game, save):
    content = read(save)
    fox = next(card.piece.data for card in cards(content) if card.piece.data["Nickname"] == "Fox")
    token = fox | {"GUID": "", "GMNotes": '{"id":"a","card":"fox","kind":"card","token":true}'}
    content["ObjectStates"] += [token, token | {"Nickname": "Red's fox"}]
    edit(game / "cards.yaml", ("Fox", "Vixen"))
    update(write(save, content), game)
    assert [thing["Nickname"] for thing in read(save)["ObjectStates"][-2:]] == ["Vixen", "Red's fox"]


def test_standees_are_updated_unless_they_have_become_flat(tmp_path):
    def game(shape, tint):
        plan = f"format: 1\nplaces:\n  spot: {{at: [0, 0], piece: c9}}\ntokens:\n  c9: {{length: 2, shape: {shape}}}"
        return write_game(tmp_path / "game", plan=plan + "\n", pieces=[entry(9, tint=tint)], cards=[])

    def picture():
        return next(thing["CustomImage"] for thing in read(save)["ObjectStates"] if thing["Nickname"] == "Card 9")

    save = write(tmp_path / "Saves/play.json", assemble_game(game("standee", "#ff0000")).save(IMAGES_URL))
    assert "flat card" in update(save, game("circle", "#0000ff").root)["held"][0]["reason"]
    assert picture()["ImageURL"].startswith(IMAGES_URL)
    update(save, game("standee", "#0000ff").root)
    assert Image.open(linked_file(picture()["ImageSecondaryURL"])).convert("RGB").getpixel((25, 35)) == (0, 0, 255)


def test_buttons_know_the_cards_that_came_and_went(tmp_path):
    options = {"plan": BUTTONS, "pieces": []}
    first = make_save(tmp_path / "game", [entry(1, count=2), entry(2, count=2)], **options)
    table = load(first, "White")
    assert table.settle()
    click(table, "button_1", "White")
    busy = write(tmp_path / "Saves/busy.json", saved(table, first))
    assert table.settle()
    save = write(tmp_path / "Saves/play.json", saved(table, first))

    game = write_game(tmp_path / "game", [entry(1, name="Ace"), entry(3, count=3)], **options).root
    assert "while a button was at work" in refusal(busy, game, "--add")
    update(save, game, "--add", "--remove")
    assert errors(save) == []
    table = load(read(save), "White")
    for button in ("button_1", "button_2"):
        assert table.settle()
        click(table, button, "White")
    assert table.settle()
    assert table.problems() == []
    (pile,) = (thing for thing in saved(table, first)["ObjectStates"] if "CustomDeck" in thing)
    assert [card["Nickname"] for card in pile["ContainedObjects"]] == ["Ace", "Card 3", "Card 3", "Card 3"]
