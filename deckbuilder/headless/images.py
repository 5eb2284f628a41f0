"""The files that a save's image links lead to, found as the game finds them."""

from collections.abc import Iterator, Mapping, Set
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from deckbuilder.errors import Problem, ProblemError
from deckbuilder.tts.links import linked_file

_LINK_KEYS = {"FaceURL", "BackURL", "ImageURL", "ImageSecondaryURL", "TableURL", "SkyURL", "URL"}


def find_image(link: str, folder: Path) -> Path | None:
    """The file under `folder` that a link leads to. A file link that the game could not open is a problem.

    A web link stands for the file of that name, which is to be uploaded. Nothing outside `folder` is read, since a
    stranger's script can name any file.
    """
    path = linked_file(link)
    is_local = path is not None
    try:
        path = path or folder / unquote(urlsplit(link).path).rpartition("/")[2]
        if path.resolve().is_relative_to(folder.resolve()) and path.is_file():
            return path
    except (OSError, ValueError):
        pass
    if is_local:
        raise ProblemError(Problem(f"The game could not load the image {link}: it leads to no file of this build."))
    return None


def survey_images(save: Mapping[str, Any], folder: Path) -> tuple[dict[str, dict[str, int]], list[str]]:
    """The size in pixels of each image by its link, and a message for each link that the game could not open."""
    sizes, faults = {}, []
    pdfs = dict.fromkeys(_links(save, {"PDFUrl"}))
    for link in dict.fromkeys(_links(save, _LINK_KEYS)) | pdfs:
        try:
            path = find_image(link, folder)
        except ProblemError as error:
            faults += [problem.message for problem in error.problems]
            continue
        if path and link not in pdfs:
            sizes[link] = _size(path)
    return sizes, faults


def _links(save: Mapping[str, Any], keys: Set[str]) -> Iterator[str]:
    values: list[Any] = [save]
    while values:
        value = values.pop()
        if isinstance(value, Mapping):
            yield from (link for key, link in value.items() if key in keys and link and isinstance(link, str))
            values += value.values()
        elif isinstance(value, list):
            values += value


def _size(path: Path) -> dict[str, int]:
    from PIL import Image

    try:
        with Image.open(path) as image:
            return {"width": image.width, "height": image.height}
    except (OSError, Image.DecompressionBombError) as error:
        raise ProblemError(Problem(f"The image '{path.name}' cannot be read: {error}.")) from None
