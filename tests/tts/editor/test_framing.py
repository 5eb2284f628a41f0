import pytest

from deckbuilder.tts.editor import framing
from deckbuilder.tts.editor.framing import Junk, Message, Splitter
from deckbuilder.tts.editor.link import Link
from tests.tts.editor.fake_game import FakeGame, wire

AWKWARD = {"message": 'é ♠ 🦇 }{ \\" \\', "more": {"a": [{}]}}


def split(*pieces):
    splitter = Splitter()
    return [item for piece in pieces for item in splitter.feed(piece)] + splitter.close()


def test_messages_survive_a_cut_at_any_byte():
    content = b"\xef\xbb\xbf" + wire(2, **AWKWARD) + wire(6) + b"\r\n" + wire(6)
    expected = [Message(2, {"messageID": 2, **AWKWARD}), *[Message(6, {"messageID": 6})] * 2]
    for cut in range(len(content)):
        assert split(content[:cut], content[cut:]) == expected
    assert split(*(bytes([byte]) for byte in content)) == expected


@pytest.mark.parametrize(
    "junk",
    [b"hello", b"\xff\xfe}", b"[1]", b"{oops}", b"{}{}", b'{"messageID": true}', b'{"a":' * 20_000 + b"}" * 20_000],
    ids=range(7),
)
def test_junk_is_reported_once_and_the_next_message_is_read(junk):
    first, second = split(junk, wire(6))
    assert isinstance(first, Junk)
    assert second.number == 6


def test_a_message_that_is_cut_short_is_reported():
    assert split(wire(2, message="abc")[:-4]) == [Junk("a message that was cut short")]


def test_a_large_message_arrives_whole_and_is_not_overtaken():
    text = 'print("é")\n' * 500_000
    with FakeGame({}) as game, Link(game.port, game.editor_port) as link:
        game.say(wire(2, message=text))
        game.say(wire(6))
        heard = link.receive(30)
        assert next(heard).text("message") == text
        assert next(heard).number == 6


def test_a_message_past_the_limit_is_dropped_and_the_link_lives_on(monkeypatch):
    monkeypatch.setattr(framing, "LARGEST_MESSAGE", 1000)
    with FakeGame({}) as game, Link(game.port, game.editor_port) as link:
        game.say(b'{"message": "' + b"x" * 2000)
        game.say(wire(6))
        heard = link.receive(30)
        assert "more than" in next(heard).what
        assert next(heard).number == 6
