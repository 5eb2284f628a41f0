import pytest
from click.testing import CliRunner
from coloraide import Color
from PIL import ImageChops

from deckbuilder.catalogue.models import THEMES
from deckbuilder.cli import main
from deckbuilder.render.check import SceneChecker
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.scene import Text
from deckbuilder.render.text.fonts import built_in_files
from tests.games.golden_images import TOLERANCE
from tests.render.games import check_art, svg
from tests.render.themes.games import CARDS, GOLDEN, IMP, SMALL, disc, strip, themed

each_theme = pytest.mark.parametrize("theme", THEMES)
STATS = {"attack": 1, "health": 20, "armour": 0, "speed": 2.5, "victory_points": 100, "range": -1}
LONG = "When this is attacked, draw a card and then discard one. " * 10
HARD_CARDS = [
    IMP | STATS | {"name": "The Keeper of the Very Last Lantern but One", "text": LONG, "rank": 10, "art": "a.svg"},
    IMP | {"name": "逆流拳", "text": "對敵人造成兩點傷害。" * 20, "flavour": LONG[:200], "cost": "2 wood, 1 stone"},
    IMP | {"name": "Tale", "flavour": LONG},
    {"name": "Bare"},
    *CARDS[1:],
]


def small_face(catalogue):
    renderer = Renderer(catalogue)
    return renderer.paint(renderer.face_scene(catalogue.cards[0]), SMALL)


def texts(catalogue):
    boxes = Renderer(catalogue).face_scene(catalogue.cards[0]).all_boxes()
    return {box.origin.text: box.content for box in boxes if isinstance(box.content, Text)}


@each_theme
def test_a_theme_looks_as_it_did_and_so_does_its_copy(tmp_path, theme):
    catalogue = themed(tmp_path, theme)
    before = strip(catalogue)
    assert GOLDEN.difference(before, theme) <= TOLERANCE
    assert CliRunner().invoke(main, ["theme", str(tmp_path), "--copy"]).exit_code == 0
    assert strip(catalogue) == before
    copy = tmp_path / f"card_art/layouts/theme-{theme}.yaml"
    copy.write_text(copy.read_text(encoding="utf-8").replace("{{ title_font }}", "body"), encoding="utf-8")
    assert GOLDEN.difference(strip(catalogue), theme) > TOLERANCE


@each_theme
@pytest.mark.parametrize(
    ("size", "landscape", "pixels"),
    [
        ("poker", True, (1050, 750)),
        ("bridge", False, (675, 1050)),
        ("tarot", False, (825, 1425)),
        ("mini", False, (525, 750)),
        ("square", False, (750, 750)),
    ],
)
def test_hard_cards_fit_every_size(tmp_path, theme, size, landscape, pixels):
    settings = {"name": theme, "size": size, "landscape": landscape}
    catalogue = themed(tmp_path, settings, HARD_CARDS, {"a.svg": disc("white")})
    checker = SceneChecker(Renderer(catalogue))
    for checked in map(checker.card, catalogue.cards):
        assert checked.problems == ()
        assert checked.face.size == checked.back.size == pixels


@each_theme
def test_every_role_is_printed(tmp_path, theme):
    card = {
        "name": "Imp",
        "Price": 41,
        "Sort": "Beast",
        "House": "Ash",
        "No": 42,
        "Quote": "Grr",
        "Bite": 43,
        "Hid": 44,
    }
    roles = {"cost": "Price", "type": "Sort", "suit": "House", "rank": "No", "flavour": "Quote", "stats": ["Bite"]}
    printed = " ".join(texts(themed(tmp_path, {"name": theme, "roles": roles}, [card])))
    assert [value for value in card.values() if str(value) not in printed] == [44]


@each_theme
@pytest.mark.parametrize("colour", ["white", "black"])
def test_an_icon_of_either_tone_shows(tmp_path, theme, colour):
    files = {"icon.svg": disc(colour), "blank.svg": disc("none")}
    cards = ([{"name": "Star", "faction": "White", "art": name}] for name in files)
    icon, blank = (small_face(themed(tmp_path, theme, card, files)).convert("L") for card in cards)
    # The middle of the card holds the icon's edge, and no frame or word.
    darkest, lightest = icon.crop((40, 60, 110, 160)).getextrema()
    assert lightest - darkest > 100
    assert ImageChops.difference(icon, blank).getbbox()


@pytest.mark.parametrize("faction", ["Yellow", "Purple", "White"])
def test_full_art_text_reads_over_a_white_picture(tmp_path, faction):
    files = {"white.svg": svg('<rect width="20" height="10" fill="white"/>')}
    catalogue = themed(tmp_path, "full-art", [IMP | {"faction": faction, "art": "white.svg"}], files)
    panel = Color("srgb", [channel / 255 for channel in small_face(catalogue).getpixel((14, 180))])
    for words in ("Imp", f"Beast · {faction}", IMP["text"]):
        ink = Color("srgb", [channel / 255 for channel in texts(catalogue)[words].colour[:3]])
        assert ink.contrast(panel) >= 4.5


def test_a_full_art_picture_runs_into_the_bleed(tmp_path):
    files = {"red.svg": svg('<rect width="20" height="10" fill="red"/>')}
    catalogue = themed(tmp_path, {"name": "full-art", "size": "mini"}, [{"name": "Imp", "art": "red.svg"}], files)
    face = Renderer(catalogue, bleed=38).face(catalogue.cards[0])
    assert (face.size, face.getpixel((0, 0)), face.getpixel((600, 825))) == ((601, 826), (255, 0, 0), (255, 0, 0))


def test_draft_has_no_colour_and_little_ink(tmp_path):
    image = strip(themed(tmp_path, "draft"))
    assert image.convert("HSV").getchannel("S").getextrema() == (0, 0)
    assert image.convert("L").resize((1, 1), 4).getpixel((0, 0)) > 225


def test_fonts_and_colours_change_in_a_line(tmp_path):
    (tmp_path / "mine.ttf").write_bytes(built_in_files("body")["italic"].read())
    settings = {"name": "draft", "fonts": {"title": "mine.ttf", "body": "title"}, "colours": {"ink": "#00F"}}
    catalogue = themed(tmp_path, settings)
    printed, renderer = texts(catalogue), Renderer(catalogue)
    assert repr(printed["Imp"].font) == repr(renderer.font("mine.ttf"))
    assert repr(printed[IMP["text"]].font) == repr(renderer.font("title"))
    assert printed["Imp"].colour == (0, 0, 255, 255)


@pytest.mark.parametrize(("font", "told"), [("hevy", "'heavy'"), ("gone.ttf", "no file 'gone.ttf'")])
def test_an_unknown_font_is_told_in_the_catalogue(tmp_path, font, told):
    (problem,) = check_art(themed(tmp_path, {"name": "draft", "fonts": {"title": font}}))
    assert (problem.position.file.name, problem.position.line, told in str(problem)) == ("cards.yaml", 5, True)


def test_a_games_own_layouts_win_and_may_extend_the_theme(tmp_path):
    layouts = "layouts: {default: {extends: draft, boxes: {name: {text: Mine}}}, default-back: {background: red}}"
    catalogue = themed(tmp_path, "draft", files={"card_art/layouts.yaml": layouts})
    assert {"Mine", IMP["text"]} <= texts(catalogue).keys()
    assert Renderer(catalogue).back_scene(catalogue.cards[0]).background == (255, 0, 0, 255)


def test_a_back_that_reads_roles_is_not_shared(tmp_path):
    layouts = "layouts: {default-back: {background: '{{ roles.colour }}'}}"
    catalogue = themed(tmp_path, "draft", CARDS[1:], {"card_art/layouts.yaml": layouts})
    assert len({scene.background for scene in map(Renderer(catalogue).back_scene, catalogue.cards)}) == 3
