from PIL import Image

from deckbuilder.render.paint.image_cache import ImageCache
from deckbuilder.render.paint.placed_image import PlacedImage


def test_the_part_used_longest_ago_is_dropped_first():
    memory, drawn = ImageCache(max_bytes=800), []
    for key in "abacab":
        memory.fetch(key, lambda key=key: drawn.append(key) or PlacedImage(Image.new("RGB", (10, 10))))
    assert drawn == list("abcb")
