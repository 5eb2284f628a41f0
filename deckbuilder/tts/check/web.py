"""Fetching a stranger's link within bounds of time, size and redirects, and away from private networks."""

import http.client
import io
import ipaddress
import socket
import ssl
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote, urljoin, urlsplit

from deckbuilder import __version__
from deckbuilder.tts.check.findings import Fault
from deckbuilder.tts.check.images import WEB_PAGE, Verdict, is_web_page, judge_image, judge_pdf

MAX_REDIRECTS = 5
PRIVATE = Fault(
    "private-address",
    "A link leads to a private or loopback address, so it was skipped. Players elsewhere cannot reach it.",
    "If you trust this save, add --allow-private.",
    "warning",
)
DEAD = Fault("dead-link", "A link does not work.")
BUSY = Fault("rate-limited", "A host asked for fewer requests, so a link was not checked.", "Try later.", "warning")
SLOW = Fault("timed-out", "A link timed out.", "On a slow connection, raise --timeout.")
REDIRECTS = Fault("redirect-loop", f"A link redirects in a loop, or more than {MAX_REDIRECTS} times.")
HEAVY = Fault("large-download", "A download is too large to check, and will be slow for players.", None, "warning")

_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        inner = ipaddress.IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour
        return is_public(str(inner)) if inner else ip in _GLOBAL_UNICAST and ip.is_global
    return ip.is_global and not ip.is_multicast


@dataclass(frozen=True)
class Limits:
    """What one link may cost, redirects included, and the addresses that it may lead to."""

    seconds: float = 20
    allows: Callable[[str], bool] = is_public
    size: int = 32 * 2**20


class _FetchError(Exception):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        self.verdict = fault, detail


def judge_web(link: str, advised_side: int | None, limits: Limits, *, pdf: bool = False) -> list[Verdict]:
    """`advised_side` is None for a file that need not be an image; then only its start is fetched."""
    deadline = time.monotonic() + limits.seconds
    try:
        for _ in range(MAX_REDIRECTS + 1):
            answer = _get(link, limits, deadline, whole=advised_side is not None)
            if isinstance(answer, str):
                link = urljoin(link, answer)
            elif pdf:
                return judge_pdf(answer)
            elif advised_side:
                return list(judge_image(io.BytesIO(answer), advised_side))
            else:
                return [(WEB_PAGE, "")] if is_web_page(answer) else []
    except _FetchError as error:
        return [error.verdict]
    except (OSError, ValueError, http.client.HTTPException) as error:
        if isinstance(error, TimeoutError) or time.monotonic() >= deadline:
            return [(SLOW, f"It had not arrived after {limits.seconds:g} s.")]
        return [(DEAD, _cause(error))]
    return [(REDIRECTS, "")]


def _cause(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"Its certificate is not trusted: {error.verify_message}."
    if isinstance(error, OSError):
        return f"The connection failed: {error.strerror or error}."
    if isinstance(error, ValueError | http.client.InvalidURL):
        return "It is not a valid web address."
    return "The server's answer was garbled or cut short."


def _left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left


def _resolve(host: str, port: int, deadline: float) -> list[str]:
    """In a thread of its own, because a look-up has no time-out."""
    found: list[str] = []

    def look_up() -> None:
        with suppress(OSError, ValueError):
            found.extend([str(entry[4][0]) for entry in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)])

    thread = threading.Thread(target=look_up, daemon=True)
    thread.start()
    thread.join(_left(deadline))
    if thread.is_alive():
        raise TimeoutError
    if not found:
        raise _FetchError(DEAD, f"The host {host} was not found.")
    return found


def _connect(host: str, port: int, limits: Limits, deadline: float) -> socket.socket:
    """Connects to the very address that was judged, so that a second look-up cannot give another."""
    addresses = _resolve(host, port, deadline)
    if barred := [address for address in addresses if not limits.allows(address)]:
        raise _FetchError(PRIVATE, f"It leads to {barred[0]}.")
    for address in addresses[:-1]:
        with suppress(OSError):
            return socket.create_connection((address, port), _left(deadline) / len(addresses))
    return socket.create_connection((addresses[-1], port), _left(deadline))


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)


def _get(link: str, limits: Limits, deadline: float, *, whole: bool) -> bytes | str:
    """The content, or else the address that it redirects to."""
    url = urlsplit(link)
    if url.scheme not in ("http", "https") or not url.hostname:
        raise _FetchError(DEAD, f"It leads to {link}, which is not an http or https address.")
    secure = url.scheme == "https"
    port = url.port or (443 if secure else 80)
    target = quote((url.path or "/") + (f"?{url.query}" if url.query else ""), safe="%/:?=&@!$'()*+,;[]")
    connection = http.client.HTTPConnection(url.hostname, port)
    connection.default_port = 443 if secure else 80
    with closing(connection), _connect(url.hostname, port, limits, deadline) as line, line.dup() as spare:
        line.settimeout(_left(deadline))
        # A socket's own time-out starts afresh with each byte, so it would never stop a slow drip.
        timer = threading.Timer(_left(deadline), _hang_up, [spare])
        timer.start()
        try:
            connection.sock = _tls().wrap_socket(line, server_hostname=url.hostname) if secure else line
            connection.request("GET", target, headers={"User-Agent": f"deckbuilder/{__version__}"})
            with connection.getresponse() as response:
                answer = _read(response, limits.size, whole=whole)
            _left(deadline)
            return answer
        finally:
            timer.cancel()


def _read(response: http.client.HTTPResponse, size: int, *, whole: bool) -> bytes | str:
    if response.status in (301, 302, 303, 307, 308) and (location := response.getheader("Location")):
        return location
    if response.status != 200:
        words = f"{response.status} {http.client.responses.get(response.status, '')}".strip()
        raise _FetchError(BUSY if response.status == 429 else DEAD, f"The server answered {words}.")
    content = bytearray()
    while (response.length or 0) + len(content) <= size or not whole:
        chunk = response.read1(65536)
        content += chunk
        if not chunk or (not whole and len(content) >= 1024):
            return bytes(content)
    raise _FetchError(HEAVY, f"It is over {size / 2**20:g} MiB.")
