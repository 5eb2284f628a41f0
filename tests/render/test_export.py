from PIL import Image

from deckbuilder.render.paint.painter import Painter
from tests.render.games import export_of, make_game, unit


def test_a_card_is_painted_once_and_is_the_same_when_its_sheet_is_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("DECKBUILDER_CACHE_DIR", str(tmp_path / "cache"))
    cards = [{"id": name, "name": name, "kind": "unit"} for name in "abc"]
    game = make_game(tmp_path, unit(title={"text": "{{ name }}"}), cards=cards)
    painted, paint, paint_on = [], Painter.paint, Painter.paint_on
    monkeypatch.setattr(Painter, "paint_on", lambda *given: painted.append(given[3]) or paint_on(*given))
    monkeypatch.setattr(Painter, "paint", lambda self, scene, size: painted.append(scene) or paint(self, scene, size))

    def exported(folder):
        export = export_of(game, "png")
        painted.clear()
        export.write(tmp_path / folder)
        faces = {face for plan in export.plans for face in plan.faces}
        files = {path.name: path.read_bytes() for path in (tmp_path / folder).rglob("*.*")}
        return [painted.count(face) for face in faces], files

    (painted_for_sheet, fresh), (painted_alone, cached) = exported("fresh"), exported("cached")
    assert painted_for_sheet == painted_alone == [1, 1, 1]
    assert fresh == cached
    with Image.open(tmp_path / "fresh/cards/a.png") as first, Image.open(tmp_path / "fresh/cards/b.png") as second:
        assert first.tobytes() != second.tobytes()


def test_a_back_that_repeats_a_face_is_on_the_contact_sheet_once(tmp_path, monkeypatch):
    captions = []

    def note(_title, _summary, thumbnails, *_):
        captions.extend(thumbnail.caption for thumbnail in thumbnails)
        return Image.new("RGB", (1, 1))

    monkeypatch.setattr("deckbuilder.render.export.contact_sheet", note)
    export_of(make_game(tmp_path, unit(), [{"back": "unit"}, {"name": "Two"}]), "png").write(tmp_path / "out")
    assert captions == ["ace", "two", "back"]
