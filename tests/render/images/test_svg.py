import base64
import io

import pytest
from PIL import Image

from tests.render.games import BLACK, BLUE, RED, WHITE, check_art, face_of, make_game, svg, unit

LAYOUT = unit(only={"picture": "a.svg", "fit": "stretch", "recolour": {"#AABBCC": "blue"}})
RECT = '<rect id="abc" width="20" height="10" fill="red"/>'
DOCTYPE = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">'


def embedded(image_format, side=8):
    file = io.BytesIO()
    Image.new("RGB", (side, side), "black").save(file, image_format)
    link = f"data:image/{image_format.lower()};base64,{base64.encodebytes(file.getvalue()).decode()}"
    return f'<image id="photo" width="20" height="10" preserveAspectRatio="none" href="{link}"/>'


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(""), "DOCTYPE"),
        (DOCTYPE + svg("<desc>&nbsp;</desc>"), "not well formed"),
        (svg('<image href="data:image/svg+xml;base64,AAAA"/>'), "outside itself"),
        (svg('<image href="data:image/png;base64,A"/>'), "damaged"),
        (svg(embedded("PNG").replace("image/png", "image/jpeg")), "damaged"),
        (svg(embedded("PNG", 1000) + '<use href="#photo"/>' * 25), "limit"),
        (svg("<flowRoot><flowPara>Hello</flowPara></flowRoot>"), "holds text"),
        (svg(RECT.replace("red", "oklch(0.6 0.2 30)")), "oklch()"),
        (svg(RECT.replace("red", "var(--unset)")), "var()"),
        (svg("<style>a{--a:red} b{--a:blue} rect{fill:var(--a)}</style>"), "var()"),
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
        (DOCTYPE + svg(RECT), RED),
        (svg(embedded("PNG")), BLACK),
        (svg(embedded("JPEG")), BLACK),
        (svg("<style>:root{--a: red}</style>" + RECT.replace('fill="red"', 'style="fill:var(--a)"')), RED),
        (svg(RECT.replace("red", "var(--unset, #f00)")), RED),
        (svg(RECT.replace('fill="red"', 'style="fill:#F00;fill:color(display-p3 1 0 0);fill-opacity:1"')), RED),
        (svg(RECT + "<flowRoot><flowPara/> </flowRoot>"), RED),
    ],
    ids=[
        "utf-16",
        "no viewBox",
        "no namespace",
        "an id like a colour",
        "short hex",
        "empty",
        "doctype",
        "png",
        "jpeg",
        "variable",
        "variable's fallback",
        "display-p3",
        "no flowed text",
    ],
)
def test_svgs_as_people_save_them(tmp_path, source, colour):
    assert face_of(make_game(tmp_path, LAYOUT, files={"a.svg": source})).getcolors() == [(10000, colour)]


@pytest.mark.parametrize(
    "effect", [{}, {"opacity": 0.5}, {"rotate": 30}, {"rotate": 90}, {"radius": 9}, {"shadow": {"blur": 2}}], ids=str
)
def test_a_half_clear_svg_is_blended_as_a_half_clear_png_is(tmp_path, effect):
    png = io.BytesIO()
    Image.new("RGBA", (20, 10), (200, 100, 50, 128)).save(png, "PNG")
    files = {"a.png": png.getvalue(), "a.svg": svg(RECT.replace('"red"', '"#C86432" fill-opacity="0.502"'))}
    ours, expected = (
        face_of(make_game(tmp_path, unit(only={"picture": name, "fit": "stretch", **effect}), files=files))
        for name in ("a.svg", "a.png")
    )
    assert expected.getpixel((50, 50)) != WHITE
    assert ours.getpixel((50, 50)) == pytest.approx(expected.getpixel((50, 50)), abs=1)
