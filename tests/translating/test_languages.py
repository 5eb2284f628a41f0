"""A language's file: what reaches the players, what is refused, and how `translate` keeps it up."""

import json
from pathlib import Path

import pytest
from babel import Locale
from click.testing import CliRunner

from deckbuilder.build import assemble_game
from deckbuilder.catalogue.language import Sentence
from deckbuilder.catalogue.language_files import plural_categories, read_language
from deckbuilder.cli import main
from deckbuilder.lua.game import bundle_game
from deckbuilder.lua.sandbox import Sandbox
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.themes.roles import Roles
from deckbuilder.resources import PACKAGE, GameFolder
from deckbuilder.translating.checks import faults
from deckbuilder.translating.finding import untranslated
from deckbuilder.tts.save.tooltips import describe
from deckbuilder.validation import check
from tests.printing.paper import texts
from tests.pseudo_language import CODE, add_pseudo_language, escaped_words

SCRIPT = """\
local lang = require("deckbuilder.lang")
local kept = lang.mark("Roll " .. 'the "dice".\\n')
return function(n)
  return { lang.say("{player} wins.", { player = lang.seat("Red") }), lang.plural(n, "{n} gem", "{n} gems"), kept }
end
"""
FILES = {
    "cards.yaml": "name: Mine\ncards:\n  - {id: pass, kind: tool, name: Pass, hit_points: 2, layout: tiny}\n",
    "card_art/layouts.yaml": "layouts:\n  tiny: {size: [60, 84], boxes: {}}\n",
    "tts_export/table.yaml": (
        "format: 1\nplayers: 2\nnotebook: {Help: rules.txt}\n"
        "patterns:\n  seat:\n    life: {counter: 3}\n    die: {die: Die_6, label: ''}\n"
        "places:\n  deck: {pile: deck, label: The shaft}\n"
    ),
    "tts_export/rules.txt": "Dig.\n",
    "tts_export/table.lua": SCRIPT,
    "tts_export/ui.xml.j2": '<Panel>\n<Text>{{ _("Add {player}", player=seat_name("Red")) }}</Text></Panel>\n',
}


@pytest.fixture
def game(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return GameFolder(tmp_path.resolve() / "cards.yaml")


def write(game, code, *lines):
    game.translations.mkdir(exist_ok=True)
    file = game.translations / f"{code}.yaml"
    file.write_text("format: 1\nsentences:\n" + "".join(f"  {line}\n" for line in lines), encoding="utf-8")
    return file


def script(game, code):
    return Sandbox().run(bundle_game(check(game, lang=code).sound_game().catalogue, "table"))


def run(*words):
    return CliRunner().invoke(main, words, catch_exceptions=False)


def test_every_sentence_is_found_at_its_line(game):
    missing = untranslated(check(game, lang="de", may_be_new=True).sound_game().catalogue)
    found = {each.text: (each.position.file.name, each.position.line) for each in missing}
    assert found.items() >= {
        ('Roll the "dice".', ("table.lua", 2)),
        ("{n} gems", ("table.lua", 4)),
        ("Add {player}", ("ui.xml.j2", 2)),
        ("Help", ("table.yaml", 3)),
        ("Life", ("table.yaml", 6)),
        ("The shaft", ("table.yaml", 9)),
        ("Pass", ("cards.yaml", 3)),
        ("Hit points", ("cards.yaml", 3)),
    }
    assert {"Red", "Spares", "Sheet {number} of {total}"} <= found.keys()


def test_no_word_of_a_save_escapes(game):
    def shown(value):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(item, dict | list):
                yield from shown(item)
            elif key in ("Nickname", "Description", "Text", "title", "body", "XmlUI") and isinstance(item, str):
                yield item.partition("Stamp: ")[0]

    assert "shaft" in escaped_words(" ".join(shown(assemble_game(game).save("file:///images"))))
    add_pseudo_language(game)
    assert check(game, lang=CODE).problems == []
    assert escaped_words(" ".join(shown(assemble_game(game, lang=CODE).save("file:///images")))) == []


def test_a_region_falls_back_to_its_language_then_to_the_tools_then_to_english(game):
    write(game, "es", '"{player} wins.": "Gana {player}."', '"Help": Ayuda', '"The shaft": El pozo')
    write(game, "es-MX", '"Help": Auxilio')
    (game.export / "rules.es.txt").write_text("Cava.")
    checked = check(game, lang="es-MX").sound_game()
    assert (checked.catalogue.id, checked.notebook) == ("mine-es-MX", {"Auxilio": "Cava."})
    assert script(game, "es-AR")(2) == ["Gana Rojo.", "2 gems", 'Roll the "dice".\n']
    assert "El pozo" not in checked.script
    assert "Repuestos" not in checked.script
    assert "There is no translation 'fr'" in check(game, lang="fr").problems[0].message


@pytest.mark.parametrize("code", ["ru", "pl", "ar", "cy", "sl", "lv", "ro", "fr", "ja"])
def test_lua_and_templates_choose_the_plural_that_cldr_does(game, code):
    forms = ", ".join(f'{name}: "{name} {{n}}"' for name in plural_categories(code)[1])
    write(game, code, f'"{{n}} gems": {{{forms}}}')
    said, rule, language = script(game, code), Locale(code).plural_form, read_language(game, code)[0]
    for n in (*range(30), *range(95, 125), *range(195, 225), 1000, 1001, 1011, 1022, 10_103):
        assert said(n)[1] == language.plural(n, "{n} gem", "{n} gems") == f"{rule(n)} {n}"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ('"{player} wins.": "{Spieler} gewinnt."', "unknown placeholder '{Spieler}'"),
        ('"{player} wins.": Gewonnen.', "leaves out {player}"),
        ('"{player} wins.": {player}', "takes these braces"),
        ('"{player} wins.": {one: a, other: b}', "has no plural forms"),
        ('"{player} wins.": [a]', "must be text"),
        ('"{n} gems": "{n} Steine"', "needs its plural forms"),
        ('"{n} gems": {one: Ein Stein}', "'other' is missing"),
        ('"{n} gems": {one: Ein Stein, other: Steine}', "'other' leaves out {n}"),
        ('"{n} gems": {one: Ein Stein, few: "{n}", other: "{n} Steine"}', "no plural form 'few'"),
        (f'"Help": {"a" * 4001}', "the limit is 4,000"),
    ],
    ids=range(10),
)
def test_a_faulty_entry_is_an_error_at_its_line(game, line, told):
    file = write(game, "de", '"Life": Leben', line)
    (error,) = (problem for problem in check(game, lang="de").problems if problem.severity == "error")
    assert told in error.message
    assert (error.position.file, error.position.line) == (file, 4)


def test_stale_and_missing_sentences_are_warnings(game):
    write(game, "de", '"{player} won.": "{player} gewann."')
    result = run("validate", "--lang", "de", "--json")
    report = json.loads(result.stdout)
    stale, missing = (each for each in report["problems"] if each["file"].endswith("de.yaml"))
    assert (result.exit_code, stale["line"]) == (0, 3)
    assert "no sentence '{player} won.'" in stale["message"]
    assert len(missing["message"]) < 120
    assert "{player} wins." in [each["sentence"] for each in report["untranslated"]]


def test_a_translation_stays_text(game):
    hostile = '"]] error() -- [b]<color=red>&%s{{ 7*7 }}'
    safe = hostile.removesuffix("{{ 7*7 }}")
    write(game, "de", f'"{{player}} wins.": {json.dumps(safe + "{player}")}', '"Add {player}": "</Text>&{player}"')
    assert script(game, "de")(1)[0] == '"]] error() -- [\u200bb]<\u200bcolor=red>&%sRed'
    assert "&lt;\u200b/Text&gt;&amp;Red" in check(game, lang="de").sound_game().interface
    write(game, "de", f'"Help": {json.dumps(hostile)}')
    assert "unknown placeholder" in str(check(game, lang="de").problems)


def test_translate_starts_a_file_and_later_adds_only_what_is_new(game):
    assert run("translate", "pl").exit_code == 0
    file = game.translations / "pl.yaml"
    assert '"{n} gems": {one: "", few: "", many: ""}' in file.read_text()
    typed = file.read_text().replace('"Pass": ""', '"Pass": Pas  # mine') + '  "Gone": Żółw'
    file.write_bytes(typed.replace("\n", "\r\n").encode())
    long = "Deeper. " * 200
    Path("tts_export/table.lua").write_text(SCRIPT.replace("local kept", f'lang.mark("{long}")\nlocal kept'))
    assert json.loads(run("translate", "pl", "--json").stdout)["added"] == 1
    after = file.read_bytes()
    assert after.startswith(typed.replace("\n", "\r\n").encode())
    assert read_yaml(file).data["sentences"][long.strip()] == ""
    assert run("translate", "pl").exit_code == 0
    assert file.read_bytes() == after
    assert check(game, lang="pl").sound_game().catalogue.cards[0].name == "Pas"


@pytest.mark.parametrize("text", ["sentences:\n  Help: Hilfe\nformat: 1\n", "format: 2\n", "sentences: [\n", "notes\n"])
def test_translate_leaves_a_file_that_it_cannot_extend(game, text):
    file = write(game, "de")
    file.write_text(text)
    result = run("translate", "de")
    assert (result.exit_code, file.read_text()) == (1, text)
    assert "de.yaml" in result.stderr


def test_the_spaces_around_a_sentence_are_kept(game):
    write(game, "de", '"Your turn.": Dein Zug.')
    assert read_language(game, "de")[0].say(" Your turn.\n") == " Dein Zug.\n"


def test_a_code_cannot_name_a_path(game):
    assert run("translate", "../cards").exit_code == 2
    assert not game.translations.exists()


def test_the_tools_own_spanish_is_sound(game):
    language, problems = read_language(game, "es")
    assert problems == []
    for text, entry in language.entries.items():
        sentence = Sentence(text, one=None if isinstance(entry.words, str) else "")
        assert list(faults(sentence, entry, language)) == [], text
    missing = untranslated(check(game, lang="es", may_be_new=True).sound_game().catalogue)
    assert [each.text for each in missing if each.position.file.is_relative_to(PACKAGE)] == []


def test_a_languages_name_is_refused_with_its_code(game):
    assert "which is es." in run("translate", "spanish").stderr
    assert not game.translations.exists()


def test_ids_symbols_and_ranks_are_translated_only_where_they_are_shown(game):
    game.catalogue.write_text(
        "theme: playing-card\n"
        "kinds: {a: {fields: {symbol: text, rank: text, beats: list, tags: list, ends: {type: text, parts: [up]}}}}\n"
        "cards: [{id: pick, name: Pick, symbol: star, rank: Ace, beats: [pick], tags: [iron], ends: {up: iron}}]\n"
    )
    write(game, "de", "star: Stern", "Ace: As", "pick: Hacke", "iron: Eisen")
    catalogue = check(game, lang="de").sound_game().catalogue
    (card,) = catalogue.cards
    assert card.fields == {
        "symbol": "star",
        "rank": "Ace",
        "beats": ["pick"],
        "tags": ["Eisen"],
        "ends": {"up": "Eisen"},
    }
    assert "Symbol: Stern\nRank: As\nBeats: Hacke\n" in describe(card, catalogue)
    roles = Roles(catalogue, catalogue.theme, None, ["star"]).of(card)
    assert (roles["symbol"], roles["rank"], len(roles["pips"])) == ("[star]", "As", 1)


def test_a_tooltips_word_is_placed_in_the_catalogue_though_a_template_has_it_too(game):
    game.catalogue.write_text(FILES["cards.yaml"].replace("hit_points: 2", "edges: {top: true}"))
    (game.export / "ui.xml.j2").write_text('<Text id="top" class="yes">{{ _("Dig") }}</Text>')
    asked = check(game, lang="de", may_be_new=True).sound_game().catalogue.language.asked
    assert [asked[word].position.file.name for word in ("top", "yes", "Dig")] == [
        "cards.yaml",
        "cards.yaml",
        "ui.xml.j2",
    ]


def test_lua_that_goes_by_a_translated_text_is_warned_of(game):
    script = game.export / "table.lua"
    script.write_text('return function(card)\n  return card.name == "Pass" or card.kind == "tool"\nend\n')
    for words, lines in (("Pass", []), ("Passen", [2])):
        write(game, "de", f"Pass: {words}", "tool: Werkzeug")
        problems = check(game, lang="de").problems
        assert [each.position.line for each in problems if each.position.file == script] == lines


def test_no_word_of_a_printout_escapes(game):
    add_pseudo_language(game)
    assert run("print", "--lang", CODE, "--out", "out.pdf").exit_code == 0
    shown = " ".join(texts(Path("out.pdf").read_bytes()))
    assert "«Print at actual size»" in shown
    assert set(escaped_words(shown)) == {"mm"}
