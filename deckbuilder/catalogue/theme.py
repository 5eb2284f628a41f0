"""The catalogue's `theme`: a ready design, and the fields that it prints."""

from collections.abc import Collection, Iterable

from deckbuilder.catalogue.models import THEMES, Card, Theme
from deckbuilder.catalogue.reading import Keys, Reader
from deckbuilder.errors import suggest
from deckbuilder.readers.document import Node
from deckbuilder.readers.spelling import match

# Upright, in pixels at 300 dpi.
SIZES = {"poker": (750, 1050), "bridge": (675, 1050), "tarot": (825, 1425), "mini": (525, 750), "square": (750, 750)}
FONTS = ("title", "body")
COLOURS = ("paper", "ink", "accent")
ROLES = ("cost", "type", "faction", "suit", "rank", "symbol", "stats", "flavour")
LIST_ROLES = ("type", "stats")
MAX_STATS = 6

_KEYS = ("name", "size", "landscape", "fonts", "colours", "roles", "show_version")


def read_theme(reader: Reader, node: Node | None, cards: Iterable[Card]) -> Theme | None:
    if node is None:
        return None
    keys = Keys({"name": node}) if node.written is not None else reader.keys(node, "theme", _KEYS)
    if keys.lacks("name"):
        reader.report(node, "The theme has no 'name'.", f"Add one of: {', '.join(THEMES)}.")

    def group(key: str, known: Collection[str]) -> dict[str, Node]:
        return reader.keys(child, key, known).values if (child := keys.get(key)) else {}

    fonts, colours = group("fonts", FONTS), group("colours", COLOURS)
    return Theme(
        name=reader.choice(keys.get("name"), "theme", THEMES) or THEMES[0],
        size=reader.choice(keys.get("size"), "size", SIZES) or "poker",
        landscape=bool(reader.boolean(keys.get("landscape"), "landscape")),
        fonts={key: font for key, child in fonts.items() if (font := reader.text(child, key))},
        colours={key: colour for key, child in colours.items() if (colour := reader.hex_colour(child, key))},
        roles=_read_roles(reader, group("roles", ROLES), cards),
        font_positions={key: reader.document.position_of(child) for key, child in fonts.items()},
        show_version=reader.boolean(keys.get("show_version"), "show_version") is not False,
    )


def _read_roles(reader: Reader, nodes: dict[str, Node], cards: Iterable[Card]) -> dict[str, tuple[str, ...]]:
    fields = dict.fromkeys(("kind", "name", *(name for card in cards for name in card.fields))) if nodes else {}
    if "suit" in nodes and "faction" in nodes:
        reader.report(nodes["suit"], "'suit' is another name for 'faction'.", "Remove one of them.")
    roles = {}
    for role, node in nodes.items():
        # A heading may hold a comma, so text is split only where it names no field whole.
        whole = role not in LIST_ROLES or match((node.written or "").strip(), fields)
        items = [node] if whole else reader.items(node, role) or []
        if role == "stats" and len(items) > MAX_STATS:
            reader.report(node, f"There are {len(items)} stats; a card has room for {MAX_STATS}.", "Remove some.")
        found = []
        for item in items:
            if (name := reader.text(item, role)) and (field := match(name, fields)):
                found.append(field)
            elif name:
                reader.report(item, f"No card has the field '{name}'.", suggest(name, fields), "warning")
        roles["faction" if role == "suit" else role] = tuple(found)
    return roles
