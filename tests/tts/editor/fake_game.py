"""The game's end of the External Editor API, on ports of its own. The Lua that it is sent runs on the stand-in."""

import json
import socket
import threading
from contextlib import suppress

from deckbuilder.headless.host import Host
from deckbuilder.lua.bundle import bundle

LOOPBACK = "127.0.0.1"
DRIVER = """return function(new_world)
  local world = new_world({ seed = 1, switches = { mild = true } })
  world:settle()
  return world.env.answer()
end"""


def reserve_port():
    """A socket that holds a port without listening, so that connections to it are refused."""
    while True:
        holder = socket.socket()
        holder.bind((LOOPBACK, 0))
        if holder.getsockname()[1] not in (39998, 39999):
            return holder
        holder.close()


def free_port():
    with reserve_port() as holder:
        return holder.getsockname()[1]


def wire(number, **fields):
    return json.dumps({"messageID": number, **fields}, indent=2, ensure_ascii=False).encode()


class FakeGame:
    """`unanswered` holds the requests that it ignores, and `on_reload` what it says before it reports a reload.

    Given a `file`, it writes a pushed script into it, as the game does.
    """

    def __init__(self, save):
        self.save, self.requests, self.unanswered, self.on_reload = save, [], set(), []
        self.file, self.save_path = None, "C:\\users\\steamuser\\My Documents/TS_Save_1.json"
        self._server = reserve_port()
        self._server.listen()
        self._server.settimeout(0.02)
        self.port, self.editor_port = self._server.getsockname()[1], free_port()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._serve)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()
        self._server.close()

    @property
    def pushes(self):
        return [request["scriptStates"] for request in self.requests if request["messageID"] == 1]

    def say(self, *pieces):
        with socket.create_connection((LOOPBACK, self.editor_port)) as connection:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for piece in pieces:
                connection.sendall(piece)

    def load(self, save):
        self.save = save
        states = [{"name": "Pawn", "guid": "a0b2d5", "script": "-- an object's own"}]
        if script := save["LuaScript"].replace("\n", "\r\n"):
            states.append({"name": "Global", "guid": "-1", "script": script, "ui": save["XmlUI"]})
        self.say(wire(1, scriptStates=states, savePath=self.save_path))

    def _serve(self):
        while not self._stop.is_set():
            with suppress(TimeoutError, ConnectionError):
                with self._server.accept()[0] as connection, connection.makefile("rb") as stream:
                    request = json.load(stream)
                self.requests.append(request)
                if request["messageID"] not in self.unanswered:
                    self._answer(request)

    def _answer(self, request):
        if request["messageID"] == 0:
            self.load(self.save)
        elif request["messageID"] == 1:
            (state,) = request["scriptStates"]
            for message in self.on_reload:
                self.say(message)
            save = self.save | {"LuaScript": state.get("script", ""), "XmlUI": state.get("ui", "")}
            if self.file:
                self.file.write_text(json.dumps(save, indent=4))
            self.load(save)
        elif request["messageID"] == 3:
            host = Host(self.save | {"LuaScript": f"function answer()\n{request['script']}\nend"})
            self.say(wire(5, returnValue="the answer to somebody else's question"))
            self.say(wire(5, returnValue=host.drive(bundle("driver", {}, {"driver": DRIVER}))))
