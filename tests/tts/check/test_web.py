import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from deckbuilder.cli import main
from deckbuilder.tts.check.report import check_save
from deckbuilder.tts.check.web import Limits, is_public, judge_web
from tests.tts.check.saves import picture, tile, write

OK = b"HTTP/1.0 200 OK\r\n"
MOVED = b"HTTP/1.0 302 Found\r\nLocation: %s\r\n\r\n"
ANSWERS = {
    "/image": OK + b"Content-Type: text/plain\r\n\r\n" + picture(),
    "/caf%C3%A9%20a": OK + b"\r\n" + picture(),
    "/page": OK + b"Content-Type: image/png\r\n\r\n<!DOCTYPE html><html></html>",
    "/model": OK + b"\r\n" + b"v 0 0 0\n" * 2000,
    "/rules": OK + b"\r\n%PDF-1.7\n" + b" " * 20_000,
    "/cmyk": OK + b"\r\n" + picture("JPEG", "CMYK"),
    "/cut": OK + b"Content-Length: 900\r\n\r\n" + picture()[:-20],
    "/vast": OK + b"Content-Length: 99999999999\r\n\r\n",
    "/gone": b"HTTP/1.0 404 Not Found\r\n\r\n",
    "/moved": MOVED % b"/image",
    "/loop": MOVED % b"/loop",
    "/to-file": MOVED % b"file:///no-such-file.png",
    "/garbled": b"hello\r\n",
    "/drip-body": OK + b"\r\n",
    "/drip-header": OK + b"Slow: ",
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with suppress(OSError):
            if self.path == "/together":
                self.server.barrier.wait(10)
            self.wfile.write(ANSWERS.get(self.path, ANSWERS["/image"]))
            while self.path.startswith("/drip"):
                self.wfile.write(b"x")
                time.sleep(0.02)


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.barrier = [], threading.Barrier(2)
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def words(link, side=4096, seconds=20, allows="127.0.0.1".__eq__):
    verdicts = judge_web(link, side, Limits(seconds, allows, size=10_000))
    return "".join(f"{fault.message} {detail}" for fault, detail in verdicts)


@pytest.mark.parametrize("path", ["/image", "/moved", "/café a"])
def test_an_image_passes(server, path):
    assert words(server.url + path) == ""
    assert server.asked[-1] in ANSWERS


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/page", "HTML page"),
        ("/cmyk", "CMYK"),
        ("/cut", "cut short"),
        ("/vast", "too large"),
        ("/model", "too large"),
        ("/gone", "404 Not Found"),
        ("/loop", "loop"),
        ("/to-file", "not an http or https address"),
        ("/garbled", "garbled"),
    ],
)
def test_each_failure_has_its_words(server, path, expected):
    assert expected in words(server.url + path)


@pytest.mark.parametrize("path", ["/drip-body", "/drip-header"])
def test_a_drip_times_out(server, path):
    assert "timed out" in words(server.url + path, seconds=0.3)


def test_a_model_need_not_be_an_image(server):
    assert words(f"{server.url}/model", side=None) == ""
    assert "HTML page" in words(f"{server.url}/page", side=None)


@pytest.mark.parametrize(
    ("path", "expected"), [("/rules", []), ("/image", ["not-a-pdf"]), ("/page", ["web-page"]), ("/gone", ["dead-link"])]
)
def test_a_pdf_must_be_one(server, tmp_path, path, expected):
    save = write(tmp_path, {"Name": "Custom_PDF", "CustomPDF": {"PDFUrl": server.url + path}})
    report = check_save(save, Limits(allows="127.0.0.1".__eq__, size=10_000))
    assert [group.fault.code for group in report.groups] == expected


def test_a_redirect_is_guarded_too(server):
    answers = iter([True, False])
    assert "skipped" in words(f"{server.url}/moved", allows=lambda _address: next(answers))
    assert server.asked == ["/moved"]


def test_which_addresses_are_public():
    public = ["8.8.8.8", "2606:4700::1", "64:ff9b::808:808"]
    private = ["127.0.0.1", "10.0.0.1", "192.168.1.1", "169.254.0.1", "100.64.0.1", "0.0.0.0", "224.0.0.1", "::1"]
    private += ["fe80::1%1", "fd00::1", "fec0::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"]
    assert list(filter(is_public, public + private)) == public


@pytest.mark.parametrize(
    ("flags", "asked", "found"),
    [
        ([], [], []),
        (["--online"], [], ["private-address"]),
        (["--online", "--allow-private"], ["/gone"], ["dead-link"]),
    ],
)
def test_nothing_is_fetched_unless_asked(server, tmp_path, flags, asked, found):
    file = write(tmp_path, tile(f"{server.url}/gone"), tile(f"{server.url}/gone"))
    result = CliRunner().invoke(main, ["check", str(file), "--json", *flags], catch_exceptions=False)
    assert [problem["code"] for problem in json.loads(result.stdout)["problems"]] == found
    assert (server.asked, result.exit_code) == (asked, len(asked))


def test_links_are_fetched_together(server, tmp_path):
    file = write(tmp_path, tile(f"{server.url}/together#1"), tile(f"{server.url}/together#2"))
    result = CliRunner().invoke(main, ["check", str(file), "--online", "--allow-private"], catch_exceptions=False)
    assert "no problems" in result.stdout
    assert server.asked == ["/together"] * 2
