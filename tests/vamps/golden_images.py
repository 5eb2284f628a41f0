"""The pictures that guard the game's look. `python -m tests.vamps.golden_images` refreshes them."""

from pathlib import Path

from tests.games.golden_images import GoldenImages

GOLDEN = GoldenImages(
    "vamps",
    Path(__file__).with_name("golden"),
    # Each layout, each figure and each crest.
    faces=(
        *("sire-red", "dame-green", "fledgling-blue", "casket-yellow", "family-white", "family-purple"),
        *("abbey", "reference"),
    ),
    backs={"token-back": "sire-red", "reference-back": "reference"},
)

if __name__ == "__main__":
    GOLDEN.refresh()
