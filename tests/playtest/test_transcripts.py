import pytest

from tests.playtest.transcripts import KEPT, replayed


@pytest.mark.parametrize("file", KEPT, ids=lambda file: file.stem)
def test_a_kept_game_plays_as_it_did(file):
    assert replayed(file) == file.read_text(encoding="utf-8"), "If meant: python -m tests.playtest.transcripts"
