"""Lists as designers keep them: the right cards, or a message that says what was changed."""

import datetime
import io
import json

import openpyxl
import pytest
from PIL import Image

from deckbuilder.readers.yaml_file import read_yaml
from tests.cli.test_import import imported, live_or_not, load, run, save
from tests.readers.workbooks import edited, ods, xlsx

CZECH = (
    "Název;Počet;Text\nStříbrný měšec;2;Vezmi si dvě karty a přidej čtyři mince.\nČaroděj;1;Každý hráč odhodí kartu."
)
RUSSIAN = "\n".join(["Название;Количество;Текст", "Ведьма;2;Возьмите две карты.", "Страж;1;Сбросьте карту."])
CLASSES = {"Knight": [["Name", "Text"], ["Parry", "Block."]], "Witch": [["Name", "Text"], ["Parry", "Block."]]}


def written(tmp_path):
    return read_yaml(tmp_path / "game/cards.yaml").data


def stored(tmp_path, name, content):
    """A live source with none of the keys that `import` now writes."""
    save(tmp_path / name, content)
    catalogue, problems = load(save(tmp_path / "cards.yaml", f"source: {name}").parent)
    return catalogue.cards, "\n".join(map(str, problems))


@live_or_not
def test_columns_are_mapped_to_the_roles_of_a_theme(tmp_path, mode):
    text = "Name,Mana Cost,Type,Class,Attack,HP,Set No,Artist,Flavor Text,Rules\nImp,1,Demon,Red,2,X,7,Al,So bad.,Fly."
    (card,), output = imported(tmp_path, text, *mode)
    roles = {"cost": "mana_cost", "type": "type", "faction": "class", "flavour": "flavor_text"}
    assert written(tmp_path)["theme"] == {"name": "classic", "roles": roles | {"stats": ["attack", "hp"]}}
    assert card.fields["text"] == "Fly." and "Left off the card: Set No, Artist." in output
    report = json.loads(run("import", tmp_path / "from/list.csv", "--out", tmp_path / "again", "--json").stdout)
    assert (report["theme"]["roles"]["cost"], report["theme"]["left_off"]) == (["mana_cost"], ["Set No", "Artist"])


def test_one_odd_cell_leaves_a_column_of_numbers_on_the_card(tmp_path):
    imported(tmp_path, 'Name,Speed\nA,1\nB,n/a\nC,"1,5"')
    assert written(tmp_path)["theme"]["roles"] == {"stats": ["speed"]}


def test_a_picture_that_cannot_be_drawn_is_named(tmp_path):
    save(tmp_path / "from/imp.psd", b"8BPS")
    assert "imp.psd: warning: The picture is a Photoshop" in imported(tmp_path, "Name,Art\nImp,imp")[1]


def test_a_number_that_is_left_off_is_not_drawn_as_a_stat(tmp_path):
    assert "Left off the card: Set No." in imported(tmp_path, "Name,Set No\nA,1")[1]
    assert written(tmp_path)["theme"]["roles"] == {"stats": []}


@pytest.mark.parametrize(("flag", "theme"), [("Draft", "draft"), ("none", None)])
def test_a_flag_chooses_the_theme(tmp_path, flag, theme):
    imported(tmp_path, "Name\nImp", "--theme", flag)
    assert written(tmp_path).get("theme") == theme


@live_or_not
@pytest.mark.parametrize(
    ("name", "text"),
    [("a.csv", "Suit,Rank\nCups,2\nCups,K"), ("a.yaml", "order: [Cups]\nsuits:\n  Cups: {2: Sip., K: Toast.}")],
)
def test_suits_and_ranks_are_playing_cards(tmp_path, mode, name, text):
    cards, _ = imported(tmp_path, text, *mode, name=name)
    assert [(card.name, card.fields["rank"]) for card in cards] == [("2 of Cups", 2), ("K of Cups", "K")]
    assert written(tmp_path)["theme"] == {"name": "playing-card", "roles": {"faction": "suit", "rank": "rank"}}


@live_or_not
@pytest.mark.parametrize(("text", "encoding", "name"), [(CZECH, "cp1250", "Čaroděj"), (RUSSIAN, "cp1251", "Страж")])
def test_a_guessed_encoding_is_named_and_recorded(tmp_path, mode, text, encoding, name):
    cards, output = imported(tmp_path, text.encode(encoding), *mode)
    assert ([card.count for card in cards], cards[1].name) == ([2, 1], name)
    assert f"guessed to be {encoding}" in output and "--encoding" in output


def test_a_named_encoding_holds_until_the_file_is_saved_as_utf_8(tmp_path):
    (card,), output = imported(tmp_path, b"Name\n" + "Жук".encode("koi8-r"), "--encoding", "koi8-r", "--live")
    assert card.name == "Жук" and "guessed" not in output
    save(tmp_path / "game/list.csv", "Name\nЁж")
    assert load(tmp_path / "game")[0].cards[0].name == "Ёж"


@pytest.mark.parametrize("name", ["latin-99", "hex", "idna"])
def test_an_unknown_encoding_is_refused(tmp_path, name):
    result = run("import", save(tmp_path / "a.csv", b"Name\n\xe9"), "--out", tmp_path / "game", "--encoding", name)
    assert result.exit_code == 1 and f"Unknown encoding '{name}'" in result.output


@live_or_not
def test_html_and_breaks_are_read_in_every_column(tmp_path, mode):
    text = "Name,Text,Cost,File\nR&amp;D,Salt &amp; pepper&nbsp;x2 <u>once</u> <i>on <target>,1\\nor 2,old\\new.psd"
    (card,), output = imported(tmp_path, text, "--art", "none", *mode)
    fields = {"text": "Salt & pepper\xa0x2 once on <target>", "cost": "1\nor 2", "file": "old\\new.psd"}
    assert (card.name, card.fields) == ("R&D", fields)
    assert "row 2, column B: warning: These HTML tags are dropped, and their text is kept: <i>, <u>." in output


def test_a_stored_source_keeps_the_id_of_a_name_with_html(tmp_path):
    (card,), _ = stored(tmp_path, "a.csv", "Name\nSalt &amp; pepper\nSalt &amp; pepper")
    assert (card.id, card.name, card.count) == ("salt-amp-pepper-c9d5307f", "Salt & pepper", 2)


def displayed():
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["Name", "Type", "Chance", "Bonus", "Stats", "Price"])
    for name in ("Goblin", "Orc", "Cut"):
        sheet.append([name, "Foe", 0.25, 2, datetime.date(2026, 1, 2), 1.5])
        for cell, code in zip(sheet[sheet.max_row][2:], ("0%", "+0;-0", "m/d", "0.00"), strict=True):
            cell.number_format = code
    sheet.merge_cells("B2:B3")
    sheet.row_dimensions[4].hidden = True
    book.save(content := io.BytesIO())
    return content.getvalue()


@live_or_not
def test_a_workbook_gives_what_it_shows_or_a_warning(tmp_path, mode):
    cards, output = imported(tmp_path, displayed(), *mode, name="a.xlsx")
    assert [card.fields["type"] for card in cards] == ["Foe"] * 3
    assert [name for name in ("Chance", "Bonus", "Stats", "Price") if f"format of '{name}'" not in output] == ["Price"]
    assert "row 4: warning: This row is hidden" in output


def test_an_ods_workbook_is_treated_alike(tmp_path):
    book = ods([["Name", "Type", "Chance"], ["Goblin", "Foe", 0.25], ["Orc", "", 1.5]])
    book = edited(
        edited(book, "<text:p>0.25<", "<text:p>25%<"), "><text:p>Foe", ' table:number-rows-spanned="2"><text:p>Foe'
    )
    book = edited(book, "<table:table-row>", '<table:table-row table:visibility="collapse">')
    cards, output = imported(tmp_path, book, name="a.ods")
    assert cards[1].fields["type"] == "Foe"
    assert "format of 'Chance'" in output and "hidden (and so are 1 more)" in output


def test_a_stored_source_is_told_of_its_merged_cells(tmp_path):
    cards, problems = stored(tmp_path, "a.xlsx", displayed())
    assert "type" not in cards[1].fields and "gives its 'Type' to its first row only" in problems


@live_or_not
@pytest.mark.parametrize("lookup", [["Name", "Amount"], ["Name", "Icon File"]])
def test_a_sheet_is_chosen_by_what_it_holds(tmp_path, mode, lookup):
    loot = [["Name", "Quip"], ["Log", "What a fine log."]]
    cards, output = imported(tmp_path, xlsx(Lookup=[lookup, ["wood"], ["rope"]], Loot=loot), *mode, name="a.xlsx")
    assert [card.name for card in cards] == ["Log"] and "Sheets left out: Lookup" in output


@live_or_not
def test_a_card_keeps_the_name_of_its_sheet(tmp_path, mode):
    cards, _ = imported(tmp_path, xlsx(**CLASSES), *mode, name="a.xlsx")
    assert [card.fields["sheet"] for card in cards] == ["Knight", "Witch"]
    assert written(tmp_path)["theme"]["roles"] == {"faction": "sheet"}


@live_or_not
def test_sheets_can_be_piles(tmp_path, mode):
    cards, _ = imported(tmp_path, xlsx(**CLASSES), "--pile", "Sheet", *mode, name="a.xlsx")
    assert [card.pile for card in cards] == ["knight", "witch"]


def test_a_stored_source_still_joins_like_rows_of_two_sheets(tmp_path):
    (card,), problems = stored(tmp_path, "a.xlsx", xlsx(**CLASSES))
    assert (card.id, card.count, problems) == ("parry", 2, "")


@live_or_not
def test_numbers_that_repeat_across_sheets_are_not_ids(tmp_path, mode):
    book = xlsx(Tools=[["ID", "Name"], [1, "Saw"]], Events=[["ID", "Name"], [1, "Rain"]])
    cards, _ = imported(tmp_path, book, *mode, name="a.xlsx")
    assert [(card.id, card.fields["column_id"]) for card in cards] == [("saw", 1), ("rain", 1)]


@live_or_not
def test_a_category_is_not_taken_as_the_name(tmp_path, mode):
    cards, _ = imported(tmp_path, "text,feature\nPorch,COSY\nRoof,NONE\nShed,NONE\nCellar,NONE", *mode)
    assert [card.name for card in cards] == ["Porch", "Roof", "Shed", "Cellar"]


@live_or_not
def test_a_list_may_have_no_headings(tmp_path, mode):
    cards, _ = imported(tmp_path, "3,Lamp,See one more space.\n2,Rope,Climb a wall.", "--no-headings", *mode)
    assert [(card.count, card.name, card.fields["text"]) for card in cards] == [
        (3, "Lamp", "See one more space."),
        (2, "Rope", "Climb a wall."),
    ]


@live_or_not
def test_a_flag_names_the_folder_of_the_art(tmp_path, mode):
    (tmp_path / "icons").mkdir()
    for name in ("icons/sun.png", "private.png"):
        Image.new("RGB", (8, 8)).save(tmp_path / name)
    text = "Name,Art\nSun,icons/sun.png\nSpy,../private.png"
    cards, _ = imported(tmp_path, text, "--art-folder", tmp_path / "icons", *mode)
    assert [card.fields.get("art") for card in cards] == ["sun.png", None]
    assert (tmp_path / "game/card_art/sun.png").is_file() and "icons" not in str(written(tmp_path).get("source"))


@live_or_not
def test_every_column_of_rules_is_drawn_and_css_is_not(tmp_path, mode):
    text = "place_name,place_effect,fight_text,back_style\nBarn,No bows in here.,Hit back at once.,{ color: black }"
    (card,), output = imported(tmp_path, text, *mode)
    assert card.fields["text"] == "No bows in here.\nHit back at once."
    assert "Left off the card: back_style." in output


def test_a_fault_of_many_rows_is_told_once(tmp_path):
    rows = "".join(f"Card {number},lots{number}\n" for number in range(100))
    arguments = ["import", save(tmp_path / "a.csv", f"Name,Qty\n{rows},5"), "--out", tmp_path / "game"]
    repeated, other = run(*arguments).output.splitlines()
    assert "row 2, column B" in repeated and "99 more times (rows 3, 4, 5, 6, 7, ...)" in repeated
    assert "has no name" in other
    assert len(json.loads(run(*arguments, "--json").stdout)["problems"]) == 101
