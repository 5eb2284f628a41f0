"""Every command that writes, aimed at files that must not be lost."""

import json
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from PIL import Image

from deckbuilder.cache import digest
from deckbuilder.cli import COMMANDS, main
from deckbuilder.outputs import LOCK_NAME
from tests.marks import one_in
from tests.safety.writers import RUNS, arguments, make_game
from tests.tts.games import snapshot

READ_ONLY = {("import", "file"), ("import", "art_folder"), ("check", "save"), ("update", "save")}
# These are the very options of `install`, and need a git remote: tests/publishing has them.
OF_PUBLISH = {("publish", "out"), ("publish", "saves_dir")}
PATHS = {
    (name, parameter.name): parameter
    for name in COMMANDS
    for parameter in main.get_command(None, name).params
    if isinstance(parameter.type, click.Path | click.File)
}
each_output = pytest.mark.parametrize("output", sorted(PATHS.keys() - READ_ONLY - OF_PUBLISH), ids="-".join)
each_lone_file = pytest.mark.parametrize("output", [key for key in RUNS if "." in RUNS[key].place], ids="-".join)


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.setattr("deckbuilder.headless.screenshot._LONGEST_SIDE", 400)
    monkeypatch.chdir(make_game(tmp_path / "game"))
    return tmp_path / "game"


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


def write(output, place):
    result = run(*arguments(output, place))
    assert result.exit_code == 0, result.output


def visible(folder):
    return {name: content for name, content in snapshot(folder).items() if not Path(name).name.startswith(".")}


def edit_game():
    text = Path("cards.yaml").read_text()
    Path("cards.yaml").write_text(f"name: Edited\n{text.replace(', name: ', ', name: Grey ')}")


def test_every_path_option_is_tried_here():
    assert PATHS.keys() == RUNS.keys() | READ_ONLY | OF_PUBLISH


@each_output
def test_no_output_harms_the_games_files(game, output):
    before = snapshot(game)
    is_folder = "." not in RUNS[output].place
    for place in [".", "cards", "card_art", "tts_export", "cards.yaml"] if is_folder else before:
        result = run(*arguments(output, place))
        assert is_folder or result.exit_code != 0
        assert before.items() <= snapshot(game).items(), place


@each_output
def test_no_output_replaces_another_persons_file_of_the_same_name(tmp_path, output):
    write(output, tmp_path / "first" / RUNS[output].place)
    # The installed pictures are named by their content, in a folder that bears the tool's name.
    theirs = {name: b"mine" for name in visible(tmp_path / "first") if "deckbuilder-images" not in name}
    assert theirs
    for name, content in theirs.items():
        (tmp_path / "second" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "second" / name).write_bytes(content)
    result = run(*arguments(output, tmp_path / "second" / RUNS[output].place))
    assert theirs.items() <= snapshot(tmp_path / "second").items()
    assert "Left " in result.stdout or (result.exit_code == 1 and str(tmp_path / "second") in result.stderr)


@each_output
def test_a_tilde_is_the_home_folder_and_a_second_run_replaces_the_first(game, tmp_path, output):
    write(output, f"~/{RUNS[output].place}")
    first = visible(tmp_path / "home")
    assert first
    assert not (game / "~").exists()
    if output[0] not in ("new", "import"):
        edit_game()
        write(output, f"~/{RUNS[output].place}")
        assert visible(tmp_path / "home") != first


@pytest.mark.parametrize(
    "words", [("import", "~$cards.xlsx", "--out", "fresh"), ("validate", "~old"), ("check", "~old")], ids=" ".join
)
def test_a_name_that_only_starts_with_a_tilde_is_a_name(words):
    result = run(*words)
    assert (result.exit_code, words[1] in result.output) == (1, True)


def test_excels_own_file_leads_to_the_workbook():
    Path("~$cards.xlsx").write_bytes(b"\x03Ann".ljust(165))
    assert "Import 'cards.xlsx' instead." in run("import", "~$cards.xlsx", "--out", "fresh").stderr


def test_a_game_in_a_folder_that_starts_with_a_tilde_is_found(game):
    make_game(game / "~old")
    assert run("validate", "~old").exit_code == 0


def test_render_refuses_whole_and_keeps_the_art(game):
    before = snapshot(game)
    for flags, cause in ((["--png"], "the game reads it"), (["--bleed"], "order.csv"), ([], "contact-sheet.jpg")):
        result = run("render", "--out", ".", *flags)
        assert (result.exit_code, cause in result.stderr) == (1, True)
    assert snapshot(game).keys() - before.keys() <= {LOCK_NAME}
    assert before.items() <= snapshot(game).items()


@pytest.mark.parametrize("reader", ["card", "layout"])
@pytest.mark.parametrize(
    ("command", "made"), one_in(3, [("render", "cards/wolf.png"), ("build", "trial.png"), ("build", "images/*.png")])
)
def test_our_own_output_is_kept_once_the_game_reads_it(game, command, made, reader):
    assert run(command, "--png", "--out", "out").exit_code == 0
    picture = sorted(Path("out").glob(made))[0]
    before, text = picture.read_bytes(), Path("cards.yaml").read_text()
    if reader == "card":
        Path("cards.yaml").write_text(text.replace("cards/wolf.png", picture.as_posix()))
    else:
        boxes = {"art": {"picture": picture.as_posix()}, "name": {"text": "{{ name }}"}}
        layout = {"size": [300, 400], "boxes": boxes}
        Path("card_art/layouts.yaml").write_text(json.dumps({"layouts": {"card": layout, "default-back": layout}}))
    edit_game()
    for flags in (["--png"], []):
        run(command, "--out", "out", *flags)
        assert picture.read_bytes() == before


@pytest.mark.parametrize(("command", "name"), [("render", "cards/wolf.jpg"), ("build", "trial.png")])
def test_a_retouched_picture_is_kept(command, name):
    run(command, "--out", "out")
    Path("out", name).write_bytes(b"retouched")
    assert "changed since" in run(command, "--out", "out").stderr
    assert Path("out", name).read_bytes() == b"retouched"


def test_many_files_in_the_way_are_counted():
    Path("cards.yaml").write_text(f"cards: {[f'c{number}' for number in range(9)]}")
    Path("out/cards").mkdir(parents=True)
    for number in range(9):
        Path(f"out/cards/c{number}.jpg").write_bytes(b"mine")
    lines = run("render", "--out", "out").stderr.splitlines()
    assert (len(lines), lines[-1]) == (6, "error: In all, 9 files are in the way.")


def test_a_folder_that_the_first_release_rendered_is_replaced():
    old = {"cards/wolf.jpg": b"a", "cards/gone.jpg": b"b", "contact-sheet.jpg": b"c", "order.csv": b"d"}
    Path("out/cards").mkdir(parents=True)
    for name, content in old.items():
        Path("out", name).write_bytes(content)
    Path("out/.rendered").write_text(json.dumps({"format": 1, "files": {name: digest(old[name]) for name in old}}))
    assert run("render", "--out", "out").exit_code == 0
    assert not old.items() & snapshot(Path("out")).items()


@each_lone_file
def test_an_empty_file_that_reserves_the_name_is_filled(output):
    Path(RUNS[output].place).touch()
    write(output, RUNS[output].place)
    assert Path(RUNS[output].place).stat().st_size


def test_a_pdf_with_a_viewers_notes_is_kept():
    write(("print", "out"), "kit.pdf")
    with Path("kit.pdf").open("ab") as file:
        file.write(b"99 0 obj\n<< /Type /Annot >>\nendobj\nstartxref\n0\n%%EOF\n")
    assert "changed since" in run("print", "--out", "kit.pdf").stderr


@pytest.mark.parametrize("name", ["table.png", "table.jpg"])
def test_a_screenshot_is_a_sound_picture_and_is_kept_once_retouched(name):
    write(("verify", "screenshot"), name)
    with Image.open(name) as picture:
        picture.verify()
    with Image.open(name) as picture:
        picture.rotate(180).save(shutil.copy(name, f"turned-{name}"))
    write(("verify", "screenshot"), name)
    assert "changed since" in run(*arguments(("verify", "screenshot"), f"turned-{name}")).stderr


def test_copying_a_theme_keeps_what_was_edited(game):
    cards = Path("cards.yaml").read_text()
    assert "no theme to copy" in run("theme", "--copy").stderr
    Path("cards.yaml").write_text(f"theme: draft\n{cards}")
    assert [run("theme", "--copy").exit_code for _ in range(2)] == [0, 0]
    for copy in Path("card_art/layouts").iterdir():
        copy.write_text("# mine")
    before = snapshot(game)
    assert "theme-draft.yaml" in run("theme", "--copy").stderr
    assert snapshot(game) == before
    Path("cards.yaml").write_text(f"theme: classic\n{cards}")
    assert run("theme", "--copy").exit_code == 0
    assert Path("card_art/layouts/theme-parts.yaml").read_text() == "# mine"
