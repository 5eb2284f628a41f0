"""Running git with the user's own settings and sign-in."""

import os
import re
import subprocess
from pathlib import Path
from typing import IO

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.git import find_git

# A hook or an alias that calls us sets these to the user's repository.
_OF_ANOTHER_REPOSITORY = re.compile("GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|NAMESPACE|.*OBJECT_DIRECTOR.*)")
_SIGN_IN = re.compile(r"(?<=://)[^/\s]*@")
# Any other transport is a program that the address itself names.
_TRANSPORTS = {"GIT_ALLOW_PROTOCOL": "file:git:http:https:ssh"}


class GitError(Exception):
    """Holds git's own words."""


def without_sign_in(text: str) -> str:
    """An address may hold a password or a token, which must not be shown."""
    return _SIGN_IN.sub("", text)


def git(folder: Path, *arguments: str, typed: IO[bytes] | None = None) -> str:
    """Git asks for a password on the terminal itself, so there is no time limit."""
    if not (program := find_git()):
        advice = "Get it from git-scm.com, or upload the images with the game's Cloud Manager."
        raise ProblemError(Problem("Publishing needs git, which is not installed.", suggestion=advice))
    kept = {key: value for key, value in os.environ.items() if not _OF_ANOTHER_REPOSITORY.fullmatch(key)}
    done = subprocess.run(
        [program, *arguments],
        cwd=folder,
        stdin=typed or subprocess.DEVNULL,
        capture_output=True,
        env=kept | _TRANSPORTS,
        check=False,
    )
    if done.returncode:
        lines = [line for line in done.stderr.decode(errors="replace").splitlines() if not line.startswith("hint:")]
        raise GitError(without_sign_in(" ".join(" ".join(lines).split())))
    return done.stdout.decode(errors="replace").strip()
