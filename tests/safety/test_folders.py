"""Odd and hostile game folders, through the command line."""

import io
import json
import os
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from PIL import Image

from deckbuilder.cli import main
from tests.render.games import svg
from tests.tts.games import PLAN, SCRIPT, entry, every_object, write_game

TEXTS = {
    "tts_export/rules.txt": "{{ catalogue.cards[0].name }}",
    "tts_export/ui.xml.j2": '<Text tooltip="{{ catalogue.name }}">{{ catalogue.cards[0].name }}</Text>',
}
FILES = ["cards.yaml", "card_art/layouts.yaml", "tts_export/table.yaml", "tts_export/table/init.lua", *TEXTS]
NAME = "a\"']]<&{{ 1 }}{% x [b]*b*\nc\x1b[2J\x07"


@pytest.fixture
def game(tmp_path, monkeypatch):
    (tmp_path / "game").mkdir()
    monkeypatch.chdir(tmp_path / "game")
    return tmp_path / "game"


def run(*arguments):
    return CliRunner().invoke(main, [*arguments, "."], catch_exceptions=False, color=True)


def scripted(root, cards=None, **options):
    write_game(root, cards, plan=PLAN + "notebook: {Rules: rules.txt}\n", script=SCRIPT, files=TEXTS, **options)


def with_picture(root, name, files):
    layouts = {"layouts": {"thing": {"size": [200, 200], "boxes": {"art": {"picture": name}}}}}
    write_game(root, files={"card_art/layouts.yaml": json.dumps(layouts)})
    for file, content in files.items():
        (root / "card_art" / file).parent.mkdir(exist_ok=True)
        (root / "card_art" / file).write_bytes(content)


@pytest.fixture
def link(needs):
    needs("symbolic links")
    return Path.symlink_to


def red_png():
    Image.new("RGB", (4, 4), "red").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("name", FILES)
def test_no_file_may_be_a_link_out(game, link, name):
    scripted(game)
    link(game / name, (game / name).rename(game.parent / "outside"))
    assert "outside the game's folder" in run("build").output


@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", os.mkdir)], ids=["folder", "pipe"])
@pytest.mark.parametrize("name", FILES)
def test_what_is_not_a_file_is_an_error(game, name, make):
    scripted(game)
    (game / name).unlink()
    make(game / name)
    assert run("build").exit_code == 1


@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", os.mkdir)], ids=["folder", "pipe"])
def test_what_is_not_a_file_makes_no_game_a_kit_game(game, make):
    scripted(game)
    make(game / "tts_export/game.lua")
    assert run("build").exit_code == 0


@pytest.mark.parametrize("name", ["../../a.png", "..\\..\\a.png", "link.png", "LINK.png", "loop/../link.png"])
def test_art_cannot_leave_the_folder(game, link, name):
    with_picture(game, name, {"../../a.png": red_png()})
    link(game / "card_art/link.png", game.parent / "a.png")
    link(game / "card_art/loop", "loop")
    assert "outside the game's folder" in run("validate").output


@pytest.mark.parametrize("name", ["my art/é.png", "My Art\\É.PNG"])
def test_a_path_finds_its_file_as_on_any_system(game, name):
    with_picture(game, name, {unicodedata.normalize("NFD", "my art/é.png"): red_png()})
    result = run("render", "--png")
    assert result.exit_code == 0, result.output
    with Image.open(game / "build/tiny/render/cards/c1.png") as card:
        assert card.getpixel((100, 100)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("command", "name"), [("build", "tiny/images"), ("render", "tiny/render/cards"), ("print", "tiny")]
)
def test_a_link_cannot_steer_the_output(game, link, command, name):
    write_game(game)
    (elsewhere := game.parent / "elsewhere").mkdir()
    (game / "build" / name).parent.mkdir(parents=True)
    link(game / "build" / name, elsewhere)
    assert "is a link" in run(command).output
    assert not any(elsewhere.iterdir())


def multiplied(part):
    return "".join(part.format(n=n, uses=f'<use href="#a{n - 1}"/>' * 10) for n in range(1, 9))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (multiplied('<g id="a{n}">{uses}</g>'), "200,000 shapes"),
        (
            "".join(
                f'<style>.c{n} {{mask: url(#m{n - 1})}}</style><mask id="m{n}">' + f'<g class="c{n}"/>' * 10 + "</mask>"
                for n in range(9)
            ),
            "200,000 shapes",
        ),
        ('<filter id="f"><feTurbulence numOctaves="999999"/></filter>', "200,000 shapes"),
        ('<filter id="f"><feMorphology radius="999"/></filter>', "feMorphology"),
        ('<g id="a"><use href="#a"/></g>', "circle"),
        ('<pattern width="1e6" height="9" patternUnits="userSpaceOnUse"/>', "tile"),
        ('<pattern width="1" height="1" patternTransform="scale(1e6)"/>', "tile"),
        ("<g/>" * 50_001, "50,000 elements"),
    ],
    ids=["uses", "masks by class", "noise", "morphology", "circle", "wide tile", "scaled tile", "elements"],
)
def test_a_costly_svg_is_refused(game, body, cause):
    with_picture(game, "a.svg", {"a.svg": svg(body).encode()})
    assert cause in run("validate").output


def test_names_stay_text(game):
    scripted(game, [entry(1, name=NAME), entry(2)], name=NAME, piles={"main": {"name": NAME}, "other": {"name": NAME}})
    for command in ("validate", "build"):
        result = run(command)
        assert result.exit_code == 0
        assert "\\x1b[2J\\x07" in result.output
        assert "\x07" not in result.output
    save = json.loads((game / "build/tiny/tiny.json").read_bytes())
    shown = NAME.replace("\x1b", "").replace("\x07", "")
    assert ElementTree.fromstring(save["XmlUI"]).text == shown
    unbroken = shown.replace("[b]", "[\u200bb]")
    assert unbroken in [item["Nickname"] for item in every_object(save)]
    assert save["TabStates"]["0"]["body"] == unbroken


def test_a_problem_cannot_command_the_terminal(game):
    write_game(game, [entry(1, kind="\x1b[2J", name="\x1b[2J")])
    result = run("validate")
    assert result.exit_code == 1
    assert "\x1b[2J" not in result.output
