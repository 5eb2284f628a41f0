"""A PDF on the table, from the plan to the installed save."""

import json
from hashlib import sha256

import pytest
from pypdfium2 import PdfDocument

from deckbuilder import rulebooks
from deckbuilder.build import assemble_game, build_game
from deckbuilder.tts.install.saves import install_mod
from deckbuilder.tts.links import linked_file
from deckbuilder.validation import validate
from tests.tts.check.saves import codes
from tests.tts.games import of_type, write_game

PDF = "%PDF-1.4\nfirst\n%%EOF\n"


def game_with(root, name="rules.pdf", files=None, top="", **catalogue):
    plan = f"format: 1\nplayers: 2\nplaces:\n  deck: {{pile: main}}\n  rules: {{pdf: '{name}'}}\n{top}"
    return write_game(root / "game", plan=plan, files=files or {"rules.pdf": PDF}, pieces=[], **catalogue)


def link_in(save):
    (book,) = of_type(json.loads(save.read_bytes()), "Custom_PDF")
    return book["CustomPDF"]["PDFUrl"]


def test_it_is_named_by_its_content_hosted_and_pruned(tmp_path):
    game, out = game_with(tmp_path), tmp_path / "out"
    name = f"rules-{sha256((game.root / 'rules.pdf').read_bytes()).hexdigest()[:12]}.pdf"
    assert (
        link_in(build_game(game, out, base_url="https://example.com/a").save) == f"https://example.com/a/images/{name}"
    )
    assert (out / "images" / name).read_text() == PDF
    (game.root / "rules.pdf").write_text(PDF.replace("first", "second"))
    newer = linked_file(link_in(build_game(game, out).save))
    assert list(out.rglob("*.pdf")) == [newer]
    assert "second" in newer.read_text()


def test_it_is_installed_and_checked(tmp_path):
    game = game_with(tmp_path, "Règles v2.pdf", {"tts_export/Règles v2.pdf": PDF})
    installed = install_mod(assemble_game(game), tmp_path / "Saves")
    file = linked_file(link_in(installed.save))
    assert (file.parent, file.read_text(), codes(installed.save)) == (installed.images, PDF, {"local-link"})
    file.write_text("Dear players")
    assert codes(installed.save) == {"local-link", "not-a-pdf"}
    file.unlink()
    assert codes(installed.save) == {"local-link", "missing-file"}


def test_the_notebook_makes_the_same_pdf_each_time(tmp_path):
    files = {"tts_export/rules.txt": "[b]Setup[/b]\nDeal five cards."}
    game = game_with(tmp_path, "notebook", files, "notebook: {Rules: rules.txt}")
    first, second = (linked_file(link_in(build_game(game, tmp_path / out).save)) for out in "ab")
    with PdfDocument(first) as document:
        (page,) = document
        assert "Deal five cards." in page.get_textpage().get_text_bounded()
    assert first.name == second.name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("rule.pdf", "There is no file 'rule.pdf'"),
        ("card_art", "There is no file 'card_art'"),
        ("cards.yaml", "'cards.yaml' is not a PDF."),
        ("../../other.pdf", "outside the game's folder"),
        ("../other.pdf", "outside the game's folder"),
        pytest.param("x" * 300, "'xxx", id="too long a name"),
        ("notebook", "The notebook has no words"),
    ],
)
def test_a_bad_one_is_told_with_its_line(tmp_path, name, expected):
    (tmp_path / "other.pdf").write_text(PDF)
    (problem,) = validate(game_with(tmp_path, name)).problems
    assert expected in problem.message
    assert (problem.position.file.name, problem.position.line) == ("table.yaml", 5)


def test_it_has_a_size_limit(tmp_path):
    game = game_with(tmp_path)
    with (game.root / "rules.pdf").open("ab") as file:
        file.truncate(rulebooks.MAX_PDF_BYTES + 1)
    assert [problem.message for problem in validate(game).problems] == [
        "'rules.pdf' is over 32 MiB, which is the limit for a PDF."
    ]
