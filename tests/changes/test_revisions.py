import hashlib
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.changes.games import changed, commit, diff, edit, git, run
from tests.tts.games import snapshot


def test_a_game_in_a_subfolder_has_that_revisions_spreadsheet_and_art(game):
    edit("cards:", "source: list.csv\ncards:")
    rows = 'name,power,text\nElk,2,"One\ntwo"\nHare,1,"One\ntwo"\n'
    Path("list.csv").write_bytes(rows.encode())
    commit("..")
    git("tag", "-a", "first", "-m", "First")
    Path("list.csv").write_text(rows.replace("2", "3"), newline="\r\n")
    Image.new("RGB", (8, 8), "black").save("card_art/wolf.png")
    before = snapshot(game.parent)
    assert changed("first") == ["elk", "wolf"]
    assert snapshot(game.parent) == before


def test_a_linked_worktree_is_read(tmp_path):
    commit()
    git("worktree", "add", "-q", str(tmp_path / "other"))
    assert not any(diff("HEAD", str(tmp_path / "other")).values())


@pytest.mark.parametrize("revision", ["nope", "--output=made", "HEAD\nHEAD", "HEAD:cards.yaml", "HEAD~9", "", "a b 3"])
def test_an_unknown_revision(revision):
    commit()
    assert "git knows no such revision" in run("diff", "--", revision, code=1)
    assert not Path("made").exists()


def test_no_repository_no_game_and_no_git(monkeypatch):
    git("--version")
    assert "the game is in no git repository" in run("diff", "HEAD", code=1)
    Path("../.gitignore").write_text("game")
    commit("..")
    assert "has no cards.yaml in the folder 'game'" in run("diff", "HEAD", code=1)
    monkeypatch.setenv("PATH", "")
    assert "git is not installed" in run("diff", "HEAD", code=1)


def test_a_problem_is_placed_in_the_revision():
    edit("count: 4", "count: many")
    commit()
    edit("many", "4")
    assert "HEAD:cards.yaml:5:" in run("diff", "HEAD", code=1)


def test_the_repositorys_settings_run_nothing(tmp_path):
    Path(".gitattributes").write_text("* filter=mark diff=mark export-ignore\n")
    commit()
    blob = git("rev-parse", "HEAD:card_art/wolf.png").strip()
    mark = f"echo > '{(tmp_path / 'ran').as_posix()}'"
    for key in ("filter.mark.smudge", "filter.mark.clean", "diff.mark.textconv", "core.fsmonitor", "core.pager"):
        git("config", key, mark)
    assert changed("HEAD") == []
    run("diff", ":cards.yaml", code=1)
    # A partial clone would run this to fetch the missing picture from the folder beside it.
    for key, value in {"promisor": "true", "url": "../old", "uploadpack": mark}.items():
        git("config", f"remote.origin.{key}", value)
    stored = Path(".git/objects", blob[:2], blob[2:])
    stored.chmod(0o600)
    stored.unlink()
    assert "Git could not read the history" in run("diff", "HEAD", code=1)
    assert not (tmp_path / "ran").exists()


def test_another_folders_history_is_not_borrowed():
    commit("../old")
    Path(".git").write_text("gitdir: ../old/.git\n")
    assert "from somewhere else" in run("diff", "HEAD", code=1)


def test_a_link_is_followed_only_inside_the_game(needs, game):
    needs("symbolic links")
    art = Path("card_art/wolf.png")
    art.rename("kept.png")
    art.symlink_to("../kept.png")
    commit()
    assert changed("HEAD") == []
    art.unlink()
    art.symlink_to(game.parent / "old" / art)
    commit()
    art.unlink()
    shutil.copy("kept.png", art)
    assert "HEAD:cards.yaml:5:" in run("diff", "HEAD", code=1)


def test_a_picture_that_git_lfs_holds_is_found():
    art = Path("card_art/wolf.png")
    content = art.read_bytes()
    oid = hashlib.sha256(content).hexdigest()
    art.write_text(f"version https://git-lfs.github.com/spec/v1\noid sha256:{oid}\nsize {len(content)}\n")
    commit()
    stored = Path(".git/lfs/objects", oid[:2], oid[2:4], oid)
    stored.parent.mkdir(parents=True)
    stored.write_bytes(content)
    Image.new("RGB", (8, 8), "grey").save(art, compress_level=0)
    assert changed("HEAD") == []


def test_two_revisions_are_compared_without_the_work_tree():
    commit()
    edit(", power: 3", "")
    edit("power: 5", "power: 6")
    commit()
    edit("count: 2", "count: 2, power: 3")
    edit("note: old", "note: new")
    assert changed("HEAD~", "HEAD", "--picture", "changes.png") == ["wolf", "fox"]
