from dataclasses import replace
from xml.etree import ElementTree

import pytest

from deckbuilder.catalogue.load import load_catalogue
from deckbuilder.plan.load import load_plan
from deckbuilder.plan.texts import as_text, render_notebook
from deckbuilder.render.renderer import Renderer
from deckbuilder.resources import find_game
from deckbuilder.validation import check_catalogue
from tests.tts.games import PLAN, entry, make_save, of_type, write_game

BREAK = "\u200b"


@pytest.mark.parametrize("tag", ["[b]", "[/I]", "[ff0000]", "[FF000080]", "[-]", "[sup]", "[url=x]", "[00]"])
def test_bbcode_is_broken_invisibly(tag):
    assert as_text(f"a{tag}") == f"a[{BREAK}{tag[1:]}"


def test_other_brackets_are_left_alone():
    assert as_text("[sword] [1] ]]") == "[sword] [1] ]]"


def test_a_tooltip_has_the_text_then_the_fields(tmp_path):
    save = make_save(tmp_path, [entry(1, name="[b]Zoë", text="Bites [i]hard.", count=2)])
    card = of_type(save, "Deck")[0]["ContainedObjects"][0]
    assert card["Nickname"] == f"[{BREAK}b]Zoë"
    assert card["Description"] == f"Bites [{BREAK}i]hard.\nKind: thing\nTint: #034383"


def test_the_catalogues_words_stay_text_in_the_notebook_and_the_interface(tmp_path):
    name = '[b]<Ann> & "{{ Bo }}"'
    files = {
        "tts_export/rules.txt": "[i]{{ catalogue.name }}[/i]",
        "tts_export/ui.xml.j2": '<Text text="{{ catalogue.name }}">{{ plan.seats[0].colour }}</Text>',
    }
    save = make_save(tmp_path, plan=PLAN + "notebook: {Rules: rules.txt}", files=files, name=name)
    assert save["TabStates"]["0"]["body"] == f"[i]{as_text(name)}[/i]"
    assert all(key == str(tab["id"]) for key, tab in save["TabStates"].items())
    element = ElementTree.fromstring(save["XmlUI"])
    assert (element.get("text"), element.text) == (name, "White")


@pytest.mark.parametrize(
    ("source", "words"),
    [("<Panel>\n<Text a=b/>\n</Panel>", "does not parse"), ("<Panel>\n{{ catalog.name }}\n</Panel>", "'catalogue'")],
)
def test_a_broken_interface_is_reported_at_its_line(tmp_path, source, words):
    catalogue, _ = load_catalogue(write_game(tmp_path, files={"tts_export/ui.xml.j2": source}))
    (problem,) = check_catalogue(catalogue).problems
    assert words in str(problem)
    assert (problem.position.file.name, problem.position.line) == ("ui.xml.j2", 2)


def test_the_vampires_notebook_takes_its_numbers_from_the_catalogue_and_gives_credit():
    catalogue, _ = load_catalogue(find_game("vampires"))
    plan, _ = load_plan(catalogue, Renderer(catalogue).scenes)
    rules = render_notebook(replace(catalogue, rules={**catalogue.rules, "target_score": 17}), plan, {})["Rules"]
    for words in ("17 points", "Red: 3 in the pile, worth 4 points", "unofficial", "Manuel Rubio Giménez", "Jumbo"):
        assert words in rules
