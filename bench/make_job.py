"""Write the benchmark job into FOLDER: card lists of 90 and 900 rows, a background and one picture a card.

Usage: python make_job.py FOLDER    (needs Pillow and NumPy)
"""

import csv
import random
import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

ADJECTIVES = ["Ashen", "Briar", "Cinder", "Dusk", "Ember", "Frost", "Gilded", "Hollow", "Iron", "Jade"]
NOUNS = ["Warden", "Herald", "Stalker", "Oracle", "Golem", "Drake", "Seer", "Knight", "Wisp"]
RULES = [
    "When played, flip one adjacent card whose edge matches.",
    "Draw two cards, then discard one.",
    "If you control three or more cards in this row, gain 2 points.",
    "Opponents cannot target this card until your next turn.",
    "Rotate a neighbouring card a quarter turn.",
    "At the end of the round, return this card to your hand.",
]
COLOURS = ["#d62828", "#1d70b8", "#2a9d4a", "#f2b705"]


def picture(rng: random.Random, grain: np.random.Generator) -> Image.Image:
    """Soft shapes with grain, which compress about as badly as a painting."""

    def colour() -> tuple[int, ...]:
        return tuple(rng.randrange(30, 235) for _ in range(3))

    image = Image.new("RGB", (550, 400), colour())
    for _ in range(14):
        circle = rng.randrange(550), rng.randrange(400), rng.randrange(20, 130)
        ImageDraw.Draw(image).regular_polygon(circle, rng.choice([3, 4, 6, 40]), rng.randrange(360), colour())
    pixels = np.asarray(image.filter(ImageFilter.BoxBlur(3))).astype("i2")
    pixels += grain.integers(-4, 5, (400, 550, 1), dtype="i2")
    return Image.fromarray(pixels.clip(0, 255).astype("u1"))


def main(folder: Path) -> None:
    rng, grain = random.Random(7), np.random.default_rng(7)
    (folder / "art").mkdir(parents=True, exist_ok=True)
    fade = np.linspace(0, 1, 1050)[:, None, None] + np.zeros((1050, 750, 3))
    background = np.array([236, 226, 200]) * (1 - fade) + np.array([190, 170, 135]) * fade
    Image.fromarray(background.astype("u1")).save(folder / "art/bg.png")
    rows = []
    for i in range(900):
        title = f"{ADJECTIVES[i % 10]} {NOUNS[i // 10 % 9]} {i + 1}"
        rules = " ".join(rng.sample(RULES, rng.randint(2, 3)))
        edges = {edge: rng.choice(COLOURS) for edge in ("north", "east", "south", "west")}
        rows.append({"id": f"c{i:03}", "title": title, "rules": rules, **edges, "art": f"c{i:03}.png"})
        picture(rng, grain).save(folder / f"art/c{i:03}.png", compress_level=1)
    for size in (90, 900):
        with (folder / f"cards{size}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows[:size])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
