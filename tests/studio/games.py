"""A tiny game to edit, and a plain client for the studio that serves it."""

import http.client
import json
from contextlib import closing

from deckbuilder.resources import GameFolder

CATALOGUE = """\
name: Orchard
cards:
  - {id: apple, name: Apple, kind: fruit, text: Crisp, art: apple.svg, count: 2}
  - {id: pear, name: Pear, kind: fruit, text: Mûre, art: pear.svg}
  - {id: spade, name: Spade, kind: tool, text: Digs}
pieces:
  - {id: rules, name: Rules, kind: tool, text: Pick fruit}
"""
LAYOUTS = """\
format: 1
layouts:
  fruit:
    size: [750, 1050]
    background: "#0000ff"
    boxes:
      art: {picture: "{{ art }}", fit: cover, bleed: true}
      words: {text: "{{ text }}", box: [50, 900, 650, 100]}
"""


def plain_svg(colour):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><path d="M0 0H5V7H0z" fill="{colour}"/></svg>'


def write_game(root):
    folder = GameFolder(root / "cards.yaml")
    folder.art.mkdir(parents=True)
    folder.catalogue.write_text(CATALOGUE, encoding="utf-8")
    (folder.art / "layouts.yaml").write_text(LAYOUTS)
    (folder.art / "apple.svg").write_text(plain_svg("#c8202f"))
    (folder.art / "pear.svg").write_text(plain_svg("#20b2a0"))
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def ask(studio, path, method="GET", body=None, **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", studio.port, timeout=40)) as connection:
        connection.request(method, path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def news(studio, wanted=lambda game: True):
    """The first version of the gallery that is as wanted."""
    version = ""
    while True:
        game = json.loads(ask(studio, f"/api/cards?after={version}")[2])
        assert game["version"] != version, "The studio has nothing new."
        if wanted(game):
            return game
        version = game["version"]
