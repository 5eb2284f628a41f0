"""The running game: what we can ask of it, and what it tells us meanwhile."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from deckbuilder.errors import Problem, ProblemError, printable
from deckbuilder.lua.bundle import read_bundle
from deckbuilder.lua.literals import to_lua
from deckbuilder.tts.editor.framing import Junk, Message
from deckbuilder.tts.editor.link import Link
from deckbuilder.tts.save.stamps import STAMPED_NOTES, game_of

Report = Callable[[str | Problem], None]

ANSWER_SECONDS = 10.0
RELOAD_SECONDS = 60.0

_GLOBAL = "-1"
# The same number means one thing to the game and another from it.
_GET_SCRIPTS, _SAVE_AND_PLAY, _RUN = 0, 1, 3
_SCRIPTS, _PRINT, _ERROR, _RETURN = 1, 2, 3, 5
_LONGEST_TEXT = 4000
_PLACE = re.compile(r"[\w.-]{1,40}:\((\d{1,9}),[\d,-]+\)")
# It only reads, and answers even if it fails. Its label tells the answer from any other.
_READ_STAMP = """\
local worked, description = pcall(function()
  for _, object in ipairs(getObjects()) do
    if not object.isDestroyed() and object.getGMNotes() == {notes} then
      return object.getDescription()
    end
  end
  for _, object in ipairs(getObjects()) do
    if not object.isDestroyed() and object.type == "Hand" and object.getDescription() ~= "" then
      return object.getDescription()
    end
  end
  return ""
end)
return {label} .. (worked and ("=" .. description) or "failed")
"""


class RunningGame:
    """`script` and `interface` are Global's, as last heard of. `roots` are the bundler's, for naming our files."""

    def __init__(self, link: Link, roots: Mapping[str, Path], report: Report) -> None:
        self.script = self.interface = self.save_path = ""
        self.errors = 0
        self.our_id: str | None = None
        self._link, self._roots, self._report = link, roots, report
        self._bundle = read_bundle("")
        self._questions = 0

    @property
    def is_ours(self) -> bool:
        return self.our_id is not None and game_of(self.script) == self.our_id

    def runs(self, script: str, interface: str) -> bool:
        return (_bare(self.script), _bare(self.interface)) == (_bare(script), _bare(interface))

    def listen(self, seconds: float) -> bool:
        """Show what the game says in this time; True if it loaded a save."""
        return _SCRIPTS in {message.number for message in self._hear(seconds)}

    def fetch_scripts(self) -> None:
        self.listen(0)
        self._link.send(_GET_SCRIPTS)
        if not any(message.number == _SCRIPTS for message in self._hear(ANSWER_SECONDS)):
            message = (
                f"The program on port {self._link.game_port} did not answer on port {self._link.editor_port} "
                f"within {ANSWER_SECONDS:g} seconds, so nothing was pushed."
            )
            raise ProblemError(Problem(message, suggestion="Load the mod as the host, and let it finish loading."))

    def stamped_description(self) -> str | None:
        """The words on the object that has the table's stamp: empty if it is not there, None if we are not told."""
        if not self.script.strip():
            return ""  # The game runs no Lua for a Global that has no script, and none of our tables is like that.
        self._questions += 1
        label = f"deckbuilder {self._questions}:"
        question = _READ_STAMP.format(notes=to_lua(STAMPED_NOTES), label=to_lua(label))
        self._link.send(_RUN, guid=_GLOBAL, script=question, returnID=self._questions)
        for message in self._hear(ANSWER_SECONDS):
            if message.number == _RETURN and (answer := message.text("returnValue")).startswith(label):
                return answer.partition("=")[2] if answer.startswith(f"{label}=") else None
        return None

    def replace_scripts(self, script: str, interface: str) -> None:
        """Both, always: the game deletes whichever is left out."""
        self.listen(0)
        states = [{"name": "Global", "guid": _GLOBAL, "script": script, "ui": interface}]
        self._link.send(_SAVE_AND_PLAY, scriptStates=states)
        # An error in loading may come before the news that the script is loaded.
        self._adopt(script, interface)
        for message in self._hear(RELOAD_SECONDS):
            if message.number == _SCRIPTS and _bare(self.script) == _bare(script):
                return
        text = f"The script was sent, but the game did not report loading it within {RELOAD_SECONDS:g} seconds."
        raise ProblemError(Problem(text, suggestion="Look at the game's chat for the reason."))

    def _adopt(self, script: str, interface: str) -> None:
        self.script, self.interface, self._bundle = script, interface, read_bundle(script, self._roots)

    def _hear(self, seconds: float) -> Iterator[Message]:
        for item in self._link.receive(seconds):
            if isinstance(item, Junk):
                self._ignore(item.what)
                continue
            if item.number == _SCRIPTS:
                states = item.fields.get("scriptStates")
                if not isinstance(states, list):
                    self._ignore("a message that should list scripts")
                    continue
                listed = (Message(_SCRIPTS, state) for state in states if isinstance(state, dict))
                state = next((state for state in listed if state.text("guid") == _GLOBAL), Message(_SCRIPTS, {}))
                self._adopt(state.text("script"), state.text("ui"))
                self.save_path = item.text("savePath")
            elif item.number == _PRINT:
                self._report(f"game: {self._explain(_shown(item.text('message')))}")
            elif item.number == _ERROR:
                self.errors += 1
                self._report(self._problem(item))
            yield item

    def _ignore(self, what: str) -> None:
        self._report(Problem(f"Ignored {what}, sent to port {self._link.editor_port}.", severity="warning"))

    def _explain(self, text: str) -> str:
        if not self.is_ours:
            return text
        return _PLACE.sub(lambda place: printable(str(self._bundle.locate(int(place[1])) or place[0])), text)

    def _problem(self, message: Message) -> Problem:
        prefix, error = _shown(message.text("errorMessagePrefix")), _shown(message.text("error"))
        if message.text("guid") != _GLOBAL or not self.is_ours:
            return Problem(prefix + error)
        place = _PLACE.match(error)
        if not place or not (position := self._bundle.locate(int(place[1]))):
            return Problem(prefix + self._explain(error))
        return Problem(prefix + self._explain(error[place.end() :].lstrip(": ")), position)


def _bare(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def _shown(text: str) -> str:
    """Harmless and of a readable length. Later lines are indented, so that none can pass for one of ours."""
    rest = f"... ({len(text) - _LONGEST_TEXT:,} more characters)" if len(text) > _LONGEST_TEXT else ""
    return printable(text[:_LONGEST_TEXT].replace("\r\n", "\n")).replace("\n", "\n      ") + rest
