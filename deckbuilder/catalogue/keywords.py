"""The catalogue's `keywords`: the words that are bold wherever a card shows them."""

from deckbuilder.catalogue.reading import Reader
from deckbuilder.readers.document import Node

MAX_KEYWORDS = 500
MAX_KEYWORD_LENGTH = 100


def read_keywords(reader: Reader, node: Node | None) -> tuple[str, ...]:
    if node is None:
        return ()
    items = reader.items(node, "keywords") or []
    if len(items) > MAX_KEYWORDS:
        reader.report(node, f"There are {len(items):,} keywords; the limit is {MAX_KEYWORDS}.")
        return ()
    keywords = []
    for item in items:
        keyword = (reader.text(item, "keyword") or "").strip()
        if len(keyword) > MAX_KEYWORD_LENGTH:
            reader.report(item, f"This keyword is longer than the limit of {MAX_KEYWORD_LENGTH} characters.")
        elif keyword:
            keywords.append(keyword)
    return tuple(dict.fromkeys(keywords))
