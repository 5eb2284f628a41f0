from PIL import Image

from deckbuilder.render.paint.memory import Memory
from deckbuilder.render.paint.parts import Part


def test_the_part_used_longest_ago_is_dropped_first():
    memory, drawn = Memory(max_bytes=800), []
    for key in "abacab":
        memory.fetch(key, lambda key=key: drawn.append(key) or Part(Image.new("RGB", (10, 10))))
    assert drawn == list("abcb")
