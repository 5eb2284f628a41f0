"""Saves without a script of ours: other people's, and those of a plain deck."""

import json
import shutil
from pathlib import Path

import pytest

from deckbuilder.build import build_game
from deckbuilder.readers.save_objects import cards, pieces
from deckbuilder.tts.save.objects import sheet
from tests.tts.games import entry, snapshot, write_game
from tests.tts.update.updating import copies, errors, read, refusal, run, shown, update, write

RED, GREEN, BLUE = "#ff0000", "#00ff00", "#0000ff"
THEIRS = sheet("https://example.com/faces.png", "https://example.com/back.png", 3, 2)
OTHER = sheet("https://example.com/other.png", "https://example.com/back.png", 3, 2)


def wolf(**changes):
    return entry(1, **{"name": "Wolf", "tint": RED, **changes})


def fox(**changes):
    return entry(2, **{"name": "Fox", "tint": GREEN, **changes})


def card(name, card_id=100, on=THEIRS, **more):
    return {"Name": "Card", "Nickname": name, "CardID": card_id, "CustomDeck": {str(card_id // 100): on}, **more}


def deck(*held, turn=180.0):
    sheets = {key: value for one in held for key, value in one["CustomDeck"].items()}
    lists = {"DeckIDs": [one["CardID"] for one in held], "CustomDeck": sheets, "ContainedObjects": list(held)}
    return {"Name": "Deck", "Transform": {"posX": 7.5, "rotZ": turn}, **lists}


def bag(*held, name="Bag"):
    return {"Name": name, "ContainedObjects": list(held)}


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path / "game", [wolf(), fox()]).root


@pytest.fixture
def table(tmp_path):
    return lambda *things: write(tmp_path / "Saves/play.json", {"ObjectStates": list(things)})


def built_save(tmp_path, entries, *, as_object=False, **options):
    built = build_game(write_game(tmp_path / "game", entries), tmp_path / "out", as_object=as_object, **options)
    return write(tmp_path / "Saves/play.json", read(built.save))


def test_cards_are_updated_wherever_they_lie(game, table):
    stale = card("Wolf") | {"CustomDeck": {"9": THEIRS}}
    save = table(
        deck(card("Wolf"), card("Stranger", 102), card("[b] fox[/b]", 101)),
        bag(bag(stale, deck(card("Fox", 101), card("Wolf")))),
        card("Wolf", States={"2": card("Fox", 101)}),
        {"Name": "BlockSquare", "Nickname": "Wolf", "ChildObjects": [card("Fox", 101)]},
    )
    report = update(save, game)
    wolves, foxes = ("Wolf", RED), ("Fox", GREEN)
    assert shown(save) == [wolves, ("Stranger", None), foxes, wolves, foxes, wolves, wolves, foxes, foxes]
    assert (copies(report["updated"]), copies(report["unmatched"])) == ({"Wolf": 4, "Fox": 4}, {"Stranger": 1})
    assert report["unmatched"][0]["places"] == ["ObjectStates[0].ContainedObjects[1]"]
    assert errors(save) == []
    assert (
        THEIRS not in read(save)["ObjectStates"][1]["ContainedObjects"][0]["ContainedObjects"][1]["CustomDeck"].values()
    )


def test_all_else_stays_to_the_byte(game, table):
    numbers = ["1.50", "2.3E-07", "-0", "-0.0", "179.999985", "NaN", "123456789012345678901234567890"]
    marks = {f"n{index}": f"<{number}>" for index, number in enumerate(numbers)}
    own = {"GMNotes": "theirs", "LuaScript": "print('é')\r\n", "Transform": marks, "Future": [{}, [], None]}
    save = table(card("Wolf", on=THEIRS | {"Future": 1}, Description="Kind: thing", **own), {"Name": "Die_6", **own})
    text = json.dumps(read(save), indent=2, ensure_ascii=False).replace('"<', "").replace('>"', "")
    save.write_bytes(before := text.replace("\n", "\r\n").encode())
    update(save, game)

    def rest(content):
        own_lines = (b"CardID", b"URL", b"Num", b"Description", b'": {\r')
        return [line for line in content.split(b"\n") if not any(word in line for word in own_lines)]

    assert save.read_bytes() != before
    assert rest(save.read_bytes()) == rest(before)


def test_namesakes_are_told_apart_by_text_or_else_reported(tmp_path, table):
    game = write_game(tmp_path / "game", [wolf(text="Howl."), fox(name="Wolf", text="**Bite**.")]).root
    save = table(card("Wolf", Description="Bite."), card("Wolf", Description="?"), card(""))
    report = update(save, game, "--add", "--remove")
    assert shown(save) == [("Wolf", GREEN), ("Wolf", None), ("", None)]
    assert [entry["candidates"] for entry in report["ambiguous"]] == [["c1", "c2"]]
    assert "Wolf could be c1 or c2" in run("update", save, game).stdout


def test_a_card_with_no_name_is_known_by_its_first_picture_from_then_on(tmp_path, table):
    save = table(deck(card(""), card("", 101)))
    first = next(cards(read(save))).picture_id
    assert first == "card-83ab67-1"
    for name, tint in (("Wolf", RED), ("Dog", BLUE)):
        update(save, write_game(tmp_path / "game", [wolf(id=first, name=name, tint=tint)]).root)
        assert shown(save) == [(name, tint), ("", None)]
    update(save, tmp_path / "game", "--remove")
    assert shown(save) == [("Dog", BLUE)]


def test_the_games_own_playing_cards_can_be_given_faces(tmp_path, table):
    save = table({"Name": "Card", "CardID": 11})
    update(save, write_game(tmp_path / "game", [wolf(id="card-stock-12")]).root)
    assert (shown(save), errors(save)) == ([("Wolf", RED)], [])


def test_a_new_sheet_takes_no_key_of_a_card_that_stays(game, table):
    update(save := table(card("Wolf")), game)
    key = read(save)["ObjectStates"][0]["CardID"] // 100
    stale = card("B", (key + 1) * 100) | {"CustomDeck": {str(key + 2): OTHER}}
    update(save := table(deck(card("Wolf"), card("A", key * 100, OTHER)), bag(stale)), game)
    assert [one.card_id // 100 for one in cards(read(save))] == [key + 3, key, key + 1]
    assert errors(save) == []


@pytest.mark.parametrize("as_object", [False, True])
def test_our_cards_are_known_after_a_renaming_and_outlast_later_builds(tmp_path, as_object):
    save = built_save(tmp_path, [wolf(count=2), fox()], as_object=as_object)
    game = write_game(tmp_path / "game", [wolf(count=2, name="Fox", tint=BLUE), fox(name="Vixen")]).root
    update(save, game)
    build_game(write_game(game, [wolf(tint=GREEN)]), tmp_path / "out", as_object=as_object)
    assert shown(save) == [("Fox", BLUE), ("Fox", BLUE), ("Vixen", GREEN)]
    assert errors(save) == []


@pytest.mark.parametrize("base_url", [None, "https://example.com/mod"])
def test_with_nothing_to_change_nothing_is_written(tmp_path, base_url):
    save = built_save(tmp_path, [wolf(), fox()], base_url=base_url)
    before = snapshot(save.parent)
    assert "Nothing was changed." in run("update", save, tmp_path / "game", "--add", "--remove").stdout
    assert snapshot(save.parent) == before


def test_every_original_is_kept(game, table):
    save = table(card("Wolf"))
    versions = [save.read_bytes()]
    for tint in (GREEN, BLUE):
        update(save, write_game(game, [wolf(tint=tint)]).root)
        versions.append(save.read_bytes())
    assert update(save, game)["written"] is None
    assert [path.read_bytes() for path in (*sorted(save.parent.glob("*.bak")), save)] == versions


def test_out_leaves_the_save_alone_and_is_not_taken_for_the_installed_one(game, table, tmp_path):
    save, out = table(card("Wolf")), tmp_path / "Saves/tiny.json"
    before = save.read_bytes()
    assert update(save, game, "--out", out)["backup"] is None
    run("install", game, "--out", tmp_path / "out", "--saves-dir", save.parent)
    assert (save.read_bytes(), shown(out)) == (before, [("Wolf", RED)])


def test_base_url_and_lang(tmp_path, table):
    game = write_game(tmp_path / "game", [wolf()], translations={"es": {"cards": {"c1": {"name": "Lobo"}}}}).root
    save = table(card("Wolf"))
    report = update(save, game, "--lang", "es", "--base-url", "https://example.com/mod/")
    (saved,) = cards(read(save))
    folder, _, name = saved.sheet["FaceURL"].rpartition("/")
    assert (saved.piece.data["Nickname"], folder) == ("Lobo", "https://example.com/mod/images")
    assert Path(report["images"], name).is_file()


@pytest.mark.parametrize(("name", "lang"), [("Lobo", "es"), ("Loup", "fr"), ("Wolf", None)])
def test_a_save_keeps_its_language(tmp_path, table, name, lang):
    game = write_game(tmp_path / "game", [wolf()], translations={"es": {"cards": {"c1": "Lobo"}}, "de": {}}).root
    (game / "translations").mkdir()
    (game / "translations/fr.yaml").write_text("sentences: {Wolf: Loup}", encoding="utf-8")
    save = table(card(name))
    assert (update(save, game)["lang"], shown(save)) == (lang, [(name, RED)])


@pytest.mark.parametrize(
    ("turn", "names"), [(180.0, ["Wolf", "Stranger", "Fox"]), (359.9, ["Fox", "Wolf", "Stranger"])]
)
def test_added_cards_go_to_the_bottom_of_their_deck(game, table, turn, names):
    save = table(deck(card("Wolf"), card("Stranger", 101), turn=turn))
    assert copies(update(save, game)["missing"]) == {"Fox": 1}
    assert copies(update(save, game, "--add")["added"]) == {"Fox": 1}
    assert ([name for name, _ in shown(save)], errors(save)) == (names, [])
    assert update(save, game, "--add")["written"] is None


def test_added_cards_with_no_deck_make_a_pile_on_a_clear_spot(tmp_path):
    save = built_save(tmp_path, [wolf()])
    update(save, write_game(tmp_path / "game", [wolf(), fox(count=2)]).root, "--add")
    first, added = (thing for thing in read(save)["ObjectStates"] if "CustomDeck" in thing)
    assert (shown(save), errors(save)) == ([("Wolf", RED), ("Fox", GREEN), ("Fox", GREEN)], [])
    assert sum(abs(first["Transform"][axis] - added["Transform"][axis]) for axis in ("posX", "posZ")) >= 4


def test_removing_leaves_no_small_deck_and_spares_other_games(game, table):
    save = table(
        deck(card("Gone", 102), card("Wolf")),
        bag(deck(card("Gone", 102), card("Gone", 102))),
        deck(card("Ace", 200, OTHER), card("King", 201, OTHER)),
        card("Fox", 101, States={"2": card("Gone", 102)}),
        bag(card("Fox", 101)),
    )
    assert copies(update(save, game, "--remove")["removed"]) == {"Gone": 3, "Fox": 1}
    assert [name for name, _ in shown(save)] == ["Wolf", "Ace", "King", "Fox", "Gone"]
    last, emptied, *_ = read(save)["ObjectStates"]
    assert (last["Name"], last["Transform"]["posX"], emptied["ContainedObjects"]) == ("Card", 7.5, [])
    assert (shown(save)[0], errors(save)) == (("Wolf", RED), [])


def test_our_dropped_cards_are_removed_even_after_an_update_has_parted_them(tmp_path):
    save = built_save(tmp_path, [wolf(count=3), fox()])
    content = read(save)
    pile = next(piece.data for piece in pieces(content) if piece.is_deck)
    pile["DeckIDs"].pop()
    content["ObjectStates"].append(pile["ContainedObjects"].pop())
    game = write_game(tmp_path / "game", [wolf(count=2)]).root
    assert copies(update(write(save, content), game)["surplus"]) == {"Wolf": 1, "Fox": 1}
    update(save, game, "--remove")
    assert [json.loads(one.piece.data["GMNotes"])["id"] for one in cards(read(save))] == ["c1.1", "c1.2"]


def test_a_lone_object_is_updated_but_never_emptied(game, tmp_path):
    save = write(tmp_path / "Saves/deck.json", deck(card("Wolf"), card("Gone", 101)))
    update(save, game, "--remove")
    assert (shown(save), errors(save)) == ([("Wolf", RED)], [])
    assert "no deck that could take 'c2'" in refusal(save, game, "--add")


def test_a_save_that_the_first_release_installed(tmp_path):
    stored = shutil.copytree(Path(__file__).parents[2] / "released/format-1/installed", tmp_path / "installed")
    report = update(save := stored / "Saves/tiny.json", stored / "game")
    assert (report["matched"], report["unmatched"], errors(save)) == (len(shown(save)), [], [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"ObjectStates": [\n{]', ":2:2: error: This is not valid JSON"), ("[]", "not a save")],
)
def test_what_is_no_save_is_refused(game, table, content, cause):
    (save := table()).write_text(content)
    assert cause in refusal(save, game)


def test_a_misspelt_type_is_warned_of(game, table):
    save = table(card("Wolf", Name="Crad"), deck(card("Fox"), card("Fox")) | {"Name": "deck"})
    first, second = (problem["message"] for problem in update(save, game)["problems"][:2])
    assert first.endswith("not taken for a card: its 'Name' is 'Crad'.")
    assert second.endswith("not taken for a deck: its 'Name' is 'deck'.")


@pytest.mark.parametrize("held", [[card("Wolf"), None], {"1": card("Wolf")}])
def test_a_deck_that_holds_no_list_of_cards_is_refused(game, table, held):
    assert "not a list of cards" in refusal(table(deck(card("Wolf")) | {"ContainedObjects": held}), game)


def test_the_game_is_named_when_none_was_given_and_nothing_matches(game, table, monkeypatch):
    monkeypatch.chdir(game)
    assert "For another, name its folder" in run("update", table(card("Owl"))).stdout
