"""Set up deckbuilder in .venv, then run one of its commands or its tests.

    python3 run.py build    Build the mod. Any other deckbuilder command works too: see --help.
    python3 run.py test     Run the tests; with --long, the long ones too. Further arguments go to pytest.

On Windows, type py in place of python3.
"""

# An old Python must get as far as the message that says so: keep the syntax plain and new annotations quoted.

import hashlib
import platform
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

OLDEST_PYTHON = (3, 11)


class SetUpError(Exception):
    """Stops the set-up, with a message that says what to do."""


class Environment:
    """A checkout's .venv. One that the user made is installed into, but never emptied."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._ours = self.folder / "made-by-run-py"
        self._stamp = self.folder / "installed-by-run-py"

    def prepare(self) -> None:
        # An editable install records the checkout's path, so a moved or copied checkout needs another.
        wanted = hashlib.sha256(bytes(self.root) + (self.root / "pyproject.toml").read_bytes()).digest()
        installed = self._stamp.read_bytes() if self._stamp.is_file() else None
        usable = self._is_usable()
        if usable and installed == wanted:
            return
        print(f"Setting up {self.folder} (this can take a minute).", file=sys.stderr, flush=True)
        # Without a stamp, pip may have been stopped half-way through a package, which it would not notice.
        if not usable or (installed is None and self._ours.is_file()):
            self._create()
        self._stamp.unlink(missing_ok=True)
        self._install()
        self._stamp.write_bytes(wanted)

    def _is_usable(self) -> bool:
        """Starts the interpreter, because upgrading or removing a Python breaks the environments made from it."""
        probe = f"import sys; sys.exit(sys.version_info < {OLDEST_PYTHON} or sys.prefix == sys.base_prefix)"
        try:
            return subprocess.run([str(self.python), "-I", "-c", probe], capture_output=True).returncode == 0
        except OSError:
            return False

    def _create(self) -> None:
        if not (find_spec("venv") and find_spec("ensurepip")):
            raise SetUpError("This Python has no venv module. On Debian or Ubuntu, run: sudo apt install python3-venv")
        self.folder.mkdir(exist_ok=True)
        contents = [path for path in self.folder.iterdir() if path != self._ours]
        if contents and not self._ours.is_file():
            raise SetUpError(
                f"{self.folder} is not a working environment of a recent Python, and run.py did not make it. "
                "Move it away, then try again."
            )
        self._ours.touch()
        self._stamp.unlink(missing_ok=True)
        for path in contents:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        self._step("make the environment", sys.executable, "-m", "venv", "--without-pip", str(self.folder))

    def _install(self) -> None:
        python = str(self.python)
        if subprocess.run([python, "-I", "-c", "import pip"], capture_output=True).returncode:
            self._step("install pip", python, "-m", "ensurepip", "--default-pip", quiet=True)
        pip = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        self._step("install the packages", *pip, "--editable", f".[{_extras()}]")

    def _step(self, aim: str, *command: str, quiet: bool = False) -> None:
        # Standard output is kept for the user's command, which may print JSON.
        if subprocess.run(command, cwd=self.root, stdout=subprocess.DEVNULL if quiet else sys.stderr).returncode:
            raise SetUpError(f"Could not {aim}; the cause is above. Mend that, then run the same command again.")


def _extras() -> str:
    library, version = platform.libc_ver()
    is_recent = library == "glibc" and [int(part) for part in version.split(".")[:2]] >= [2, 34]
    return "test,quick-svg" if is_recent and platform.machine() == "x86_64" else "test"


def run(environment: Environment, arguments: "list[str]") -> int:
    # -P keeps the working folder, which may be a stranger's game, off the import path.
    python = [str(environment.python), "-P", "-m"]
    if arguments[0] == "test":
        return subprocess.call([*python, "pytest", "--numprocesses=logical", *arguments[1:]], cwd=environment.root)
    return subprocess.call([*python, "deckbuilder", *arguments])


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        needed, found = (".".join(map(str, version[:2])) for version in (OLDEST_PYTHON, sys.version_info))
        print(f"deckbuilder needs Python {needed} or newer, and this is {found}. See python.org.", file=sys.stderr)
        return 1
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2
    environment = Environment(Path(__file__).resolve().parent)
    try:
        environment.prepare()
        return run(environment, arguments)
    except (SetUpError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
