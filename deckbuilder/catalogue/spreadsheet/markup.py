"""The HTML and the `\\n` that other card tools put in cells, as our own markup."""

import html
import re

_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_TAGGED = re.compile(r"<(b|strong|i|em)>([^<]*)</\1>", re.IGNORECASE)
_BREAK = re.compile(r"<br ?/?>|\\n", re.IGNORECASE)
_BLOCK_END = re.compile(r"</(p|div|li|h[1-6])>\s*|<hr ?/?>", re.IGNORECASE)
# Only HTML's own tags: a designer may well write <target> or <X>.
_TAG = re.compile(
    r"</?(a|b|i|u|s|p|em|strong|span|div|font|center|small|big|sub|sup|strike|del|ul|ol|li|h[1-6]|img)"
    r"(\s+[\w-]+=[^<>]*)?\s*/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,32};")
_PATH = re.compile(r"[A-Za-z]:\\.*|.*\\[^\\]*\.[A-Za-z]{3,4}")


def marked_up(text: str) -> str:
    """Bold, italic and line breaks."""

    def marks(found: re.Match[str]) -> str:
        mark, inner = _MARKS[found[1].lower()], found[2].strip()
        return found[2].replace(inner, f"{mark}{inner}{mark}") if inner else found[2]

    # Twice, for italic inside bold.
    return _TAGGED.sub(marks, _TAGGED.sub(marks, _BREAK.sub("\n", text))).strip()


def without_html(text: str, *, emphasis: bool) -> tuple[str, list[str]]:
    """The text with its entities read, and the tags that had to be dropped from it."""
    if not re.search(r"[<&\\]", text) or _PATH.fullmatch(text):
        return text, []
    text = _BLOCK_END.sub("\n", marked_up(text) if emphasis else _BREAK.sub("\n", text))
    dropped = [f"<{tag[1].lower()}>" for tag in _TAG.finditer(text)]
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", text)).strip(), dropped
