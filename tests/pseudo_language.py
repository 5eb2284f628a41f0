"""A made-up language for any game: each sentence in «marks», so that a word outside them has escaped translation."""

import json
import re
import shutil

from deckbuilder.catalogue.language import PLACEHOLDER
from deckbuilder.resources import GameFolder
from deckbuilder.translating.finding import untranslated
from deckbuilder.validation import check

CODE = "qps"
_TAG = re.compile(r"\[(?:/?[a-z]{1,3}|-|[0-9a-fA-F]{6,8})\]|</?[a-zA-Z][^<>]*>")


def marked(text):
    """Placeholders stay outside the marks, so that what fills them is judged too."""
    pieces = PLACEHOLDER.split(text)
    return "".join(f"{{{piece}}}" if index % 2 else _in_marks(piece) for index, piece in enumerate(pieces))


def _in_marks(text):
    return "\n".join(f"«{line}»" if any(map(str.isalpha, line)) else line for line in text.split("\n"))


def escaped_words(shown):
    """The words of a shown text that are in no marks. Tags are not words."""
    return re.findall(r"[^\W\d_]{2,}", re.sub("«[^«»]*»", " ", _TAG.sub("", shown)))


def add_pseudo_language(game):
    """Write the language into a game's own folder. Build with `lang=CODE`."""
    checked = check(game, lang=CODE, may_be_new=True).sound_game()
    sentences = {
        each.text: marked(each.text) if each.one is None else {"one": marked(each.one), "other": marked(each.text)}
        for each in untranslated(checked.catalogue)
    }
    lines = (f"  ? {_quoted(english)}\n  : {_quoted(words)}\n" for english, words in sentences.items())
    game.translations.mkdir(exist_ok=True)
    (game.translations / f"{CODE}.yaml").write_text(f"format: 1\nsentences:\n{''.join(lines)}", encoding="utf-8")
    for page in checked.plan.notebook.values():
        page.with_name(page.name.replace(".", f".{CODE}.", 1)).write_text("«A page.»\n", encoding="utf-8")
    return game


def pseudo_copy(game, folder):
    """A copy of a game in `folder`, with the language."""
    folder.mkdir(parents=True, exist_ok=True)
    for part in (game.art, game.export):
        if part.is_dir():
            shutil.copytree(part, folder / part.name)
    for file in (game.catalogue, *game.root.glob("*.csv")):
        shutil.copy(file, folder / file.name)
    return add_pseudo_language(GameFolder(folder.resolve() / game.catalogue.name))


def _quoted(value):
    return json.dumps(value, ensure_ascii=False)
