"""Starting a game's folder, from the small game in `game/` or from a copy of another."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from deckbuilder.catalogue.ids import game_id_from
from deckbuilder.catalogue.json_schema import SCHEMA_COMMENT, SCHEMA_NAME, schema_bytes
from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.errors import Position, Problem, ProblemError
from deckbuilder.files import path_inside
from deckbuilder.outputs import check_replaceable, write_new_files
from deckbuilder.readers.text import read_text
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.resources import CATALOGUE_NAME, GameFolder

STARTER = GameFolder(Path(__file__).resolve().parent / "game" / CATALOGUE_NAME)

_THEME_LINE = "\n  name: {}\n"
_WRITTEN_ID = re.compile(r"""["']?[\w-]*["']?""")


def start_game(target: Path, source: GameFolder = STARTER, *, theme: str | None = None) -> str:
    """Copy a game's files to `target` under a new id, which is returned. Nothing is written if any is in the way."""
    original, problems = load_catalogue(source)
    if original is None:
        raise ProblemError(*problems)
    game_id = game_id_from(target.resolve().name)
    if game_id == original.id.lower():
        game_id += "-copy"
    catalogue = _with_id(source.catalogue, game_id)
    if theme:
        catalogue = catalogue.replace(_THEME_LINE.format("classic"), _THEME_LINE.format(theme), 1)
    if "yaml-language-server:" not in catalogue:
        catalogue = f"{SCHEMA_COMMENT}\n{catalogue}"
    check_replaceable([target / CATALOGUE_NAME])
    files: dict[str, Path | bytes] = dict(_own_files(source, target.resolve()))
    # The catalogue is last, so that a run that was cut short can simply be repeated.
    files.pop(CATALOGUE_NAME, None)
    files |= {SCHEMA_NAME: schema_bytes(), CATALOGUE_NAME: catalogue.encode()}
    write_new_files({target / name: content for name, content in files.items()})
    return game_id


def _with_id(path: Path, game_id: str) -> str:
    """The catalogue's text, edited in place so that its comments stay."""
    root, lines = read_yaml(path).root, read_text(path).split("\n")
    key = root.find_key("id")
    node = next(iter(root.keys.values())) if key is None else root.children[key]
    line = lines[node.line - 1]
    before, after = line[: node.column - 1], line[node.column - 1 :]
    if key is not None:
        lines[node.line - 1] = f"{before.rstrip()} {game_id}{_WRITTEN_ID.sub('', after, count=1)}"
    elif (root.line, root.column) == (node.line, node.column):
        lines[node.line - 1] = f"{before}id: {game_id}\n{line}"
    else:
        lines[node.line - 1] = f"{before}id: {game_id}, {after}"
    return "\n".join(lines)


def _own_files(game: GameFolder, target: Path) -> Iterator[tuple[str, Path]]:
    """All but the catalogue, hidden files and builds. In a clone of this tool, only the game's own folders."""
    is_clone = (game.root / "deckbuilder" / "__init__.py").is_file()
    for top in (game.art, game.export, game.translations) if is_clone else (game.root,):
        for parent, folders, names in os.walk(top):
            here = Path(parent)
            folders[:] = [
                name
                for name in folders
                if not name.startswith((".", "__")) and here / name not in (game.root / "build", target)
            ]
            for name in folders:
                if (here / name).is_symlink():
                    message = "This folder is a link, which is not copied."
                    raise ProblemError(Problem(message, Position(here / name), suggestion="Put its files here."))
            for path in (here / name for name in names if not name.startswith(".")):
                relative = path.relative_to(game.root).as_posix()
                if path != game.catalogue and path_inside(game.root, relative, Position(path)).is_file():
                    yield relative, path
