"""The pictures that guard the game's look. `python -m tests.mr_vampire.golden_images` refreshes them."""

from pathlib import Path

from tests.games.golden_images import GoldenImages

GOLDEN = GoldenImages(
    "mr-vampire",
    Path(__file__).with_name("golden"),
    # Each layout and each figure.
    faces=(
        *("kau", "sheng", "vampire", "ghost", "house", "attach-ward", "she-loves-me", "firebrand"),
        *("choi-standee", "rice-marker", "choi-tracker", "vampire-tracker", "reference"),
    ),
    backs={"reward-back": "she-loves-me", "default-back": "kau"},
)

if __name__ == "__main__":
    GOLDEN.refresh()
