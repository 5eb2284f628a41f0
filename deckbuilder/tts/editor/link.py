"""The two sockets. A request goes to the game's port, and its answer comes on a new connection to ours."""

import json
import queue
import selectors
import socket
import threading
import time
from collections.abc import Iterator
from typing import Self

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.tts.editor.framing import Junk, Message, Splitter

_LOOPBACK = "127.0.0.1"
_SEND_SECONDS = 10
# Windows notices Ctrl-C only between waits.
_LONGEST_WAIT = 0.05
# Well within what `select` can watch on any system.
_MOST_CONNECTIONS = 200


class Link:
    """Listens from the moment it is made. A thread does the reading, so that the game never waits for a build."""

    def __init__(self, game_port: int, editor_port: int) -> None:
        self.game_port, self.editor_port = game_port, editor_port
        try:
            # This sets SO_REUSEADDR everywhere but on Windows, where it would let us bind a port that is in use.
            self._server = socket.create_server((_LOOPBACK, editor_port), backlog=socket.SOMAXCONN)
        except OSError as error:
            message = f"Port {editor_port}, on which the game answers, is busy or not allowed."
            suggestion = (
                "Only one program can listen there. Close any other 'push', and any editor with a "
                "Tabletop Simulator plugin, such as VS Code, Atom or Pulsar."
            )
            raise ProblemError(Problem(message, suggestion=suggestion)) from error
        self._server.setblocking(False)
        self._inbox: queue.SimpleQueue[Message | Junk] = queue.SimpleQueue()
        self._closing = threading.Event()
        self._reader = threading.Thread(target=self._listen, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._reader.join()

    def send(self, number: int, **fields: object) -> None:
        content = json.dumps({"messageID": number, **fields}).encode()
        try:
            with socket.create_connection((_LOOPBACK, self.game_port), _SEND_SECONDS) as connection:
                connection.sendall(content)
        except ConnectionRefusedError as error:
            message = f"Tabletop Simulator is not running: nothing listens on port {self.game_port}."
            raise ProblemError(Problem(message, suggestion="Start it, and load the mod as the host.")) from error
        except OSError as error:
            message = f"The program on port {self.game_port} did not take a message: {error.strerror or error}."
            raise ProblemError(Problem(message, suggestion="If the game is loading, wait and try again.")) from error

    def receive(self, seconds: float) -> Iterator[Message | Junk]:
        """What has arrived already, and then whatever arrives in this time."""
        deadline = time.monotonic() + seconds
        for _ in range(self._inbox.qsize()):
            yield self._inbox.get()
        while (left := deadline - time.monotonic()) > 0:
            try:
                yield self._inbox.get(timeout=min(left, _LONGEST_WAIT))
            except queue.Empty:
                continue

    def _listen(self) -> None:
        connections: dict[socket.socket, Splitter] = {}
        with self._server, selectors.DefaultSelector() as selector:
            selector.register(self._server, selectors.EVENT_READ)
            while not self._closing.is_set():
                selector.select(_LONGEST_WAIT)
                if newcomer := self._accept():
                    connections[newcomer] = Splitter()
                    selector.register(newcomer, selectors.EVENT_READ)
                # Oldest first, so that a short message does not overtake a long one.
                for connection, splitter in list(connections.items()):
                    if not self._read(connection, splitter) or len(connections) > _MOST_CONNECTIONS:
                        selector.unregister(connection)
                        connection.close()
                        for item in connections.pop(connection).close():
                            self._inbox.put(item)
        for connection in connections:
            connection.close()

    def _accept(self) -> socket.socket | None:
        try:
            connection, _ = self._server.accept()
        except OSError:
            return None
        connection.setblocking(False)
        return connection

    def _read(self, connection: socket.socket, splitter: Splitter) -> bool:
        """Take all that is waiting; False when the connection is finished with."""
        while not (splitter.overflowed or self._closing.is_set()):
            try:
                piece = connection.recv(2**20)
            except OSError as error:
                return isinstance(error, BlockingIOError)
            if not piece:
                break
            for item in splitter.feed(piece):
                self._inbox.put(item)
        return False
