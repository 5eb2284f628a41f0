"""Whether the Lua and XML in a save parse. Nothing is run."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.parsers import expat

from deckbuilder.lua.syntax import syntax_problem
from deckbuilder.readers.save_objects import Piece
from deckbuilder.tts.check.findings import Fault, Finding

BAD_LUA = Fault("lua-syntax", "A Lua script does not parse, so none of it will run.")
UNREAD_LUA = Fault(
    "lua-unchecked", "A Lua script passes a limit of stock Lua, so the rest of it was not checked.", None, "warning"
)
BAD_XML = Fault("xml-syntax", "An XML interface does not parse, so it will not appear.")

_TOKEN = re.compile(
    r"""(?:--)?\[(?P<level>=*)\[.*?(?:\](?P=level)\]|\Z) | --[^\r\n]*
    | (?P<string>"(?:\\z\s*|\\\r\n|\\.|[^"\\\n])*+"?|'(?:\\z\s*|\\\r\n|\\.|[^'\\\n])*+'?)
    | (?P<lambda>\|\s*+(?:[A-Za-z_]\w*+\s*+,\s*+)*+(?:[A-Za-z_]\w*+|\.\.\.)?\s*+\|)
    | != | [][(){},]""",
    re.DOTALL | re.VERBOSE,
)
_STOCK_LIMIT = re.compile(r"too many |too long|too complex|overflow")


def check_scripts(everything: list[Piece]) -> Iterator[Finding]:
    for key, judge in (("LuaScript", _lua_fault), ("XmlUI", _xml_fault)):
        verdicts: dict[str, tuple[Fault, str] | None] = {}
        for piece in everything:
            source = piece.data.get(key)
            if not isinstance(source, str) or not source.strip():
                continue
            if source not in verdicts:
                verdicts[source] = judge(source.encode(errors="replace").decode().removeprefix("\ufeff"))
            if verdict := verdicts[source]:
                yield Finding(verdict[0], piece.place.at(key), verdict[1])


def _as_stock_lua(source: str) -> str:
    """Swap what only the game's Lua accepts for stock Lua of the same grammar, line for line."""
    brackets: list[str] = []

    def swap(match: re.Match[str]) -> str:
        token = match[0]
        if match["string"]:
            return re.sub(r"\\u\{[0-9A-Fa-f]+\}|(\\.)", lambda escape: escape[1] or "?", token)
        if match["lambda"]:
            # Like `|x|`, `not` makes an expression of the expression that follows it.
            return " not " + "\n" * token.count("\n")
        if token in ("(", "[", "{"):
            brackets.append(token)
        elif token in (")", "]", "}"):
            del brackets[-1:]
        elif token == "," and brackets[-1:] == ["["]:
            return "+"  # An index may be a list: grid[x, y].
        return "~=" if token == "!=" else token

    return _TOKEN.sub(swap, re.sub(r"\A#!.*", "", source))


def _lua_fault(source: str) -> tuple[Fault, str] | None:
    problem = syntax_problem(_as_stock_lua(source), Path())
    if problem is None:
        return None
    cause = problem.message.partition(": ")[2]
    line = problem.position.line if problem.position else 0
    beyond_stock = _STOCK_LIMIT.search(cause.partition(" near ")[0]) or (
        cause.startswith("cannot use '...'") and re.search(r"\.\.\.\s*\|", source)
    )
    return UNREAD_LUA if beyond_stock else BAD_LUA, f"Line {line} of the script: {cause}" if line else cause


def _xml_fault(source: str) -> tuple[Fault, str] | None:
    body = re.sub(r"\A\s*<\?xml\s[^>]*\?>", lambda match: "\n" * match[0].count("\n"), source)
    try:
        # An interface has many roots. The wrapper also rules out a DOCTYPE, and with it any entity.
        expat.ParserCreate().Parse(f"<interface>{body}</interface>", True)
    except expat.ExpatError as error:
        return BAD_XML, f"Line {error.lineno} of the XML: {expat.ErrorString(error.code)}."
    return None
