import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from deckbuilder.catalogue import declarations, load
from deckbuilder.catalogue.json_schema import SCHEMA_NAME, catalogue_schema, schema_bytes
from deckbuilder.resources import bundled_games
from deckbuilder.starter import STARTER

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = catalogue_schema()


def faults(text):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(yaml.safe_load(text))]


def test_the_published_schema_is_current():
    Draft7Validator.check_schema(SCHEMA)
    assert (ROOT / SCHEMA_NAME).read_bytes() == schema_bytes(), "Run: python -m deckbuilder.catalogue.json_schema"


def test_it_has_the_keys_that_the_catalogue_reads():
    top = SCHEMA["properties"]
    kind = top["kinds"]["additionalProperties"]["anyOf"][0]["properties"]
    assert set(top) == set(load._KEYS)
    assert set(kind["fields"]["additionalProperties"]["anyOf"][1]["properties"]) == set(declarations._FIELD_KEYS)
    assert set(top["cards"]["items"]["anyOf"][1]["properties"]) >= set(declarations.CARD_KEYS)


@pytest.mark.parametrize("game", [STARTER, *bundled_games().values()])
def test_it_accepts_our_games(game):
    assert faults(game.catalogue.read_text(encoding="utf-8")) == []


def test_it_accepts_the_manual():
    manual = (ROOT / "docs/make/catalogue.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert examples
    assert [fault for example in examples for fault in faults(example)] == []


@pytest.mark.parametrize(
    "text",
    [
        "name: No cards",
        "{cards: [A], pils: {}}",
        "{cards: [A], format: 2}",
        "{cards: [A], id: my game}",
        "{cards: [A], colours: {red: crimson}}",
        "{cards: [A], kinds: {a: {feilds: {}}}}",
        "{cards: [A], kinds: {a: {fields: {cost: int}}}}",
        "source: {file: a.csv, columns: {qty: N}}",
        "cards: {name: A}",
        "cards: [{nmae: A}]",
        "cards: [{name: A, count: two}]",
        "cards: [{name: A, count: -1}]",
        "cards: [{name: A, copies: 2}]",
        "pieces: [{name: A, pile: deck}]",
    ],
)
def test_it_rejects_typical_mistakes(text):
    assert faults(text)
