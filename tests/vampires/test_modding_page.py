"""What docs/make/modding-vampires.md says comes true for a game that follows it."""

from dataclasses import replace

import pytest
from click.testing import CliRunner
from PIL import ImageChops

from deckbuilder.cli import main
from tests.vampires import modded


def card(card_id):
    catalogue = modded.checked().catalogue
    return next(card for card in (*catalogue.cards, *catalogue.pieces) if card.id == card_id)


def is_near(pixel, colour):
    return all(abs(have - want) < 12 for have, want in zip(pixel, colour, strict=False))


def test_the_game_is_sound_and_has_the_changes():
    assert modded.checked().problems == []
    assert (card("garlic").count, card("lady-rose").fields["colour"]) == (7, "pink")
    assert card("full-moon").fields["text"] in " ".join(modded.PAGE.split())
    assert card("midnight-feast").fields["text"] == "Draw 3 extra cards."
    assert "- Full Moon: Bring another vampire" in modded.checked().game.notebook["Rules"]


def test_it_is_simulated():
    result = CliRunner().invoke(main, ["simulate", str(modded.folder().root), "--games", "10", "--players", "3"])
    assert result.exit_code == 0, result.output


@pytest.mark.long
def test_a_whole_game_is_verified():
    assert modded.verifier().play(1, players=3).failure is None


@pytest.mark.parametrize(
    ("card_id", "window"),
    [
        ("aunt-agatha", (48, 48, 702, 838)),
        ("thorn", (60, 150, 655, 710)),
        ("mirror", (50, 50, 645, 700)),
        ("full-moon", (40, 40, 710, 730)),
    ],
)
def test_an_opaque_picture_keeps_within_its_frame(card_id, window):
    renderer, fields = modded.checked().renderer, {**card(card_id).fields, "art": "agatha.jpg"}
    pictured = renderer.face(replace(card(card_id), fields=fields)).convert("RGB")
    del fields["art"]
    bare = renderer.face(replace(card(card_id), fields=fields)).convert("RGB")
    left, top, right, bottom = ImageChops.difference(pictured, bare).getbbox()
    assert window[0] <= left and window[1] <= top and right <= window[2] and bottom <= window[3]
    assert is_near(pictured.getpixel((375, 400)), modded.PHOTO)


def test_the_reference_card_shows_all_five_colours_within_its_frame():
    back = modded.checked().renderer.back(card("reference"))
    for colour in modded.checked().catalogue.colours.values():
        plate = tuple(bytes.fromhex(colour["hex"][1:]))
        columns = [x for x in range(750) if is_near(back.getpixel((x, 872)), plate)]
        assert len(columns) > 40 and min(columns) >= 62 and max(columns) <= 688


def test_each_effect_has_its_own_emblem_and_a_new_one_has_a_spare():
    cards = ("skip", "reverse", "again", "swap-hands", "summon", "clear", "midnight-feast")
    moons = {modded.checked().renderer.face(card(name)).crop((200, 200, 550, 550)).tobytes() for name in cards}
    assert len(moons) == len(cards)
