"""Where a game's files are, for the bundled games and for a user's own."""

from dataclasses import dataclass, field
from pathlib import Path

from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.files import path_inside, with_home

PACKAGE = Path(__file__).resolve().parent
CATALOGUE_NAME = "cards.yaml"


@dataclass(frozen=True)
class GameFolder:
    catalogue: Path
    # Each file that `locate` has given, so that no output replaces one.
    located: set[Path] = field(default_factory=set, init=False, repr=False, compare=False)

    @property
    def root(self) -> Path:
        return self.catalogue.parent

    @property
    def art(self) -> Path:
        return self.root / "card_art"

    @property
    def export(self) -> Path:
        return self.root / "tts_export"

    @property
    def translations(self) -> Path:
        return self.root / "translations"

    def locate(self, name: str, position: Position | None = None, *, start: Path | None = None) -> Path:
        """The file that the game means by `name`, as `path_inside` finds it."""
        path = path_inside(self.root, name, position, start=start)
        self.located.add(path)
        return path


def bundled_games() -> dict[str, GameFolder]:
    """The games that ship with the tool, the default first: in a wheel's `_games`, or else in the checkout."""
    packed = PACKAGE / "_games"
    first = packed / "vampires" if packed.is_dir() else PACKAGE.parent
    others = (packed if packed.is_dir() else PACKAGE.parent / "games").glob(f"*/{CATALOGUE_NAME}")
    return {"vampires": GameFolder(first / CATALOGUE_NAME)} | {
        path.parent.name: GameFolder(path) for path in sorted(others)
    }


def find_game(name: str | None) -> GameFolder:
    """Resolve the command line's GAME: a folder, a catalogue file or a bundled game's name."""
    bundled = bundled_games()
    path = Path(with_home(name or ".")).absolute()
    catalogue = path / CATALOGUE_NAME if path.is_dir() else path
    if catalogue.is_file():
        if catalogue != path:
            path_inside(path, CATALOGUE_NAME, Position(catalogue))
        return GameFolder(catalogue.parent.resolve() / catalogue.name)
    if name is None:
        return next(iter(bundled.values()))
    if name in bundled:
        return bundled[name]
    if path.is_dir():
        raise ProblemError(Problem(f"The folder '{name}' has no {CATALOGUE_NAME}."))
    raise ProblemError(
        Problem(f"There is no folder, file or bundled game '{name}'.", suggestion=suggest(name, bundled))
    )
