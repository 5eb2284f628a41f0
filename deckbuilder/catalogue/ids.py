"""Ids become file names, so they keep to what every system allows."""

import hashlib
import re
import unicodedata

MAX_LENGTH = 64
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


def id_fault(text: str) -> str | None:
    """Why `text` cannot be an id, if it cannot."""
    if not re.fullmatch(r"[A-Za-z0-9_-]+", text):
        return "may hold only the letters A to Z, digits, - and _"
    if len(text) > MAX_LENGTH:
        return f"is longer than {MAX_LENGTH} characters"
    if _DEVICE.fullmatch(text):
        return "is a name that Windows keeps for a device"
    return None


def slug(name: str) -> str:
    """The nearest valid id."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    text = "-".join(re.findall(r"[a-z0-9]+", re.sub("['\u2019]", "", letters)))[: MAX_LENGTH - 10].strip("-")
    return f"{text}-card".lstrip("-") if id_fault(text) else text


def id_from_name(name: str) -> str:
    """An id that depends on the name alone. A hash keeps apart names such as 'Draw +1' and 'Draw -1'."""
    words = " ".join(unicodedata.normalize("NFC", name).casefold().split())
    if slug(name).replace("-", " ") == words:
        return slug(name)
    return f"{slug(name)}-{hashlib.sha256(words.encode('utf-8', 'replace')).hexdigest()[:8]}"


def namesake_id(plain: str, design: str) -> str:
    """An id for one of several cards whose name gives `plain`. No name gives an id with an underscore."""
    return f"{plain[: MAX_LENGTH - 9]}_{hashlib.sha256(design.encode('utf-8', 'replace')).hexdigest()[:8]}"


def game_id_from(name: str) -> str:
    """Games of one id replace each other's saves, so a name in letters that no id can hold gets a hash."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return id_from_name(name) if any(c.isalpha() and not c.isascii() for c in letters) else slug(name)
