"""What has changed in the cards since a git revision. A name from the page is never taken for a folder."""

import re
import threading
from contextlib import ExitStack
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from deckbuilder.catalogue.models import Card
from deckbuilder.changes.comparison import CardChange, Difference, compare
from deckbuilder.changes.editions import Edition, open_earlier
from deckbuilder.changes.repository import NoRepositoryError, Repository
from deckbuilder.errors import Problem, ProblemError
from deckbuilder.game import CheckedGame
from deckbuilder.studio.gallery import Entry, Side, entry_as_json, in_words
from deckbuilder.studio.server import Request, Response, Route
from deckbuilder.studio.watched_game import WatchedGame

_COMMITS_OFFERED, _TAGS_OFFERED = 15, 10
# Matching takes time by the square of this.
_MOST_WORDS_MATCHED = 1000


class ChangesView:
    """One revision is kept open, since its pictures are drawn from a temporary copy as the page asks for them."""

    def __init__(self, watched: WatchedGame) -> None:
        self._game = watched
        self._lock = threading.Lock()
        self._copy = ExitStack()
        self._earlier: tuple[str, Edition] | None = None
        self._answer: tuple[CheckedGame, dict[str, Any]] | None = None
        self._sides: dict[str, Side] = {}

    def routes(self) -> list[Route]:
        return [Route("GET", "/api/revisions", self._revisions), Route("GET", "/api/changes", self._changes)]

    def side(self, key: str) -> Side | None:
        return self._sides.get(key)

    def close(self) -> None:
        with self._lock:
            self._copy.close()

    def _repository(self) -> Repository:
        try:
            return Repository(self._game.folder.root)
        except NoRepositoryError as error:
            message = f"There is no earlier version to compare with, because {error.problems[0].message}."
            advice = "Without git, keep a copy of the game's folder, and run 'deckbuilder diff' on that."
            raise ProblemError(Problem(message, suggestion=advice)) from None

    def _revisions(self, _: Request) -> Response:
        try:
            repository = self._repository()
            tags, commits = repository.recent_tags(_TAGS_OFFERED), repository.recent_commits(_COMMITS_OFFERED)
        except ProblemError:
            tags = commits = []  # Choosing a revision says why.
        return Response.json({"tags": [tag._asdict() for tag in tags], "commits": [one._asdict() for one in commits]})

    def _changes(self, request: Request) -> Response:
        name, repository = request.query.get("since", ""), self._repository()
        if not (commit := repository.commit(name)):
            unknown = f"Git knows no revision '{name}'. Name a tag, a branch or a commit."
            raise ProblemError(Problem(unknown if repository.commit("HEAD") else "Nothing has been committed yet."))
        with self._lock:
            if not (game := self._game.checked().game) or self._game.closed.is_set():
                return Response.json({"message": "The changes will follow when the mistakes are mended."})
            if not self._earlier or self._earlier[0] != commit:
                self._earlier, self._answer, self._sides = None, None, {}
                self._copy.close()
                self._earlier = commit, self._copy.enter_context(open_earlier(name, game, only_revision=True))
            if not self._answer or self._answer[0] is not game:
                self._answer = game, self._compared(self._earlier[1], game)
            return Response.json(self._answer[1])

    def _compared(self, old: Edition, game: CheckedGame) -> dict[str, Any]:
        comparison = compare(old, Edition.of(game))
        return {
            "cards": [self._change(change, old) for change in comparison.cards],
            "settings": [_difference(setting) for setting in comparison.settings],
        }

    def _change(self, change: CardChange, old: Edition) -> dict[str, Any]:
        fields = list(change.fields)
        if change.old and change.new and change.old_count != change.new_count:
            fields.append(Difference("count", change.old_count, change.new_count))
        return {
            "id": change.card.id,
            "change": "added" if not change.old else "changed" if change.new else "removed",
            "fields": [_difference(field) for field in fields],
            "face": change.face,
            "back": change.back,
            "onlyBack": change.is_only_the_back,
            "before": change.old and self._before(change.old, old, is_piece=change.is_piece),
        }

    def _before(self, card: Card, old: Edition, *, is_piece: bool) -> dict[str, Any]:
        entry = Entry(card, f"removed {card.id}", stale=False, back_stale=False, is_piece=is_piece)
        if card.id not in old.undrawable:
            renderer = old.renderer
            face, back = (Side.of(side(card), card, renderer) for side in (renderer.face_scene, renderer.back_scene))
            self._sides |= {face.key: face, back.key: back}
            entry = replace(entry, face=face, back=back)
        return entry_as_json(entry, old.catalogue.folder) | {"place": None}


def _difference(difference: Difference) -> dict[str, Any]:
    """`old` and `new` are runs of text, in which every second run is one that differs."""
    old, new = (re.findall(r"\w+|\W", in_words(value)) for value in (difference.old, difference.new))
    runs: tuple[list[str], list[str]] = ([""], [""])
    is_short = max(len(old), len(new)) <= _MOST_WORDS_MATCHED
    alike = SequenceMatcher(str.isspace, old, new, autojunk=False).get_matching_blocks() if is_short else []
    for side, words in enumerate((old, new)):
        done = 0
        for start, length in [*((block[side], block.size) for block in alike if block.size), (len(words), 0)]:
            runs[side].extend(("".join(words[done:start]), "".join(words[start : start + length])))
            done = start + length
    return {"name": difference.name, "old": runs[0], "new": runs[1]}
