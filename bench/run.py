"""Time `build` and `simulate` as whole processes, in turn with the baseline, and with Squib where it is installed.

Usage: python bench/run.py FOLDER [--runs N] [--skip-900]    (needs the `bench` extra; see docs/develop/speed.md)
"""

import argparse
import csv
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

import psutil
import yaml

from deckbuilder.resources import bundled_games

HERE = Path(__file__).resolve().parent
# The job is made where a game keeps its art, so that every tool reads the same files.
JOB = "card_art"
COLD, PNG, EDIT = "90 cards, empty cache, JPEG", "90 cards, empty cache, PNG", "90 cards, one edited"
LARGE, BASELINE, SQUIB = "900 cards, empty cache, JPEG", "Baseline", "Squib"
GAME_COLD, GAME_EDIT = "The Vampires, empty cache", "The Vampires, one card edited"
SIMULATED_GAMES = 20_000
SIMULATE = f"Simulating {SIMULATED_GAMES:,} four-player games"
TARGETS = {COLD: 0.73, PNG: 1.2, EDIT: 0.35, GAME_EDIT: 0.5}


@dataclass(frozen=True)
class Job:
    """`prepare` is given the round's number, and is not timed."""

    command: list[str | Path]
    prepare: Callable[[int], None] = lambda _round: None
    cache: Path | None = None

    def _start(self) -> "subprocess.Popen[bytes]":
        environment = os.environ | ({"DECKBUILDER_CACHE_DIR": str(self.cache)} if self.cache else {})
        return subprocess.Popen(self.command, env=environment, stdout=subprocess.DEVNULL)

    def seconds(self, number: int) -> float:
        self.prepare(number)
        start = time.perf_counter()
        _finish(self._start())
        return time.perf_counter() - start

    def peak_mebibytes(self, number: int) -> float:
        """Resident memory, summed over the process and its children. Sampling costs time, so it has its own run."""
        self.prepare(number)
        process, peak = self._start(), 0
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (watched, *watched.children(recursive=True))))
            time.sleep(0.005)
        _finish(process)
        return peak / 1024**2


def _finish(process: "subprocess.Popen[bytes]") -> None:
    if process.wait():
        sys.exit(f"This failed: {process.args!r}")


def write_deck(folder: Path, size: int) -> Path:
    """The job as a game, using the pictures that the baseline reads."""
    with (folder / JOB / f"cards{size}.csv").open(newline="") as file:
        cards = [
            {"kind": "unit", "name": row.pop("title"), "text": row.pop("rules"), **row, "art": f"art/{row['art']}"}
            for row in csv.DictReader(file)
        ]
    shutil.copyfile(HERE / "layouts.yaml", folder / JOB / "layouts.yaml")
    path = folder / f"cards{size}.yaml"
    head = {"format": 1, "id": "bench", "name": "Bench"}
    path.write_text(yaml.safe_dump({**head, "cards": cards}, sort_keys=False))
    return path


def copy_vampires(folder: Path) -> Path:
    game = bundled_games()["vampires"]
    for part in (game.art, game.export):
        shutil.copytree(part, folder / part.name, dirs_exist_ok=True)
    return Path(shutil.copyfile(game.catalogue, folder / game.catalogue.name))


def cold_and_edited(catalogue: Path, work: Path, *flags: str) -> tuple[Job, Job]:
    """A build from nothing, and one that follows it after the first card has been renamed."""
    original = catalogue.read_text(encoding="utf-8")
    name = next(card["name"] for card in yaml.safe_load(original)["cards"] if "name" in card)
    head, cards = original.split("\ncards:", 1)

    def clear(_round: int) -> None:
        shutil.rmtree(work, ignore_errors=True)
        catalogue.write_text(original, encoding="utf-8")

    def edit(number: int) -> None:
        edited = cards.replace(f"name: {name}", f"name: {name} {number}", 1)
        if edited == cards:
            sys.exit(f"The name '{name}' was not found in {catalogue}.")
        catalogue.write_text(f"{head}\ncards:{edited}", encoding="utf-8")

    command: list[str | Path] = [sys.executable, "-m", "deckbuilder", "build", catalogue, "--out", work / "out", *flags]
    return Job(command, clear, work / "cache"), Job(command, edit, work / "cache")


def jobs_in(folder: Path, *, large: bool) -> dict[str, Job]:
    builds = partial(Path, folder, "builds")
    jobs = {BASELINE: Job([sys.executable, HERE / "baseline.py", folder / JOB, "90", "jpg"])}
    deck = write_deck(folder, 90)
    jobs[COLD], jobs[EDIT] = cold_and_edited(deck, builds("jpg"))
    jobs[PNG] = cold_and_edited(deck, builds("png"), "--png")[0]
    jobs[GAME_COLD], jobs[GAME_EDIT] = cold_and_edited(copy_vampires(folder / "vampires"), builds("vampires"))
    table = ["--players", "4", "--bots", "random", "--games", str(SIMULATED_GAMES)]
    jobs[SIMULATE] = Job(
        [sys.executable, "-m", "deckbuilder", "simulate", "vampires", *table], cache=builds("simulate")
    )
    if large:
        jobs[LARGE] = cold_and_edited(write_deck(folder, 900), builds("900"))[0]
    if shutil.which("ruby") and not subprocess.run(["ruby", "-rsquib", "-e", ""], capture_output=True).returncode:
        jobs[SQUIB] = Job(["ruby", HERE / "squib_job.rb", folder / JOB, "90", "sheets"])
    return jobs


def report(times: dict[str, list[float]], peaks: dict[str, float]) -> None:
    def ratio(name: str, other: str) -> float:
        return median(ours / theirs for ours, theirs in zip(times[name], times[other], strict=True))

    print("| Job | Median s | Range s | Against the baseline | Target | Peak MiB |\n|---|---|---|---|---|---|")
    for name, runs in times.items():
        figures = f"{median(runs):.2f} | {min(runs):.2f} to {max(runs):.2f} | {ratio(name, BASELINE):.2f}"
        print(f"| {name} | {figures} | {TARGETS.get(name, '')} | {peaks[name]:.0f} |")
    print(f"\nsimulate plays {SIMULATED_GAMES / median(times[SIMULATE]):,.0f} games a second (target: 2,000).")
    if LARGE in times:
        print(f"\n900 cards take {ratio(LARGE, COLD):.1f} times as long as 90 (target: 10, in under 300 MiB).")
    for name in (COLD, PNG, EDIT) if SQUIB in times else ():
        print(f"{name}: {ratio(SQUIB, name):.1f} times as fast as Squib.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a scratch folder; the job is made there once")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--skip-900", action="store_true")
    options = parser.parse_args()
    folder = options.folder.resolve()
    if not (folder / JOB / "cards900.csv").exists():
        subprocess.run([sys.executable, HERE / "make_job.py", folder / JOB], check=True)
    # An installed package has its bytecode, whatever this shell prefers.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    jobs = jobs_in(folder, large=not options.skip_900)
    # This round also warms the system's file cache and Python's bytecode.
    peaks = {name: job.peak_mebibytes(0) for name, job in jobs.items()}
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for number in range(1, options.runs + 1):
        for name, job in jobs.items():
            times[name].append(job.seconds(number))
    report(times, peaks)


if __name__ == "__main__":
    main()
