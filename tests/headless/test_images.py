"""The stand-in follows an image link as the game does."""

import pytest
from PIL import Image

from deckbuilder.headless.host import Host, Table
from deckbuilder.headless.images import find_image
from deckbuilder.tts.links import file_link


@pytest.fixture
def picture(tmp_path):
    """In a folder that Windows, or else Proton, would link to by a plain path."""
    path = tmp_path / "drive_c" / "My Games é #1" / "felt.png"
    path.parent.mkdir(parents=True)
    Image.new("RGB", (4, 2)).save(path)
    return path


def problems(link, folder):
    return [problem.message for problem in Table(Host({"TableURL": link}, images=folder)).problems()]


def test_a_plain_windows_path_is_opened(picture):
    assert find_image(file_link(picture), picture.parent).samefile(picture)
    assert problems(file_link(picture), picture.parent) == []


def test_an_encoded_windows_path_is_a_problem(picture):
    link = file_link(picture).replace(" ", "%20")
    assert problems(link, picture.parent) == [
        f"The game could not load the image {link}: it leads to no file of this build."
    ]


def test_nothing_outside_the_build_is_opened(picture, tmp_path):
    (tmp_path / "build").mkdir()
    assert len(problems(file_link(picture), tmp_path / "build")) == 1


def test_a_web_link_stands_for_the_file_to_be_uploaded(picture):
    assert find_image("https://example.org/mod/felt.png?raw=1", picture.parent) == picture
    assert problems("https://example.org/other.png", picture.parent) == []
