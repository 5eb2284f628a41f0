import copy
import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckbuilder.errors import ProblemError
from deckbuilder.tts.check.local import local_path
from deckbuilder.tts.check.report import check_save
from deckbuilder.tts.links import file_link
from tests.tts.check.saves import codes, picture, tile, write
from tests.tts.games import PLAN, SCRIPT, make_save, of_type

REAL_SAVES = Path(__file__).resolve().parents[4] / "shared/tts/saves"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return json.loads(json.dumps(make_save(tmp_path_factory.mktemp("game"), plan=PLAN, script=SCRIPT)))


@pytest.fixture
def deck(built):
    return copy.deepcopy(of_type(built, "Deck", "DeckCustom")[0])


def sheet(deck):
    return next(iter(deck["CustomDeck"].values()))


def renumber(deck, card_id):
    deck["DeckIDs"][0] = deck["ContainedObjects"][0]["CardID"] = card_id


def keep(deck, number):
    del deck["DeckIDs"][number:], deck["ContainedObjects"][number:]


def use_hidden_cell(deck):
    sheet(deck)["BackIsHidden"] = False
    renumber(deck, deck["DeckIDs"][0] // 100 * 100 + sheet(deck)["NumWidth"] * sheet(deck)["NumHeight"] - 1)


FAULTS = {
    "outside-sheet": lambda deck: renumber(deck, deck["DeckIDs"][0] // 100 * 100 + 99),
    "no-sheet": lambda deck: renumber(deck, 9999900),
    "unlisted-sheet": lambda deck: deck.pop("CustomDeck"),
    "hidden-cell": use_hidden_cell,
    "deck-disagrees": lambda deck: deck["DeckIDs"].reverse(),
    "one-card-deck": lambda deck: keep(deck, 1),
    "empty-deck": lambda deck: keep(deck, 0),
    "bad-sheet": lambda deck: sheet(deck).update(NumWidth=0),
    "no-card-id": lambda deck: deck["ContainedObjects"][0].pop("CardID"),
    "no-name": lambda deck: deck.pop("Name"),
    "wrong-type": lambda deck: deck["Transform"].update(posX="left"),
    "lua-syntax": lambda deck: deck["ContainedObjects"][1].update(LuaScript="if x then"),
    "xml-syntax": lambda deck: deck.update(XmlUI="<Panel>"),
    "cache-clash": lambda deck: sheet(deck).update(FaceURL="https://a.test/a-1", BackURL="https://a.test/a_1"),
}
NESTS = {
    "table": lambda item: item,
    "deep": lambda item: {
        "Name": "Bag",
        "ContainedObjects": [{"Name": "Die_6", "States": {"2": {"Name": "Die_6", "ChildObjects": [item]}}}],
    },
}


def test_our_own_build_is_clean(built, tmp_path):
    assert codes(write(tmp_path, **built)) == set()


def test_saves_that_the_game_wrote_have_no_errors():
    if not REAL_SAVES.is_dir():
        pytest.skip("The game-written saves are not on this computer.")
    reports = [check_save(file) for file in REAL_SAVES.glob("*.json")]
    assert reports
    assert [group.problem for report in reports for group in report.groups if group.fault.severity == "error"] == []


@pytest.mark.parametrize("nest", NESTS)
@pytest.mark.parametrize("code", FAULTS)
def test_a_planted_fault_is_found_and_nothing_else(deck, tmp_path, code, nest):
    FAULTS[code](deck)
    assert codes(write(tmp_path, NESTS[nest](deck))) == {code}


def test_a_deck_that_lists_more_than_it_holds(deck, tmp_path):
    deck["ContainedObjects"].pop()
    assert codes(write(tmp_path, deck)) == {"deck-disagrees"}


def test_clashes_are_errors_only_on_the_table(deck, tmp_path):
    twin = copy.deepcopy(deck)
    sheet(twin)["FaceURL"] = "https://a.test/other.png"
    assert codes(write(tmp_path, deck, twin)) == {"guid-clash", "sheet-clash"}
    assert codes(write(tmp_path, NESTS["deep"](twin), deck)) == {"stored-sheet-clash"}


def test_a_sheet_key_given_twice(deck, tmp_path):
    file = write(tmp_path, deck)
    file.write_text(file.read_text().replace('"CustomDeck": {', f'"CustomDeck": {{"{min(deck["CustomDeck"])}": {{}},'))
    assert codes(file) == {"sheet-clash"}


def test_a_stale_key_is_normal_only_in_a_container(deck, tmp_path):
    card = {**deck["ContainedObjects"][0], "CustomDeck": {"99999": sheet(deck)}}
    assert codes(write(tmp_path, NESTS["deep"](card))) == set()
    assert codes(write(tmp_path, card)) == {"no-sheet"}


@pytest.mark.parametrize(
    ("key", "source", "expected"),
    [
        ("LuaScript", "if a != b then f(|x, y| x != y, || 1, |x| |y| {x, y}) end", None),
        ("LuaScript", "\ufeffx = t[f(1, 2), 3] .. '\\u{2660}' -- don't\ny = a != b", None),
        ("LuaScript", "x = [[ ' ]] != '--[[' --[=[ \" ]=] y = 1 != 2", None),
        ("LuaScript", "x = a | b | c", "lua-syntax"),
        ("LuaScript", "x = |a|", "lua-syntax"),
        ("LuaScript", "x += 1 -- \ud800", "lua-syntax"),
        ("LuaScript", "local a " * 201, "lua-unchecked"),
        ("XmlUI", '<?xml version="1.0"?>\n<Text>a &amp; b</Text><Panel/>', None),
        ("XmlUI", '<!DOCTYPE a [<!ENTITY b "c">]><Text>&b;</Text>', "xml-syntax"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_global_scripts(tmp_path, key, source, expected):
    assert codes(write(tmp_path, **{key: source})) == {expected} - {None}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (picture(), None),
        (picture("JPEG"), None),
        (None, "missing-file"),
        (b"words", "not-an-image"),
        (picture()[:-20], "damaged-image"),
        (picture("JPEG")[:-20], "damaged-image"),
        (picture("JPEG", "CMYK"), "cmyk-image"),
        (picture("GIF"), "image-format"),
        (picture(size=(4097, 1)), "large-image"),
        (picture(size=(16385, 1)), "huge-image"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_local_images(tmp_path, content, expected):
    image = tmp_path / "my café.png"
    if content:
        image.write_bytes(content)
    for link in (image, file_link(image), "{verifycache}" + file_link(image)):
        assert codes(write(tmp_path, tile(link))) == {"local-link", expected} - {None}


@pytest.mark.parametrize("link", ["file:///C:\\Users\\no-such-user\\a.png", "file:////Users/no-such-user/a.png"])
def test_another_computers_file_is_not_missing(tmp_path, link):
    assert codes(write(tmp_path, tile(link))) == {"local-link", "other-computer"}


@pytest.mark.parametrize("start", ["file:///C:/", "file:///Z:/", "C:/"])
def test_an_encoded_windows_link_is_an_error_on_any_computer(tmp_path, start):
    assert codes(write(tmp_path, tile(f"{start}Users/nobody/My%20Games/a.png"))) == {"local-link", "encoded-link"}


def test_a_windows_folder_may_really_have_an_escape_in_its_name(tmp_path):
    image = tmp_path / "drive_c/100%25/a.png"
    image.parent.mkdir(parents=True)
    image.write_bytes(picture())
    assert "encoded-link" not in codes(write(tmp_path, tile(file_link(image))))


@pytest.mark.parametrize(
    "link",
    [
        *(r"\\host\a", "//host/a", "file://host/a", "file:////host/a", r"file:///\\host\a", r"/\host\a"),
        *(r"\\.\COM1", r"\??\UNC\host\a", r"C:\art\nul.png", "/dev/zero", "/tmp/../proc/a", "file:///Z:/net/host/a"),
    ],
)
def test_shares_and_devices_have_no_path(link):
    assert local_path(link) is None


def test_a_pipe_is_not_opened(tmp_path, needs):
    needs("named pipes")
    os.mkfifo(tmp_path / "pipe")
    assert codes(write(tmp_path, tile(tmp_path / "pipe"))) == {"local-link", "not-opened"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_lines_hold_in_any_encoding(tmp_path, encoding):
    file = tmp_path / "save.json"
    file.write_bytes('{"Note": "é]",\r\n"ObjectStates": [{"Name": "Bag"},\r\n  {"Name": "Deck"}]}'.encode(encoding))
    assert str(check_save(file).groups[0].problem.position).endswith(":3:3")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{\n"a": ?}', ":2:6: error: This is not valid JSON"),
        ("", "not valid JSON"),
        ("[]", "not a save"),
        ("[" * 100_000, "nested"),
        ('{"ObjectStates": ' + "[" * 300 + "]" * 300 + "}", "nested"),
        ("1" * 5000, "digits"),
    ],
    ids=range(6),
)
def test_what_is_no_save_is_refused(tmp_path, text, words):
    (tmp_path / "save.json").write_text(text)
    with pytest.raises(ProblemError, match=words):
        check_save(tmp_path / "save.json")


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.randoms(use_true_random=False))
def test_any_value_anywhere_gives_a_report(built, tmp_path_factory, random):
    save = copy.deepcopy(built)
    junk = [None, True, -1, 10**400, 1.5, float("nan"), "", "\0\ud800", [], [[]], [None], {}, {"x": {}}, {"1": 1}]
    for holder, key in random.sample([slot for slot in slots(save) if slot[1] != "ObjectStates"], 40):
        holder[key] = random.choice(junk)
    report = check_save(write(tmp_path_factory.getbasetemp(), **save))
    assert all(line.isprintable() for group in report.groups for line in group.lines())
    assert all(place["line"] > 1 for problem in report.as_json()["problems"] for place in problem["places"])
