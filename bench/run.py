"""Time the commands as whole processes, in turn with the baseline, and with Squib and OpenSpiel where installed.

Usage: python bench/run.py FOLDER [--runs N] [--large-runs N] [--jobs NAME ...] [--release CHECKOUT]
It needs the `bench` extra.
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
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil
import yaml
from PIL import Image

from deckbuilder.resources import bundled_games

HERE = Path(__file__).resolve().parent
# The job is made where a game keeps its art, so that every tool reads the same files.
JOB = "card_art"
SIMULATED_GAMES = 20_000
HANDS = 50_000
PHOTOS = 30


class Row(NamedTuple):
    """A job's line in the report. A large job has fewer rounds. An edit `follows` the build that fills its cache.

    A job brings along the one that it is timed `beside`.
    """

    title: str
    target: str = ""
    is_large: bool = False
    follows: str | None = None
    beside: str | None = None


ROWS = {
    "baseline": Row("Baseline, 90 cards"),
    "jpeg": Row("90 cards, empty cache, JPEG", "ratio 0.85"),
    "edit": Row("90 cards, one edited", "ratio 0.40", follows="jpeg"),
    "png": Row("90 cards, empty cache, PNG", "ratio 1.0"),
    "vampires": Row("The Vampires, empty cache", "ratio 2.0, 350 MiB"),
    "vampires-edit": Row("The Vampires, one card edited", "ratio 0.55", follows="vampires"),
    "print-90": Row("`print`, 90 designs"),
    "print-900": Row("`print`, 900 designs", "10 times the time of 90, 400 MiB", is_large=True),
    "build-900": Row("900 cards, empty cache, JPEG", "10 times the time of 90, 300 MiB", is_large=True),
    "render-900": Row("`render`, 900 designs", "1.5 times the processor time of `build`", is_large=True),
    "photos": Row(f"{PHOTOS} photos of 6000 x 4000", "500 MiB", is_large=True),
    "simulate": Row(
        f"`simulate`, {SIMULATED_GAMES:,} four-player games",
        "2,000 games a second",
        is_large=True,
        beside="simulate-release",
    ),
    "simulate-release": Row("The same games, by the checkout in `--release`", "1.3 times ours", is_large=True),
    "hearts": Row(
        f"`simulate`, {HANDS:,} hands of Hearts", "twice OpenSpiel's time", is_large=True, beside="open-spiel"
    ),
    "open-spiel": Row(f"OpenSpiel, {HANDS:,} hands of Hearts, one core", is_large=True),
    "squib": Row("Squib, 90 cards, PNG sheets", is_large=True),
}


class Timing(NamedTuple):
    """In seconds. Windows does not report the processor time of children, so there it is 0."""

    elapsed: float
    processor: float


def _children_processor_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


@dataclass(frozen=True)
class Job:
    """`prepare` is given the round's number, and is not timed."""

    command: list[str | Path]
    prepare: Callable[[int], None] = lambda _round: None
    cache: Path | None = None
    checkout: Path | None = None

    def _start(self) -> "subprocess.Popen[bytes]":
        environment = os.environ | ({"DECKBUILDER_CACHE_DIR": str(self.cache)} if self.cache else {})
        # `python -m` looks in the working folder first, so that is how another checkout is run.
        return subprocess.Popen(self.command, cwd=self.checkout, env=environment, stdout=subprocess.DEVNULL)

    def timing(self, number: int) -> Timing:
        self.prepare(number)
        start, used = time.perf_counter(), _children_processor_seconds()
        _finish(self._start())
        return Timing(time.perf_counter() - start, _children_processor_seconds() - used)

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


def write_photo_deck(folder: Path) -> Path:
    """The job's first cards, each with its picture enlarged to a camera's JPEG."""
    deck = yaml.safe_load(write_deck(folder, 90).read_text())
    deck["cards"] = deck["cards"][:PHOTOS]
    for card in deck["cards"]:
        picture, card["art"] = card["art"], card["art"].replace(".png", ".jpg")
        if not (folder / JOB / card["art"]).exists():
            with Image.open(folder / JOB / picture) as image:
                image.resize((6000, 4000), Image.Resampling.BILINEAR).save(folder / JOB / card["art"], quality=92)
    path = folder / "photos.yaml"
    path.write_text(yaml.safe_dump(deck, sort_keys=False))
    return path


def copy_vampires(folder: Path) -> Path:
    game = bundled_games()["vampires"]
    for part in (game.art, game.export):
        shutil.copytree(part, folder / part.name, dirs_exist_ok=True)
    return Path(shutil.copyfile(game.catalogue, folder / game.catalogue.name))


def cold_and_edited(catalogue: Path, work: Path, verb: str, *flags: str) -> tuple[Job, Job]:
    """A run from nothing, and one that follows it after the first card has been renamed."""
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

    out = work / ("cards.pdf" if verb == "print" else "out")
    command: list[str | Path] = [sys.executable, "-m", "deckbuilder", verb, catalogue, "--out", out, *flags]
    return Job(command, clear, work / "cache"), Job(command, edit, work / "cache")


def jobs_in(folder: Path, names: list[str], release: Path | None) -> dict[str, Job]:
    """The named jobs that can run here, with those they need, in the order of `ROWS`."""
    runs, deck, large = folder / "builds", write_deck(folder, 90), write_deck(folder, 900)
    table = ["--players", "4", "--bots", "random", "--games", str(SIMULATED_GAMES)]
    hands = ["--set", "hands=1", "--set", "passing=false", "--games", str(HANDS)]
    simulate = [sys.executable, "-m", "deckbuilder", "simulate"]
    jobs = {
        "baseline": Job([sys.executable, HERE / "baseline.py", folder / JOB, "90", "jpg"]),
        "png": cold_and_edited(deck, runs / "png", "build", "--png")[0],
        "print-90": cold_and_edited(deck, runs / "print", "print")[0],
        "print-900": cold_and_edited(large, runs / "900", "print")[0],
        "build-900": cold_and_edited(large, runs / "900", "build")[0],
        "render-900": cold_and_edited(large, runs / "900", "render")[0],
        "simulate": Job([*simulate, "vampires", *table], cache=runs / "simulate"),
        "hearts": Job([*simulate, "hearts", *hands], cache=runs / "simulate"),
    }
    if release:
        jobs["simulate-release"] = replace(jobs["simulate"], cache=runs / "simulate-release", checkout=release)
    if find_spec("pyspiel"):
        jobs["open-spiel"] = Job([sys.executable, HERE / "open_spiel_hearts.py", str(HANDS)])
    jobs["jpeg"], jobs["edit"] = cold_and_edited(deck, runs / "jpg", "build")
    vampires = copy_vampires(folder / "vampires")
    jobs["vampires"], jobs["vampires-edit"] = cold_and_edited(vampires, runs / "vampires", "build")
    if "photos" in names:
        jobs["photos"] = cold_and_edited(write_photo_deck(folder), runs / "photos", "build")[0]
    if "squib" in names and _has_squib():
        jobs["squib"] = Job(["ruby", HERE / "squib_job.rb", folder / JOB, "90", "sheets"])
    wanted = {"baseline", *names, *(ROWS[name].follows for name in names), *(ROWS[name].beside for name in names)}
    return {name: jobs[name] for name in ROWS if name in wanted and name in jobs}


def _has_squib() -> bool:
    command = ["ruby", "-rsquib", "-e", ""]
    return bool(shutil.which("ruby")) and not subprocess.run(command, capture_output=True).returncode


def report(timings: dict[str, list[Timing]], peaks: dict[str, float]) -> None:
    def ratio(name: str, other: str, clock: str = "elapsed") -> float:
        """The median over the rounds that both jobs ran in."""
        pairs = zip(timings[name], timings[other], strict=False)
        return float(median(getattr(ours, clock) / getattr(theirs, clock) for ours, theirs in pairs))

    print("| Job | Rounds | Median seconds | Range in seconds | Processor seconds ", end="")
    print("| Ratio to the baseline's time | Peak MiB | Target |\n" + "|---" * 8 + "|")
    for name, rounds in timings.items():
        elapsed, processor = zip(*rounds, strict=True)
        seconds = f"{median(elapsed):.2f} | {min(elapsed):.2f} to {max(elapsed):.2f} | {median(processor):.2f}"
        figures = f"{len(rounds)} | {seconds} | {ratio(name, 'baseline'):.2f} | {peaks[name]:.0f}"
        print(f"| {ROWS[name].title} | {figures} | {ROWS[name].target} |")
    print()
    for name, other, clock in (
        ("build-900", "jpeg", "elapsed"),
        ("print-900", "print-90", "elapsed"),
        ("render-900", "build-900", "processor"),
        ("squib", "png", "elapsed"),
        ("simulate-release", "simulate", "elapsed"),
        ("simulate-release", "simulate", "processor"),
        ("hearts", "open-spiel", "elapsed"),
        ("hearts", "open-spiel", "processor"),
    ):
        if name in timings and other in timings and getattr(timings[other][0], clock):
            print(f"{ROWS[name].title}: {ratio(name, other, clock):.2f} times the {clock} time of {ROWS[other].title}.")
    if "simulate" in timings:
        print(
            f"`simulate`: {SIMULATED_GAMES / median(run.elapsed for run in timings['simulate']):,.0f} games a second."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a scratch folder; the job is made there once")
    parser.add_argument("--runs", type=int, default=5, help="timed rounds")
    parser.add_argument("--large-runs", type=int, default=1, help="how many of those rounds the long jobs join")
    parser.add_argument("--jobs", nargs="+", choices=ROWS, default=list(ROWS), help="the baseline always runs")
    parser.add_argument("--release", type=Path, help="a checkout of an earlier release, to time `simulate` beside")
    parser.add_argument("--skip-900", action="store_true")
    options = parser.parse_args()
    if min(options.runs, options.large_runs) < 1:
        parser.error("there must be at least one round")
    if options.release and not (options.release / "deckbuilder" / "__main__.py").is_file():
        parser.error(f"{options.release} is not a checkout of deckbuilder")
    folder = options.folder.resolve()
    if not (folder / JOB / "cards900.csv").exists():
        subprocess.run([sys.executable, HERE / "make_job.py", folder / JOB], check=True)
    # An installed package has its bytecode, whatever this shell prefers.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
    names = [name for name in options.jobs if not (options.skip_900 and name.endswith("-900"))]
    jobs = jobs_in(folder, names, options.release)
    # This round also warms the system's file cache and Python's bytecode.
    peaks = {name: job.peak_mebibytes(0) for name, job in jobs.items()}
    timings: dict[str, list[Timing]] = {name: [] for name in jobs}
    for number in range(1, options.runs + 1):
        for name, job in jobs.items():
            if number <= options.large_runs or not ROWS[name].is_large:
                timings[name].append(job.timing(number))
    report(timings, peaks)


if __name__ == "__main__":
    main()
