"""A small web server for this computer's browser alone.

To add a route, give `Server` another `Route("GET" or "POST", path, handler)`. A path that ends in `*` matches whatever
begins so, and the handler finds the remainder in `Request.rest`. Each request has its own thread, so a handler may wait
for news. It returns a `Response`, or raises `Refusal`; a `ProblemError` becomes 422 with `{"problems": [...]}`.
"""

import json
import socketserver
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any, Literal
from urllib.parse import parse_qsl, unquote

from deckbuilder.errors import Problem, ProblemError

LOOPBACK = "127.0.0.1"
_LARGEST_BODY = 64 * 1024
# Not `mimetypes`: it asks the Windows registry, where scripts are often plain text.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".ttf": "font/ttf",
}
_GUARDS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Refusal(Exception):
    """Ends a request with an HTTP status and `{"error": message}`."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Request:
    rest: str
    query: Mapping[str, str]
    body: bytes = b""

    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise Refusal(400, "The body is not JSON.") from None


@dataclass(frozen=True)
class Response:
    """`lasting` lets the browser keep it, which is right only where the name holds a hash of the content."""

    content: bytes
    media_type: str
    status: int = 200
    lasting: bool = False

    @classmethod
    def json(cls, document: object, status: int = 200) -> "Response":
        return cls(json.dumps(document, default=str).encode(), "application/json", status)

    @classmethod
    def file(cls, name: str, content: bytes, *, lasting: bool = False) -> "Response":
        return cls(content, MEDIA_TYPES[PurePosixPath(name).suffix], lasting=lasting)


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST"]
    path: str
    handler: Callable[[Request], Response]


class Server(socketserver.ThreadingTCPServer):
    """Listens as soon as it is made. Port 0 takes any free port."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, routes: Iterable[Route], port: int = 0) -> None:
        self.routes = list(routes)
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            message = f"The studio cannot use port {port}: {error.strerror or error}."
            advice = "Close the program that has it, which may be another studio, or choose another with --port."
            raise ProblemError(Problem(message, suggestion=advice)) from None
        self.port: int = self.server_address[1]
        self.url = f"http://{LOOPBACK}:{self.port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        try:
            self._check_sender()
            response = self._answer()
        except Refusal as refusal:
            # Its body may be unread, and would be taken for the next request.
            self.close_connection = True
            response = Response.json({"error": str(refusal)}, refusal.status)
        except ProblemError as error:
            response = Response.json({"problems": [problem.as_json() for problem in error.problems]}, 422)
        except ConnectionError:
            raise
        except Exception as error:
            traceback.print_exc()
            response = Response.json({"error": f"A fault in deckbuilder: {error!r}"}, 500)
        self._send(response)

    do_POST = do_GET

    def _check_sender(self) -> None:
        """Any web site can make a browser call this port, under our address or under a name of its own."""
        port = "" if self.server.port == 80 else f":{self.server.port}"
        host, origin = self.headers.get("Host", "").lower(), self.headers.get("Origin")
        if host not in (f"{LOOPBACK}{port}", f"localhost{port}"):
            raise Refusal(403, f"The studio answers only at {self.server.url}")
        foreign = self.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and self.path != "/"
        if foreign or (origin != f"http://{host}" and (origin is not None or self.command == "POST")):
            raise Refusal(403, "The studio answers only its own page.")

    def _answer(self) -> Response:
        length = self.headers.get("Content-Length", "0")
        if not (length.isdecimal() and len(length) < 10 and int(length) <= _LARGEST_BODY):
            raise Refusal(413, f"A body must state its length, of at most {_LARGEST_BODY} bytes.")
        body = self.rfile.read(int(length))
        path, _, query = self.path.partition("?")
        path = unquote(path)
        for route in self.server.routes:
            start = route.path.removesuffix("*")
            if route.method == self.command and (path == start if start == route.path else path.startswith(start)):
                return route.handler(Request(path.removeprefix(start), dict(parse_qsl(query)), body))
        raise Refusal(404, "There is no such page.")

    def _send(self, response: Response) -> None:
        self.send_response(response.status)
        headers = _GUARDS | {
            "Content-Type": response.media_type,
            "Content-Length": str(len(response.content)),
            "Cache-Control": "private, max-age=86400, immutable" if response.lasting else "no-store",
        }
        if self.close_connection:
            headers["Connection"] = "close"
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.content)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for the game's problems."""
