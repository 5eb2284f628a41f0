"""The pictures that guard the game's look. `python -m tests.vampires.golden_images` refreshes them."""

from pathlib import Path

from tests.games.golden_images import GoldenImages

GOLDEN = GoldenImages(
    "vampires",
    Path(__file__).with_name("golden"),
    # Each layout, each of the four villagers, and a special card with and without the blocker's stripes.
    faces=("count-crimson", "gbyr", "bgry", "ygbr", "rgby", "stake", "garlic", "bite", "reference"),
    backs={"vampire-back": "count-crimson", "draw-back": "gbyr", "reference-back": "reference"},
)

if __name__ == "__main__":
    GOLDEN.refresh()
