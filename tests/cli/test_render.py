import pytest
from click.testing import CliRunner
from PIL import Image

from deckbuilder.cli import main
from tests.render.games import make_game, unit

LAYOUTS = unit(name={"text": "{{ name }}"})


def render(*arguments):
    return CliRunner().invoke(main, ["render", *map(str, arguments)], catch_exceptions=False)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize(("options", "suffix"), [([], "jpg"), (["--png", "--no-cache"], "png")])
def test_it_writes_sheets_cards_and_a_contact_sheet(tmp_path, monkeypatch, options, suffix):
    make_game(tmp_path, LAYOUTS, [{"id": "ace", "count": 3}, {"id": "two", "name": "Two"}])
    monkeypatch.chdir(tmp_path)
    result, out = render(*options), tmp_path / "build/trial/render"
    assert (result.exit_code, "2 designs on 1 sheet." in result.output) == (0, True)
    assert names(out / "cards") == [f"ace.{suffix}", f"two.{suffix}"]
    assert len(list(out.glob(f"sheets/*.{suffix}"))) == 2
    with Image.open(out / "contact-sheet.jpg") as image:
        assert image.convert("L").getextrema()[0] < 60


def test_it_removes_only_its_own_stale_files(tmp_path):
    out = tmp_path / "out"
    make_game(tmp_path, LAYOUTS, [{"id": name} for name in ("kept", "stale", "retouched")])
    render(tmp_path, "--out", out)
    for name in ("mine.jpg", "retouched.jpg"):
        (out / "cards" / name).write_text("the user's")
    make_game(tmp_path, LAYOUTS, [{"id": "kept"}])
    render(tmp_path, "--out", out)
    assert names(out / "cards") == ["kept.jpg", "mine.jpg", "retouched.jpg"]
    assert len(names(out / "sheets")) == 2


def test_it_validates_first(tmp_path):
    make_game(tmp_path, LAYOUTS, [{"name": "Unpronounceable"}])
    result = render(tmp_path, "--out", tmp_path / "out")
    assert (result.exit_code, "does not fit" in result.stderr) == (1, True)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("options", "suffix"), [([], "jpg"), (["--png"], "png")])
def test_bleed_is_real_and_the_dpi_is_recorded(tmp_path, options, suffix):
    band = {"shape": "rect", "box": [0, 0, 750, 100], "fill": "red", "bleed": True}
    layouts = {"unit": {"size": [750, 1050], "background": "blue", "boxes": {"band": band}}}
    make_game(tmp_path, layouts, [{"id": "ace", "count": 3}])
    out, files = tmp_path / "out", [f"cards/ace.{suffix}", f"backs/default-back.{suffix}"]
    render(tmp_path, "--bleed", "--out", out, *options)
    assert (out / "order.csv").read_text().split() == ["front,back,copies", ",".join([*files, "3"])]
    for name in files:
        with Image.open(out / name) as image:
            assert (image.size, image.info["dpi"]) == ((825, 1125), pytest.approx((300, 300), abs=0.01))
    with Image.open(out / files[0]) as image:
        assert [image.getpixel((824, y))[0] > 200 for y in (0, 136, 139, 1124)] == [True, True, False, False]
