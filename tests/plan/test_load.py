import pytest

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.errors import ProblemError
from deckbuilder.plan.footprint import Footprint
from deckbuilder.plan.load import load_plan
from deckbuilder.playtest.variant import load_variant
from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import find_game
from deckbuilder.validation import check_catalogue
from tests.tts.games import PLAN, SCRIPT, entry, make_save, write_game


def problems_of(root, plan, **options):
    catalogue, _ = load_catalogue(write_game(root, plan=plan, **options))
    return check_catalogue(catalogue).problems


def test_a_sound_plan_has_no_problems(tmp_path):
    assert problems_of(tmp_path, PLAN) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Table_Custom", "Table_Custm", 2, "Did you mean 'Table_Custom'?"),
        ("Table_Custom", "Table_RPG", 3, "takes no picture"),
        ("surface: plain", "sky: Sky_Museum", 2, "needs a picture"),
        ("surface: plain", "surface: plane", 3, "Did you mean 'plain'?"),
        ("size: [12, 8]", "size: [120, 8]", 4, "The mat leaves the table."),
        ("size: [12, 8]", "size: [12, -8]", 4, "0.1"),
        ("colour: Red", "colour: Redd", 7, "Did you mean 'Red'?"),
        ("colour: Red", "colour: White", 7, "White has two seats."),
        ("at: [-8, -10]", "at: [2, -10]", 7, "Red's hand zone overlaps White's hand zone."),
        ("pattern: seat", "pattern: set", 6, "Did you mean 'seat'?"),
        ("Die_6", "Die_7", 10, "There is no die 'Die_7'."),
        ("    die:", "    hand:", 10, "taken by the table"),
        ("pile: main", "pile: mian", 12, "Did you mean 'main'?"),
        ("pile: main, ", "", 11, "The pile 'main' has no place."),
        ("piece: aid, scale: 1.5", "pile: main", 13, "at both 'deck' and 'help'"),
        ("pile: main", "pile: main, die: Die_6", 12, "both a pile and a die"),
        ("pile: main", "pile: main, scale: 2", 12, "a counter or a PDF has a scale."),
        ("mark: spot", "mark: spit", 12, "Did you mean 'spot'?"),
        ("mark: spot", "marc: spot", 12, "Did you mean 'mark'?"),
        ("mat: {layout: plain, at: [1, 2], size: [12, 8]}", "", 12, "there is none"),
        ("piece: aid", "piece: aide", 13, "Did you mean 'aid'?"),
        ("die: Die_6", "piece: aid", 10, "No 'aid' is left for 'White.die'"),
        ("piece: aid, scale: 1.5", "pattern: seat, snap: true", 13, "A group has no 'snap'"),
        ("  help:", "  a.b:", 13, "cannot name a place"),
        ("at: [3, 3]", "at: [-1, 3]", 13, "'help' overlaps 'deck'."),
        ("at: [3, 3]", "at: [6, 3]", 13, "'help' leaves the mat."),
        ("at: [-8, -10], width: 10", "at: [-6, -2], width: 10, facing: 90", 12, "'deck' overlaps Red's hand zone."),
        ("format: 1", "format: 1\nnotebook: {Rules: gone.txt}", 2, "There is no file 'gone.txt'"),
        ("format: 1", "format: 1\nnotebook: {Rules: ../../secret.txt}", 2, "outside the game's folder"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, old, new, line, words):
    assert old in PLAN
    problems = problems_of(tmp_path, PLAN.replace(old, new))
    found = [problem for problem in problems if words in str(problem)]
    assert [(problem.position.file.name, problem.position.line) for problem in found] == [("table.yaml", line)], (
        problems
    )


def test_every_mistake_is_reported_at_once(tmp_path):
    plan = PLAN.replace("Red", "Rouge").replace("spot", "spit").replace("[3, 3]", "[-1, 3]")
    assert len(problems_of(tmp_path, plan)) == 3


def test_with_no_mat_a_place_must_be_on_the_table(tmp_path):
    plan = "format: 1\ntable: Table_Glass\nseats: [{colour: Red, at: [0, -25]}]\nplaces: {a: {at: [%s], pile: main}}"
    assert problems_of(tmp_path, plan % "18, 0") == []
    assert [problem.message for problem in problems_of(tmp_path, plan % "18, 18")] == ["'a' leaves the table."]


def test_seats_out_of_order_get_a_warning(tmp_path):
    plan = PLAN.replace("patterns:", "  - {colour: Blue, at: [22, -10]}\n  - {colour: Teal, at: [-22, -10]}\npatterns:")
    assert [(problem.severity, problem.message) for problem in problems_of(tmp_path, plan)] == [
        ("warning", "The seats are not listed clockwise.")
    ]


def test_a_card_cannot_share_a_master_with_the_mat(tmp_path):
    (problem,) = problems_of(tmp_path, PLAN, cards=[entry(1, id="mat")], script=SCRIPT)
    assert problem.card == "mat"


def test_a_seats_pattern_turns_with_it(tmp_path):
    plan = PLAN.replace("at: [8, -10],", "at: [16, 2], facing: 270,")
    catalogue, _ = load_catalogue(write_game(tmp_path, plan=plan))
    laid, _ = load_plan(catalogue, Renderer(catalogue).scenes)
    assert laid.places[-1].footprint == Footprint(6, 0, 1, 1, 270)


@pytest.mark.parametrize(
    ("other", "overlaps"),
    [
        (Footprint(2, 0, 2, 2), False),
        (Footprint(1.9, 0, 2, 2), True),
        (Footprint(2.3, 0, 2, 2, 45), True),
        (Footprint(1.8, 1.8, 2, 2, 45), False),
        (Footprint(0, 0, 10, 0.2, 30), True),
    ],
)
def test_turned_footprints(other, overlaps):
    square = Footprint(0, 0, 2, 2)
    assert square.overlaps(other) == other.overlaps(square) == overlaps


def test_the_vampires_table_is_sound_and_everybody_faces_the_same_way():
    catalogue, _ = load_catalogue(find_game("vampires"))
    assert check_catalogue(catalogue).problems == []
    plan, _ = load_plan(catalogue, Renderer(catalogue).scenes)
    assert [seat.footprint.facing for seat in plan.seats] == [0] * 6
    assert sum(place.snap and place.mark is not None for place in plan.places) == 6 * 6 + 3


def test_the_plan_is_read_as_leniently_as_the_catalogue(tmp_path):
    loose = PLAN.replace("format: 1", 'format: "1"').replace("colour: White", "color: WHITE")
    loose = loose.replace("colour: Red", "Colour: red").replace("Die_6", "die_6").replace("_Custom", "_custom")
    assert make_save(tmp_path / "loose", plan=loose) == make_save(tmp_path / "exact", plan=PLAN)
    folder = write_game(tmp_path, plan=loose, files={"tts_export/rules/init.lua": "return {}"})
    assert load_variant(folder).seats == ("White", "Red")


def test_the_simulator_refuses_a_seat_that_the_table_would(tmp_path):
    folder = write_game(tmp_path, plan=PLAN.replace("Red", "Mauve"), files={"tts_export/rules/init.lua": "return {}"})
    with pytest.raises(ProblemError, match=r"table\.yaml:7:.*no seat colour 'Mauve'"):
        load_variant(folder)
