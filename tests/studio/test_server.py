import json
import threading

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.errors import ProblemError
from deckbuilder.studio.app import open_studio
from deckbuilder.studio.server import Response, Route, Server
from deckbuilder.studio.watched_game import WatchedGame
from tests.studio.games import ask, edit, news, plain_svg, write_game


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with open_studio(write_game(tmp_path_factory.mktemp("game"))) as studio:
        yield studio


@pytest.mark.parametrize(
    ("path", "media_type"),
    [("/", "text/html"), ("/static/shell.js", "text/javascript"), ("/fonts/title.ttf", "font/ttf")],
)
def test_our_files_are_served_under_a_strict_policy(studio, path, media_type):
    status, headers, content = ask(studio, path)
    assert (status, headers.get_content_type()) == (200, media_type)
    assert len(content) > 500
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")


@pytest.mark.parametrize("start", ["/", "/static/", "/images/", "/cards/", "/fonts/"])
def test_nothing_else_is_served(studio, start):
    names = ("cards.yaml", "card_art/apple.svg", "../app.py", "%2e%2e%2fapp.py", "..%5capp.py", "%00")
    own_file = (studio.watched.folder.art / "apple.svg").as_posix()
    assert {ask(studio, start + name)[0] for name in (*names, own_file)} == {404}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.invalid"},
        {"Origin": "http://other.invalid"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_other_sites_are_refused(studio, headers):
    assert ask(studio, "/api/cards", **headers)[0] == 403


def test_a_post_must_be_small_json_from_our_page():
    with Server([Route("POST", "/echo", lambda request: Response.json(request.json()))]) as server:
        assert server.server_address[0] == "127.0.0.1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        ours = {"Origin": server.url.rstrip("/")}
        try:
            assert json.loads(ask(server, "/echo", "POST", "[1]", **ours)[2]) == [1]
            assert ask(server, "/echo", "POST")[0] == 403
            assert ask(server, "/echo", "POST", "[", **ours)[0] == 400
            assert ask(server, "/echo", "POST", Content_Length="99999999", **ours)[0] == 413
        finally:
            server.shutdown()


def test_a_busy_port_is_explained(studio):
    result = CliRunner().invoke(
        main, ["studio", str(studio.watched.folder.root), "--port", str(studio.port), "--no-open"]
    )
    assert result.exit_code == 1
    assert f"cannot use port {studio.port}" in result.output


def test_the_mods_pictures_are_served(studio):
    picture = studio.watched.mod().mod.pictures[0]
    assert ask(studio, f"/images/{picture.name}")[2] == picture.content


def test_the_mod_is_the_last_good_one(tmp_path):
    watched = WatchedGame(write_game(tmp_path))

    def version_after(old, new):
        edit(watched.folder.catalogue, old, new)
        watched.refresh()
        return watched.mod().version

    with pytest.raises(ProblemError):
        version_after("count: 2", "count: lots")
    assert version_after("count: lots", "count: 2") == 1
    assert version_after("cards:", "cards: # Nothing that the mod holds.") == 1
    assert version_after("count: 2", "count: lots") == 1
    assert watched.mod_problems
    assert version_after("count: lots", "count: 3") == 2
    assert not watched.mod_problems


def test_a_mistake_beyond_the_cards_is_told(tmp_path, serve):
    folder = write_game(tmp_path)
    folder.export.mkdir()
    (folder.export / "table.yaml").write_text("format: 1\ntabel: x\n")
    (problem,) = news(serve(folder), lambda game: game["problems"])["problems"]
    assert "table.yaml:2" in problem["place"]


def test_a_mistake_that_only_a_build_meets_is_told(tmp_path, serve):
    folder = write_game(tmp_path)
    folder.export.mkdir()
    (folder.export / "ui.xml.j2").write_text("<Panel>\n{{ nothing }}</Panel>")
    studio = serve(folder)
    with pytest.raises(ProblemError):
        studio.watched.mod()
    assert "ui.xml.j2:2" in news(studio, lambda game: game["problems"])["problems"][0]["place"]


def test_a_picture_outside_the_art_folder_is_followed(tmp_path, serve):
    folder = write_game(tmp_path)
    (tmp_path / "photos").mkdir()
    (folder.art / "apple.svg").rename(tmp_path / "photos/apple.svg")
    edit(folder.catalogue, "apple.svg", "photos/apple.svg")
    studio = serve(folder)
    before = news(studio)["cards"][0]["face"]
    (tmp_path / "photos/apple.svg").write_text(plain_svg("#123456"))
    after = news(studio, lambda game: game["cards"][0]["face"] != before)["cards"][0]["face"]
    assert ask(studio, f"/cards/{after['key']}.jpg")[0] == 200
