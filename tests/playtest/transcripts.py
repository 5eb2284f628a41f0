"""Games kept as regression tests. After a change that is meant, run: python -m tests.playtest.transcripts

A file's name says what it holds: GAME_PLAYERS_BOT+BOT_SEED.txt. To keep another game, add an empty file.
"""

from pathlib import Path

from deckbuilder.playtest.simulator import Simulator
from deckbuilder.playtest.variant import load_variant
from deckbuilder.resources import bundled_games

KEPT = sorted((Path(__file__).parent.parent / "games" / "transcripts").glob("*.txt"))


def replayed(file):
    game, players, bots, seed = file.stem.split("_")
    with Simulator(load_variant(bundled_games()[game])) as simulator:
        reply = simulator.transcript(simulator.line_up(int(players), bots.split("+")), int(seed))
    assert not reply.problem, reply.problem
    return "\n".join([*reply.value, ""])


if __name__ == "__main__":
    for kept in KEPT:
        kept.write_text(replayed(kept), encoding="utf-8", newline="\n")
