import json

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from tests.tts.games import entry, every_link, write_game


@pytest.fixture(autouse=True)
def in_a_game(tmp_path, monkeypatch):
    write_game(tmp_path)
    monkeypatch.chdir(tmp_path)


def build(*arguments):
    return CliRunner().invoke(main, ["build", *arguments], catch_exceptions=False)


def test_a_local_build_says_that_friends_cannot_see_it(tmp_path):
    result = build()
    assert result.exit_code == 0
    assert (tmp_path / "build/tiny/tiny.json").is_file()
    for words in ("3 cards", "other players cannot see", "Cloud Manager", "--base-url"):
        assert words in result.stdout


def test_a_base_url_stands_for_the_output_folder(tmp_path):
    result = build("--out", "site", "--base-url", "https://example.com/my game/", "--png", "--no-cache")
    links = set(every_link(json.loads((tmp_path / "site/tiny.json").read_bytes())))
    images = list((tmp_path / "site/images").iterdir())
    assert links == {f"https://example.com/my%20game/images/{path.name}" for path in images}
    assert {path.suffix for path in images} == {".png"}
    assert "upload" in result.stdout
    assert "cannot see" not in result.stdout


@pytest.mark.parametrize(
    "url", ["", "example.com/x", "ftp://example.com", "https://", "https://example.com/?a", "https://a:b@example.com"]
)
def test_a_bad_base_url_is_wrong_usage(tmp_path, url):
    assert build("--base-url", url).exit_code == 2
    assert not (tmp_path / "build").exists()


def test_problems_stop_the_build(tmp_path):
    write_game(tmp_path, [entry(1, kind="thnig")])
    result = build()
    assert result.exit_code == 1
    assert "cards.yaml:" in result.stderr
    assert not (tmp_path / "build").exists()


def test_an_output_folder_that_cannot_be_made_gets_a_message():
    result = build("--out", "cards.yaml/out")
    assert result.exit_code == 1
    assert "error:" in result.stderr
