from deckbuilder.render.export_folder import write_export
from tests.render.games import make_game


def test_a_file_given_twice_does_not_spoil_the_later_ones(tmp_path):
    """As the back that a pile's sheets share is."""
    files = [("sheets/back.png", b"back"), ("sheets/back.png", b"back"), ("cards/ace.png", b"the ace")]
    write_export(tmp_path / "out", files, make_game(tmp_path / "game").folder)
    assert {name: (tmp_path / "out" / name).read_bytes() for name, _ in files} == dict(files)
