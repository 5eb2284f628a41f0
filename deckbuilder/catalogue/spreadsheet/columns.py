"""Works out what each column of a card list is for, and what the others are called as fields."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from deckbuilder.catalogue.declarations import CARD_KEYS, COPIES
from deckbuilder.catalogue.effects import EFFECTS
from deckbuilder.catalogue.ids import id_fault
from deckbuilder.errors import Problem, ProblemError, suggest
from deckbuilder.picture_files import PICTURE_SUFFIXES
from deckbuilder.readers.spelling import fold, match
from deckbuilder.readers.table import NUMBER, CardTable, HeadingScore

ROLES = ("name", "count", "art", "id", "kind", "pile", "layout", "back", "text")
NONE = "none"
MISSING_ART = "missing_art"
# The headings that each role is to have; no headings means that no column has it.
Choices = Mapping[str, Sequence[str]]

# Best first, with no spaces. Each may also have 'card' before it.
_WORDS = {
    "name": "name title card nom titre nombre titulo nome naam titel nazwa название имя 名称 名稱 名前 卡名 이름",
    "count": "count qty quantity copies amount numberofcopies noofcopies numcopies ofcopies numberofcards noofcards "
    "numcards ofcards copycount anzahl menge quantite cantidad copias quantidade quantita aantal "
    "количество 数量 數量 枚数",
    "text": "text rulestext ruletext rules effect effects effecttext ability abilities abilitytext description "
    "desc body texte texto testo tekst beschreibung effekt effet efecto descripcion "
    "текст описание 效果 描述 説明 効果",
    "art": "art image picture artwork img illustration photo pic imagefile imagepath artfile artpath imageurl bild "
    "imagen imagem immagine 图片 圖片 画像",
    "id": "id",
}
# Known to `import` alone, since a stored live source may have such a column as a field.
_IMPORT_WORDS = {"name": {"nazev", "jmeno", "nev"}, "count": {"pocet", "ilosc", "liczba", "antal", "adet", "darab"}}
_RANKS = {role: {word: rank for rank, word in enumerate(words.split())} for role, words in _WORDS.items()}
_PARTS = {"name": {"name", "title"}, "text": {"text", "description", "rules", "effect", "ability"}}
_COUNT_PARTS = {"count", "qty", "quantity", "copies", "amount", "number", "num", "no", "stock", "cards"}
FLAVOUR_WORDS = ("flavour", "flavor", "flavourtext", "flavortext", "lore", "quote", "quip", "snark", "fluff")
_NOTE_WORDS = {"note", "notes", "comment", "comments", "todo", "style", "css", "prompt", "artist", "credit", "credits"}
_LINE = re.compile(r"(text)?line[0-9]+")
_RESERVED = {*CARD_KEYS, COPIES, "text", "art", MISSING_ART}


@dataclass(frozen=True)
class Columns:
    roles: dict[str, list[str]]
    # The field that each other column becomes, by heading.
    fields: dict[str, str]

    def one(self, role: str) -> str | None:
        return next(iter(self.roles[role]), None)


def heading_words(heading: str) -> list[str]:
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", heading).casefold())


def _squeezed(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", "".join(heading_words(heading[:80])))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))


def _rank(heading: str, role: str) -> int | None:
    word, ranks = _squeezed(heading), _RANKS.get(role, {role: 0})
    return ranks.get(word, ranks.get(word.removeprefix("card")))


def heading_score(choices: Choices) -> HeadingScore:
    """Counts the roles that a row's cells could be the headings of."""
    named = {role: {fold(heading) for heading in headings} - {NONE} for role, headings in choices.items()}

    def score(cells: Sequence[str]) -> int:
        short = [cell for cell in cells if 0 < len(cell) < 80]
        return sum(
            any(_rank(cell, role) is not None or fold(cell) in named.get(role, ()) for cell in short) for role in _WORDS
        )

    return score


def beside_effects(tables: Sequence[CardTable], choices: Choices) -> Choices:
    """Keeps a column called 'Effects' from being the text, and takes no other for the text on a mere guess."""
    headings = [heading for table in tables for heading in table.headings]
    if match(EFFECTS, headings) is None:
        return choices
    ranks = {heading: rank for heading in headings if (rank := _rank(heading, "text")) is not None}
    texts = [
        heading for heading in choices.get("text", sorted(ranks, key=ranks.__getitem__)) if fold(heading) != EFFECTS
    ]
    return {**choices, "text": texts if "text" in choices else texts[:1]}


def choose_columns(tables: Sequence[CardTable], choices: Choices, *, cautious: bool) -> list[Columns]:
    """`cautious` is for a list that was not written for this tool: its 'kind' or 'back' may mean anything."""
    everywhere = [heading for table in tables for heading in table.headings]
    for role, wanted in choices.items():
        for heading in wanted:
            if match(heading, everywhere) is None and fold(heading) != NONE:
                position = tables[0].position(tables[0].heading_line)
                message = f"There is no column '{heading}' to take the {role} from."
                raise ProblemError(Problem(message, position, suggestion=suggest(heading, everywhere)))
    chosen = [_choose(table, choices, cautious) for table in tables]
    ids = [
        text.lower()
        for table, columns in zip(tables, chosen, strict=True)
        for text in table.texts(columns.one("id") or "")
    ]
    if cautious and "id" not in choices and len(set(ids)) < len(ids):
        # Each sheet numbers its own rows.
        return [_choose(table, {**choices, "id": [NONE]}, cautious) for table in tables]
    return chosen


def _choose(table: CardTable, choices: Choices, cautious: bool) -> Columns:
    roles: dict[str, list[str]] = {}
    for role, wanted in choices.items():
        found = [heading for name in wanted if (heading := match(name, table.headings))]
        if found or all(fold(name) == NONE for name in wanted):
            roles[role] = found
    for role in ROLES:
        if role not in roles:
            taken = {heading for headings in roles.values() for heading in headings}
            free = [heading for heading in table.headings if heading not in taken]
            guess = _guess_for_import(table, role, free) if cautious else _guess(table, role, free)
            roles[role] = [heading for heading in guess if not cautious or _suits(table, role, heading)]
    if not roles["name"] and not roles["id"]:
        suggestion = "Give one the heading 'Name', or choose one with --name."
        raise ProblemError(Problem("No column holds the cards' names.", table.position(), suggestion=suggestion))
    return Columns(roles, dict(_field_names(table, roles)))


def _guess_for_import(table: CardTable, role: str, free: list[str]) -> list[str]:
    """Guesses that a live source does not make, because they would change the cards of a stored game."""
    if role == "text":
        free = [heading for heading in free if {*FLAVOUR_WORDS, *_NOTE_WORDS}.isdisjoint(heading_words(heading))]
    guess = _guess(table, role, free)
    if guess and (_rank(guess[0], role) is not None or _LINE.fullmatch(_squeezed(guess[0]))):
        return guess
    if known := [heading for heading in free if _squeezed(heading) in _IMPORT_WORDS.get(role, ())]:
        return known[:1]
    if role == "count" and not table.heading_line and all(heading.startswith("Column ") for heading in free):
        return [heading for heading in free if (cells := table.texts(heading)) and all(map(str.isdigit, cells))][:1]
    if role == "text":
        prose = [heading for heading in free if _mostly(table, heading, lambda text: text.count(" ") >= 3)]
        return [heading for heading in free if heading in guess or (heading in prose and _names_text(heading))]
    if role == "name" and not (guess and _PARTS[role].intersection(heading_words(guess[0]))):
        rank, suit = match("rank", free) or match("value", free), match("suit", free)
        if rank and suit:
            return [rank, suit]
        if guess and not _is_varied(table, guess[0]):
            texts = [heading for heading in free if _rank(heading, "text") is not None]
            short = [heading for heading in texts if _mostly(table, heading, lambda text: len(text) <= 60)]
            return [heading for heading in short if _is_varied(table, heading)][:1] or guess
    return guess


def _names_text(heading: str) -> bool:
    return not _PARTS["text"].isdisjoint(heading_words(re.sub("[0-9]", " ", heading)))


def _is_varied(table: CardTable, heading: str) -> bool:
    return len(set(table.texts(heading))) > len(table.rows) / 2


def _guess(table: CardTable, role: str, free: list[str]) -> list[str]:
    ranks = {heading: rank for heading in free if (rank := _rank(heading, role)) is not None}
    if filled := [heading for heading in ranks if table.texts(heading)]:
        # A column called 'Card' may well number the cards instead.
        return [min(filled, key=lambda heading: (role == "name" and not _is_wordy(table, heading), ranks[heading]))]
    if ranks:
        return [min(ranks, key=ranks.__getitem__)]
    if role not in ("name", "text", "art"):
        return []
    wordy = [heading for heading in free if _is_wordy(table, heading)]
    pictures = [heading for heading in wordy if _mostly(table, heading, _is_picture) and "back" not in fold(heading)]
    if role == "art":
        return pictures[:1]
    wordy = [heading for heading in wordy if heading not in pictures]
    partly = [heading for heading in wordy if _PARTS[role].intersection(heading_words(re.sub("[0-9]", " ", heading)))]
    if role == "name":
        others = [heading for heading in wordy if all(_rank(heading, other) is None for other in ROLES)]
        varied = [heading for heading in others if _is_varied(table, heading)]
        return (partly or varied or others or [heading for heading in wordy if _rank(heading, "text") is not None])[:1]
    if lines := [heading for heading in free if _LINE.fullmatch(_squeezed(heading))]:
        return lines
    if partly:
        return [heading for heading in partly if _stem(heading) == _stem(partly[0])]
    return [heading for heading in wordy if any(text.count(" ") >= 3 for text in table.texts(heading))]


def _stem(heading: str) -> str:
    return _squeezed(heading).rstrip("0123456789")


def _is_picture(text: str) -> bool:
    return text.lower().endswith(PICTURE_SUFFIXES)


def _mostly(table: CardTable, heading: str, test: Callable[[str], object]) -> bool:
    texts = table.texts(heading)
    return sum(bool(test(text)) for text in texts) > len(texts) / 2


def _is_wordy(table: CardTable, heading: str) -> bool:
    return _mostly(table, heading, lambda text: not NUMBER.fullmatch(text) and text.lower() not in ("true", "false"))


def _suits(table: CardTable, role: str, heading: str) -> bool:
    texts = table.texts(heading)
    if role in ("id", "kind", "pile") and any(map(id_fault, texts)):
        return False
    if role == "id":
        return len({text.lower() for text in texts}) == len(texts)
    return role not in ("layout", "back")


def possible_counts(table: CardTable, columns: Columns) -> list[str]:
    """Columns that might be the count, but might as well be a card's own number or something that it does."""
    return [
        heading
        for heading in columns.fields
        if (heading == "#" or _COUNT_PARTS.intersection(heading_words(heading)))
        and _mostly(table, heading, str.isdigit)
    ]


def _field_names(table: CardTable, roles: Choices) -> Iterator[tuple[str, str]]:
    used = {heading for headings in roles.values() for heading in headings}
    if len(roles["text"]) > 1:
        # Joined into one text, they could not be told apart again.
        used -= {heading for heading in roles["text"] if not _LINE.fullmatch(_squeezed(heading))}
    if len(roles["name"]) > 1:
        used -= set(roles["name"])
    taken = set(_RESERVED)
    for number, heading in enumerate(table.headings, 1):
        if heading in used:
            continue
        base = "_".join("colour" if word == "color" else word for word in heading_words(heading))[:60] or str(number)
        if base[0].isdigit() or base in _RESERVED:
            base = f"column_{base}"
        name, repeat = base, 1
        while fold(name) in taken:
            repeat += 1
            name = f"{base}_{repeat}"
        taken.add(fold(name))
        yield heading, name
