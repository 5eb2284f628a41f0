"""Comparing a save with a survey of those that the real game wrote."""

import json
from pathlib import Path

import pytest

from tests.tts.games import every_object

SURVEY = Path(__file__).resolve().parents[4] / "shared" / "tts"
needs_survey = pytest.mark.skipif(not SURVEY.is_dir(), reason="the saves written by the real game are not here")

KINDS = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}


def assert_keys_are_real(save):
    survey = json.loads((SURVEY / "save-keys.json").read_bytes())
    newest = json.loads((SURVEY / "saves/v14-block-floor.json").read_bytes())
    common = set.intersection(*map(set, newest["ObjectStates"]))
    for item in every_object(save):
        assert common <= item.keys(), item["Name"]
        _assert_like(item, survey["objects"][item["Name"]], common)
        for key in item.keys() & {"Bag", "Counter", "Text"}:
            _assert_like(item[key], survey["nested"][f"object.{key}"])
    for line in save.get("VectorLines", []):
        _assert_like(line, survey["nested"]["save.VectorLines[]"])


def _assert_like(item, real, also=frozenset()):
    usual = {key for key, seen in real["keys"].items() if seen["count"] > 0.6 * real["count"]}
    assert usual <= item.keys() <= also | real["keys"].keys(), item.get("Name")
    for key in item.keys() & real["keys"].keys():
        assert KINDS[type(item[key])] in real["keys"][key]["types"], (item.get("Name"), key)
