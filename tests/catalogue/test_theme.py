import pytest

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.catalogue.models import Theme
from deckbuilder.resources import GameFolder


def load(tmp_path, theme):
    (tmp_path / "cards.yaml").write_text(f"cards: [{{name: Imp, Attack: 1, Health: 2, House: Red}}]\n{theme}\n")
    return load_catalogue(GameFolder(tmp_path / "cards.yaml"))


def test_a_theme_is_optional_and_may_be_only_a_name(tmp_path):
    assert load(tmp_path, "")[0].theme is None
    assert load(tmp_path, "theme: Full Art")[0].theme == Theme("full-art")


def test_another_theme_keeps_the_size_and_the_roles(tmp_path):
    written = "theme: {name: draft, size: mini, landscape: yes, roles: {suit: house, stats: [attack, Health]}}"
    catalogue, problems = load(tmp_path, written)
    roles = {"faction": ("House",), "stats": ("Attack", "Health")}
    assert (catalogue.with_theme("classic").theme, problems) == (Theme("classic", "mini", True, roles=roles), [])


@pytest.mark.parametrize(
    ("written", "slip", "told"),
    [
        ("clasic", "clasic", "'classic'"),
        ("{size: mini}", "{", "no 'name'"),
        ("{name: draft, size: pokr}", "pokr", "'poker'"),
        ("{name: draft, colours: {ink: dark}}", "dark", "a colour code"),
        ("{name: draft, roles: {cots: Attack}}", "cots", "'cost'"),
        ("{name: draft, roles: {stats: [Attack, Helth]}}", "Helth", "'Health'"),
        ("{name: draft, roles: {faction: House, suit: Attack}}", "Attack", "another name"),
        ("{name: draft, roles: {stats: [name, name, name, name, name, name, name]}}", "[", "room for 6"),
    ],
)
def test_a_slip_is_told_at_its_place(tmp_path, written, slip, told):
    (problem,) = load(tmp_path, f"theme: {written}")[1]
    assert (problem.position.line, problem.position.column) == (2, 8 + written.index(slip))
    assert told in f"{problem.message} {problem.suggestion}"
