from pathlib import Path

import pytest
from click.testing import CliRunner

from deckbuilder.catalogue.json_schema import SCHEMA_COMMENT
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.cli import main
from deckbuilder.resources import find_game
from deckbuilder.starter import start_game
from tests.tts.games import snapshot, write_game


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def catalogue_of(name):
    catalogue, problems = load_catalogue(find_game(name))
    assert problems == []
    return catalogue


def test_a_new_game_builds_at_once():
    assert 'cd "My Game"' in run("new", "My Game").stdout
    result = run("build", "My Game")
    assert (result.exit_code, result.stderr) == (0, "")
    assert Path("build/my-game/my-game.json").is_file()
    assert Path("My Game/cards.yaml").read_text(encoding="utf-8").startswith(SCHEMA_COMMENT)


def test_a_copy_of_ours_is_the_game_alone_under_its_own_id():
    assert run("new", "mine/vampires", "--from", "vampires").exit_code == 0
    names = {path.name for path in Path("mine/vampires").iterdir()}
    assert names == {"cards.yaml", "cards.schema.json", "card_art", "tts_export", "translations"}
    assert catalogue_of("mine/vampires").id == "vampires-copy"
    assert run("validate", "mine/vampires").exit_code == 0


@pytest.mark.parametrize(
    "text",
    [
        "cards: [Ace]",
        "---\n# Mine\ncards:\n  - {id: ace, name: Ace}\nID: 'old'  # the id\n",
        '{"cards": ["Ace"]}',
        '{"id": "old", "cards": ["Ace"]}',
        "id:\r\ncards:\r\n  - Ace\r\n",
    ],
)
def test_a_copy_gets_its_id_however_the_catalogue_is_written(text):
    Path("old.yaml").write_bytes(text.encode())
    assert run("new", "fresh", "--from", "old.yaml").exit_code == 0
    copy = catalogue_of("fresh")
    assert (copy.id, [card.id for card in copy.cards]) == ("fresh", ["ace"])
    assert "fresh" in Path("fresh/cards.yaml").read_text(encoding="utf-8")


def test_builds_and_hidden_files_are_not_copied():
    write_game(Path("old"), files={"art/a.svg": "", "build/old.json": "", ".git/config": "", ".env": ""})
    run("new", "fresh", "--from", "old")
    assert set(snapshot(Path("fresh"))) == {"cards.yaml", "cards.schema.json", "card_art/layouts.yaml", "art/a.svg"}


def test_a_link_out_of_the_game_is_refused(needs):
    needs("symbolic links")
    write_game(Path("old"))
    Path("private.txt").write_text("mine")
    Path("old/notes.txt").symlink_to(Path("private.txt").absolute())
    assert "outside the game's folder" in run("new", "fresh", "--from", "old").stderr
    assert not Path("fresh").exists()


def test_nothing_is_overwritten():
    Path("game/card_art").mkdir(parents=True)
    Path("game/card_art/sun.svg").write_text("mine")
    result = run("new", "game")
    assert result.exit_code == 1
    assert "sun.svg" in result.stderr
    assert snapshot(Path("game")) == {"card_art/sun.svg": b"mine"}


def test_folders_named_in_other_scripts_give_different_ids(tmp_path):
    assert start_game(tmp_path / "日本") != start_game(tmp_path / "中文")


def test_a_new_game_has_the_theme_that_was_asked_for():
    run("new", "plain")
    run("new", "cheap", "--theme", "draft")
    assert [catalogue_of(name).theme.name for name in ("plain", "cheap")] == ["classic", "draft"]
    assert "draft (in use)" in run("theme", "cheap").stdout
    assert run("new", "copy", "--theme", "draft", "--from", "vampires").exit_code == 2
