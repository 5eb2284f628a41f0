"""One side of a comparison."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from deckbuilder.catalogue.models import Card, Catalogue
from deckbuilder.changes.revisions import game_at
from deckbuilder.errors import Problem, ProblemError, has_errors
from deckbuilder.files import with_home
from deckbuilder.game import CheckedGame
from deckbuilder.plan.inventory import counts_in_set
from deckbuilder.plan.load import load_plan
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import CATALOGUE_NAME, GameFolder, bundled_games, find_game
from deckbuilder.validation import check


@dataclass(frozen=True)
class Edition:
    """`counts` is the copies in a whole set. `game` is None, and cards may be `undrawable`, only beside errors."""

    label: str
    renderer: Renderer
    counts: Mapping[str, int]
    game: CheckedGame | None
    undrawable: frozenset[str] = frozenset()

    @classmethod
    def of(cls, game: CheckedGame, label: str = "now") -> Self:
        return cls(label, game.renderer, counts_in_set(game.catalogue, game.plan), game)

    @property
    def catalogue(self) -> Catalogue:
        return self.renderer.catalogue

    @property
    def cards(self) -> dict[str, Card]:
        """Pieces too."""
        return {card.id: card for card in (*self.catalogue.cards, *self.catalogue.pieces)}

    def with_heading(self, **changes: Any) -> Self:
        """The same cards, drawn under another name or version."""
        catalogue = replace(self.catalogue, **changes)
        return self if catalogue == self.catalogue else replace(self, renderer=Renderer(catalogue, use_cache=False))


@contextmanager
def open_earlier(
    name: str, game: CheckedGame, *, use_cache: bool = True, only_revision: bool = False
) -> Iterator[Edition]:
    """`name` is another game, or else a git revision of `game`. It is read in the same language.

    It cannot be drawn after the block. The past cannot be mended, so errors in its script or its table are let pass.
    """
    now = game.catalogue
    is_folder = not only_revision and is_game(name)
    with nullcontext(find_game(name)) if is_folder else game_at(now.folder, name) as folder:
        result = check(folder, lang=now.lang, may_be_new=True, use_cache=use_cache)
        if not (result.catalogue and result.renderer) or result.catalogue_has_errors:
            errors = (problem for problem in result.problems if problem.severity == "error")
            raise ProblemError(Problem(f"The earlier game, '{name}', cannot be read."), *errors)
        catalogue = result.catalogue
        cards = (*catalogue.cards, *catalogue.pieces)
        plan = result.game.plan if result.game else load_plan(catalogue, result.renderer.scenes)[0]
        counts = counts_in_set(catalogue, plan) if plan else {card.id: card.count for card in cards}
        faulty = (card.id for card, checked in zip(cards, result.cards, strict=False) if has_errors(checked.problems))
        edition = Edition(name, result.renderer, counts, result.game, frozenset(faulty))
        if _is_named_by_folder(folder) and _is_named_by_folder(now.folder):
            # A copy of a folder must have another name, which is no change to the game.
            piles = (replace(pile, name=now.name) if pile.name == catalogue.name else pile for pile in catalogue.piles)
            edition = edition.with_heading(id=now.id, name=now.name, piles=tuple(piles))
        yield edition


def is_game(name: str) -> bool:
    """Any other name may be a revision."""
    path = Path(with_home(name))
    try:
        return name in bundled_games() or (bool(name) and (path.is_file() or (path / CATALOGUE_NAME).is_file()))
    except OSError:
        return False  # Such as `HEAD@{2 days ago}` or `:/text`, which Windows takes for no path.


def _is_named_by_folder(folder: GameFolder) -> bool:
    document = read_yaml(folder.catalogue)
    return not (document.node(["name"]) or document.node(["id"]))
