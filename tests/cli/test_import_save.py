import json
import re
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from PIL import Image

from deckbuilder.cli import main
from deckbuilder.importing import cutting
from deckbuilder.readers.save_objects import cards, grid_of
from deckbuilder.tts.install.saves_folder import Computer
from deckbuilder.tts.links import linked_file
from tests.tts.games import PLAN, SCRIPT, entry, snapshot, write_game

REAL_SAVES = Path(__file__).resolve().parents[3] / "shared/tts/saves"
FACES, BACK = "https://example.com/a-1/faces.png?dl=1", "https://example.com/back.png"
COLOURS = [(200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Computer, "this_one", lambda: Computer("darwin", tmp_path))
    (folder := tmp_path / "Library/Tabletop Simulator/Mods/Images").mkdir(parents=True)
    return folder


def run(*words, code=0):
    result = CliRunner().invoke(main, words, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def draw(path, colours=COLOURS, cell=(20, 30)):
    sheet = Image.new("RGB", (2 * cell[0], 2 * cell[1]))
    for index, colour in enumerate(colours):
        sheet.paste(Image.new("RGB", cell, colour), (index % 2 * cell[0], index // 2 * cell[1]))
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    sheet.save(path, "PNG")


def card(cell, name="", text="", face=FACES, key=1, **sheet):
    sheet = {"FaceURL": face, "BackURL": BACK, "NumWidth": 2, "NumHeight": 2, **sheet}
    return {
        "Name": "Card",
        "CardID": 100 * key + cell,
        "Nickname": name,
        "Description": text,
        "CustomDeck": {key: sheet},
    }


def holder(kind, name, *contents):
    return {"Name": kind, "Nickname": name, "ContainedObjects": contents}


def imported(*objects, options=(), code=0):
    Path("save.json").write_text(json.dumps({"ObjectStates": objects}))
    return json.loads(run("import", "save.json", "--out", "game", "--json", *options, code=code).stdout)


def catalogue():
    return yaml.safe_load(Path("game/cards.yaml").read_text(encoding="utf-8"))


def colours(name):
    with Image.open(Path("game/card_art", name)) as picture:
        return picture.size, [colour for _, colour in picture.getcolors()]


def built(game):
    run("build", game, "--out", f"{game}-built", "--png")
    return next(Path(f"{game}-built").glob("*.json"))


def as_played(save):
    def pixels(link, columns, rows, cell):
        with Image.open(linked_file(link)) as sheet:
            width, height = sheet.width // columns, sheet.height // rows
            left, top = cell % columns * width, cell // columns * height
            return width, height, sheet.convert("RGB").crop((left, top, left + width, top + height)).tobytes()

    played = []
    for each in cards(json.loads(save.read_text(encoding="utf-8"))):
        data, place = each.piece.data, (*grid_of(each.sheet), each.cell)
        if identity := json.loads(data["GMNotes"]).get("card"):
            back = pixels(each.sheet["BackURL"], *(place if each.sheet["UniqueBack"] else (1, 1, 0)))
            pile = each.piece.deck.data["Nickname"] if each.piece.deck else ""
            played.append(
                (identity, pile, data["Nickname"], data["Description"], pixels(each.sheet["FaceURL"], *place), back)
            )
    return sorted(played)


def test_a_round_trip_keeps_faces_backs_names_text_and_counts(tmp_path):
    layouts = """layouts:
      marked: {extends: thing, boxes: {dot: {shape: ellipse, box: [1, 2, 20, 30], fill: white}}}
    """
    deck = [entry(1, count=3, name="[b] Épée", text="2 \\*x\\* [coin]\nKind words"), entry(2, layout="marked")]
    deck += [entry(3, back="marked"), entry(4, back="marked", name="Card 3")]
    write_game(tmp_path / "first", deck, plan=PLAN, script=SCRIPT, files={"card_art/layouts/more.yaml": layouts})
    save = built("first")
    assert '"UniqueBack":true' in save.read_text(encoding="utf-8").replace(" ", "")
    result = run("import", str(save), "--out", "game", "--art-folder", "first-built")
    assert not result.stderr
    assert "5 cards, 7 copies" in result.stdout
    assert as_played(built("game")) == as_played(save)


def test_cards_are_found_wherever_they_lie():
    bare = {"Name": "DeckCustom", "DeckIDs": [101, 101], "CustomDeck": card(0)["CustomDeck"]}
    other = card(0, "Day", face="https://example.com/other.png") | {"States": {"2": card(3, "Night")}}
    deck = holder("Deck", "[b]Spells[/b]", card(0, "[ff0000]Fire[-]", "[i]Burn[/i] *it*"), card(2, "Fire"))
    report = imported(deck, card(2, "Fire"), holder("Bag", "Box", bare), other)
    piles = [(pile["name"], pile["copies"]) for pile in report["piles"]]
    assert piles == [("Spells", 3), ("Box", 2), ("Loose cards", 1), ("Other states", 1)]
    found = [(each["name"], each.get("count", 1), each.get("text")) for each in catalogue()["cards"]]
    assert found[:3] == [("Fire", 1, r"Burn \*it\*"), ("Fire", 2, None), ("Box card 1", 2, None)]
    by_picture = {each.picture_id for each in cards(json.loads(Path("save.json").read_text()))}
    assert {each["id"] for each in catalogue()["cards"][:3]} <= by_picture


def test_sheets_come_from_the_cache_and_cells_that_look_alike_are_copies(cache):
    draw(cache / "httpsexamplecoma1facespngdl1.png", [*COLOURS[:2], *COLOURS[:2]])
    draw(cache / "httpssteamusercontentaakamaihdnetugc1.jpg", [COLOURS[3]] * 4, cell=(9, 9))
    back = "{verifycache}http://cloud-3.steamusercontent.com/ugc/1/"
    assert imported(holder("Deck", "", *(card(cell, BackURL=back) for cell in (2, 1, 0))))["problems"] == []
    found = [(each.get("count", 1), *colours(each["art"])) for each in catalogue()["cards"]]
    assert found == [(2, (20, 30), [COLOURS[0]]), (1, (20, 30), [COLOURS[1]])]
    assert colours(catalogue()["piles"]["deck"]["back"]) == ((20, 30), [COLOURS[3]])


def test_sheets_of_one_name_are_told_apart_by_their_folders_or_not_taken():
    draw("art/red/faces.png")
    draw("art/blue/faces.png", COLOURS[::-1], cell=(30, 20))
    links = [rf"file:///C:\My Cards\{folder}\Faces.png" for folder in ("blue", "green", "red")]
    deck = holder("Deck", "", *(card(0, link[-14:-10], face=link) for link in links))
    report = imported(deck, options=("--art-folder", "art"))
    assert [lack["link"] for lack in report["missing"]] == [BACK, links[1]]
    assert len(report["piles"]) == 2
    cut = [colours(each["art"]) for each in catalogue()["cards"] if "art" in each]
    assert cut == [((30, 20), [COLOURS[3]]), ((20, 30), [COLOURS[0]])]


@pytest.mark.parametrize("link", ["{uri}", "{path}", "private.png", "art/../private.png", "file:///{path}"])
def test_a_save_cannot_read_a_picture_outside_the_named_folder(tmp_path, link):
    draw(private := tmp_path / "private.png")
    Path("art").mkdir()
    report = imported(card(0, face=link.format(uri=private.as_uri(), path=private)), options=("--art-folder", "art"))
    assert report["pictures"] == 0


def test_a_symbolic_link_does_not_lead_out_of_the_named_folder(tmp_path, needs):
    needs("symbolic links")
    draw("private.png")
    Path("art").mkdir()
    Path("art/faces.png").symlink_to(tmp_path / "private.png")
    assert imported(card(0), options=("--art-folder", "art"))["pictures"] == 0


def test_what_is_lacking_is_listed_and_the_game_still_builds(monkeypatch):
    monkeypatch.setattr(cutting, "MAX_SHEET_PIXELS", 3000)
    draw("art/huge.png", cell=(40, 40))
    draw("art/small.png")
    Path("art/broken.png").write_bytes(Path("art/small.png").read_bytes()[:60])
    deck = [card(0, "ไพ่ \ud800", "x" * 9000), card(0, "long " * 99, face="/huge.png"), card(0, face="/broken.png")]
    deck += [card(9, face="/small.png"), card(0, face="/small.png", NumWidth=0), {"Name": "Card", "CardID": 700}]
    report = imported(*deck, options=("--art-folder", "art"))
    lacks = {lack["link"]: f"{lack['faces']} {lack['cause']} {lack['advice']}" for lack in report["missing"]}
    assert re.match(r"1 .*nothing is downloaded.*httpsexamplecoma1facespngdl1\.png", lacks[FACES])
    assert re.match(r"1 .*the limit is 3,000 pixels", lacks["/huge.png"])
    assert re.match(r"1 .*damaged", lacks["/broken.png"])
    assert re.match(r"2 .*outside the sheet's grid", lacks["/small.png"])
    assert re.match(r"1 .*names no picture", lacks[""])
    assert report["builds"]


def test_too_many_pixels_in_all_are_refused_before_any_is_written(monkeypatch):
    monkeypatch.setattr(cutting, "MAX_PIXELS_IN_ALL", 100)
    draw("art/faces.png")
    assert "pixels in all" in imported(card(0), options=("--art-folder", "art"), code=1)["problems"][0]["message"]
    assert not Path("game").exists()


def test_a_card_of_an_unknown_type_is_not_left_out_in_silence():
    report = imported(card(0), card(1) | {"Name": "card"})
    assert report["copies"] == 1
    assert "its 'Name' is 'card'" in report["problems"][-1]["message"]


def test_nothing_is_overwritten():
    draw("art/faces.png")
    draw("game/card_art/faces/wolf.png")
    before = snapshot(Path("game"))
    assert (
        "never replaced" in imported(card(0, "Wolf"), options=("--art-folder", "art"), code=1)["problems"][0]["message"]
    )
    assert snapshot(Path("game")) == before


def test_the_games_own_playing_cards_get_their_ranks_and_suits():
    report = imported({"Name": "Deck", "DeckIDs": [47, 0, 33, 13]})
    names = [each["name"] for each in catalogue()["cards"]]
    assert names == ["King of Clubs", "6 of Clubs", "Ace of Hearts", "7 of Spades"]
    assert catalogue()["theme"] == "playing-card"
    assert "is a guess" in report["problems"][-1]["message"]


def test_a_save_is_told_from_a_list_by_its_content():
    Path("list.json").write_text('{"cards": [{"Name": "Wolf", "Transform": "ObjectStates"}]}')
    assert "1 row" in run("import", "list.json", "--out", "list", "--theme", "none").stdout
    Path("object.txt").write_text(json.dumps(card(0) | {"Transform": {}}), encoding="utf-16")
    assert "--count is for card lists" in run("import", "object.txt", "--out", "x", "--count", "N", code=2).stderr
    assert "1 card" in run("import", "object.txt", "--out", "object").stdout
    Path("cut.json").write_text('{"SaveName": "",\n"ObjectStates": [{')
    assert "cut.json:2" in run("import", "cut.json", "--out", "cut", code=1).stderr
    assert "no cards" in imported({"Name": "Die_6"}, code=1)["problems"][0]["message"]


@pytest.mark.skipif(not REAL_SAVES.is_dir(), reason="other people's saves are not part of the project")
@pytest.mark.parametrize(("name", "copies"), [("v12-coinche-lua-ui", 32), ("v13-rpg-six-seats", 106)])
def test_saves_that_the_game_wrote(name, copies):
    report = json.loads(run("import", str(REAL_SAVES / f"{name}.json"), "--out", "game", "--json").stdout)
    assert (report["copies"], report["builds"]) == (copies, True)
    if "coinche" in name:
        assert {each["rank"] for each in catalogue()["cards"]} == {"7", "8", "9", "10", "Jack", "Queen", "King", "Ace"}


def updated(*objects):
    """The report of updating the save with the game that was imported from it, and each card's id and text."""
    Path("save.json").write_text(json.dumps({"ObjectStates": objects}))
    run("import", "save.json", "--out", "game")
    catalogue = Path("game/cards.yaml")
    catalogue.write_text(catalogue.read_text().replace("text: Bite", "text: Howl", 1))
    report = json.loads(run("update", "save.json", "game", "--json").stdout)
    assert [report[key] for key in ("unmatched", "ambiguous", "missing", "surplus")] == [[]] * 4
    saved = [card.piece.data for card in cards(json.loads(Path("save.json").read_bytes()))]
    return [(data["Nickname"], data["Description"].partition("Kind")[0].strip()) for data in saved]


@pytest.mark.parametrize("names", [("Draw", "Discards"), ("", "")])
def test_update_finds_each_imported_card_though_pictures_are_shared(names):
    held = [card(0, "Wolf", "Bite"), card(0, "Fox"), card(1, "Owl", "Hoot"), card(1, "Owl", "Fly")]
    decks = holder("Deck", names[0], held[0], *held), holder("Deck", names[1], held[0], card(0))
    assert updated(*decks) == [
        *[("Wolf", "Howl")] * 2,
        *[("Fox", ""), ("Owl", "Hoot"), ("Owl", "Fly")],
        *[("Wolf", "Bite"), (f"{names[1] or 'Deck 2'} card 1", "")],
    ]


def test_update_takes_a_deck_that_lists_only_ids():
    deck = {"Name": "Deck", "DeckIDs": [101, 100], "CustomDeck": card(0)["CustomDeck"]}
    assert updated(deck) == [("Deck card 2", ""), ("Deck card 1", "")]
    run("check", "save.json")


@pytest.mark.parametrize("comment", ["// Mine", "/* Mine */", "# Mine"])
def test_a_save_that_starts_with_a_comment_is_refused_as_a_save(comment):
    Path("save.json").write_text(f"{comment}\n{json.dumps({'ObjectStates': [card(0)]})}")
    error = run("import", "save.json", "--out", "game", code=1).stderr
    assert "save.json:1:1: error: This is not valid JSON: it has a comment" in error


def test_update_keeps_the_pictures_that_import_lacked(cache):
    draw(cache / "httpsexamplecoma1facespngdl1.png")
    lost = "https://example.com/lost.png"
    assert updated(holder("Deck", "", card(0, "Fox"), card(1, "Wolf", "Bite", face=lost, key=2)))[1] == ("Wolf", "Howl")
    fox, wolf = cards(json.loads(Path("save.json").read_bytes()))
    assert linked_file(fox.sheet["FaceURL"]).is_file()
    assert (fox.sheet["BackURL"], wolf.sheet["FaceURL"], wolf.cell) == (BACK, lost, 1)
    run("check", "save.json")
    assert "Nothing was changed." in run("update", "save.json", "game").stdout
    Path("game/cards.yaml").write_text(Path("game/cards.yaml").read_text().replace("Howl", "Growl"))
    told = run("update", "save.json", "game").stdout
    assert ("New name or text: Wolf" in told, "new images" in told) == (True, False)
