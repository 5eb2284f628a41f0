import pytest
from click.testing import CliRunner
from PIL import ImageChops

from deckbuilder.cli import main
from tests.printing.paper import PER_MM, flat_game, pages, texts


def run(*arguments):
    return CliRunner().invoke(main, ["print", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(("options", "count"), [([], 6), (["--no-rules"], 4), (["--no-backs", "--bleed"], 3)])
def test_it_writes_the_cards_and_the_rules_for_paper(tmp_path, monkeypatch, options, count):
    flat_game(tmp_path, [((750, 1050), 10)])
    export = tmp_path / "tts_export"
    export.mkdir()
    plan = "format: 1\nnotebook: {Rules: rules.txt}\nplaces: {deck: {at: [0, 0], pile: deck}}"
    (export / "table.yaml").write_text(plan)
    (export / "rules.txt").write_text("{{ 'Shuffle.' if plan.printed is defined else 'Press R.' }}")
    monkeypatch.chdir(tmp_path)
    result = run("--paper", "Letter", *options)
    assert f"10 cards on 2 sheets; {count} pages" in result.output
    words = texts((tmp_path / "build/trial/trial-letter.pdf").read_bytes())
    assert (len(words), "Shuffle." in "".join(words)) == (count, "--no-rules" not in options)


def test_the_measuring_sheet_says_what_to_type_and_rings_the_offset(tmp_path):
    run("my game", "--calibrate", "--duplex", "short", "--offset", "-4,6", "--out", tmp_path / "sheet.pdf")
    content = (tmp_path / "sheet.pdf").read_bytes()
    assert 'deckbuilder print "my game" --paper a4 --duplex short --offset X,Y' in texts(content)[1]
    middle = pages(content)[1].crop([round(edge * PER_MM) for edge in (90, 133.5, 120, 163.5)])
    left, top, right, bottom = (edge / PER_MM - 15 for edge in ImageChops.invert(middle).getbbox())
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((-4, 6), abs=0.5)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--paper a3", "'a4', 'letter'"),
        ("--offset 2", "two numbers"),
        ("--offset nan,0", "from -10 to 10"),
        ("--offset 1,1 --no-backs", "is for backs"),
        ("--out cards.yaml", "does not end in .pdf"),
    ],
)
def test_bad_options_are_explained(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    result = run(*options.split())
    assert (result.exit_code, message in result.stderr, list(tmp_path.iterdir())) == (2, True, [])
