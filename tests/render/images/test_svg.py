import pytest

from tests.render.games import BLUE, RED, WHITE, check_art, face_of, make_game, svg, unit

LAYOUT = unit(only={"picture": "a.svg", "fit": "stretch", "recolour": {"#AABBCC": "blue"}})
RECT = '<rect id="abc" width="20" height="10" fill="red"/>'


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("<!DOCTYPE svg>" + svg(""), "DOCTYPE"),
        (svg('<image href="other.png"/>'), "outside itself"),
        (svg('<image href="#other"/>'), "outside itself"),
        (svg('<use xmlns:x="http://www.w3.org/1999/xlink" x:href="other.svg#a"/>'), "outside itself"),
        (svg('<rect fill="url( other.svg#a)"/>'), "outside itself"),
        (svg("<style>@import 'other.css';</style>"), "outside itself"),
        (svg("<text>Hello</text>"), "holds text"),
        (svg("<g>" * 200 + "</g>" * 200), "nested"),
        (svg("<g>"), "not well formed"),
        (svg("", 'width="100%"'), "how large"),
        ("<html/>", "not an SVG"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_svg_is_refused(tmp_path, source, cause):
    (problem,) = check_art(make_game(tmp_path, LAYOUT, files={"a.svg": source}))
    assert cause in problem.message
    assert problem.position.file.name == "a.svg"


@pytest.mark.parametrize(
    ("source", "colour"),
    [
        (svg(RECT).encode("utf-16"), RED),
        ('\ufeff<?xml version="1.0"?><!-- é <svg> -->' + svg(RECT, "width='20px' height = '10'"), RED),
        (f'<svg viewBox="0,0,20,10">{RECT}</svg>', RED),
        (svg(f'<defs>{RECT}</defs><use href="#abc"/>'), RED),
        (svg(RECT.replace("red", "#abc")), BLUE),
        (svg(""), WHITE),
    ],
    ids=["utf-16", "no viewBox", "no namespace", "an id like a colour", "short hex", "empty"],
)
def test_svgs_as_people_save_them(tmp_path, source, colour):
    assert face_of(make_game(tmp_path, LAYOUT, files={"a.svg": source})).getcolors() == [(10000, colour)]
