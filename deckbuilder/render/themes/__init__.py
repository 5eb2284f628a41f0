"""The ready designs: their layout files, and the plain values that those read."""

from pathlib import Path

from deckbuilder.resources import GameFolder

_FOLDER = Path(__file__).parent


def theme_files(name: str) -> tuple[Path, Path]:
    """The parts that all themes share, and this theme's own layouts."""
    return _FOLDER / "parts.yaml", _FOLDER / f"{name}.yaml"


def copy_theme(name: str, game: GameFolder) -> tuple[Path, Path]:
    """Copy `theme_files` into a game, and say where they are. Parts that it has already are kept."""
    from deckbuilder.files import path_inside
    from deckbuilder.outputs import write_new_files

    sources = theme_files(name)
    folder = (game.art / "layouts").relative_to(game.root).as_posix()
    parts, own = (path_inside(game.root, f"{folder}/theme-{source.name}") for source in sources)
    write_new_files({own: sources[1]} if parts.is_file() else {parts: sources[0], own: sources[1]})
    return parts, own
