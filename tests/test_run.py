"""The environments here are real, but pip is left out: .ci/run installs for real."""

import ast
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

import run


@pytest.fixture
def installs(monkeypatch):
    roots = []
    monkeypatch.setattr(run.Environment, "_install", lambda self: roots.append(self.root))
    return roots


@pytest.fixture
def environment(tmp_path, installs):
    root = tmp_path / "my café games"
    root.mkdir()
    (root / "pyproject.toml").write_text("one")
    return run.Environment(root)


def keepsake(folder):
    folder.mkdir(exist_ok=True)
    (folder / "keepsake").touch()
    return folder / "keepsake"


def test_it_installs_again_only_when_pyproject_changes(environment, installs):
    environment.prepare()
    environment.prepare()
    assert len(installs) == 1
    kept = keepsake(environment.folder)
    (environment.root / "pyproject.toml").write_text("two")
    environment.prepare()
    assert len(installs) == 2
    assert kept.exists()


def test_a_moved_checkout_is_installed_again(environment, installs):
    environment.prepare()
    moved = environment.root.rename(environment.root.with_name("moved"))
    run.Environment(moved).prepare()
    assert installs == [environment.root, moved]


def test_an_interrupted_set_up_starts_afresh(environment, installs, monkeypatch):
    def interrupt(self):
        keepsake(self.folder / "half-a-package")
        raise KeyboardInterrupt

    environment.prepare()
    (environment.root / "pyproject.toml").write_text("two")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run.Environment, "_install", interrupt)
        environment.prepare()
    (environment.root / "pyproject.toml").write_text("one")
    environment.prepare()
    assert len(installs) == 2
    assert not (environment.folder / "half-a-package").exists()


def test_its_own_broken_environment_is_made_again(environment, installs):
    environment.prepare()
    environment.python.unlink()
    environment.prepare()
    assert environment.python.exists()
    assert len(installs) == 2


def test_starting_afresh_follows_no_link(environment, tmp_path, needs):
    needs("symbolic links")
    environment.prepare()
    kept = keepsake(tmp_path / "elsewhere")
    (environment.folder / "link").symlink_to(kept.parent)
    environment.python.unlink()
    environment.prepare()
    assert kept.exists()


def test_the_users_own_environment_is_used_and_kept(environment, installs):
    venv.create(environment.folder, symlinks=sys.platform != "win32")
    kept = keepsake(environment.folder)
    environment.prepare()
    assert len(installs) == 1
    assert kept.exists()


def test_a_folder_that_it_did_not_make_is_left_alone(environment):
    kept = keepsake(environment.folder)
    with pytest.raises(run.SetUpError, match="did not make it"):
        environment.prepare()
    assert list(environment.folder.iterdir()) == [kept]


@pytest.mark.parametrize("missing", ["venv", "ensurepip"])
def test_a_python_without_venv_is_told_what_to_install(environment, monkeypatch, missing):
    monkeypatch.setattr(run, "find_spec", lambda name: name != missing)
    with pytest.raises(run.SetUpError, match="apt install python3-venv"):
        environment.prepare()
    assert not environment.folder.exists()


@pytest.mark.parametrize(
    ("library", "machine", "extras"),
    [
        (("glibc", "2.34"), "x86_64", "test,quick-svg"),
        (("glibc", "2.9"), "x86_64", "test"),
        (("glibc", "2.41.9000"), "aarch64", "test"),
        (("", ""), "x86_64", "test"),
    ],
)
def test_the_quick_rasteriser_is_asked_for_only_where_it_has_a_wheel(monkeypatch, library, machine, extras):
    monkeypatch.setattr(run.platform, "libc_ver", lambda: library)
    monkeypatch.setattr(run.platform, "machine", lambda: machine)
    assert run._extras() == extras


def test_an_old_python_is_told_so(monkeypatch, capsys):
    ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 6))
        assert run.main(["build"]) == 1
    assert "needs Python 3.11 or newer, and this is 3.9" in capsys.readouterr().err


def test_no_command_prints_the_usage(installs, capsys):
    assert run.main([]) == 2
    assert "python3 run.py build" in capsys.readouterr().err
    assert installs == []


@pytest.mark.parametrize(
    ("arguments", "passed", "folder"),
    [
        (["build", "--out", "a b"], ["build", "--out", "a b"], "elsewhere"),
        (["test", "-k", "a or b"], ["--numprocesses=logical", "-k", "a or b"], "my café games"),
    ],
)
def test_arguments_and_the_exit_code_pass_through(environment, tmp_path, monkeypatch, arguments, passed, folder):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # It could lead to the real package.
    environment.prepare()
    packages = next(environment.folder.rglob("site-packages"))
    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    for name in ("deckbuilder.py", "pytest.py"):
        (packages / name).write_text("import os, sys; print(ascii([sys.argv[1:], os.getcwd()])); sys.exit(7)")
        (elsewhere / name).write_text("raise SystemExit('Imported from the working folder.')")
    script = shutil.copy(run.__file__, environment.root)
    result = subprocess.run([sys.executable, script, *arguments], cwd=elsewhere, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (7, "")
    assert ast.literal_eval(result.stdout) == [passed, str(tmp_path / folder)]
