"""The stock icons, and the symbols and emoji that they stand in for."""

import re
from functools import cache, cached_property
from pathlib import Path

from deckbuilder.render.assets import Asset

FOLDER = Path(__file__).parent.with_name("icons")
ICON_UNITS = 100
"""The side of the square that a stock icon is drawn in."""

SYMBOLS = {
    "air": "💨🌬",
    "book": "📖📕📗📘📙📚",
    "card": "🂠🃏🎴",
    "check": "✓✔✅☑",
    "circle": "●⬤⚫",
    "club": "♣♧",
    "coin": "🪙💰💵💲",
    "cross": "✗✘✕✖❌",
    "crown": "👑♛♚",
    "diamond": "♦♢◆",
    "die1": "⚀",
    "die2": "⚁",
    "die3": "⚂",
    "die4": "⚃",
    "die5": "⚄🎲",
    "die6": "⚅",
    "down": "↓⬇⇩🡇",
    "drop": "💧🩸",
    "earth": "⛰🏔🪨",
    "eye": "👁👀",
    "fire": "🔥",
    "flag": "⚑🚩🏴",
    "gear": "⚙",
    "gem": "💎",
    "hammer": "🔨⚒🛠",
    "heart": "♥♡❤🖤",
    "hexagon": "⬢⬣",
    "hourglass": "⌛⏳⧗",
    "key": "🔑🗝",
    "leaf": "🍃🌿🌱🍂",
    "left": "←⬅⇦🡄",
    "lightning": "⚡🗲",
    "lock": "🔒",
    "moon": "🌙☾☽",
    "person": "👤🧍",
    "plus": "➕✚",  # noqa: RUF001
    "potion": "🧪⚗",
    "reverse": "🔄🔁🔃⇄⇆",
    "right": "→➡⮕⇨➔➜🡆",
    "rotate": "↻⟳↷",
    "shield": "🛡⛨",
    "skip": "🚫⊘⛔🛇",
    "skull": "💀☠",
    "snow": "❄❅❆",
    "spade": "♠♤",
    "square": "■◼⬛",
    "star": "★⭐🌟",
    "sun": "☀☼🌞",
    "sword": "⚔🗡",
    "target": "🎯",
    "trash": "🗑",
    "triangle": "▲",
    "trophy": "🏆",
    "up": "↑⬆⇧🡅",
    "water": "🌊",
}
_NAMES = {symbol: name for name, symbols in SYMBOLS.items() for symbol in symbols}


class StockIcon(Asset):
    """An SVG of one path, which is filled and outlined as a letter is."""

    @cached_property
    def outline(self) -> str:
        """SVG path data, in absolute M, L, Q, C and Z. Unlike a glyph's, its y points down."""
        return str(re.findall(r' d="([^"]+)"', self.read().decode())[0])


@cache
def stock_icons() -> dict[str, StockIcon]:
    return {path.stem: StockIcon(path) for path in sorted(FOLDER.glob("*.svg"))}


def icon_for(symbol: str) -> StockIcon | None:
    return stock_icons()[_NAMES[symbol]] if symbol in _NAMES else None
