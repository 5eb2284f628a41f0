"""The save. A test named for a report (R1, R2, ...) guards against a fault that other generators have had."""

import io
import json
import re

import pytest
from PIL import Image, ImageColor

from deckbuilder.build import assemble_game
from deckbuilder.lua.bundle import read_bundle
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.plan.footprint import Footprint
from deckbuilder.resources import find_game
from deckbuilder.tts.save.identity import MAX_SHEETS, assign_guids, assign_sheet_keys
from tests.tts.games import (
    IMAGES_URL,
    PLAN,
    SCRIPT,
    entry,
    every_link,
    every_object,
    make_save,
    of_type,
    tint,
    write_game,
)
from tests.tts.save.survey import SURVEY, assert_keys_are_real, needs_survey

CARDS = ("Card", "CardCustom")


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    cards = [entry(number, count=1 + number % 2) for number in range(75)]
    return assemble_game(write_game(tmp_path_factory.mktemp("game"), cards, plan=PLAN, script=SCRIPT))


@pytest.fixture(scope="module")
def save(mod):
    return json.loads(mod.save_bytes(IMAGES_URL))


def picture_at(mod, url):
    content = next(picture.content for picture in mod.pictures if url == f"{IMAGES_URL}/{picture.name}")
    return Image.open(io.BytesIO(content))


def face_of(mod, card):
    """Cut a card out of its sheet as the game does."""
    key, index = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    image = picture_at(mod, sheet["FaceURL"])
    assert image.width % sheet["NumWidth"] == image.height % sheet["NumHeight"] == 0
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    row, column = divmod(index, sheet["NumWidth"])
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


@pytest.mark.parametrize(("count", "expected"), [(0, []), (1, ["Card"]), (2, ["Deck"])])
def test_r1_a_pile_is_nothing_a_card_or_a_deck(tmp_path, count, expected):
    cards = [entry(9), *(entry(number, pile="small") for number in range(count))]
    save = make_save(tmp_path, cards, piles={"main": {"name": "Main"}, "small": {"name": "Small"}})
    laid = [item["Name"].removesuffix("Custom") for item in save["ObjectStates"] if item["Name"] != "HandTrigger"]
    assert laid == ["Card", *expected]


def test_r2_each_sheet_key_has_one_definition_and_every_card_resolves(save):
    definitions = {}
    for item in of_type(save, "Deck", *CARDS):
        for key, sheet in item["CustomDeck"].items():
            assert definitions.setdefault(key, sheet) == sheet
        assert {str(card_id // 100) for card_id in item.get("DeckIDs") or [item["CardID"]]} == set(item["CustomDeck"])
    assert len({sheet["FaceURL"] for sheet in definitions.values()}) == len(definitions) > 1


def test_r2_other_art_gets_another_sheet_key(tmp_path):
    first, second = (make_save(tmp_path / str(n), [entry(n, count=2)]) for n in (1, 2))
    assert of_type(first, "Deck")[0]["CustomDeck"].keys().isdisjoint(of_type(second, "Deck")[0]["CustomDeck"])


def test_r3_card_ids_are_integers_in_their_grid_and_decks_list_them(save):
    for card in of_type(save, *CARDS):
        (sheet,) = card["CustomDeck"].values()
        assert type(card["CardID"]) is int
        assert card["CardID"] % 100 < sheet["NumWidth"] * sheet["NumHeight"]
    (deck,) = of_type(save, "Deck")
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(deck["DeckIDs"]) == 75 + 37


@pytest.mark.parametrize("count", [69, 70, 71])
def test_r4_a_hidden_card_shows_the_shared_back_and_no_card_is_in_the_last_cell(tmp_path, count):
    cards = of_type(make_save(tmp_path, [entry(number) for number in range(count)]), *CARDS)
    assert len({card["CardID"] for card in cards}) == count
    for card in cards:
        (sheet,) = card["CustomDeck"].values()
        assert sheet["BackIsHidden"] and not sheet["UniqueBack"]
        cells = sheet["NumWidth"] * sheet["NumHeight"]
        assert cells == 1 or card["CardID"] % 100 != cells - 1


def assert_sheets_slice_exactly(root, size):
    mod = assemble_game(write_game(root, [entry(number) for number in range(7)], size=size), image_format="png")
    cards = of_type(mod.save(IMAGES_URL), *CARDS)
    assert len(cards) == 7
    for number, card in enumerate(cards):
        face = face_of(mod, card)
        assert (face.size, face.getcolors()) == (size, [(size[0] * size[1], ImageColor.getrgb(tint(number)))])


def test_r5_slicing_a_sheet_gives_back_each_card(tmp_path):
    assert_sheets_slice_exactly(tmp_path, (50, 70))


@pytest.mark.parametrize("size", [(60, 60), (70, 50)])
def test_r6_slicing_works_for_square_and_landscape_cards(tmp_path, size):
    assert_sheets_slice_exactly(tmp_path, size)


def test_r7_guids_are_unique_six_digit_hex_at_every_depth(save):
    guids = [item["GUID"] for item in every_object(save)]
    assert len(set(guids)) == len(guids) > 150
    assert all(re.fullmatch("[0-9a-f]{6}", guid) for guid in guids)


def test_r7_names_that_hash_alike_still_differ():
    names = [str(number) for number in range(20_000)]
    assert len(set(assign_guids("game", names).values())) == len(names)


def test_sheet_keys_are_distinct_and_under_3000():
    assert sorted(assign_sheet_keys(map(str, range(MAX_SHEETS))).values()) == list(range(1, 3000))


def test_identity_survives_changes_to_other_cards(tmp_path):
    def identities(cards):
        return {(card["GMNotes"], card["GUID"]) for card in of_type(make_save(tmp_path, cards), *CARDS)}

    assert identities([entry(1, count=2), entry(2)]) < identities([entry(0), entry(2, name="New"), entry(1, count=3)])


def test_r17_every_link_is_a_built_picture_and_every_picture_is_linked(mod, save):
    assert set(every_link(save)) == {f"{IMAGES_URL}/{picture.name}" for picture in mod.pictures}
    assert not any(picture.name in save["LuaScript"] for picture in mod.pictures)


def test_r17_new_art_changes_the_letters_or_digits_of_its_link(tmp_path):
    def cache_name(colour):
        (deck,) = of_type(make_save(tmp_path, [entry(1, tint=colour, count=2)]), "Deck")
        (sheet,) = deck["CustomDeck"].values()
        return re.sub("[^A-Za-z0-9]", "", sheet["FaceURL"])

    assert cache_name("#102030") != cache_name("#f02030")


def test_r18_secrets_stay_hidden(save):
    assert all(item["HideWhenFaceDown"] for item in of_type(save, "Deck", *CARDS))
    assert all(card["Hands"] for card in of_type(save, "Deck")[0]["ContainedObjects"])
    assert of_type(save, "Deck")[0]["Transform"]["rotZ"] == 180
    assert save["Hands"] == {"Enable": True, "DisableUnused": False, "Hiding": 0}
    zones = [item for item in save["ObjectStates"] if item["Name"] == "HandTrigger"]
    assert [zone["FogColor"] for zone in zones] == ["White", "Red"]
    assert not any("Tags" in zone for zone in zones)


@needs_survey
def test_r19_the_top_level_has_the_keys_of_a_real_save(save):
    recent = [json.loads(path.read_bytes()) for path in SURVEY.glob("saves/v1[34]-*.json")]
    always = set.intersection(*map(set, recent))
    assert always <= save.keys() <= set().union(*recent, ["TableURL"])
    for key in ("Grid", "Lighting", "Hands", "Turns"):
        assert any(save[key].keys() == real[key].keys() for real in recent)


@needs_survey
def test_r19_objects_have_the_keys_and_types_of_real_ones(save):
    assert {"Bag", "Card", "Custom_Tile", "Deck", "Die_6", "HandTrigger"} <= {o["Name"] for o in every_object(save)}
    assert_keys_are_real(save)


def test_r19_the_mat_takes_its_shape_from_its_picture_alone(mod, save):
    mat = of_type(save, "Custom_Tile")[0]
    image = picture_at(mod, mat["CustomImage"]["ImageURL"])
    assert mat["Locked"]
    assert mat["Transform"]["scaleX"] == mat["Transform"]["scaleZ"] == 4
    assert image.width / image.height == pytest.approx(12 / 8)


def test_r19_nothing_starts_in_a_hand_zone(tmp_path):
    piles = {f"p{number}": {"name": "Pile"} for number in range(120)} | {"main": {"name": "Main"}}
    save = make_save(tmp_path, [entry(number, pile=f"p{number}") for number in range(120)], piles=piles)

    def footprint(item, width, length):
        at = item["Transform"]
        return Footprint(at["posX"], at["posZ"], width * at["scaleX"], length * at["scaleZ"], at["rotY"])

    zones = [footprint(zone, 1, 1) for zone in of_type(save, "HandTrigger")]
    cards = [footprint(card, 2.25, 3.15) for card in of_type(save, *CARDS)]
    assert (len(zones), len(cards)) == (6, 120)
    assert not any(card.overlaps(zone) for card in cards for zone in zones)


def test_a_mark_is_drawn_under_its_snap_point(mod, save):
    (point,) = save["SnapPoints"]
    assert point["Position"] == {"x": -3, "y": 1.06, "z": 3}
    assert point["Rotation"]["y"] == 180
    mat = picture_at(mod, of_type(save, "Custom_Tile")[0]["CustomImage"]["ImageURL"]).convert("L")
    # At 100 pixels a unit, the mat's far left corner is (-5, 6) and the mark is 2.55 by 3.45.
    assert mat.point(lambda level: 255 * (level > 128)).getbbox() == pytest.approx((72, 127, 327, 472), abs=1.5)


def test_the_scripts_plan_describes_the_save(save):
    plan = Sandbox().run(read_bundle(save["LuaScript"]))
    by_notes = {item["GMNotes"]: item for item in every_object(save) if item["GMNotes"]}
    assert len(by_notes) == sum(1 for item in every_object(save) if item["Name"] != "Deck")
    assert {item["notes"] for item in plan["objects"]} == {notes for notes in by_notes if '"id"' in notes}
    assert '{"id":"c1.2","card":"c1","kind":"thing"}' in by_notes
    masters = {item["GMNotes"] for item in by_notes['{"id":"masters","role":"masters"}']["ContainedObjects"]}
    assert masters == {item["master"] for item in plan["objects"] if item["role"] != "masters"}
    for item in plan["objects"]:
        if item["role"] != "card":
            at = by_notes[item["notes"]]["Transform"]
            assert item["home"] == {axis: at["pos" + axis.upper()] for axis in "xyz"}
            assert item["turn"] == {axis: at["rot" + axis.upper()] for axis in "xyz"}
    assert plan["places"]["White.die"] == {"x": 6, "z": 0, "width": 1, "length": 1, "seat": "White"}


def test_dice_pieces_and_the_bag(save):
    loose = {item["Name"].removesuffix("Custom"): item for item in save["ObjectStates"]}
    die, piece, bag = loose["Die_6"], loose["Card"], loose["Bag"]
    assert [face["Value"] for face in die["RotationValues"]] == list("123456")
    assert (die["Nickname"], die["ColorDiffuse"]) == ("White's die", {"r": 1, "g": 1, "b": 1})
    assert piece["Locked"] and not piece["Hands"]
    assert (piece["Transform"]["rotZ"], piece["Transform"]["scaleX"]) == (0, 1.5)
    assert bag["Locked"] and bag["Transform"]["posY"] < 0
    assert not save["Turns"]["Enable"]


def test_a_catalogue_alone_gives_a_plain_deck_with_seats(tmp_path):
    (tmp_path / "cards.yaml").write_text("format: 1\ncards:\n  - {id: a, kind: k, name: Ace, count: 3}\n")
    mod = assemble_game(find_game(str(tmp_path)))
    save = mod.save(IMAGES_URL)
    assert [item["Name"] for item in save["ObjectStates"]] == ["HandTrigger"] * 6 + ["Deck"]
    assert (save["Table"], save["LuaScript"], save["XmlUI"]) == ("Table_RPG", "", "")
    assert Image.open(io.BytesIO(mod.artwork.thumbnail)).size == (256, 256)
