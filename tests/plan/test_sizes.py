import pytest
import yaml
from pytest import approx

from deckbuilder.build import build_game
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import GameFolder
from deckbuilder.tts.save.mod import Mod
from deckbuilder.tts.save.saved_object import SavedObject
from deckbuilder.validation import check
from tests.render.games import make_game
from tests.safety import writers
from tests.tts.games import IMAGES_URL, SCRIPT, every_object
from tests.vampires.test_selftest import said, seated, selftest

POKER, WIDE, TAROT, COIN = ["2.5in", "3.5in"], ["3.5in", "2.5in"], ["2.75in", "4.75in"], ["0.7in", "0.7in"]


def checked(root, piles, pieces=None, plan=None, script=None, **catalogue):
    """`piles` and `pieces` give each one's size. A pile has two cards, and the first pile three."""
    pieces = pieces or {}
    names = [*list(piles)[:1], *piles, *piles]
    cards = [{"name": f"{name} {number}", "pile": name, "layout": name} for number, name in enumerate(names)]
    layouts = {name: {"size": size, "background": "red"} for name, size in (piles | pieces).items()}
    catalogue |= {"id": "a", "cards": cards, "pieces": [{"id": name, "name": name, "layout": name} for name in pieces]}
    files = {
        "cards.yaml": yaml.safe_dump(catalogue),
        "card_art/layouts.yaml": yaml.safe_dump({"layouts": layouts}),
        "tts_export/table.yaml": plan and yaml.safe_dump({"format": 1, **plan}),
        "tts_export/table/init.lua": script,
    }
    for name, text in files.items():
        if text:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
    return check(GameFolder(root / "cards.yaml"))


def scales(result, kind=Mod):
    """Every scale that a card, piece or master has in the save, by the first word of its name."""
    found = {}
    for thing in every_object(kind.draw(result.sound_game(), "jpg").save(IMAGES_URL)):
        if "CustomDeck" in thing or thing["Name"] == "Figurine_Custom":
            assert thing["Transform"]["scaleX"] == thing["Transform"]["scaleZ"]
            found.setdefault(thing["Nickname"].split()[0].lower(), set()).add(round(thing["Transform"]["scaleX"], 3))
    return found


def room(result):
    return {place.pile or place.piece or place.id: place.footprint[2:4] for place in result.sound_game().plan.places}


def row(*contents, pitch=8):
    return {f"p{number}": {"at": [number * pitch, 0], **content} for number, content in enumerate(contents)}


@pytest.mark.parametrize("kind", [Mod, SavedObject])
@pytest.mark.parametrize("plan", [None, {"places": row({"pile": "tall"}, {"pile": "wide"}, {"piece": "coin"})}])
def test_piles_and_pieces_keep_their_true_proportions(tmp_path, kind, plan):
    result = checked(tmp_path, {"tall": POKER, "wide": WIDE}, {"coin": COIN}, plan, SCRIPT)
    assert scales(result, kind) == {"tall": {1}, "wide": {0.714}, "coin": {0.2}}
    sizes = {"tall": (2.25, 3.15), "wide": (3.15, 2.25), "coin": (0.63, 0.63)}
    assert room(result) == {name: approx(size, abs=1e-4) for name, size in sizes.items()}


@pytest.mark.parametrize(
    ("size", "theme", "length"),
    [
        (["63mm", "88mm"], None, 3.117),
        ([825, 1425], None, 4.275),
        ([1500, 2100], None, 3.15),
        ([50, 70], None, 3.15),
        (None, {"size": "tarot"}, 4.275),
        (None, {"size": "mini", "landscape": True}, 1.575),
    ],
)
def test_only_units_and_named_sizes_are_true_lengths(tmp_path, size, theme, length):
    options = {"theme": {"name": "draft", **theme}} if theme else {}
    plan = checked(tmp_path, {"deck": size}, **options).sound_game().plan
    assert [plan.card.length, plan.places[0].footprint.length, plan.card_scale * 3.15] == approx([length] * 3, abs=1e-3)


@pytest.mark.parametrize("kind", [Mod, SavedObject])
def test_written_sizes_are_kept_and_the_rest_follow_the_commonest_card(tmp_path, kind):
    places = row({"pile": "tarot"}, {"pile": "poker"}, {"piece": "aid", "scale": 2}, {"piece": "coin"}, pitch=7)
    places["figure"] = {"at": [-7, 0], "piece": "pawn"}
    tokens = {"coin": {"length": 1}, "pawn": {"length": 2, "shape": "standee"}}
    plan = {"card_scale": 1.9, "tokens": tokens, "places": places}
    result = checked(tmp_path, {"tarot": TAROT, "poker": POKER}, dict.fromkeys(("aid", "coin", "pawn"), COIN), plan)
    assert scales(result, kind) == {"tarot": {1.9}, "poker": {1.4}, "aid": {2}, "coin": {0.317}, "pawn": {1}}


def test_a_token_with_no_length_has_its_true_size(tmp_path):
    plan = {"tokens": {"coin": {"shape": "circle"}}, "places": row({"pile": "poker"}, {"bag": "coin"})}
    result = checked(tmp_path, {"poker": POKER}, {"coin": COIN}, plan)
    assert result.sound_game().plan.tokens["coin"] == (approx(0.63), approx(0.63), "circle")
    assert scales(result) == {"poker": {1}, "coin": {0.2}}


def test_a_plan_without_room_for_true_sizes_keeps_one_scale_and_says_so(tmp_path):
    result = checked(tmp_path, {"tarot": TAROT}, plan={"places": row({"pile": "tarot"}, {}, pitch=2)})
    [warning] = result.problems
    assert warning.message == "Cards and pieces are not at their true sizes, since then 'p1' overlaps 'p0'."
    assert warning.position.line
    assert scales(result) == {"tarot": {1}}


def test_turning_cards_leaves_a_tight_plan_valid(tmp_path):
    """Most designs are portrait, but most cards lie landscape once `mixed` has turned its portrait one."""
    layouts = {"tall": {"size": POKER}, "wide": {"size": WIDE}}
    cards = [("mixed", "tall"), ("mixed", "wide"), ("mixed", "wide"), ("plain", "tall"), ("plain", "tall")]
    make_game(tmp_path, layouts, [{"id": f"c{n}", "pile": p, "layout": name} for n, (p, name) in enumerate(cards)])
    places = row({}, {}, pitch=2.3) | {name: {"at": [0, z], "pile": name} for name, z in (("mixed", 5), ("plain", -5))}
    (tmp_path / "tts_export").mkdir()
    (tmp_path / "tts_export/table.yaml").write_text(yaml.safe_dump({"format": 1, "places": places}), encoding="utf-8")
    assert room(check(GameFolder(tmp_path / "cards.yaml")))["p1"] == approx((2.25, 3.15))


def test_a_plan_with_room_for_neither_is_refused(tmp_path):
    result = checked(tmp_path, {"tarot": TAROT}, plan={"places": row({"pile": "tarot"}, {}, pitch=1)})
    assert [(problem.severity, problem.message) for problem in result.problems] == [("error", "'p1' overlaps 'p0'.")]


def test_a_board_among_many_coins_shrinks_nothing(tmp_path):
    pieces = {"board": ["10in", "10in"]} | {f"coin{number}": COIN for number in range(40)}
    plan = checked(tmp_path, {"deck": POKER}, pieces).sound_game().plan
    areas = [place.footprint for place in plan.places]
    assert [area.length for area in areas[:3]] == approx([3.15, 9, 0.63], abs=1e-4)
    assert not any(one.overlaps(other) for index, one in enumerate(areas) for other in areas[:index])


def test_the_self_test_passes_when_the_first_card_is_not_of_the_commonest_size(tmp_path):
    root = writers.make_game(tmp_path / "game")
    cards = [{"name": "Small", "pile": "small", "layout": "small", "power": 1}]
    cards += [{"name": name, "pile": "deck", "count": 6, "power": 2} for name in ("Wolf", "Fox")]
    (root / "cards.yaml").write_text(yaml.safe_dump({"id": "trial", "cards": cards}), encoding="utf-8")
    (root / "card_art/layouts.yaml").write_text("layouts: {small: {size: [1.25in, 1.75in]}}", encoding="utf-8")
    with (root / "tts_export/table.yaml").open("a", encoding="utf-8") as plan:
        plan.write("  small: {at: [12, 0], pile: small}\n")
    # The self-test runs only in a lobby.
    script = root / "tts_export/table/init.lua"
    in_lobby = "{ rules = rules, in_lobby = function() return true end }"
    script.write_text(script.read_text(encoding="utf-8").replace("{ rules = rules }", in_lobby), encoding="utf-8")
    table = seated(verifier=Verifier(build_game(GameFolder(root / "cards.yaml"), tmp_path / "out")))
    selftest(table)
    assert said(table, "pass: a card has the size of the plan")
