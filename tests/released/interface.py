"""What a program can rely on, as lists of short statements. A later release may add statements but lose none."""

import inspect
import json
import shutil
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import click
from click.testing import CliRunner

import deckbuilder
from deckbuilder.build import assemble_game
from deckbuilder.cli import main
from deckbuilder.headless.host import Host, Table
from deckbuilder.lua.game import bundle_game
from deckbuilder.resources import find_game
from deckbuilder.studio.app import open_studio

STORED = Path(__file__).with_name("format-1")
PACKAGE = Path(deckbuilder.__file__).parent
PYTHON_MODULES = (
    *("build", "validation", "resources", "errors", "catalogue.load", "catalogue.models", "render.renderer"),
    *("headless.host", "headless.screenshot", "headless.verification"),
)
LIST_MEMBERS = """\
local found = {}
for name, module in pairs({ %s }) do
  for key, value in pairs(type(module) == "table" and module or {}) do
    if type(value) == "function" or name == "deckbuilder.table.seats" then
      found[#found + 1] = name .. "." .. key
    end
  end
end
"""


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def commands(_scratch):
    context = click.Context(main)
    for name in main.list_commands(context):
        parameters = main.get_command(context, name).params
        arguments = [parameter for parameter in parameters if isinstance(parameter, click.Argument)]
        yield f"{name}: needs {sorted(parameter.opts[0] for parameter in parameters if parameter.required)}"
        yield from (f"{name}: argument {number}" for number, _ in enumerate(arguments, 1))
        for option in (parameter for parameter in parameters if parameter not in arguments):
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{name} {flag}" + ("" if option.is_flag else " VALUE..." if option.multiple else " VALUE")
                if type(option.default) in (int, float, str):
                    yield f"{name} {flag}: by default {option.default}"
                yield from (f"{name} {flag} {choice}" for choice in getattr(option.type, "choices", ()))


def key_paths(value, path):
    yield path
    if isinstance(value, dict):
        for key, item in value.items():
            yield from key_paths(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from key_paths(item, f"{path}[]")


def json_keys(scratch):
    (scratch / "broken.yaml").write_text("cards:\n  - {id: a, name: A, count: -1}\n")
    (scratch / "broken.json").write_text('{"ObjectStates": [{"Name": "Deck"}]}')
    shutil.copy(STORED / "live/cards.csv", scratch)
    simulate = ("simulate", STORED / "tutorial", "--games", "4", "--players", "2", "--workers", "1")
    with chdir(scratch):
        for arguments in (
            ("validate", STORED / "new"),
            ("validate", "broken.yaml"),
            ("check", "broken.json"),
            ("import", "cards.csv", "--out", "imported"),
            simulate,
            (*simulate, "--against", STORED / "tutorial"),
            (*simulate, "--replay", "1"),
        ):
            yield from key_paths(json.loads(run(*arguments, "--json").stdout), f"{arguments[0]} ")


def studio_routes(_scratch):
    with open_studio(find_game(str(STORED / "tutorial"))) as studio:

        def ask(path, body=None):
            content = None if body is None else json.dumps(body).encode()
            request = Request(studio.url + path[1:], content, {"Origin": studio.url.rstrip("/")})
            with build_opener(ProxyHandler({})).open(request) as response:
                kind = response.headers.get_content_type()
                return json.load(response) if kind == "application/json" else kind

        yield from (f"GET {path}: {ask(path)}" for path in ("/", "/static/shell.js", "/fonts/text.ttf"))
        cards = ask("/api/cards")
        yield from key_paths(cards, "GET /api/cards ")
        yield f"GET /cards/*: {ask('/cards/' + cards['cards'][0]['face']['key'] + '.jpg')}"
        token = ask("/api/table/join", {"colour": "White"})["token"]
        view = ask("/api/table/view", {"token": token})
        yield f"GET /images/*: {ask(next(thing['image'] for thing in view['objects'] if 'image' in thing))}"
        yield from (f"POST /api/table/view .{key}" for key in view)
        chat = {"gesture": {"kind": "chat", "text": "Hello"}}
        for name, body in (("act", chat), ("speed", {"speed": 2}), ("restart", {}), ("leave", {})):
            yield from key_paths(ask(f"/api/table/{name}", {"token": token, **body}), f"POST /api/table/{name} ")


def _list_members(modules):
    return LIST_MEMBERS % ", ".join(f'["{name}"] = require("{name}")' for name in modules)


def lua_library(scratch):
    """The functions that a game's script can require, and those that its referee can call."""
    # Later modules may need a game of another sort, so only the released ones are loaded.
    released = (STORED / "interface/lua_library.txt").read_text(encoding="utf-8").split()
    modules = sorted({name.rpartition(".")[0] for name in released if name.startswith("deckbuilder.")})
    game = shutil.copytree(STORED / "tutorial", scratch / "game")
    script = _list_members(modules) + "function onSave()\n  return JSON.encode(found)\nend\n"
    (game / "tts_export/table/init.lua").write_text(script)
    mod = assemble_game(find_game(str(game)))
    host = Host(mod.save("https://example.com"))
    yield from json.loads(Table(host, seed=1).script_state())

    driver = _list_members(["driver.sitting", "engine.world"]) + "return function()\n  return found\nend\n"
    roots = {name: PACKAGE / "headless" / name for name in ("driver", "engine")}
    generated = {"members": driver, "plan": "return { objects = {}, seats = {}, places = {}, tokens = {} }"}
    yield from host.drive(bundle_game(mod.catalogue, "members", generated, roots))


def _signature(name, function):
    parameters = inspect.signature(function).parameters.values()
    yield f"{name} needs {[each.name for each in parameters if each.default is each.empty]}"
    for number, each in enumerate(parameters):
        yield f"{name}({each.name})" + (f" is at {number}" if each.kind is each.POSITIONAL_OR_KEYWORD else "")


def python_names(_scratch):
    for module in PYTHON_MODULES:
        for name, value in vars(import_module(f"deckbuilder.{module}")).items():
            if name[0] == "_" or not callable(value) or not value.__module__.startswith("deckbuilder"):
                continue
            yield from _signature(f"{module}.{name}", value)
            for member in (*dir(value), *getattr(value, "__dataclass_fields__", ())) if inspect.isclass(value) else ():
                found, path = getattr(value, member, None), f"{module}.{name}.{member}"
                if member[0] != "_":
                    yield from _signature(path, found) if inspect.isfunction(found) else [path]


PARTS = {part.__name__: part for part in (commands, json_keys, studio_routes, lua_library, python_names)}
