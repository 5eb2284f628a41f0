"""`publish`, against a local bare repository and a loopback server that serves its branch."""

import json
import os
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import unquote

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.git import find_git
from deckbuilder.publishing import branch
from deckbuilder.publishing.remote import Remote
from tests.tts.games import snapshot

BRANCH = "deckbuilder-images"
CARDS = "id: trial\npiles: {a: {}, b: {}}\ncards:\n  - {name: Wolf, pile: a}\n  - {name: Fox, pile: b}\n"


def git(folder, *words):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    return subprocess.run(["git", *identity, "-C", folder, *words], capture_output=True, check=True).stdout


class Branch(BaseHTTPRequestHandler):
    def do_GET(self):
        try:
            content = git(self.server.store, "--git-dir=.", "cat-file", "blob", f"{BRANCH}:{unquote(self.path[1:])}")
        except subprocess.CalledProcessError:
            self.send_error(404)
        else:
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n" + content)

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path, monkeypatch):
    """The working folder is a game in a repository, whose `origin` is served."""
    if not find_git():
        pytest.skip("There is no git here.")
    (tmp_path / "settings").write_text("[core]\nautocrlf = true\n[commit]\ngpgsign = false\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "settings"))
    game = tmp_path / "my game"
    git(tmp_path, "init", "--bare", "the host.git")
    git(tmp_path, "init", "--initial-branch=main", game)
    (game / "cards.yaml").write_text(CARDS)
    git(game, "add", ".")
    git(game, "commit", "-m", "Start")
    git(game, "remote", "add", "origin", "../the host.git")
    git(game, "push", "origin", "main")
    monkeypatch.chdir(game)
    with HTTPServer(("127.0.0.1", 0), Branch) as server:
        server.store, server.url = tmp_path / "the host.git", f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def publish(host, *words, answer="y\n"):
    places = ("--out", "../built", "--saves-dir", "../saves", "--base-url", host.url)
    return CliRunner().invoke(main, ["publish", *places, *words], input=answer, catch_exceptions=False)


def on_branch(host):
    return set(git(host.store, "ls-tree", "-r", "--name-only", BRANCH).decode().split())


def rename_a_card():
    Path("cards.yaml").write_text(CARDS.replace("Fox", "Lynx"))


def test_the_installed_save_links_to_the_pushed_images_and_the_users_repository_is_untouched(host, monkeypatch):
    Path("notes.txt").write_text("not committed")
    git(".", "add", "notes.txt")
    before, main_before = snapshot(Path.cwd()), git(host.store, "rev-parse", "main")
    with monkeypatch.context() as in_a_hook:
        in_a_hook.setenv("GIT_DIR", str(Path(".git").absolute()))
        result = publish(host)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.index("becomes public") < result.stdout.index("Publish it?") < result.stdout.index("Sent")
    assert (snapshot(Path.cwd()), git(host.store, "rev-parse", "main")) == (before, main_before)
    assert on_branch(host) == {branch.MARK, *(f"images/{path.name}" for path in Path("../built/images").iterdir())}
    save = Path("../saves/trial.json")
    assert f"{host.url}/images/" in save.read_text()
    assert "file:" not in save.read_text()
    checked = CliRunner().invoke(main, ["check", str(save), "--online", "--allow-private", "--json"])
    assert (checked.exit_code, json.loads(checked.stdout)["problems"]) == (0, [])
    git(host.store, "fsck", "--strict")


@pytest.mark.parametrize("filters", ["true", "false"])
def test_only_new_files_are_sent_and_old_ones_stay(host, filters):
    git(host.store, "config", "uploadpack.allowFilter", filters)
    publish(host)
    first, commit = on_branch(host), git(host.store, "rev-parse", BRANCH)
    assert "Sent 0 new files" in publish(host, "--yes", "--remote", "origin", answer="").stdout
    assert git(host.store, "rev-parse", BRANCH) == commit
    rename_a_card()
    git(host.store, "config", "receive.unpackLimit", "1")
    assert "Sent 1 new file;" in publish(host).stdout
    assert (first < on_branch(host), git(host.store, "rev-parse", f"{BRANCH}^")) == (True, commit)
    (pack,) = host.store.glob("objects/pack/*.idx")
    assert git(host.store, "verify-pack", "-v", pack).count(b" blob ") == 1


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_without_a_yes_nothing_is_sent_or_written(host, tmp_path, answer):
    before = snapshot(tmp_path)
    assert (publish(host, answer=answer).exit_code, snapshot(tmp_path)) == (1, before)


@pytest.mark.parametrize("cause", ["refused", "gone", "overtaken"])
def test_a_failed_push_leaves_the_mod_and_the_branch_as_they_were(host, tmp_path, monkeypatch, cause):
    publish(host)
    rename_a_card()
    files, commit = on_branch(host), branch._commit
    before = snapshot(tmp_path / "saves"), snapshot(tmp_path / "built")

    def overtaken(*arguments):
        theirs = git(host.store, "commit-tree", "-m", "Theirs", "-p", BRANCH, f"{BRANCH}^{{tree}}").decode().strip()
        git(host.store, "update-ref", f"refs/heads/{BRANCH}", theirs)
        commit(*arguments)

    if cause == "refused":
        git(host.store, "config", "receive.maxInputSize", "10")
    elif cause == "gone":
        git(".", "remote", "set-url", "origin", "../nowhere.git")
    else:
        monkeypatch.setattr(branch, "_commit", overtaken)
    result = publish(host)
    assert (result.exit_code, "Git could not add to" in result.stderr, on_branch(host)) == (1, True, files)
    assert (snapshot(tmp_path / "saves"), snapshot(tmp_path / "built")) == before


def test_a_branch_or_a_file_that_is_not_ours_is_left_alone(host):
    assert "did not start the branch 'main'" in publish(host, "--branch", "main").stderr
    publish(host)
    name = max(on_branch(host))
    branch.add_files(Remote(str(host.store), "other"), {name: lambda: b"theirs"}, "Theirs")
    assert f"Another file called {name}" in publish(host, "--branch", "other").stderr
    assert git(host.store, "cat-file", "blob", f"other:{name}") == b"theirs"


def test_a_link_that_does_not_work_is_warned_of(host):
    result = publish(host, "--branch", "unserved")
    assert (result.exit_code, "404" in result.stderr, "must be public" in result.stderr) == (0, True, True)
    assert publish(host, "--branch", "unserved", "--no-check").stderr == ""


def test_a_strangers_repository_chooses_nothing(host, tmp_path, needs):
    needs("POSIX paths")
    program = tmp_path / "hooks" / "pre-push"
    program.parent.mkdir()
    program.write_text(f"#!/bin/sh\ntouch '{tmp_path}/ran'\nexit 1\n")
    program.chmod(0o755)
    git(tmp_path, "init", "--bare", "theirs.git")
    git(".", "config", "core.hooksPath", program.parent)
    for key in ("core.fsmonitor", "remote.origin.receivepack", "remote.origin.uploadpack"):
        git(".", "config", key, program)
    git(".", "config", f"url.{tmp_path}/theirs.git.insteadOf", host.store)
    assert publish(host).exit_code == 0
    assert publish(host, "--yes").exit_code == 2
    assert (branch.MARK in on_branch(host), git(tmp_path / "theirs.git", "for-each-ref")) == (True, b"")
    git(".", "remote", "set-url", "origin", f"ext::{program}")
    assert "not allowed" in publish(host).stderr
    assert not (tmp_path / "ran").exists()


def test_the_remote_of_a_game_elsewhere_is_not_used(host, tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    assert "no git remote called 'origin'" in publish(host, "../my game").stderr
    assert publish(host, "../my game", "--remote", "../the host.git").exit_code == 0


def test_a_password_in_the_address_is_never_shown(host):
    result = publish(host, "--remote", host.url.replace("://", "://ann:secret@") + "/game.git")
    assert (result.exit_code, f"{host.url}/game.git" in result.stderr, "secret" in result.output) == (1, True, False)


def test_what_is_missing_is_named(host, monkeypatch):
    assert "Give it with --base-url" in CliRunner().invoke(main, ["publish"]).stderr
    assert "does not allow a branch called 'a b'" in publish(host, "--branch", "a b").stderr
    monkeypatch.setenv("PATH", os.curdir)
    assert "needs git" in publish(host).stderr


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/ann/my.game",
        "https://token@GitHub.com/ann/my.game.git/",
        "git@github.com:ann/my.game.git",
        "ssh://git@ssh.github.com:443/ann/my.game.git",
    ],
)
def test_githubs_address_is_worked_out(address):
    assert Remote(address, "art/é").base_url == "https://raw.githubusercontent.com/ann/my.game/refs/heads/art/%C3%A9"


@pytest.mark.parametrize(
    "address", ["https://gitlab.com/ann/game", "https://github.com.example/ann/game", "/srv/github.com/ann/game"]
)
def test_another_hosts_is_not(address):
    assert Remote(address, BRANCH).base_url is None
