"""Writing that is killed, or that the system refuses."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from deckbuilder import files
from deckbuilder.cli import main
from tests.safety.writers import RUNS, arguments, make_game
from tests.tts.games import snapshot

# Ends the process just before a file with the given ending takes its name.
KILLED = """
import os, pathlib, sys
from deckbuilder.cli import main
replace = pathlib.Path.replace
pathlib.Path.replace = lambda self, path: os._exit(9) if path.name.endswith(sys.argv[1]) else replace(self, path)
main(sys.argv[2:])
"""
PRINT = ["print", "--calibrate", "--out", "kit.pdf"]


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(files.__file__).parents[1]))
    monkeypatch.chdir(make_game(tmp_path / "game"))


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("new ../out --from .", "init.lua"),
        ("import list.csv --live --out ../out", "schema.json"),
        ("print --out ../out/kit.pdf", ".pdf"),
        ("render --out ../out", "default-back.jpg"),
        ("install --saves-dir ../out", ".jpg"),
        ("install --saves-dir ../out", "trial.json"),
    ],
)
def test_the_run_after_a_killed_one_succeeds_and_tidies_up(tmp_path, words, ending):
    if words.startswith("install"):
        # So that the kill comes in the saves folder, the build must have nothing to write.
        assert run("build").exit_code == 0
    assert subprocess.run([sys.executable, "-c", KILLED, ending, *words.split()], check=False).returncode == 9
    assert list((tmp_path / "out").rglob("*.partial"))
    if words.startswith("render"):
        Path("cards.yaml").write_text(Path("cards.yaml").read_text().replace("name: Wolf", "name: Grey Wolf"))
    result = run(*words.split())
    assert result.exit_code == 0, result.output
    assert not list(tmp_path.rglob("*.partial"))


def test_tidying_costs_a_run_that_is_still_writing_nothing(tmp_path, monkeypatch):
    replace = Path.replace

    def tidied_first(self, path):
        monkeypatch.setattr(Path, "replace", replace)
        files.tidy(tmp_path)
        return replace(self, path)

    monkeypatch.setattr(Path, "replace", tidied_first)
    files.write_atomically(tmp_path / "file", b"whole")
    assert (tmp_path / "file").read_bytes() == b"whole"


@pytest.mark.parametrize(
    ("output", "code", "words"),
    [
        *((output, errno.ENOSPC, "The disk is full. Free some space") for output in RUNS),
        (("print", "out"), errno.EACCES, "the folder is read-only"),
        (("build", "out"), errno.EROFS, "The disk is read-only. Write to"),
    ],
)
def test_a_refused_write_names_the_place_the_cause_and_the_cure(tmp_path, monkeypatch, output, code, words):
    open_file, place = Path.open, tmp_path / "disk" / RUNS[output].place

    class Refusing(io.FileIO):
        def write(self, content):
            super().write(content[:10])
            raise OSError(code, os.strerror(code), *([] if code == errno.ENOSPC else [str(self.name)]))

    def opened(self, mode="r", *others, **named):
        is_refused = mode == "wb" and self.is_relative_to(tmp_path / "disk")
        return Refusing(self, mode) if is_refused else open_file(self, mode, *others, **named)

    monkeypatch.setattr(Path, "open", opened)
    result = run(*arguments(output, place))
    message = result.stderr.splitlines()[-1]
    if output == ("update", "out"):  # The pictures are written first, beside the save.
        place = place.with_name("deckbuilder-images")
    assert (result.exit_code, message.startswith(str(place)), words in message) == (1, True, True), message
    assert f"{os.sep}." not in message.removeprefix(str(place))
    assert not list(tmp_path.rglob("*.partial"))


@pytest.fixture(params=["imitated", "real"])
def viewer(request, needs, monkeypatch):
    """An open kit.pdf. Only some systems refuse to replace an open file, so the refusal is also imitated."""
    replace = Path.replace

    def refusing(self, path):
        if path.name == "kit.pdf" and not file.closed:
            raise PermissionError(errno.EACCES, "Access is denied", str(self), None, str(path))
        return replace(self, path)

    if request.param == "real":
        needs("locks on open files")
    run(*PRINT, "--paper", "letter")
    with Path("kit.pdf").open("rb") as file:
        if request.param == "imitated":
            monkeypatch.setattr(Path, "replace", refusing)
        yield file


def test_a_file_that_stays_open_is_named_and_kept(viewer, monkeypatch):
    monkeypatch.setattr(files, "sleep", lambda _: None)
    before = snapshot(Path())
    assert run(*PRINT).stderr.startswith("kit.pdf: error: Another program has this file open")
    assert snapshot(Path()) == before


def test_a_brief_lock_is_waited_out(viewer, monkeypatch):
    monkeypatch.setattr(files, "sleep", lambda _: viewer.close())
    before = Path("kit.pdf").read_bytes()
    assert run(*PRINT).exit_code == 0
    assert Path("kit.pdf").read_bytes() != before
