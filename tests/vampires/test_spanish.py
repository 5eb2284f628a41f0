"""The Spanish mod is played on the stand-in, and all that a player could read in it is searched for English."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import deckbuilder
from deckbuilder.build import build_game
from deckbuilder.cli import main
from deckbuilder.headless.verification import Verifier
from deckbuilder.resources import bundled_games
from deckbuilder.validation import check
from tests.games.planting import with_save
from tests.games.reading import Watched, texts_drawn, texts_in, texts_saved
from tests.vampires import modded
from tests.vampires.rules_game import BLUE, GREEN, RED, Game, arranged
from tests.vampires.table_game import Table, nearly_surrounded

GAME = bundled_games()["vampires"]
SHARED = Path(deckbuilder.__file__).parent / "translations/es"
SENTENCE_FILES = [GAME.translations / "es.yaml", SHARED / "table.yaml", SHARED / "other.yaml"]
IN_BOTH_LANGUAGES = set(
    "a no has panel bot mod combo real rival total original error plasma diva aurelia chef manuel rubio giménez jumbo "  # noqa: SIM905
    "r json gmnotes sethiddenfrom".split()
)
# Markup, the stand-in's people, and the line of the spares' bag that `push` reads.
NOT_LANGUAGE = re.compile(r"\[/?b\]|\{\w+\}|Player \d|^Stamp: \S+$", re.M)


def words_in(*texts):
    return {word.lower() for text in texts for word in re.findall(r"[^\W\d_]+", NOT_LANGUAGE.sub(" ", text))}


@cache
def checked(lang):
    return check(GAME, lang=lang)


@cache
def spanish_words():
    """What the translator wrote, less the words of the English. So an untranslated translation does not count."""
    catalogue = yaml.safe_load(GAME.catalogue.read_text(encoding="utf-8"))
    sentences = [yaml.safe_load(file.read_text(encoding="utf-8"))["sentences"] for file in SENTENCE_FILES]
    written = words_in(*texts_in([catalogue.pop("translations"), sentences, dict(checked("es").game.notebook)]))
    english = words_in(*texts_in([catalogue, [list(each) for each in sentences], dict(checked(None).game.notebook)]))
    return (written - english) | IN_BOTH_LANGUAGES


def not_spanish(texts):
    return {text: foreign for text in texts if (foreign := words_in(text) - spanish_words())}


@pytest.fixture(scope="module")
def verifier(tmp_path_factory):
    return Verifier(build_game(GAME, tmp_path_factory.mktemp("es"), lang="es"))


class Reader:
    """Opens tables, and notes what is shown at them whenever time has passed."""

    def __init__(self, verifier):
        self.host, self.read = verifier.host, set()

    def table(self, game=None, **options):
        return WatchedTable(self.read, game, host=self.host, **options)


class WatchedTable(Watched, Table):
    def hold(self, name):
        self.pick_up(name)
        self.step(10)
        self.do("drop", "White", x=0, z=11)
        self.settle()


def lobby(reader):
    table = reader.table(people=["White"])
    table.click("deal", "shuffle_draw", "deal", "shuffle_vampires", "deal")
    table.click(*(f"host_setting_{row}" for row in range(1, 7)))
    table.click("host_bot_Red", "host_bot_Red", "host_toggle", "host_toggle", "host_resync")
    table.do("sit", colour="Grey", name="Player 9")
    table.settle()
    table.click("deal", by="Player 9")
    table = reader.table()
    table.click("shuffle_vampires", "deal", "shuffle_draw", "deal", "roll")
    table.play(table.hand("White")[0], "discard")
    return {"Baraja los dos mazos", "Hacen falta de 2 a 6 jugadores.", "Aún sin tirar: Rojo y Amarillo."}


def refusals_and_hints(reader):
    game = arranged("gbyr", "crucifix", "bite", "coffin", "garlic")
    game.lay(RED, above="mirror")
    table = reader.table(game)
    for card in table.hand("White"):
        table.hold(card)
    for card, place in [
        ("gbyr", "cross1.right"),
        ("gbyr", "cross5.right"),
        ("gbyr", "discard"),
        ("crucifix", "cross1.weapon"),
        ("crucifix", "cross4.weapon"),
        ("bite", "cross1.centre"),
        ("garlic", "cross4.above"),
    ]:
        table.refusal(card, place)
    table.refusal(table.hand("Red")[0], "discard", by="Red")
    for thing in (table.pile("draw"), table.find(table.hand("Red")[0])):
        table.attempt("pick_up", "White", object=thing["handle"])
        table.settle()
    return {
        "Las cartas se juegan sin girar. El borde izquierdo es rojo, y para Mordisquitos tiene que ser verde.",
        "Encaja sobre Conde Carmesí.",
        "Es el turno de Blanco.",
    }


def special_cards(reader):
    for card, place in [("garlic", "cross1.above"), ("coffin", "vampires"), ("bite", "cross2.centre")]:
        game = arranged(card)
        game.fill(BLUE)
        reader.table(game).play(card, place)
    table = reader.table(arranged("mirror"))
    table.play("mirror", "cross1.above")
    table.click("swap_Red")
    game = arranged("gbyr")
    game.lay(RED, right="garlic")
    table = reader.table(game)
    table.play("gbyr", "cross4.right")
    blocker = table.state["pending"]["card"]
    table.refusal(blocker, "cross4.left")
    table.play(blocker, f"cross{GREEN}.left")
    return {
        "Rojo huele el ajo y pierde el turno.",
        "Blanco cambia su mano por la de Rojo.",
        "Blanco pasa el Ajo a Mordisquitos.",
    }


def hosts_controls(reader):
    table = reader.table(arranged("gbyr"))
    table.play("gbyr", "cross4.right")
    table.click("host_undo", "host_solo", "host_solo", "host_enforce", "host_resync", "host_enforce")
    table.remote["call_button"]("Red", "host_new")
    table.do("change_seat", "White", colour="Grey")
    table.settle()
    table.do("change_seat", "Player 1", colour="White")
    table.settle()
    table.abandon()
    table.load({"format": 0})
    return {"El anfitrión ha deshecho el último turno.", "Blanco (ausente)", "Pulsa otra vez para abandonarla"}


def bots(reader):
    table = reader.table(
        Game(4, target_score=1).deal(), people=["Blue"], saved={"bots": dict.fromkeys(Game(4).seats, True)}
    )
    for _ in range(300):
        if table.state["phase"] != "over":
            table.step(300)
    return {"Rojo (bot)", "Volver a jugar", "Se gana con 1 punto"}


def the_end_in_hotseat(reader):
    table = reader.table(nearly_surrounded("gbyr", "crucifix", target_score=4), hotseat=True)
    table.play("gbyr", "cross4.right")
    table.play("crucifix", "cross4.weapon")
    table.click("again")
    return {"Te toca.", "Blanco mata a Conde Carmesí (+4).", "¡Gana Blanco!", "Blanco tiene 4 puntos."}


def self_test(reader):
    table = reader.table()
    for colour in ("Red", "White", "White"):
        table.do("chat", colour, text="!selftest")
    table.settle()
    return {"bien: un dado rueda, se para y se puede leer", "Autoprueba. Aciertos: 17. Fallos: 0. Omisiones: 0."}


@pytest.mark.parametrize(
    "scene", [lobby, refusals_and_hints, special_cards, hosts_controls, bots, the_end_in_hotseat, self_test]
)
def test_players_read_no_english(verifier, scene):
    reader = Reader(verifier)
    expected = scene(reader)
    assert not_spanish(reader.read) == {}
    assert expected - reader.read == set()


def test_the_save_and_the_pictures_hold_no_english(verifier):
    game = checked("es").game
    read, drawn = texts_saved(verifier.save), texts_drawn(game)
    assert not_spanish(read | drawn) == {}
    assert {"Reglas", "Dado de Rojo", "Cargando..."} <= read and {"Descartes", "Conde Carmesí"} <= drawn
    assert "obra de un modelo de lenguaje" in game.notebook["Reglas"]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ('lang.say("Your turn.")', '"Go ahead."', "Go ahead."),
        ("Te toca.", "Your turn.", "Your turn."),
        ("lang.seat(view.winner)", "view.winner", "¡Gana White!"),
    ],
)
def test_planted_english_is_found(verifier, old, new, found):
    reader = Reader(with_save(verifier, LuaScript=verifier.save["LuaScript"].replace(old, new)))
    the_end_in_hotseat(reader)
    assert found in not_spanish(reader.read)


def test_nothing_is_missing_from_the_translation():
    assert checked("es").problems == []


def test_an_action_cards_text_is_made_in_spanish():
    (card,) = (card for card in check(modded.folder(), lang="es").catalogue.cards if card.id == "full-moon")
    assert card.fields["text"] == "Pon otro vampiro en juego. Juega otro turno."


def test_a_copy_of_the_game_keeps_its_spanish(tmp_path):
    assert CliRunner().invoke(main, ["new", str(tmp_path / "mine"), "--from", "vampires"]).exit_code == 0
    assert (tmp_path / "mine/translations/es.yaml").read_bytes() == SENTENCE_FILES[0].read_bytes()


def test_the_spanish_mod_is_verified(verifier):
    assert verifier.play(1, players=3, moment={"turn": 12}).failure is None
