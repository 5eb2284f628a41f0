"""The benchmark job in plain Pillow on one core: no antialiased shapes, text fitting, checks or cache.

Usage: python baseline.py FOLDER 90|900 jpg|png    (FOLDER comes from make_job.py)
"""

import csv
import functools
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

TRIANGLES = {
    "north": (315, 30, 435, 30, 375, 90),
    "east": (720, 465, 720, 585, 660, 525),
    "south": (315, 1020, 435, 1020, 375, 960),
    "west": (30, 465, 30, 585, 90, 525),
}
TITLE, BODY = ImageFont.load_default(46), ImageFont.load_default(33)
width = functools.cache(BODY.getlength)


def wrap(text: str) -> list[str]:
    lines, x = [""], 0.0
    for word in text.split():
        if x + width(word) > 550:
            lines.append("")
            x = 0
        lines[-1] += word + " "
        x += width(word + " ")
    return lines


def main(folder: Path, size: str, suffix: str) -> None:
    blank = Image.open(folder / "art/bg.png").convert("RGB")
    ImageDraw.Draw(blank).rounded_rectangle((15, 15, 735, 1035), 35, outline="#3b2f2f", width=10)
    with (folder / f"cards{size}.csv").open() as file:
        rows = list(csv.DictReader(file))
    for start in range(0, len(rows), 70):
        sheet = Image.new("RGB", (7500, 7350))
        for i, row in enumerate(rows[start : start + 70]):
            card = blank.copy()
            draw = ImageDraw.Draw(card)
            for edge, corners in TRIANGLES.items():
                draw.polygon(corners, fill=row[edge])
            card.paste(Image.open(folder / "art" / row["art"]), (100, 200))
            draw.text((375, 105), row["title"], "black", TITLE, "ma")
            for n, line in enumerate(wrap(row["rules"])):
                draw.text((100, 630 + 39 * n), line, "black", BODY)
            sheet.paste(card, (i % 10 * 750, i // 10 * 1050))
        sheet.save(folder / f"baseline-{start // 70}.{suffix}", quality=90, compress_level=3)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], sys.argv[3])
