import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(text):
    return re.findall(r"\]\(([^)\s]+)", re.sub(r"`[^`\n]*`", "", text))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    parts = urlsplit(link)
    if parts.scheme:
        return True
    target = page.parent / unquote(parts.path) if parts.path else page
    return target.exists() and (not parts.fragment or target.suffix != ".md" or parts.fragment in anchors(target))


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_relative_links_resolve(page):
    assert [link for link in links(prose(page)) if not resolves(link, page)] == []


def test_the_readme_table_lists_every_page():
    table = "\n".join(line for line in prose(README).splitlines() if line.startswith("|"))
    listed = {urlsplit(link).path for link in links(table) if link.startswith("docs/")}
    assert listed == {page.relative_to(ROOT).as_posix() for page in PAGES}


def test_the_readme_pictures_load_quickly():
    pictures = re.findall(r"!\[[^]]+\]\(([^)]+)\)", prose(README))
    assert pictures
    assert [name for name in pictures if (ROOT / name).stat().st_size > 400_000] == []
