"""Draw the tutorial's table from the files on its page. Run it with .venv's Python after changing them."""

import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

HERE = Path(__file__).parent
FILE = re.compile(r"`([^`\n]+)`:\n\n```(?:csv|yaml|text)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def run(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "deckbuilder", *arguments], check=True)


def draw(folder: Path) -> None:
    market_day, _ = (HERE.parent / "make/tutorial.md").read_text(encoding="utf-8").split("\n## 8. ")
    (name, cards), *files = FILE.findall(market_day)
    (folder / name).write_text(cards, encoding="utf-8")
    game = folder / "market-day"
    run("import", folder / name, "--out", game, "--title", "Market Day")
    (game / "tts_export").mkdir()
    for name, text in files:
        with (game / name).open("a", encoding="utf-8") as file:
            file.write(text)
    run("verify", game, "--games", "1", "--turn", "1", "--screenshot", folder / "table.png")
    with Image.open(folder / "table.png") as picture:
        picture.thumbnail((1200, 1200), Image.Resampling.LANCZOS)
        picture.convert("RGB").save(HERE / "tutorial.jpg", quality=80, subsampling=0, optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        draw(Path(temporary))
