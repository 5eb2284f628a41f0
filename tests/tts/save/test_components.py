import json
from collections import Counter

import pytest
from click.testing import CliRunner

from deckbuilder.build import assemble_game
from deckbuilder.cli import main
from deckbuilder.printing.printout import Printout
from deckbuilder.printing.setup import Setup
from deckbuilder.resources import find_game
from deckbuilder.tts.check.report import check_save
from deckbuilder.validation import check
from tests.plan.components import TABLE, write_table
from tests.tts.games import IMAGES_URL, SCRIPT, every_object, of_type
from tests.tts.save.survey import assert_keys_are_real, needs_survey

SEATS = ["White", "Red", "Green", "Blue"]


def save_of(root, plan=TABLE, **options):
    return assemble_game(write_table(root, plan, **options)).save(IMAGES_URL)


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    return save_of(tmp_path_factory.mktemp("table"))


def ids(holder):
    return [json.loads(thing["GMNotes"])["id"] for thing in holder["ContainedObjects"]]


def decks(save, name):
    return [deck for deck in of_type(save, "Deck") if deck["Nickname"] == name]


def test_each_seat_has_its_own_copy_of_a_pile(save):
    assert [ids(deck) for deck in decks(save, "Starting deck")] == [
        [f"{seat}.scout.{number}" for number in (1, 2, 3)] for seat in SEATS
    ]
    guids = [thing["GUID"] for thing in every_object(save)]
    assert len(set(guids)) == len(guids)


def test_a_face_up_pile_shows_the_catalogues_first_card(save):
    (deck,) = decks(save, "Market")
    assert (deck["Transform"]["rotZ"], ids(deck)) == (0, ["c2.1", "c1.2", "c1.1"])


def test_a_bag_holds_what_no_other_place_does_and_none_of_it_is_locked(save):
    (bag,), (stack,), (endless,) = of_type(save, "Bag"), decks(save, "Card 4"), of_type(save, "Infinite_Bag")
    assert (len(ids(bag)), len(ids(stack)), ids(endless)) == (25, 5, ["gems.gem"])
    assert {*ids(bag), *ids(stack)} == {f"coin.{number}" for number in range(1, 31)}
    assert not any(thing["Locked"] for thing in of_type(save, "Card", "CardCustom", "Deck", "Bag", "Infinite_Bag"))


def test_counters_and_private_areas_face_their_seats(save):
    counters = [(c["Nickname"], c["Counter"]["value"], c["Transform"]["rotY"]) for c in of_type(save, "Counter")]
    assert counters == [("White: Life", 50, 0), ("Red: Life", 50, 0), ("Green: Life", 50, 180), ("Blue: Life", 50, 180)]
    zones = [
        (z["FogColor"], z["Transform"]["scaleX"], z["Transform"]["scaleZ"]) for z in of_type(save, "FogOfWarTrigger")
    ]
    assert zones == [(seat, 7, 3.5) for seat in SEATS]


def test_places_for_cards_are_outlined_named_and_snap(save):
    assert len(save["VectorLines"]) == 4 * 3 + 8
    assert len(save["SnapPoints"]) == 4 * 2 + 8
    words = [text["Text"]["Text"] for text in of_type(save, "3DText")]
    assert (words.count("Discard"), words.count("Market")) == (4, 1)


def test_a_plan_that_places_everything_by_hand_gets_only_what_it_asks_for(tmp_path):
    plan = "format: 1\nplaces:\n  a: {at: [0, 0], pile: main}\n  b: {at: [4, 0], pile: starter}\n  c: {at: [8, 0]}\n"
    plain = save_of(tmp_path, plan)
    assert ("VectorLines" in plain, plain["SnapPoints"], of_type(plain, "3DText")) == (False, [], [])
    assert len(save_of(tmp_path, plan.replace("[8, 0]", "[8, 0], outline: true"))["VectorLines"]) == 1


def test_a_table_that_was_chosen_for_its_size_has_a_picture(tmp_path):
    save = save_of(tmp_path, TABLE.replace("players: 4", "players: 10"))
    assert save["Table"] == "Table_Custom"
    assert save["TableURL"].startswith(IMAGES_URL)


def test_a_scripted_table_keeps_one_master_for_all_the_seats_copies(tmp_path):
    spares = next(bag for bag in of_type(save_of(tmp_path, script=SCRIPT), "Bag") if bag["Nickname"] == "Spares")
    masters = {json.loads(thing["GMNotes"])["master"]: thing["Locked"] for thing in spares["ContainedObjects"]}
    assert masters == dict.fromkeys(("c1", "c2", "scout", "coin", "gem", "crown"), False) | {
        f"{seat}.hand": True for seat in SEATS
    }


@needs_survey
def test_the_objects_have_the_keys_and_types_of_real_ones(save):
    assert {"Bag", "Infinite_Bag", "Counter", "FogOfWarTrigger", "3DText"} <= {o["Name"] for o in every_object(save)}
    assert_keys_are_real(save)


def test_check_passes_and_every_count_includes_the_seats_copies(tmp_path):
    def run(*arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    game = write_table(tmp_path / "game", TABLE.replace("    discard:", "    purse: {bag: coin}")).root
    assert "With each seat's copies: 15 cards and 152 pieces" in run("validate", game)
    assert "(15 cards, " in run("build", game, "--out", tmp_path / "mod")
    (built,) = (tmp_path / "mod").glob("tiny*.json")
    assert [group.fault for group in check_save(built).groups if group.fault.severity == "error"] == []
    assert "Laid out 15 cards and 152 pieces" in run("print", game, "--out", tmp_path / "kit.pdf")
    sheets = Printout(check(find_game(str(game))).sound_game(), Setup()).sheets
    assert Counter(slot.card.id for sheet in sheets for slot in sheet) == {
        "c1": 2,
        "c2": 1,
        "scout": 12,
        "coin": 150,
        "gem": 1,
        "crown": 1,
    }
    run("render", game, "--bleed", "--out", tmp_path / "shop")
    (order,) = (tmp_path / "shop").glob("*.csv")
    assert next(line for line in order.read_text().splitlines() if "scout" in line).endswith(",12")
