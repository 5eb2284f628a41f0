import tracemalloc
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader
from pytest import approx

from deckbuilder.errors import ProblemError
from deckbuilder.marks import is_our_pdf
from deckbuilder.printing.pdf import Pdf
from deckbuilder.printing.printout import Printout
from deckbuilder.printing.setup import Setup
from deckbuilder.render.encode.pictures import Picture, encode
from deckbuilder.render.text.fonts import fonts_with
from deckbuilder.validation import check_catalogue
from tests.marks import one_in
from tests.printing.paper import BACKS, FRONTS, PER_MM, area, bounds, flags, flat_game, pages, texts, through_the_paper
from tests.render.games import HALVES, make_game
from tests.render.text.made_fonts import layered_font

POKER = (750, 1050)
BLEED = 72 / 8


def printed(game, notebook=None, use_cache=True, **options):
    checked = check_catalogue(game, use_cache=use_cache).sound_game()
    files = {title: game.folder.root / f"{title}.txt" for title in notebook or {}}
    for title, path in files.items():
        path.write_text(notebook[title], encoding="utf-8")
    checked = checked._replace(plan=replace(checked.plan, notebook=files))
    return Printout(checked, Setup(**options), rules=bool(notebook)).pdf()


def sides(box):
    return [box[2] - box[0], box[3] - box[1]]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_poker_cards_are_nine_up_at_true_size_inside_the_margins(tmp_path, paper, size):
    full, last = pages(printed(flat_game(tmp_path, [(POKER, 10)]), paper=paper, backs=False))
    assert [side / PER_MM for side in full.size] == approx(size, abs=0.4)
    assert (len(flags(full)), len(flags(last))) == (9, 1)
    assert sides(bounds(full, FRONTS[0])) == approx([190.5, 266.7], abs=0.7)
    assert sides(bounds(last, FRONTS[0])) == approx([63.5, 88.9], abs=0.7)
    left, top, right, bottom = (edge / PER_MM for edge in ImageChops.invert(full).getbbox())
    assert min(left, top, size[0] - right, size[1] - bottom) > 4.6


@pytest.mark.parametrize("duplex", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "bleed", "offset"), one_in(3, [("a4", 0, (0, 0)), ("letter", 0, (2, -3)), ("a4", BLEED, (-3, 2))])
)
def test_each_back_lands_behind_its_own_front(tmp_path, duplex, paper, bleed, offset):
    game = flat_game(tmp_path, [(POKER, 10), (POKER, 1), ((400, 300), 2)])
    sheets = pages(printed(game, paper=paper, duplex=duplex, bleed=bleed, offset=offset))
    assert len(sheets) == 4
    for front, back in zip(sheets[::2], sheets[1::2], strict=True):
        drifted = ImageChops.offset(back, -offset[0] * PER_MM, -offset[1] * PER_MM)
        seen = through_the_paper(drifted, duplex)
        for face, reverse in zip(FRONTS, BACKS, strict=True):
            assert bounds(seen, reverse) == approx(bounds(front, face), abs=0.8)
    assert [sum(len(flags(page)) for page in sheets[side::2]) for side in (0, 1)] == [13, 13]


@pytest.mark.parametrize("duplex", ["long", "short"])
@pytest.mark.parametrize(("size", "apart"), [(POKER, (51.6, 0)), (POKER[::-1], (0, 77))])
def test_a_back_is_upright_after_cutting(tmp_path, duplex, size, apart):
    """Seen through the card, the two flags are at the two ends of its top edge. A landscape card lies turned."""
    front, back = pages(printed(flat_game(tmp_path, [(size, 1)]), duplex=duplex))
    (one,), (other,) = flags(front), flags(through_the_paper(back, duplex))
    assert (other[0] - one[0], other[1] - one[1]) == approx(apart, abs=1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("bleed", [0, BLEED])
def test_a_partial_sheet_has_the_grid_of_a_full_one(tmp_path, paper, bleed):
    game = check_catalogue(flat_game(tmp_path, [(POKER, 10), ((300, 300), 1)])).sound_game()
    full, partial, *_ = (
        [slot.bounds for slot in sheet if slot.card.id == "c0"]
        for sheet in Printout(game, Setup(paper, bleed=bleed)).sheets
    )
    assert partial == full[: len(partial)] != []


def test_bleed_is_an_eighth_of_an_inch(tmp_path):
    (page,) = pages(printed(flat_game(tmp_path, [((600, 600), 1)]), bleed=BLEED, backs=False))
    assert sides(bounds(page, FRONTS[0])) == approx([57.15, 57.15], abs=0.7)


def test_a_strip_cut_from_the_sheet_keeps_its_marks(tmp_path):
    (page,) = pages(printed(flat_game(tmp_path, [(POKER, 9)]), backs=False))
    left, top, *_ = bounds(page, FRONTS[0])

    def marked(x, y):
        box = [round(edge * PER_MM) for edge in (left + x + 0.7, top + y - 1, left + x + 1.3, top + y + 1)]
        return page.crop(box).getchannel("G").getextrema()[1] > 40

    assert [marked(63.5, y) for y in (88.9, 130, 177.8)] == [True, False, True]


def test_small_pieces_pack_densely_and_pictures_are_stored_once(tmp_path):
    game = flat_game(tmp_path, [(POKER, 3), ((236, 236), 80)], pieces=1)
    content = printed(game)
    assert [len(flags(page)) for page in pages(content)] == [83, 83]
    assert content.count(b"/DCTDecode") == 4
    assert content == printed(game, use_cache=False)


@pytest.mark.parametrize("size", [(3000, 3600), (3000, 4200)])
def test_a_board_is_tiled_with_labelled_joins(tmp_path, size):
    content = printed(flat_game(tmp_path, [(size, 1)], pieces=1))
    sheets, words = pages(content), texts(content)
    assert len(sheets) == 4
    for side, colour in enumerate((FRONTS[0], BACKS[0])):
        total = sum(area(page, colour) for page in sheets[side::2])
        assert total == approx(size[0] * size[1] * (25.4 / 300) ** 2, rel=0.01)
    assert ("A1 joins B1" in words[0], "B1 joins A1" in words[2]) == (True, True)


def test_a_tiled_back_is_mirrored(tmp_path):
    sheets = pages(printed(flat_game(tmp_path, [((4000, 3000), 1)], pieces=1)))
    assert [len(flags(page)) for page in sheets] == [1, 0, 0, 1]


@pytest.mark.parametrize(("backs", "count"), [(True, 4), (False, 2)])
def test_the_rules_follow_and_keep_the_pages_even(tmp_path, backs, count):
    notebook = {"Rules": "[b]Aim[/b]\n1. Win <b>&amp; [i]gloat[/i] (\u0416) [\u200bb]"}
    words = texts(printed(flat_game(tmp_path, [(POKER, 1)]), notebook, backs=backs))
    assert len(words) == count
    assert "Win <b>&amp; gloat (\u0416) [b]" in words[1 + backs]


@pytest.mark.parametrize("line", ["[square]", "[b][square][/b]", "\u2b1b\ufe0f"])
def test_a_stock_icon_is_printed_in_the_rules(tmp_path, line):
    _, page = pages(printed(flat_game(tmp_path, [(POKER, 1)]), {"Rules": line}, backs=False))
    body = page.crop((0, 34 * PER_MM, page.width, page.height))
    width, height = sides(bounds(body, (0, 0, 0)))
    assert (width, area(body, (0, 0, 0))) == (approx(height, abs=0.4), approx(width * height, rel=0.15))
    assert width > 2


def test_a_games_own_icons_are_printed_in_the_rules(tmp_path):
    game = make_game(tmp_path, files={"a.svg": HALVES}, icons={"flag": "a.svg", "d6": "a.svg"})
    content = printed(game, {"Rules": "Pay [flag]\n[d6] or [unknown]"}, backs=False)
    red, blue = (bounds(pages(content)[1], colour) for colour in (FRONTS[0], FRONTS[2]))
    assert (red[0] < blue[0], sides(red)[1] > 5, "or [unknown]" in texts(content)[1]) == (True, True, True)


def test_a_colour_fonts_glyph_is_printed_in_the_rules(tmp_path):
    game = make_game(tmp_path, files={"e.ttf": layered_font("🐉")}, fonts={"emoji": {"regular": "e.ttf"}})
    page = pages(printed(game, {"Rules": "Slay 🐉"}, backs=False))[1]
    assert area(page, (255, 0, 0)) > 2


def test_long_rules_run_on_and_stay_on_the_paper(tmp_path):
    notebook = {"Rules": "\n".join(f"Rule {number}." for number in range(150))}
    content = printed(flat_game(tmp_path, [(POKER, 1)]), notebook, backs=False)
    assert ["Rule 149." in words for words in texts(content)] == [False, False, True]
    assert 250 < ImageChops.invert(pages(content)[1]).getbbox()[3] / PER_MM < 285


@pytest.mark.parametrize(
    ("size", "options", "message"),
    [
        ((3000, 3000), {}, "254 x 254 mm, and A4 paper holds 200 x 287"),
        (POKER, {"offset": (10, 0)}, "off the paper"),
        (POKER, {"notebook": {"Rules": "\U0001f9db"}}, "U\\+1F9DB"),
    ],
)
def test_what_cannot_be_printed_is_explained(tmp_path, size, options, message):
    with pytest.raises(ProblemError, match=message):
        printed(flat_game(tmp_path, [(size, 1)]), **options)


def with_pictures(contents):
    pdf = Pdf("Trial", Setup(), fonts_with({})["body"])
    for number, content in enumerate(contents):
        with pdf.page(f"Sheet {number}"):
            pdf.picture(Picture(f"{hash(content)}.jpg", 8, 8, "", lambda kept=content: bytes(bytearray(kept))), 10, 10)
    return pdf


def test_each_jpeg_is_stored_once_and_as_it_is():
    red, blue = (encode(Image.new("RGB", (8, 8), colour), "jpg") for colour in ("red", "blue"))
    pdf = with_pictures([red, blue, red])
    content = pdf.finish()
    assert (content.count(red), content.count(blue)) == (1, 1)
    assert is_our_pdf(content)
    assert pdf.finish() == content
    reader = PdfReader(BytesIO(content), strict=True)
    assert [reader.get_destination_page_number(entry) for entry in reader.outline] == [0, 1, 2]
    assert (reader.metadata.title, reader.viewer_preferences.print_scaling) == ("Trial", "/None")


def test_the_pictures_are_in_memory_once_while_the_file_is_written(tmp_path):
    contents = [bytes([number]) * 500_000 for number in range(20)]
    tracemalloc.start()
    try:
        with (tmp_path / "a.pdf").open("wb") as file:
            with_pictures(contents).write(file)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 1.5 * (tmp_path / "a.pdf").stat().st_size


def test_a_name_that_ends_in_a_symbol_heads_the_rules(tmp_path):
    game = replace(flat_game(tmp_path, [(POKER, 1)]), name="Trial \U0001f525")
    assert "Trial" in texts(printed(game, {"Rules": "Win."}, backs=False))[1]
