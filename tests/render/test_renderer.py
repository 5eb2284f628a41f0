import pytest

from deckbuilder.render.renderer import Renderer
from tests.render.games import BLACK, BLUE, GREEN, HALVES, RED, WHITE, face_of, ink_bounds, make_game, unit

PICTURE = {"picture": "halves.svg"}
SQUARE = {"shape": "rect", "fill": "red"}


@pytest.mark.parametrize(
    ("box", "pixels"),
    [
        (PICTURE, {(25, 50): RED, (75, 50): BLUE, (25, 24): WHITE, (25, 25): RED}),
        (PICTURE | {"valign": "top"}, {(25, 0): RED, (25, 50): WHITE}),
        (PICTURE | {"fit": "stretch"}, {(0, 0): RED, (99, 99): BLUE}),
        (PICTURE | {"fit": "cover", "align": "right"}, {(0, 0): BLUE, (99, 99): BLUE}),
        (PICTURE | {"fit": "stretch", "radius": 30}, {(1, 1): WHITE, (1, 50): RED}),
        (PICTURE | {"flip": "horizontal", "valign": "top"}, {(25, 10): BLUE}),
        (PICTURE | {"flip": "vertical", "valign": "top"}, {(25, 90): RED, (25, 10): WHITE}),
        (PICTURE | {"rotate": 90, "valign": "top"}, {(90, 25): RED, (90, 75): BLUE, (10, 25): WHITE}),
        (PICTURE | {"rotate": -90, "box": [0, 40, 100, 20], "fit": "stretch"}, {(40, 0): BLUE, (39, 0): WHITE}),
        (PICTURE | {"rotate": 45}, {(30, 30): RED, (70, 70): BLUE, (85, 15): WHITE}),
        (PICTURE | {"recolour": {"#FF0000": "#0000ff", "#00f": "#00FF00"}}, {(25, 50): BLUE, (75, 50): GREEN}),
        (SQUARE | {"opacity": 0.2}, {(50, 50): (255, 204, 204)}),
        (SQUARE | {"stroke": "blue", "stroke_width": 5}, {(0, 50): BLUE, (4, 50): BLUE, (5, 50): RED}),
        (SQUARE | {"shape": "ellipse"}, {(5, 5): WHITE, (50, 3): RED}),
        (SQUARE | {"shape": "polygon", "points": [[0, 0], [99, 0], [0, 99]]}, {(20, 20): RED, (80, 80): WHITE}),
        (SQUARE | {"fill": ["red", "red", "blue", "blue"]}, {(50, 10): RED, (50, 90): BLUE}),
        (
            SQUARE | {"box": [10, 10, 20, 20], "shadow": {"color": "black", "offset": [5, 5], "blur": 0}},
            {(29, 29): RED, (34, 34): BLACK, (35, 35): WHITE},
        ),
        (SQUARE | {"when": "points > 3"}, {(50, 50): WHITE}),
        (SQUARE | {"when": "absent is defined", "repeat": "absent"}, {(50, 50): WHITE}),
        (
            SQUARE | {"repeat": "points", "when": "index != 1", "box": ["{{ index * 20 }}", 0, 10, 10]},
            {(5, 5): RED, (25, 5): WHITE, (45, 5): RED, (65, 5): WHITE},
        ),
    ],
)
def test_a_box_is_drawn_as_its_keys_say(tmp_path, box, pixels):
    image = face_of(make_game(tmp_path, unit(only=box), [{"points": 3}], {"halves.svg": HALVES}))
    assert {point: image.getpixel(point) for point in pixels} == pixels


def test_lengths_take_units(tmp_path):
    image = face_of(make_game(tmp_path, unit(only=SQUARE | {"box": ["2.54mm", "0.05in", "12pt", "7px"]})))
    assert ink_bounds(image) == (30, 15, 80, 22)


def test_shapes_are_antialiased(tmp_path):
    assert len(face_of(make_game(tmp_path, unit(only=SQUARE | {"shape": "ellipse"}))).getcolors()) > 8


def test_inheritance_changes_removes_and_inserts_boxes(tmp_path):
    base = unit(left=SQUARE | {"box": [0, 0, 30, 100]}, gone=SQUARE)["unit"]
    boxes = {"left": {"fill": "blue"}, "gone": None, "under": SQUARE | {"box": [0, 0, 60, 100], "below": "left"}}
    image = face_of(make_game(tmp_path, {"unit": {"extends": "base", "boxes": boxes}, "base": base}))
    assert [image.getpixel((x, 50)) for x in (10, 50, 90)] == [BLUE, RED, WHITE]


def test_one_layout_uses_another(tmp_path):
    layouts = unit(only={"use": "badge", "with": {"hue": "{{ sky }}"}, "box": [20, 20, 60, 40]})
    layouts["badge"] = {"size": [2, 2], "boxes": {"dot": {"shape": "rect", "box": [1, 1, 1, 1], "fill": "{{ hue }}"}}}
    image = face_of(make_game(tmp_path, layouts, values={"sky": "blue"}))
    assert (ink_bounds(image), image.getpixel((50, 40))) == ((50, 40, 80, 60), BLUE)


def test_bleed_extends_marked_boxes_and_leaves_the_card_alone(tmp_path):
    layouts = unit(band=SQUARE | {"box": [0, 0, 100, 20], "bleed": True}, foot=SQUARE | {"box": [0, 80, 100, 20]})
    game = make_game(tmp_path, layouts)
    image = face_of(game, bleed=10)
    assert image.size == (120, 120)
    assert [image.getpixel(point) for point in ((0, 0), (119, 29), (0, 30), (0, 100))] == [RED, RED, WHITE, WHITE]
    assert image.crop((10, 10, 110, 110)).tobytes() == face_of(game).tobytes()


def test_the_defaults_show_name_text_and_art(tmp_path):
    cards = [{"id": "a"}, {"id": "b", "name": "*B*"}, {"id": "c", "text": "Go."}, {"id": "d", "art": "halves.svg"}]
    game = make_game(tmp_path, cards=cards, files={"halves.svg": HALVES})
    renderer = Renderer(game)
    images = [*map(renderer.face, game.cards), renderer.back(game.cards[0])]
    assert {(image.mode, image.size) for image in images} == {("RGB", (750, 1050))}
    assert len({image.tobytes() for image in images}) == 5
    assert images[3].getpixel((200, 600)) == RED


def test_a_layout_is_drawn_at_the_size_asked_for(tmp_path):
    renderer = Renderer(make_game(tmp_path, {"mark": {"size": [5, 5], "background": "{{ hue }}"}}))
    assert renderer.layout("mark", {"hue": "none"}, (7, 9)).getcolors() == [(63, (0, 0, 0, 0))]


@pytest.mark.parametrize(
    ("boxes", "backs"),
    [
        ({"a": {"text": "{{ game.name }}"}}, 1),
        ({"a": {"text": "{{ name }}"}}, 2),
        ({"a": {"text": "{{ card['name'] }}"}}, 2),
        ({"a": {"use": "named"}}, 2),
        ({"a": {"use": "{{ 'na' ~ 'med' }}"}}, 2),
        ({"a": {"shape": "rect", "when": "rare is defined"}}, 2),
    ],
)
def test_cards_share_a_back_unless_it_reads_them(tmp_path, boxes, backs):
    layouts = unit() | {"default-back": {"boxes": boxes}, "named": {"boxes": {"b": {"text": "{{ name }}"}}}}
    game = make_game(tmp_path, layouts, [{"name": "One"}, {"name": "Two", "rare": 1}])
    renderer = Renderer(game)
    assert len({renderer.back_scene(card) for card in game.cards}) == backs


@pytest.mark.parametrize("size", [[20, 20], [100, 30], [3000, 200]])
def test_the_default_layouts_suit_any_size(tmp_path, size):
    game = make_game(tmp_path, {"unit": {"extends": "default", "size": size}}, [{"text": "Draw two.", "cost": 3}])
    renderer = Renderer(game)
    for side in (renderer.face(game.cards[0]), renderer.back(game.cards[0])):
        assert list(side.size) == size
        assert len(side.getcolors(10**6)) > 20
