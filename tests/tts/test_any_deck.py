"""Decks unlike ours: huge, with a back for each card, or with nothing but names."""

import io
import json

import pytest
import yaml
from PIL import Image, ImageColor

from deckbuilder.build import assemble_game
from deckbuilder.errors import ProblemError
from deckbuilder.plan import stock
from deckbuilder.resources import GameFolder
from deckbuilder.validation import validate
from tests.tts.games import IMAGES_URL, entry, make_save, of_type, tint, write_game


def cards_of(save):
    return of_type(save, "Card", "CardCustom")


def test_piles_of_any_size_sit_on_the_table(tmp_path):
    piles = {"main": {}, "none": {}, "one": {}, "two": {}}
    cards = [*map(entry, range(3000)), entry(3000, pile="one"), entry(3001, pile="two", count=2)]
    save = make_save(tmp_path, cards, piles=piles, size=(10, 14))
    tall, one, two = (thing for thing in save["ObjectStates"] if thing["Name"] != "HandTrigger")
    assert (one["Name"], len(two["DeckIDs"]), len(set(tall["DeckIDs"]))) == ("Card", 2, 3000)
    assert len(tall["CustomDeck"]) == 44
    assert len({card["GUID"] for card in cards_of(save)}) == 3003
    assert 0 < tall["Transform"]["posY"] - 3000 * stock.CARD_THICKNESS / 2 - stock.TABLE_TOP < 0.1


def colour_in(mod, sheet, side, index):
    picture = next(picture for picture in mod.pictures if sheet[side].endswith(picture.name))
    row, column = divmod(index % (sheet["NumWidth"] * sheet["NumHeight"]), sheet["NumWidth"])
    return Image.open(io.BytesIO(picture.content)).getpixel((column * 50 + 25, row * 70 + 35))


@pytest.mark.parametrize("by_picture", [False, True])
def test_backs_of_their_own_share_sheets_and_stay_secret(tmp_path, by_picture):
    for number in range(70):
        Image.new("RGB", (5, 7), tint(number)).save(tmp_path / f"{number}.png")
    cards = [entry(number, back=f"{number}.png" if by_picture else "thing") for number in range(70)]
    mod = assemble_game(write_game(tmp_path, cards), image_format="png")
    assert len(mod.pictures) == 4
    for number, card in enumerate(cards_of(mod.save(IMAGES_URL))[::23]):
        (sheet,) = card["CustomDeck"].values()
        assert (sheet["UniqueBack"], sheet["BackIsHidden"]) == (True, False)
        assert colour_in(mod, sheet, "BackURL", card["CardID"] % 100) == ImageColor.getrgb(tint(number * 23))
        assert colour_in(mod, sheet, "FaceURL", -1) == (0, 0, 128)


def test_a_missing_back_picture_is_reported_at_its_card(tmp_path):
    with pytest.raises(ProblemError, match=r"cards\.yaml:\d+.*card 'c1'.*no file 'gone\.png'"):
        make_save(tmp_path, [entry(1, back="gone.png")])


def test_the_search_finds_the_words_as_they_are_printed(tmp_path):
    (card,) = cards_of(make_save(tmp_path, [entry(1, name="Zoë's Gift", text="Draw **two** *more* cards, 2 * 3.")]))
    assert card["Nickname"] == "Zoë's Gift"
    assert card["Description"].startswith("Draw two more cards, 2 * 3.")


def test_no_edit_changes_the_identity_of_another_card(tmp_path):
    def identities(cards):
        found = cards_of(make_save(tmp_path, cards))
        return {json.loads(card["GMNotes"])["id"]: (card["GUID"], card["GMNotes"]) for card in found}

    cards = [{"name": f"Card {number}", "tint": tint(number), "count": 2} for number in range(80)]
    edited = [entry(99), *cards[:1:-1], cards[0] | {"count": 5, "text": "New."}, cards[1] | {"tint": "#123456"}]
    assert identities(cards).items() < identities(edited).items()


def test_the_default_layout_takes_whatever_a_list_holds(tmp_path):
    columns = {f"a rather long heading {number}": value for number, value in enumerate([12345678, "word " * 8] * 9)}
    cards = ["A", "The", "10 of Hearts", "WWW", "Long name " * 9, {"name": "Odd", "items": [1], "flag": True}]
    cards.append({"name": "Wordy", "text": "Draw a card. " * 120, **columns})
    (tmp_path / "cards.yaml").write_text(yaml.safe_dump({"name": "Any", "cards": cards}), encoding="utf-8")
    assert list(validate(GameFolder(tmp_path / "cards.yaml")).problems) == []
