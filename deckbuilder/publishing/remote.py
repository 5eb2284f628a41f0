"""Where the images go, and the web address at which they then are."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.publishing.running import GitError, git, without_sign_in

_GITHUB = re.compile(
    r"(?:(?:https?|ssh|git)://(?:[^/]*@)?(?:www\.|ssh\.)?github\.com(?::\d+)?/|(?:[^/@]*@)?github\.com:/?)"
    r"(?P<repository>[\w-]+/[\w.-]+?)(?:\.git)?/?",
    re.IGNORECASE | re.ASCII,
)
# As git tells an address from a path, but for a Windows drive's one letter.
_HAS_HOST = re.compile(r"[^/\\]{2,}:")


@dataclass(frozen=True)
class Remote:
    address: str
    branch: str

    def __str__(self) -> str:
        return f"the branch '{self.branch}' of {without_sign_in(self.address)}"

    @property
    def base_url(self) -> str | None:
        """It names the branch and not a commit, so that a picture keeps its link and players download it once."""
        if not (found := _GITHUB.fullmatch(self.address)):
            return None
        return f"https://raw.githubusercontent.com/{found['repository']}/refs/heads/{quote(self.branch)}"


def find_remote(name: str, branch: str, folder: Path) -> Remote:
    """`name` is an address, a path, or a remote of the repository that holds `folder`. Nothing else is read there."""
    try:
        git(folder, "check-ref-format", f"refs/heads/{branch}")
    except GitError:
        message = f"Git does not allow a branch called '{branch}'."
        raise ProblemError(Problem(message, suggestion="Use letters, digits and hyphens.")) from None
    for key in ("pushurl", "url"):
        with suppress(GitError):
            address = git(folder, "config", "--get", f"remote.{name}.{key}")
            return Remote(_absolute(address, folder / git(folder, "rev-parse", "--show-cdup")), branch)
    if _HAS_HOST.match(name) or (folder / name).is_dir():
        return Remote(_absolute(name, folder), branch)
    advice = "Give a repository's address, such as --remote https://github.com/NAME/GAME."
    raise ProblemError(Problem(f"The working folder has no git remote called '{name}'.", suggestion=advice))


def _absolute(address: str, start: Path) -> str:
    return address if _HAS_HOST.match(address) else str((start / address).resolve())
