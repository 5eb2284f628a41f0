"""docs/script/reference.md lists what the Lua source makes public, with its arguments, and nothing else."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARY = ROOT / "deckbuilder/lua/lib"
# The script for buttons is the tool's own: no game calls it. The kit has a page of its own.
SOURCES = [path for path in LIBRARY.rglob("*.lua") if not {"buttons", "kit"} & set(path.relative_to(LIBRARY).parts)]
HEADLESS = ROOT / "deckbuilder/headless"
REFERENCE, GESTURES = (ROOT / "docs/script/reference.md").read_text(encoding="utf-8").split("### Gestures")

# Modules under deckbuilder.table that only the table layer calls.
INTERNAL_MODULES = {
    *("bots", "clicks", "figures", "fixed_objects", "furniture", "gestures", "host", "hotseat", "house_rules"),
    *("moves", "selftest", "selftest_bench", "selftest_checks", "straightening", "stretch", "survey", "tokens"),
}
# Classes that never reach a game.
INTERNAL_CLASSES = {"Item", "Step", "Translation"}


def read(path):
    return path.read_text(encoding="utf-8")


def public_modules():
    paths = [path for path in SOURCES if path.parent == LIBRARY or path.stem not in INTERNAL_MODULES]
    paths.remove(LIBRARY / "translation.lua")  # Only `lang` reads it.
    parts = {path: path.relative_to(LIBRARY).with_suffix("").parts for path in paths}
    return {".".join(("deckbuilder", *parts[path])).removesuffix(".init"): path for path in paths}


def members(path, shown_as):
    """What the returned table holds, as `name.member`, with a function's arguments."""
    source = read(path)
    owner = re.search(r"^return (\w+)$", source, re.MULTILINE)[1]
    found = re.findall(rf"^(?:function )?{owner}([.:][a-z]\w*)(?:(\(.*\))| =)", source, re.MULTILINE)
    initial = re.search(rf"^local {owner} = {{(.*?)}}$", source, re.MULTILINE | re.DOTALL)[1]
    found += [(f".{key}", "") for key in re.findall(r"(\w+) =", initial)]
    return {shown_as + name: arguments for name, arguments in found}


def fields(path):
    """Each `---@field`, as `Class.field` or `Class.field?`, with a function's arguments."""
    for name, body in re.findall(r"^---@class (\w+).*\n((?:---@field .*\n)+)", read(path), re.MULTILINE):
        for field, call in re.findall(r"@field (\S+) (?:fun(\(.*?\)))?", body):
            if name not in INTERNAL_CLASSES:
                yield f"{name}.{field}", re.sub(r"\??: [^,)]+", "", call)


def in_source():
    names = members(HEADLESS / "driver/sitting.lua", "Sitting")
    for module, path in public_modules().items():
        names |= members(path, module.rpartition(".")[2])
    for path in [*SOURCES, *HEADLESS.glob("driver/*.lua")]:
        names.update(fields(path))
    return names


def first_column(text):
    return re.findall(r"`([^`]+)`", " ".join(re.findall(r"^\| (`[^|]+)\|", text, re.MULTILINE)))


def in_reference():
    entries = first_column(REFERENCE.partition("\n## ")[2])
    return dict(re.fullmatch(r"([^(]+)(.*)", entry).groups() for entry in entries)


def test_each_public_module_has_a_section():
    assert set(re.findall(r"^### `(deckbuilder\.[\w.]+)`", REFERENCE, re.MULTILINE)) == set(public_modules())


def test_each_internal_module_exists():
    assert INTERNAL_MODULES - {path.stem for path in LIBRARY.glob("table/*.lua")} == set()


def test_it_lists_every_function_and_field_and_no_others():
    assert set(in_reference()) == set(in_source())


def test_the_arguments_are_those_of_the_source():
    source = in_source()
    both = {name: (shown, source[name]) for name, shown in in_reference().items() if shown and source.get(name)}
    assert "session.request" in both
    assert {name: pair for name, pair in both.items() if pair[0] != pair[1]} == {}


def test_it_lists_every_gesture_and_no_others():
    source = "".join(read(HEADLESS / f"engine/{name}.lua") for name in ("gestures", "handling", "interface"))
    kinds = re.findall(r"^function (?:handling|interface|hosting)\.(\w+)", source, re.MULTILINE)
    kinds += re.findall(r"(\w+) =", re.search(r"local seating = {(.*)}", source)[1])
    kinds += re.findall(r'^  if kind == "(\w+)"', source, re.MULTILINE)
    assert set(first_column(GESTURES)) == set(kinds)


def test_the_examples_and_prose_name_only_what_exists():
    known = {re.sub(r"\?", "", name).lower() for name in in_source()}
    # `table` is also Lua's own library.
    owners = "|".join({re.split(r"[.:]", name)[0] for name in known} - {"table"})
    pages = list(ROOT.glob("docs/script/*.md"))
    pages.remove(ROOT / "docs/script/simulating.md")  # Its `record` is not the library's `Record`.
    known |= set(members(LIBRARY / "kit/init.lua", "game"))  # A game.lua calls the kit `game`.
    named = {name for page in pages for name in re.findall(rf"(?i)(?<![\w./])(?:{owners})[.:]\w+", read(page))}
    assert "session.request" in named
    assert {name for name in named if name.lower() not in known and not name.endswith((".md", ".lua"))} == set()
