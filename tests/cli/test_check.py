import json

from click.testing import CliRunner

from deckbuilder.cli import main
from tests.tts.check.saves import write
from tests.tts.games import PLAN, write_game


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_a_local_build_only_warns_until_its_images_go(tmp_path):
    write_game(tmp_path, plan=PLAN)
    run("build", tmp_path, "--out", tmp_path / "out")
    result = run("check", tmp_path / "out/tiny.json")
    assert (result.exit_code, result.stderr.count("warning:")) == (0, 1)
    assert "other players cannot see" in result.stderr
    (tmp_path / "out/images").rename(tmp_path / "moved")
    result = run("check", tmp_path / "out/tiny.json")
    assert result.exit_code == 1
    assert "is missing" in result.stderr


def test_repeats_are_grouped_and_placed(tmp_path):
    file = write(tmp_path, *({"Name": "Deck", "Nickname": "Pile\x1b", "GUID": f"00000{n}"} for n in range(7)))
    result = run("check", file)
    assert result.stderr.count("A deck has no cards") == 1
    assert "line 8: ObjectStates[1] ('Pile\\x1b', GUID 000001)" in result.stderr
    assert "and 2 more" in result.stderr
    assert "Found 7 errors in 7 objects." in result.stdout
    [problem] = json.loads(run("check", file, "--json").stdout)["problems"]
    assert [place["line"] for place in problem["places"]] == list(range(3, 38, 5))


def test_a_missing_save_is_one_json_problem(tmp_path):
    result = run("check", tmp_path / "none.json", "--json")
    assert result.exit_code == 1
    assert "no such file" in json.loads(result.stdout)["problems"][0]["message"]
