import io

import pytest
from PIL import Image

from deckbuilder.studio.gallery import BLEED, Gallery, updated_gallery
from deckbuilder.validation import check
from tests.studio.games import edit, write_game


def read(folder, last):
    return updated_gallery(last, check(folder))


def keys(gallery):
    return [(entry.card.id, entry.face.key) for entry in gallery.entries]


@pytest.mark.parametrize(
    ("file", "old", "new", "changed"),
    [
        ("cards.yaml", "Crisp", "Sour", ["apple"]),
        ("cards.yaml", "cards:", "# Every line moves.\ncards:", []),
        ("card_art/pear.svg", "#20b2a0", "#000000", ["pear"]),
        ("card_art/layouts.yaml", "900", "800", ["apple", "pear"]),
    ],
)
def test_an_edit_changes_only_the_pictures_that_it_touches(tmp_path, file, old, new, changed):
    folder = write_game(tmp_path)
    before = read(folder, Gallery(""))
    edit(tmp_path / file, old, new)
    after = read(folder, before)
    assert after.problems == ()
    assert [card for card, key in keys(after) if (card, key) not in keys(before)] == changed


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "stale"),
    [
        ("cards.yaml", "art: pear.svg", "art: pear.svg, count: lots", 4, ["pear"]),
        ("cards.yaml", "art: pear.svg", "art: gone.svg", 4, ["pear"]),
        ("cards.yaml", "name: Orchard", "name: a: b", 1, ["apple", "pear", "spade", "rules"]),
        ("card_art/pear.svg", "</svg>", "</g>", 1, ["pear"]),
        ("card_art/layouts.yaml", "{{ text }}", "{{ txet }}", 8, ["apple", "pear"]),
        ("card_art/layouts.yaml", "fit:", "fat:", 7, ["apple", "pear", "spade", "rules"]),
    ],
)
def test_a_mistake_is_placed_and_leaves_the_last_good_pictures(tmp_path, file, old, new, line, stale):
    folder = write_game(tmp_path)
    good = read(folder, Gallery(""))
    edit(tmp_path / file, old, new)
    broken = read(folder, read(folder, good))
    assert [(problem.position.file, problem.position.line) for problem in broken.problems] == [(tmp_path / file, line)]
    assert keys(broken) == keys(good)
    assert [entry.card.id for entry in broken.entries if entry.stale] == stale
    edit(tmp_path / file, new, old)
    mended = read(folder, broken)
    assert not mended.problems
    assert not any(entry.stale for entry in mended.entries)


def test_the_bleed_is_drawn_from_the_layout(tmp_path):
    face = read(write_game(tmp_path), Gallery("")).entries[0].face
    image = Image.open(io.BytesIO(face.jpeg(bleed=True)))
    assert image.size == (750 + 2 * BLEED, 1050 + 2 * BLEED)
    assert image.getpixel((3, 3)) == pytest.approx((0xC8, 0x20, 0x2F), abs=4)
