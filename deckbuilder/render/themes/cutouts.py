"""Tells a picture that fills its frame from a figure on a clear ground, which needs a ground that shows it."""

from PIL import Image, ImageStat

from deckbuilder.cache import Cache, cache_key
from deckbuilder.errors import ProblemError
from deckbuilder.render.assets import Asset
from deckbuilder.render.images.rasters import read_raster
from deckbuilder.render.images.svg import decoded, read_svg

_SAMPLE = (32, 32)
_WHOLE = (0, 0, 1, 1)
_MOST_COVERED = 0.93
_LIGHT = 140


def art_style(picture: Asset) -> str:
    """`picture`, or else `light` or `dark` for a figure of that tone."""
    try:
        return Cache().fetch(cache_key("art style", picture), lambda: _style(_sample(picture)).encode()).decode()
    except (ProblemError, ValueError):
        return "picture"  # Its fault is told when the card is checked or drawn.


def _sample(picture: Asset) -> Image.Image:
    if not picture.is_svg:
        return read_raster(picture, lambda _natural: (_SAMPLE, _WHOLE))
    from deckbuilder.render.images import svg_processes

    return decoded(svg_processes.rasterise(read_svg(picture).source(_SAMPLE, _WHOLE, {})))


def _style(sample: Image.Image) -> str:
    grey, opacity = sample.convert("RGBA").convert("LA").split()
    if ImageStat.Stat(opacity).mean[0] > 255 * _MOST_COVERED:
        return "picture"
    figure = ImageStat.Stat(grey, opacity)
    return "light" if figure.sum[0] >= _LIGHT * figure.count[0] else "dark"
