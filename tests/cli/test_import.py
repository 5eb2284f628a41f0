import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.cli import main
from deckbuilder.importing.writing import catalogue_text
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.resources import GameFolder
from tests.marks import one_in
from tests.readers.workbooks import edited, ods, xlsx

REAL_LISTS = Path(__file__).parents[3] / "shared" / "card-lists"
CLEAN = "Name,Qty,Text,Colour,Weight\nCafé,2,Draw a card.,red,1.5\n007,1,No,blue,3\n"
ROWS = [
    ["Name", "Qty", "Text", "Colour", "Weight"],
    ["Café", 2, "Draw a card.", "red", 1.5],
    ["007", 1, "No", "blue", 3],
]
CARDS = [
    {"name": "Café", "count": 2, "text": "Draw a card.", "colour": "red", "weight": 1.5},
    {"name": "007", "count": 1, "text": "No", "colour": "blue", "weight": 3},
]
SAVED = {
    "clean.csv": CLEAN,
    "windows.csv": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": CLEAN.replace(",", "\t").encode("utf-16"),
    "european.csv": "sep=;\n" + CLEAN.replace(",", ";").replace("1.5", "1,5"),
    "titled.csv": "Cards\nName,My game\n\n" + CLEAN + ",,,,\nTotal,3,,,4.5\n\nPrinted in May\n",
    "loose.csv": ',CARD NAME , qty,,text,color,weight\n,"Café" ,"2.0",, Draw a card.,red,1.5\n,="007",x1,~,No,blue,3.0',
    "pasted.csv": "```csv\n" + CLEAN.replace("1.5", "1.5E+00").replace(",2,", ",\uff12,") + "```\n",
    "repeated.csv": CLEAN.replace("007", "Name,Qty,Text,Colour,Weight\n007"),
    "book.xlsx": xlsx(Deck=[["My game"], [], *ROWS, ["Total", "=SUM(B4:B5)"]]),
    "formula.xlsx": edited(xlsx(Deck=ROWS), '<v>2</v></c><c r="C2"', '<f>1+1</f><v>2</v></c><c r="C2"'),
    "book.ods": ods(ROWS),
    "ruby.yml": "- {':title': Café, qty: 2, text: Draw a card., color: red, weight: 1.5}\n"
    "- {':title': 007, Qty: 1, text: No, color: blue, weight: 3}",
    "keyed.yaml": "Café: {qty: 2, text: Draw a card., color: red, weight: 1.5}\n"
    "007: {text: No, color: blue, weight: 3}",
}


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def save(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def load(folder):
    return load_catalogue(GameFolder(folder / "cards.yaml"))


def imported(tmp_path, content, *flags, name="list.csv"):
    result = run("import", save(tmp_path / "from" / name, content), "--out", tmp_path / "game", *flags)
    assert result.exit_code == 0, result.output
    catalogue, problems = load(tmp_path / "game")
    assert not [problem for problem in problems if problem.severity == "error"]
    return catalogue.cards, result.output


live_or_not = pytest.mark.parametrize("mode", [[], ["--live"]], ids=["once", "live"])


@live_or_not
@pytest.mark.parametrize("name", one_in(3, SAVED))
def test_every_way_of_saving_gives_the_same_cards(tmp_path, name, mode):
    cards, output = imported(tmp_path, SAVED[name], *mode, name=name)
    assert [{"name": card.name, "count": card.count, **card.fields} for card in cards] == CARDS
    assert "2 rows, 3 copies" in output


@live_or_not
def test_awkward_columns_are_kept(tmp_path, mode):
    text = "ID,Name,Kind,Type,Back,Qty,Copies,Cost,cost,2nd (€),\nNo. 1,Ace,Big one,Spell,blue,2,9,1,2,3,4\n"
    (card,), _ = imported(tmp_path, text, *mode)
    assert (card.id, card.kind, card.back, card.count) == ("ace", "card", None, 2)
    assert card.fields == {
        "column_id": "No. 1",
        "column_kind": "Big one",
        "type": "Spell",
        "column_back": "blue",
        "column_copies": 9,
        "cost": 1,
        "cost_2": 2,
        "column_2nd": 3,
        "column_k": 4,
    }


@live_or_not
def test_flags_correct_the_choices(tmp_path, mode):
    flags = ["--name", "who", "--count", "none", "--text", "A", "--text", "B", "--pile", "Set"]
    (card,), _ = imported(tmp_path, "Name,Who,Qty,A,B,Set\nx,Ace,5,<b>One</b>,Two,Extra\n", *flags, *mode)
    assert (card.name, card.count, card.fields["text"], card.pile) == ("Ace", 1, "**One**\nTwo", "extra")


@live_or_not
def test_rows_of_one_name_are_copies_only_if_alike(tmp_path, mode):
    cards, output = imported(tmp_path, "Name,Cost\nHit,1\nHit,2\nHit,1\nHit,2\nHit 2,1\nTotal,3\nEnd,1\n", *mode)
    assert [(card.name, card.count) for card in cards] == [
        ("Hit", 2),
        ("Hit", 2),
        ("Hit 2", 1),
        ("Total", 1),
        ("End", 1),
    ]
    assert "7 rows, 7 copies" in output


@live_or_not
def test_ids_of_namesakes_depend_on_no_other_row(tmp_path, mode):
    def ids(name, rows):
        (tmp_path / name).mkdir()
        cards, _ = imported(tmp_path / name, "Name,Cost,Qty\n" + rows, *mode)
        return {card.fields["cost"]: card.id for card in cards}

    before = ids("before", "Hit,1,1\nHit,2,1\nHit,3,1\n")
    after = ids("after", "Hit,9,1\nHit,3,5\nHit,4,1\nHit,1,1\n")
    assert (after[1], after[3]) == (before[1], before[3])
    assert before[2] not in after.values()


def test_a_live_row_never_changes_the_id_of_another(tmp_path):
    def after_edit(rows):
        catalogue.source.write_text("Name,Cost\n" + rows)
        return load_catalogue(catalogue.folder)

    before, _ = imported(tmp_path, "Name,Cost\nHit,1\nHit,2\nBlock,1\n", "--live")
    catalogue, _ = load_catalogue(GameFolder(next(tmp_path.glob("*/cards.yaml"))))
    without_its_namesake, problems = after_edit("Hit,2\nBlock,1\n")
    assert ([card.id for card in without_its_namesake.cards], problems) == ([card.id for card in before[1:]], [])
    _, (problem,) = after_edit("Hit,2\nBlock,1\nBlock,5\n")
    assert (problem.severity, problem.position.line) == ("error", 4)
    assert "already called 'Block'" in problem.message and "shared_names" in problem.suggestion


def test_a_namesake_with_its_own_id_leaves_the_other_its_name(tmp_path):
    text = "Name,Cost,Id\nHit,2,big-hit\nHit,1,\nBlock,1,\nBlock,2,\nBlock,2,\n"
    cards, _ = imported(tmp_path, text, "--live")
    assert [card.id for card in cards[:2]] == ["big-hit", "hit"]
    assert [card.count for card in cards[2:]] == [1, 2]


@live_or_not
@pytest.mark.parametrize(
    ("text", "cause"),
    [("\U00013000", "U+13000"), ("word " * 2000, "fit"), ("word " * 5000, "20,000")],
    ids=["font", "fit", "length"],
)
def test_text_that_would_stop_a_build_is_pointed_out(tmp_path, mode, text, cause):
    _, output = imported(tmp_path, f"Name,Text\nAce,{text}\n", *mode)
    assert "warning: card 'ace': Its text" in output and cause in output
    assert "It will not build until" in output and "Next: deckbuilder build" not in output
    again = run("import", tmp_path / "from/list.csv", "--out", tmp_path / "again", "--json")
    assert json.loads(again.stdout)["builds"] is False


def with_formula(cell):
    plain = '<table:table-cell office:value-type="string"><text:p>?</text:p></table:table-cell>'
    return edited(ods([["Name", "Text"], ["Ace", "?"]]), plain, f'<table:table-cell table:formula="of:=X"{cell}')


def test_a_formula_in_ods_may_give_no_text(tmp_path):
    (card,), output = imported(tmp_path, with_formula("><text:p/></table:table-cell>"), name="a.ods")
    assert card.fields == {} and "warning" not in output


def test_a_failed_formula_in_ods_is_pointed_out(tmp_path):
    kind = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    _, output = imported(tmp_path, with_formula(f" {kind}><text:p>#N/A</text:p></table:table-cell>"), name="a.ods")
    assert "row 2, column B: warning: This formula gives #N/A." in output


@live_or_not
def test_pictures_are_copied_from_beside_the_list_only(tmp_path, mode):
    (tmp_path / "from/images").mkdir(parents=True)
    for name in ("from/images/Ace.png", "private.png"):
        Image.new("RGB", (8, 8)).save(tmp_path / name)
    text = f"Name,Image\nA,images\\ace.PNG\nB,ace\nC,../private.png\nD,{tmp_path / 'private.png'}\nE,list.csv\n"
    cards, output = imported(tmp_path, text, *mode)
    assert [card.fields.get("art") for card in cards] == ["images/Ace.png", "images/Ace.png", None, None, None]
    assert cards[2].fields == {"missing_art": "../private.png"}
    assert [path.name for path in (tmp_path / "game").rglob("*.png")] == ["Ace.png"]
    assert "row 4, column B: warning: The picture '../private.png' was not found (here and on 2 more)" in output
    assert run("build", tmp_path / "game", "--out", tmp_path / "built").exit_code == 0


@pytest.mark.parametrize("name", ["cards.yaml", "card_art/a.png", "list.csv"])
def test_no_file_is_replaced(tmp_path, name):
    save(tmp_path / "a.png", "new")
    (tmp_path / "game").mkdir()
    mine = save(tmp_path / "game" / name, "mine")
    result = run("import", save(tmp_path / "list.csv", "Name,Art\nA,a.png"), "--out", tmp_path / "game", "--live")
    assert result.exit_code == 1 and "never replaced" in result.output
    assert [(path, path.read_text()) for path in (tmp_path / "game").rglob("*.*")] == [(mine, "mine")]


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        ("Name,Qty\nAce,two", [], "row 2, column B: error: card 'Ace': 'count' must be a whole number"),
        ("Name,Text\nAce,One, two", [], "row 2, column C: error: This row has more cells"),
        ("Name,Qty\nAce,1\n,5", [], "row 3: error: This card has no name"),
        ("Name,Text\n,Draw one.", [], "row 2: error: This card has no name"),
        ("Name,Qty\nAce,1", ["--count", "Qtty"], "Did you mean 'Qty'?"),
        (xlsx(Deck=[["Name", "Qty"], ["Ace", "=1+1"]]), [], "row 2, column B: error: This formula has no stored value"),
        (with_formula("/>"), [], "row 2, column B: error: This formula has no stored value"),
        ("Name,Qty\nA,15000\nB,15000\nC,1", [], "row 3: error: With this row there are 30,000 cards"),
    ],
    ids=["count", "comma", "nameless", "no names", "flag", "formula", "formula in ODS", "copies"],
)
def test_a_faulty_list_writes_nothing(tmp_path, content, flags, message):
    result = run("import", save(tmp_path / "list", content), "--out", tmp_path / "game", *flags)
    assert result.exit_code == 1 and message in result.output
    assert not (tmp_path / "game").exists()


def test_a_live_source_is_held_to_the_catalogue(tmp_path):
    save(
        tmp_path / "cards.yaml",
        "source: a.xlsx\nkinds: {spell: {fields: {cost: integer}}}\ncards: [{name: B, cost: 1}]",
    )
    save(tmp_path / "a.xlsx", xlsx(Deck=[["Name", "Cost"], ["A", 1], [], ["C", "dear"]]))
    catalogue, (problem,) = load(tmp_path)
    assert [card.name for card in catalogue.cards] == ["A", "B"]
    assert "a.xlsx, sheet 'Deck', row 4, column B: error: card 'C': 'cost' must be a whole number" in str(problem)


@pytest.mark.parametrize(("source", "message"), [("../list.csv", "outside the game's folder"), ("b.csv", "no file")])
def test_a_live_source_must_be_in_the_folder(tmp_path, source, message):
    save(tmp_path / "list.csv", CLEAN)
    catalogue, (problem,) = load(save(tmp_path / "game/cards.yaml", f"source: {source}").parent)
    assert catalogue is None and message in problem.message


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from([*" \n\t\xa0\u2028:#-'\"[{*&é0.~", "No", "#fff", "1e3", "null", "<<"])).map("".join))
def test_written_text_is_read_back_as_it_was(tmp_path_factory, text):
    card = {"name": text.strip(), "tags": [text.strip()]}
    path = save(tmp_path_factory.getbasetemp() / "written.yaml", catalogue_text({"format": 1}, [card]))
    document = read_yaml(path)
    assert (document.data["cards"], document.problems) == ([card], [])


real = pytest.mark.skipif(not REAL_LISTS.is_dir(), reason="Other designers' card lists are not in the repository.")


@real
@pytest.mark.parametrize(
    ("name", "rows", "copies"),
    [
        ("scrapbots.csv", 20, 100),
        ("spider-monkey.xlsx", 52, 111),
        ("fist-palm.csv", 41, 41),
        ("tairos-player-cards.yml", 45, 45),
    ],
)
def test_real_lists_give_their_cards(tmp_path, name, rows, copies):
    report = json.loads(run("import", REAL_LISTS / name, "--out", tmp_path, "--json").stdout)
    assert (report["rows"], report["copies"]) == (rows, copies)
    checked = json.loads(run("validate", tmp_path, "--json").stdout)
    assert (checked["total"], checked["problems"]) == (copies, [])


@real
def test_a_real_list_of_suits_gives_playing_cards(tmp_path):
    text = (REAL_LISTS / "eop.yaml").read_text(encoding="utf-8").split("\n", 2)[2]
    report = json.loads(run("import", save(tmp_path / "a.yaml", text), "--out", tmp_path / "game", "--json").stdout)
    assert (report["copies"], report["theme"]["name"], report["builds"]) == (78, "playing-card", True)


@real
def test_a_real_list_that_is_not_yaml_gets_its_error(tmp_path):
    assert (
        "eop.yaml:3:11: error: This is not valid YAML"
        in run("import", REAL_LISTS / "eop.yaml", "--out", tmp_path).output
    )
