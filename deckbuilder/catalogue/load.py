"""Reads a game's catalogue, finding every problem in one pass."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice

from deckbuilder.catalogue import declarations
from deckbuilder.catalogue.deck import check_counts, guess_cards, settle_ids
from deckbuilder.catalogue.declarations import MAX_CARDS
from deckbuilder.catalogue.effects import DeclaredEffects, EffectFinder, has_effects_field, settle_effects
from deckbuilder.catalogue.entries import DEFAULT_PILE, Entry, EntryReader
from deckbuilder.catalogue.ids import game_id_from
from deckbuilder.catalogue.keywords import read_keywords
from deckbuilder.catalogue.models import Card, Catalogue, Pile
from deckbuilder.catalogue.reading import Keys, Reader, untyped
from deckbuilder.catalogue.theme import read_theme
from deckbuilder.catalogue.translations import Wanted, translate
from deckbuilder.catalogue.values import Values
from deckbuilder.errors import Position, Problem, ProblemError, has_errors
from deckbuilder.readers.document import MAX_PROBLEMS, Node
from deckbuilder.readers.spelling import described
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.resources import GameFolder

FORMAT = 1
MAX_VERSION_LENGTH = 40
_MAX_GUESSES = 2000
_QUICKLY_READ = 2000
_DECLARATIONS = ("rules", "colours", "piles", "kinds", "words")
_KEYS = (
    "format",
    "id",
    "name",
    "version",
    "description",
    "theme",
    *_DECLARATIONS,
    "keywords",
    "source",
    "cards",
    "pieces",
    "translations",
)


def load_catalogue(
    folder: GameFolder, *, lang: str | None = None, find_effects: EffectFinder | None = None, may_be_new: bool = False
) -> tuple[Catalogue | None, list[Problem]]:
    """The catalogue of the usable cards, even beside errors; None only if the file as a whole is unusable.

    Without `find_effects`, the game is taken to declare no effects. With `may_be_new`, it need not have `lang` yet.
    """
    wanted = None if lang is None else Wanted(lang, may_be_new)
    catalogue, problems = _load(folder, wanted, None)
    # The rules need a catalogue to load, and what they declare decides how its cards are read.
    if catalogue and find_effects and _may_have_effects(catalogue, problems) and (declared := find_effects(catalogue)):
        return _load(folder, wanted, declared)
    return catalogue, problems


def _may_have_effects(catalogue: Catalogue, problems: list[Problem]) -> bool:
    """They may have been taken for a spreadsheet's text, or for a key that the card's kind lacks."""
    return bool(catalogue.source) or has_errors(problems) or has_effects_field(catalogue)


def _load(
    folder: GameFolder, lang: Wanted | None, effects: DeclaredEffects | None
) -> tuple[Catalogue | None, list[Problem]]:
    try:
        document = read_yaml(folder.catalogue)
    except ProblemError as error:
        return None, list(error.problems)
    reader = Reader(document)
    catalogue = _read(reader, folder, lang, effects) if _is_known_format(reader) else None
    # A slip in an anchor or a default is met once for each card that uses it.
    first: dict[tuple[Position | None, str], Problem] = {}
    for problem in (*document.problems, *reader.problems):
        first.setdefault((problem.position, problem.message), problem)
    return catalogue, sorted(first.values(), key=_place)


def _place(problem: Problem) -> tuple[str, int, int]:
    if position := problem.position:
        return str(replace(position, line=0, column=0)), position.line, position.column
    return "", 0, 0


def _is_known_format(reader: Reader) -> bool:
    root = reader.document.root
    if not isinstance(root.value, dict):
        message = f"A catalogue is a group of keys, but this file holds {described(root.value)}."
        reader.report(root, message, "Start with a line 'cards:', and list the cards under it.")
        return False
    node = reader.document.node(["format"])
    if node is None or (version := untyped(node, setting=True)) == FORMAT:
        return True
    if isinstance(version, int | float) and version > FORMAT:
        message = f"This catalogue is in format {version}, and this deckbuilder reads only format {FORMAT}."
        reader.report(node, message, "Upgrade deckbuilder.")
    else:
        reader.report(node, f"Unknown format: {described(version)}.", f"Write 'format: {FORMAT}'.")
    return False


def _read(reader: Reader, folder: GameFolder, lang: Wanted | None, effects: DeclaredEffects | None) -> Catalogue | None:
    root = reader.document.root
    keys = reader.keys(root, "The catalogue", _KEYS)
    name = reader.text(keys.get("name"), "name")
    game_id = reader.identifier(keys.get("id"), "id")
    description = reader.text(keys.get("description"), "description")
    version = _read_version(reader, keys.get("version"))

    before = len(reader.problems)
    rules = declarations.read_rules(reader, keys.get("rules"))
    colours = declarations.read_colours(reader, keys.get("colours"))
    values = Values(folder, colours if colours or keys.lacks("colours") else None)
    piles = declarations.read_piles(reader, keys.get("piles"))
    kinds = declarations.read_kinds(reader, keys.get("kinds"), piles, values)
    words = declarations.read_words(reader, keys.get("words"))
    doubtful = len(reader.problems) > before or not keys.misspelt.isdisjoint(_DECLARATIONS)

    if all(keys.lacks(key) or (keys.get(key) or root).value == [] for key in ("source", "cards", "pieces")):
        reader.report(root, "The catalogue has no cards.", "List them under 'cards:', such as '- Ace of Spades'.")
        return None
    entry_reader = EntryReader(values, kinds, piles, has_effects=effects is not None)
    entries = _read_entries(reader, entry_reader, keys, "cards")
    pieces = _read_entries(reader, entry_reader, keys, "pieces")
    source = None
    if node := keys.get("source"):
        from deckbuilder.catalogue.spreadsheet.source import read_source

        source, rows = read_source(reader, node, entry_reader)
        entries = None if entries is None or rows is None else rows + entries
    if entries is None or "source" in keys.misspelt:
        return None
    taken: dict[str, Card] = {}
    entries = settle_ids(entries, taken, reader.problems)
    pieces = settle_ids(pieces or [], taken, reader.problems)
    positions = _positions(reader, keys)
    if (total := sum(entry.card.count for entry in (*entries, *pieces))) > MAX_CARDS:
        reader.problems.append(Problem(f"There are {total:,} cards; the limit is {MAX_CARDS:,}.", positions["cards"]))
        return None
    reader.problems += check_counts(entries, kinds, positions)

    cards = _usable(entries)
    guesses = tuple(islice(guess_cards(entries, kinds, colours), _MAX_GUESSES))
    name = name or game_id or folder.root.name or "Cards"
    catalogue = Catalogue(
        folder=folder,
        id=game_id or game_id_from(name),
        name=name,
        description=description or "",
        version=version,
        colours=colours,
        piles=_piles(piles, [entry.card for entry in entries], name),
        rules=rules,
        cards=cards,
        pieces=_usable(pieces),
        kinds=kinds,
        words=words,
        keywords=read_keywords(reader, keys.get("keywords")),
        source=source,
        positions=positions,
        guesses=guesses,
        unusable=tuple(entry.card for entry in (*entries, *pieces) if not entry.usable),
        doubtful=doubtful or len(guesses) == _MAX_GUESSES,
        theme=read_theme(reader, keys.get("theme"), (entry.card for entry in (*entries, *pieces))),
    )
    if effects and effects.takes_amount:
        catalogue = settle_effects(catalogue, effects, reader.problems)
    if lang is None:
        return catalogue
    written = {entry.card.id for entry in (*entries, *pieces)}
    absent = written - {card.id for card in (*catalogue.cards, *catalogue.pieces)}
    return translate(reader, keys.get("translations"), lang, catalogue, absent)


def _read_version(reader: Reader, node: Node | None) -> str:
    """As it is written, so that 1.10 is not 1.1."""
    version = " ".join((reader.text(node, "version") or "").split())
    if node and len(version) > MAX_VERSION_LENGTH:
        message = f"The version is longer than {MAX_VERSION_LENGTH} characters."
        reader.report(node, message, "Write it like 1.2, and put the rest in 'description'.")
        return ""
    return version


def _read_entries(reader: Reader, entry_reader: EntryReader, keys: Keys, label: str) -> list[Entry] | None:
    node = keys.get(label)
    if node is None:
        return [] if keys.lacks(label) else None
    if not isinstance(node.value, list):
        reader.refuse(node, label, "a list", "Start each entry with a dash and a space.")
        return None
    if len(node.value) > MAX_CARDS:
        reader.report(node, f"There are {len(node.value):,} entries; the limit is {MAX_CARDS:,}.")
        return None
    # Reading thousands of entries takes seconds, so their counts are summed first.
    if len(node.value) > _QUICKLY_READ and (total := _plain_copies(node.value)) > MAX_CARDS:
        reader.report(node, f"There are at least {total:,} cards; the limit is {MAX_CARDS:,}.")
        return None
    entries = []
    for child in node.children.values():
        if len(reader.problems) >= MAX_PROBLEMS:
            reader.report(child, f"Checking stopped here, after {MAX_PROBLEMS:,} problems.", "Mend those first.")
            return None
        if child.written != "":
            entries.append(entry_reader.read(reader, child, piece=label == "pieces"))
    return entries


def _plain_copies(entries: list[object]) -> int:
    counts = (entry.get("count") for entry in entries if isinstance(entry, dict))
    return sum(count for count in counts if type(count) is int and 0 < count <= MAX_CARDS)


def _usable(entries: Iterable[Entry]) -> tuple[Card, ...]:
    return tuple(entry.card for entry in entries if entry.usable and entry.card.count)


def _piles(declared: Mapping[str, Pile], cards: Iterable[Card], game_name: str) -> tuple[Pile, ...]:
    if declared:
        return tuple(declared.values())
    used = dict.fromkeys(card.pile for card in cards if card.pile) or [DEFAULT_PILE]
    return tuple(Pile(name, game_name if name == DEFAULT_PILE else name) for name in used)


def _positions(reader: Reader, keys: Keys) -> dict[str, Position]:
    document = reader.document
    positions = {key: document.position([key], key=True) for key in _KEYS}
    for group in _DECLARATIONS:
        for key in (keys.get(group) or Node(None)).keys:
            if group == "rules":
                positions[f"rules.{declarations.setting_name(str(key))}"] = document.position([group, key])
            else:
                positions[f"{group}.{key}"] = document.position([group, key], key=True)
    return positions
