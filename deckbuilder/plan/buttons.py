"""A table's buttons: from the sentences in `table.yaml` to the actions of the tool's own script."""

from collections.abc import Iterator, Mapping, Sequence
from math import atan2
from typing import Any

from deckbuilder.cache import digest
from deckbuilder.catalogue.models import Catalogue
from deckbuilder.errors import Problem, ProblemError, suggest
from deckbuilder.plan.actions import Action, Button, Step
from deckbuilder.plan.file import ButtonEntry
from deckbuilder.plan.inventory import is_scripted, plan_as_data
from deckbuilder.plan.models import Place, Plan
from deckbuilder.plan.sentences import Sentence, read_sentence
from deckbuilder.readers.document import Document
from deckbuilder.readers.spelling import fold, match

MOST_CARDS = 100
MOST_VALUE = 999_999
_LONGEST_LABEL = 40
_HAND = ("hand", "hands")


def read_buttons(
    catalogue: Catalogue, entries: Mapping[str, list[str] | ButtonEntry], document: Document, plan: Plan
) -> tuple[tuple[Button, ...], list[Problem]]:
    if is_scripted(catalogue):
        return (), list(_beside_a_script(bool(entries), document, plan))
    if not entries:
        return (), []
    problems: list[Problem] = []
    sentences: dict[str, list[Sentence]] = {}
    for label, entry in entries.items():
        path, texts = (
            (["buttons", label], entry) if isinstance(entry, list) else (["buttons", label, "steps"], entry.steps)
        )
        position = document.position(["buttons", label], key=True)
        if not 0 < len(label.strip()) <= _LONGEST_LABEL:
            problems.append(Problem(f"A button's label must have 1 to {_LONGEST_LABEL} characters.", position))
        if not texts:
            problems.append(Problem("This button has no steps.", position, suggestion="Add one, like 'shuffle deck'."))
        sentences[label] = []
        for index, text in enumerate(texts):
            try:
                sentences[label].append(read_sentence(text, document.position([*path, index])))
            except ProblemError as error:
                problems += error.problems

    table = _Table(plan, [sentence for listed in sentences.values() for sentence in listed])
    buttons = []
    for label, entry in entries.items():
        each_seat = not isinstance(entry, list) and entry.each_seat
        steps: list[Step] = []
        for sentence in sentences[label]:
            try:
                steps.append(table.step(sentence, each_seat=each_seat))
            except ProblemError as error:
                problems += error.problems
        buttons.append(Button(label, tuple(steps), each_seat or any(step.who == "presser" for step in steps)))
    return tuple(buttons), problems


def _beside_a_script(has_buttons: bool, document: Document, plan: Plan) -> Iterator[Problem]:
    if has_buttons:
        message = "'buttons' is for a game with no script of its own, and this one has a script."
        yield Problem(message, document.position(["buttons"], key=True), suggestion="Remove one of the two.")
    if shuffled := next((place for place in plan.places if place.shuffle), None):
        message = "'shuffle' does nothing in a game that has a script of its own."
        yield Problem(message, shuffled.position, suggestion="Shuffle in the script.", severity="warning")


def _refusal(sentence: Sentence, message: str, advice: str | None = None) -> ProblemError:
    return ProblemError(Problem(message, sentence.position, suggestion=advice))


def _takes_cards(place: Place) -> bool:
    return not (place.die or place.piece or place.bag or place.pdf) and place.counter is None


class _Table:
    """Looks up the names in sentences. A seat's place has the name that its pattern gives it, and a row its own."""

    def __init__(self, plan: Plan, sentences: Sequence[Sentence]) -> None:
        self._plan = plan
        self._named: dict[str, list[Place]] = {}
        for place in plan.places:
            parts = place.id.split(".")[1 if place.seat else 0 :]
            for length in range(1, len(parts) + 1):
                self._named.setdefault(".".join(parts[:length]), []).append(place)
        # Where the table and the seats both have a name, it is the seats'.
        for name, places in self._named.items():
            self._named[name] = [place for place in places if place.seat] or places
        self._named |= {place.id: [place._replace(seat=None)] for place in plan.places if place.seat}
        drawn_from = [sentence.source for sentence in sentences if sentence.verb in ("deal", "draw", "fill")]
        self._decks = {place.id for name in drawn_from for place in self._lookup(name)}
        self._clockwise = sorted(plan.seats, key=lambda seat: atan2(seat.footprint.x, seat.footprint.z))

    def _lookup(self, name: str) -> list[Place]:
        for spelling in (name, fold(name).removeprefix("the_")):
            if found := match(spelling, self._named):
                return self._named[found]
        return []

    def _places(self, sentence: Sentence, name: str) -> list[Place]:
        if not (places := self._lookup(name)):
            short = [known for known in self._named if "." not in known]
            raise _refusal(sentence, f"There is no place '{name}'.", suggest(name, short))
        return places

    def _card_places(self, sentence: Sentence, name: str, seat: str | None) -> list[Place]:
        places = [place for place in self._places(sentence, name) if _takes_cards(place)]
        if not places:
            raise _refusal(sentence, f"'{name}' is not a place for cards.", "Name a pile, or a place that is empty.")
        return [place for place in places if place.seat in (None, seat)]

    def _pile(self, sentence: Sentence, name: str, seat: str | None) -> Place | None:
        """None for a seat whose pattern lacks it."""
        places = self._card_places(sentence, name, seat)
        if len(places) > 1:
            example = places[0].id.removeprefix(f"{seat}.")
            raise _refusal(sentence, f"'{name}' is several places, and this step needs one.", f"Try '{example}'.")
        return places[0] if places else None

    def step(self, sentence: Sentence, *, each_seat: bool) -> Step:
        if sentence.verb == "put":
            return self._putting_back()
        if sentence.verb == "pass":
            return self._passing(sentence)
        is_dealt = sentence.verb in ("deal", "draw")
        if is_dealt and not 1 <= sentence.number <= MOST_CARDS:
            raise _refusal(sentence, f"A step can {sentence.verb} 1 to {MOST_CARDS} cards.")
        names = (sentence.source, sentence.target, sentence.refill)
        by_seat = is_dealt or _is_of_hand(sentence) or any(place.seat for name in names for place in self._lookup(name))
        seats = [seat.colour for seat in self._clockwise] if by_seat else [None]
        actions = tuple(action for seat in seats for action in self._actions(sentence, seat))
        if any(action.source and action.source in (action.target, action.refill) for action in actions):
            raise _refusal(sentence, "This step moves cards to the place that they come from.")
        rounds = sentence.number if is_dealt else 1
        if sentence.verb == "deal" or (sentence.verb == "fill" and not each_seat):
            return Step(actions, "seated", rounds)
        return Step(actions, "presser" if each_seat or is_dealt else "all", rounds)

    def _actions(self, sentence: Sentence, seat: str | None) -> Iterator[Action]:
        if sentence.verb == "set":
            yield from self._settings(sentence, seat)
        elif sentence.verb == "shuffle" and not sentence.target:
            for place in self._card_places(sentence, sentence.source, seat):
                yield Action("shuffle", seat, target=place.id)
        elif sentence.verb in ("shuffle", "discard"):
            yield from self._clearings(sentence, seat)
        elif source := self._pile(sentence, sentence.source, seat):
            refill = self._pile(sentence, sentence.refill, seat) if sentence.refill else None
            draw = Action("draw", seat, source.id, refill=refill.id if refill else None)
            if sentence.verb != "fill":
                yield draw
                return
            for place in self._card_places(sentence, sentence.target, seat):
                yield draw._replace(verb="lay", target=place.id, face_down=sentence.face == "down")

    def _clearings(self, sentence: Sentence, seat: str | None) -> Iterator[Action]:
        is_hand = _is_of_hand(sentence)
        sources = [None] if is_hand else [place.id for place in self._card_places(sentence, sentence.source, seat)]
        if not (target := self._pile(sentence, sentence.target, seat)):
            return
        is_deck = bool(target.pile or target.id in self._decks) and not target.face_up
        face_down = sentence.verb == "shuffle" or (sentence.face == "down" if sentence.face else is_deck)
        for source in sources:
            yield Action("discard", seat, source, target.id, face_down=face_down)
        if sentence.verb == "shuffle":
            yield Action("recycle", seat, target=target.id)

    def _settings(self, sentence: Sentence, seat: str | None) -> Iterator[Action]:
        counters = [place for place in self._places(sentence, sentence.target) if place.counter is not None]
        if not counters:
            raise _refusal(sentence, f"'{sentence.target}' is not a counter.", "Give that place 'counter: 0'.")
        if abs(sentence.number) > MOST_VALUE:
            raise _refusal(sentence, f"A counter can be set from {-MOST_VALUE} to {MOST_VALUE}.")
        for place in counters:
            if place.seat in (None, seat):
                yield Action("set", seat, target=place.id, value=sentence.number)

    def _passing(self, sentence: Sentence) -> Step:
        name = fold(sentence.source).removeprefix("the_")
        markers = [place for place in self._plan.places if place.piece and fold(place.piece) == name]
        markers = markers or self._places(sentence, sentence.source)
        if len(markers) > 1 or not markers[0].piece or markers[0].stack:
            advice = "Name a piece that is on the table once, or its place."
            raise _refusal(sentence, f"'{sentence.source}' is not one piece.", advice)
        places = self._card_places(sentence, sentence.target, None) or self._places(sentence, sentence.target)
        stops = [place for seat in self._clockwise for place in places if place.seat == seat.colour]
        if not stops or len({place.seat for place in stops}) < len(stops):
            advice = "Add an empty place for the piece to the seats' pattern, and name that."
            raise _refusal(sentence, f"'{sentence.target}' is not one place of each seat.", advice)
        return Step((Action("pass", source=markers[0].id, stops=tuple(place.id for place in stops)),))

    def _putting_back(self) -> Step:
        places = self._plan.places
        piles = [Action("restack", target=place.id) for place in places if place.pile or place.stack]
        counters = [Action("set", target=one.id, value=one.counter) for one in places if one.counter is not None]
        return Step((Action("collect"), *piles, *counters))


def _is_of_hand(sentence: Sentence) -> bool:
    return (
        sentence.verb in ("discard", "shuffle")
        and fold(sentence.source).removeprefix("the_") in _HAND
        and bool(sentence.target)
    )


def _step_as_data(step: Step) -> dict[str, Any]:
    actions = [{key: value for key, value in one._asdict().items() if value not in (None, ())} for one in step.actions]
    return {"actions": actions, "who": step.who, "rounds": step.rounds}


def _buttons_as_data(plan: Plan) -> dict[str, Any]:
    """A saved game goes on with a press only if the `edition` is the same."""
    opening = Step(tuple(Action("shuffle", target=place.id) for place in plan.places if place.shuffle))
    buttons = [
        {"label": button.label, "is_personal": button.is_personal, "steps": list(map(_step_as_data, button.steps))}
        for button in plan.buttons
    ]
    edition = digest(repr((opening, [button.steps for button in plan.buttons])).encode())[:12]
    return {"buttons": buttons, "opening": {"steps": [_step_as_data(opening)]}, "edition": edition}


def _names(catalogue: Catalogue, plan: Plan) -> dict[str, Any]:
    """In a translation, a message calls a place by its label, since its id is in the designer's language."""
    if not catalogue.lang:
        return {}
    actions = [action for button in plan.buttons for step in button.steps for action in step.actions]
    ids = {action.target if action.verb == "set" else action.source for action in actions if action.verb != "discard"}
    places = (place for place in plan.places if place.id in ids)
    return {
        "names": {place.id: place.label or catalogue.language.word(place.title, place.position) for place in places}
    }


def script_data(catalogue: Catalogue, plan: Plan) -> dict[str, Any]:
    """What a script may require: the `plan` and, if it is the tool's own script, the `button_steps`."""
    steps = {} if is_scripted(catalogue) else {"button_steps": _buttons_as_data(plan) | _names(catalogue, plan)}
    return {"plan": plan_as_data(catalogue, plan), **steps}
