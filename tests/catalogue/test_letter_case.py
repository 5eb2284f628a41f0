from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.plan.load import load_plan
from deckbuilder.render.layout.scene_builder import SceneBuilder
from deckbuilder.resources import GameFolder


def game(tmp_path, cards, name, text):
    (tmp_path / "cards.yaml").write_text(cards)
    (tmp_path / name).parent.mkdir()
    (tmp_path / name).write_text(text)
    return load_catalogue(GameFolder(tmp_path / "cards.yaml"))[0]


def test_a_kind_finds_its_layout_in_any_letter_case(tmp_path):
    layouts = "layouts: {ship: {background: red, boxes: {}}}"
    catalogue = game(tmp_path, "cards: [{name: A, kind: Ship}]", "card_art/layouts.yaml", layouts)
    assert SceneBuilder(catalogue).face_layout(catalogue.cards[0]) == "ship"


def test_the_plan_finds_piles_and_tokens_in_any_letter_case(tmp_path):
    cards = "cards: [{name: A, pile: Market}]\npieces: [{name: B, kind: Coin}]"
    table = "format: 1\nplaces: {shop: {at: [0, 0], pile: Market}}\ntokens: {coin: {length: 1}}"
    plan, problems = load_plan(game(tmp_path, cards, "tts_export/table.yaml", table), None)
    assert (problems, plan.places[0].pile, list(plan.tokens)) == ([], "market", ["b"])
