import pytest

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.render.renderer import Renderer
from deckbuilder.render.text.keywords import with_bold_keywords
from deckbuilder.render.text.markup import Span
from deckbuilder.resources import GameFolder


def marked(spans):
    return "".join(f"<{span.content}>" if span.bold else span.content for span in spans)


@pytest.mark.parametrize(
    ("keywords", "expected"),
    [
        (["Ally"], "<Ally>: rally an <ally>, not Allyson."),
        (["First", "First strike"], "<First\nstrike>, <first>"),
        (["+1 Card", "a.b"], "x<+1 Card> +1 Cards acb"),
        (["Épée"], "<épée> épées"),
        (["Щит"], "<щит> защита"),
        (["飛行"], "この<飛行>を持つ"),
        (["비행"], "<비행>을"),
        (["कम"], "<कम> कमी"),
    ],
)
def test_whole_words_are_bold(keywords, expected):
    text = expected.replace("<", "").replace(">", "")
    assert marked(with_bold_keywords([Span(text)], tuple(keywords))) == expected


def load(tmp_path, more, lang=None):
    (tmp_path / "cards.yaml").write_text(f"cards: [{{name: Old Ally, text: Ally or amigo}}]\n{more}", encoding="utf-8")
    return load_catalogue(GameFolder(tmp_path / "cards.yaml"), lang=lang)


@pytest.mark.parametrize(("lang", "text"), [(None, "<Ally> or amigo"), ("es", "Ally or <amigo>")])
def test_a_cards_text_has_the_keywords_of_its_language_and_its_name_has_none(tmp_path, lang, text):
    game, _ = load(tmp_path, "keywords: [Ally]\ntranslations: {es: {keywords: [Amigo]}}", lang)
    boxes = Renderer(game).face_scene(game.cards[0]).all_boxes()
    assert {text, "Old Ally"} <= {marked(box.content.spans) for box in boxes if hasattr(box.content, "spans")}


def test_untranslated_keywords_are_named(tmp_path):
    game, problems = load(tmp_path, "keywords: Ally, Scrap\ntranslations: {es: {name: Juego}}", "es")
    assert game.keywords == ("Ally", "Scrap")
    assert "Not translated into 'es': the game's keywords." in [problem.message for problem in problems]


@pytest.mark.parametrize("written", ["{Ally: x}", "[[Ally]]", "x" * 101, ",".join(map(str, range(501)))], ids=len)
def test_bad_keywords_are_told_at_their_line(tmp_path, written):
    [problem] = load(tmp_path, f"keywords: {written}")[1]
    assert (problem.severity, problem.position.line) == ("error", 2)
