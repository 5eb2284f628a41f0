import pytest

from deckbuilder.errors import ProblemError
from deckbuilder.readers.text import MAX_BYTES, read_text, read_text_file

TEXT = "name: Épée\ncost: 5 €\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_every_way_of_saving_reads_alike(tmp_path, encoding, ending):
    (tmp_path / "a").write_bytes(TEXT.replace("\n", ending).encode(encoding))
    assert read_text(tmp_path / "a") == TEXT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04\0\0\0\0", "not a text file"),
        ("é\nab".encode("utf-16")[:-1], ":2:2: error: The character here is damaged"),
        ("é\nab".encode() + b"\xe9 b\n", ":2:3: error: The character here is damaged"),
        (b"a" * (MAX_BYTES + 1), "limit of 8 MiB"),
    ],
    ids=["binary", "cut short", "mixed", "huge"],
)
def test_unreadable_content_is_explained(tmp_path, content, cause):
    (tmp_path / "a").write_bytes(content)
    with pytest.raises(ProblemError, match=cause):
        read_text(tmp_path / "a")


@pytest.mark.parametrize(("name", "cause"), [("absent", "cannot be read"), (".", "not a file")])
def test_what_is_no_file_is_explained(tmp_path, name, cause):
    with pytest.raises(ProblemError, match=cause):
        read_text(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "text", ["BMX café\n", "name: café", "é", "a\n" * 200_000 + "é\n", "“a” £5\x1a"], ids=lambda text: ascii(text[-9:])
)
def test_one_accent_anywhere_is_read(tmp_path, text, encoding):
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert read_text_file(tmp_path / "a") == (text.removesuffix("\x1a"), encoding)


@pytest.mark.parametrize(
    ("saved", "offered"), [("utf-8-sig", ["cp1250"]), ("utf-8", ["cp1250"]), ("cp1250", ["cp1250"])]
)
def test_a_named_encoding_is_used_until_the_file_is_saved_as_utf_8(tmp_path, saved, offered):
    (tmp_path / "a").write_bytes("Čaroděj".encode(saved))
    assert read_text_file(tmp_path / "a", offered).text == "Čaroděj"


def test_other_encodings_can_be_offered(tmp_path):
    text = "Вампир кусает соседа и берёт карту.\n"
    (tmp_path / "a").write_bytes(text.encode("cp1251"))
    assert read_text_file(tmp_path / "a", ["utf-8", "cp1252", "cp1251"]) == (text, "cp1251")
