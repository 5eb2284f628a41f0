from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.changes.games import edit, run
from tests.tts.games import snapshot

PDF = Path("build/woods/woods-a4-reprint.pdf")


def test_only_what_looks_different_is_printed():
    edit("name: Woods", "name: Woods\ndescription: These rules are left out.")
    edit("1.9", "2")
    edit("name: Wolf, kind: beast, count: 4", "name: Grey Wolf, kind: beast, count: 3")
    edit("count: 2", "count: 4")
    edit("count: 3, power: 0, note: old", "count: 1, power: 0, note: new")
    assert run("print", "--changed-since", "../old").splitlines()[:4] == [
        "Take out these old cards:",
        "  Wolf (wolf): all 4",
        "  Oak (oak): 2 of the 3",
        "Laid out 5 cards on 1 sheet; 2 pages in all.",
    ]
    assert len(PdfReader(PDF).pages) == 2
    assert "Laid out 2 cards" in run("print", "--changed-since", "../old", "--only", "fox,oak")


def test_a_new_back_is_nothing_to_print_without_backs():
    edit("navy", "red", "card_art/layouts.yaml")
    assert "No card needs printing" in run("print", "--changed-since", "../old", "--no-backs")
    assert not PDF.exists()
    assert "Laid out 9 cards on" in run("print", "--changed-since", "../old")


def test_a_changed_token_is_named_but_printed_only_when_asked_for():
    edit("name: Coin", "name: Penny")
    assert "For those, use --only coin" in run("print", "--changed-since", "../old")
    assert not PDF.exists()
    assert "5 pieces" in run("print", "--changed-since", "../old", "--only", "coin")


@pytest.mark.parametrize(
    ("only", "laid"), [(["beast"], "6 cards"), (["land", "FOX"], "5 cards"), (["wolf, coin"], "4 cards and 5 pieces")]
)
def test_only_takes_ids_kinds_and_piles(only, laid):
    assert f"Laid out {laid} on" in run("print", *(f"--only={word}" for word in only))


def test_an_unknown_name_is_refused():
    assert "Did you mean 'wolf'?" in run("print", "--only", "wolv", code=1)
    assert "No card has" in run("print", "--only", "", code=1)


def test_a_partial_render_keeps_the_other_pictures_and_still_knows_them():
    run("render", "--out", "out")
    before = snapshot(Path("out"))
    edit("power: 5", "power: 6")
    run("render", "--out", "out", "--changed-since", "../old")
    after = snapshot(Path("out"))
    assert after.keys() == before.keys()
    assert {Path(name).name for name in after if after[name] != before[name]} == {
        "wolf.jpg",
        "contact-sheet.jpg",
        ".rendered",
    }
    edit("id: fox", "id: owl")
    run("render", "--out", "out")
    assert not Path("out/cards/fox.jpg").exists()


def test_a_shop_is_asked_only_for_the_extra_copies():
    edit("count: 2", "count: 5")
    run("render", "--bleed", "--out", "out", "--changed-since", "../old")
    assert Path("out/order.csv").read_text().split()[1:] == ["cards/fox.jpg,backs/default-back.jpg,3"]
