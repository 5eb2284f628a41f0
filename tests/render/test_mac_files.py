from deckbuilder.catalogue.spreadsheet.pictures import PictureFinder
from tests.render.games import HALVES, check_art, make_game

COMPOSED, DECOMPOSED = "\u00e9p\u00e9e", "e\u0301pe\u0301e"


def test_decomposed_accents_are_found_and_litter_is_passed_over(tmp_path):
    files = {f"{DECOMPOSED}.svg": HALVES, "layouts/._more.yaml": b"\0\5\x16\7\xff"}
    assert check_art(make_game(tmp_path, cards=[{"art": f"{COMPOSED}.svg"}], files=files)) == []
    assert PictureFinder(tmp_path, [tmp_path]).find(COMPOSED).samefile(tmp_path / "card_art" / f"{DECOMPOSED}.svg")
