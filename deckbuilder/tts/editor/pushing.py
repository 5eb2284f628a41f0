"""Sending a mod's script to the running game, once or on each save."""

import queue
import threading
from collections.abc import Callable
from pathlib import Path

from deckbuilder.errors import Position, Problem, ProblemError, printable, shown_path
from deckbuilder.resources import GameFolder
from deckbuilder.tts.editor.game import Report, RunningGame
from deckbuilder.tts.editor.loaded_save import keep_copy, keeping_ownership
from deckbuilder.tts.save.mod import Mod
from deckbuilder.tts.save.stamps import game_of, stamp_in
from deckbuilder.watching import changes

# Long enough for what `onLoad` has to say.
LINGER_SECONDS = 2.0

_LOAD_AGAIN = "A push cannot change those: run 'install', then load the save again in Games > Save & Load."


class Pusher:
    """`make` assembles the mod as its files now are, with pictures of the format that it is given."""

    def __init__(self, game: RunningGame, make: Callable[[str], Mod], report: Report, *, force: bool = False) -> None:
        self._game, self._make, self._report, self._force = game, make, report, force
        self._image_format = "jpg"
        self._stamp: str | None = None
        self._has_pushed = self._is_stale = False

    def once(self) -> None:
        self._push()
        self._game.listen(LINGER_SECONDS)

    def watch(self, folder: GameFolder) -> None:
        """Push now and after each save, until interrupted."""
        stop = threading.Event()
        bursts = changes(folder, stop)
        saves: queue.SimpleQueue[Exception | None] = queue.SimpleQueue()

        def notice_saves() -> None:
            try:
                for _ in bursts:
                    saves.put(None)
            except Exception as error:
                saves.put(error)

        watcher = threading.Thread(target=notice_saves, daemon=True)
        watcher.start()
        try:
            self._attempt(self._push)
            self._report("Watching for changes. Press Ctrl-C to stop.")
            while True:
                if self._game.listen(0.05):
                    self._attempt(self._look_at_new_table)
                if waiting := [saves.get() for _ in range(saves.qsize())]:
                    if failure := waiting[-1]:
                        raise failure
                    self._attempt(self._push)
        finally:
            stop.set()
            watcher.join(2)

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except ProblemError as error:
            for problem in error.problems:
                self._report(problem)
        except BrokenPipeError:
            raise
        except OSError as error:
            # An editor may hold a file, or take it away, for a moment while it saves.
            position = Position(Path(error.filename)) if isinstance(error.filename, str) else None
            self._report(Problem(f"{error.strerror or error}.", position))

    def _push(self) -> None:
        mod, game = self._assemble(), self._game
        for warning in mod.warnings:
            self._report(warning)
        game.fetch_scripts()
        if not (game.is_ours or self._force):
            raise ProblemError(_another_mod(mod, game.script))
        # Asked first, while the table is at rest and its script is known to have loaded.
        description = game.stamped_description()
        if not (game.is_ours or self._force):  # Another save was loaded while we waited.
            raise ProblemError(_another_mod(mod, game.script))
        if self._has_pushed and game.runs(mod.script, mod.interface):
            self._report("The game has this script and UI already.")
        else:
            if not self._has_pushed:
                message = "The game writes this script into the loaded save's file, and unsaved play is lost."
                self._report(Problem(message, severity="warning"))
            if self._force and (game.script.strip() or game.interface.strip()):
                copy = keep_copy(game.script, game.interface)
                self._report(f"Kept a copy of the script and UI that this replaces, in {shown_path(copy)}")
            # Leave to replace one mod is not leave to replace whichever is loaded next.
            self._has_pushed, self._force = True, False
            with keeping_ownership(game.save_path, mod.catalogue.id):
                game.replace_scripts(mod.script, mod.interface)
            self._report(f"Pushed the script and UI of {printable(mod.catalogue.name)}.")
        self._compare_tables(description)

    def _assemble(self) -> Mod:
        mod = self._make(self._image_format)
        if not mod.script:
            message = f"{mod.catalogue.name} has no script to push."
            raise ProblemError(Problem(message, suggestion="Run 'install', and load the save to see its cards."))
        self._game.our_id, self._stamp = mod.catalogue.id, mod.stamp
        return mod

    def _look_at_new_table(self) -> None:
        if self._game.is_ours:
            self._compare_tables(self._game.stamped_description())

    def _compare_tables(self, description: str | None) -> None:
        if description is None:
            message = "The game did not say which cards it has. Have the art, the cards or the table's plan changed?"
            self._report(Problem(message, suggestion=_LOAD_AGAIN, severity="warning"))
            return
        loaded = stamp_in(description)
        if loaded and (image_format := loaded.partition("-")[0]) != self._image_format:
            self._image_format, self._stamp = image_format, None
        if self._stamp is None:
            self._assemble()
        was_stale, self._is_stale = self._is_stale, loaded != self._stamp
        if self._is_stale:
            message = "The art, the cards, the table's plan or the notebook differ from those of the loaded save."
            self._report(Problem(message, suggestion=_LOAD_AGAIN, severity="warning"))
        elif was_stale:
            self._report("The loaded save is up to date.")


def _another_mod(mod: Mod, script: str) -> Problem:
    if other := game_of(script):
        found = f"the script of '{other}'"
    else:
        found = "the script of a different mod" if script.strip() else "a table with no Global script"
    message = f"The game is running {found}, not {mod.catalogue.name}, so nothing was pushed."
    return Problem(message, suggestion="Run 'install' and load that save, or use --force to replace the script and UI.")
