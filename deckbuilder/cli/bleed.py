"""The amount of bleed, as `print` and `render` take it."""

import re
from typing import NamedTuple

import click

_PER_INCH = {"mm": 25.4, "in": 1, "pt": 72, "px": 300}
_MOST_INCHES = 0.5


class Bleed(NamedTuple):
    inches: float
    words: str


USUAL_BLEED = Bleed(1 / 8, "1/8 inch")


def _read(_ctx: click.Context, _parameter: click.Parameter, value: str | None) -> Bleed | None:
    if value is None:
        return None
    if not (match := re.fullmatch(r"(\d+\.?\d*|\.\d+) *(mm|in|pt|px)", value.strip().lower())):
        raise click.BadParameter(f"'{value}' is not a length with its unit, such as 3mm or 0.125in.")
    if (inches := float(match[1]) / _PER_INCH[match[2]]) > _MOST_INCHES:
        raise click.BadParameter(f"The most is {_MOST_INCHES}in, which is {_MOST_INCHES * 25.4}mm.")
    return Bleed(inches, f"{match[1]} {match[2]}")


bleed_size_option = click.option(
    "--bleed-size", callback=_read, metavar="LENGTH", help="As --bleed, with another amount, such as 3mm."
)
