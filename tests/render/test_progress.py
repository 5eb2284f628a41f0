import sys

import pytest

from deckbuilder.render import progress


@pytest.mark.parametrize(("terminal", "quiet", "shown"), [(True, 0, True), (False, 0, False), (True, 999, False)])
def test_only_long_work_on_a_terminal_is_counted(capsys, monkeypatch, terminal, quiet, shown):
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    assert list(progress.counted("ab", 2, "Work")) == ["a", "b"]
    assert capsys.readouterr().err == (f"\rWork: 1 of 2\rWork: 2 of 2\r{' ' * 12}\r" if shown else "")
