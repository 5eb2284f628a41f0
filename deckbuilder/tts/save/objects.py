"""Each type of object as the game writes it. All keys are given, since a missing one can stop a save from loading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from deckbuilder.plan import stock
from deckbuilder.plan.models import MAT_THICKNESS
from deckbuilder.plan.stock import Vector

Json = dict[str, Any]

_UNTINTED = (1.0, 1.0, 1.0)
_CARD_TINT = (0.713235259,) * 3
_BAG_TINT = (0.706, 0.367, 0.0)
_COUNTER_TINT = (0.082,) * 3
_MAT_EDGE = (0.1, 0.1, 0.1)
_STANDEE_BASE_TINT = (0.9, 0.86, 0.76)


class Label(NamedTuple):
    guid: str
    notes: str = ""
    name: str = ""
    description: str = ""


class Pose(NamedTuple):
    position: Vector
    turn: Vector
    scale: Vector = (1, 1, 1)


@dataclass(frozen=True)
class Cell:
    """Where a card's face is: a numbered cell of the sheet that has this key."""

    key: int
    index: int
    sheet: Mapping[str, Any]


def named(letters: str, values: Sequence[float], prefix: str = "") -> dict[str, float]:
    return {prefix + letter: float(value) for letter, value in zip(letters, values, strict=True)}


def _object(type_name: str, label: Label, pose: Pose, **own: Any) -> Json:
    transform = named("XYZ", pose.position, "pos") | named("XYZ", pose.turn, "rot") | named("XYZ", pose.scale, "scale")
    return {
        "GUID": label.guid,
        "Name": type_name,
        "Transform": transform,
        "Nickname": label.name,
        "Description": label.description,
        "GMNotes": label.notes,
        "AltLookAngle": named("xyz", (0, 0, 0)),
        "ColorDiffuse": named("rgb", _UNTINTED),
        "LayoutGroupSortIndex": 0,
        "Value": 0,
        "Locked": False,
        "Grid": True,
        "Snap": True,
        "IgnoreFoW": False,
        "MeasureMovement": False,
        "DragSelectable": True,
        "Autoraise": True,
        "Sticky": True,
        "Tooltip": True,
        "GridProjection": False,
        "HideWhenFaceDown": False,
        "Hands": False,
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        **own,
    }


def sheet(
    face_url: str, back_url: str, columns: int, rows: int, *, unique_backs: bool = False, shape: str = stock.USUAL_SHAPE
) -> Json:
    return {
        "FaceURL": face_url,
        "BackURL": back_url,
        "NumWidth": columns,
        "NumHeight": rows,
        # A hidden card shows its back, unless that would give it away. Then the sheet's last cell stands in for it.
        "BackIsHidden": not unique_backs,
        "UniqueBack": unique_backs,
        "Type": stock.CARD_SHAPES[shape],
    }


def card(label: Label, pose: Pose, cell: Cell, *, locked: bool = False) -> Json:
    is_whole_picture = cell.sheet["NumWidth"] == cell.sheet["NumHeight"] == 1
    return _object(
        "CardCustom" if is_whole_picture else "Card",
        label,
        pose,
        ColorDiffuse=named("rgb", _CARD_TINT),
        Locked=locked,
        HideWhenFaceDown=True,
        Hands=not locked,
        CardID=cell.key * 100 + cell.index,
        SidewaysCard=False,
        CustomDeck={str(cell.key): dict(cell.sheet)},
    )


def pile(label: Label, pose: Pose, cards: list[Json]) -> list[Json]:
    """Nothing, a card or a deck: the game drops a deck that has fewer than two cards."""
    if len(cards) < 2:
        return cards
    deck = _object(
        "Deck",
        label,
        pose,
        ColorDiffuse=named("rgb", _CARD_TINT),
        HideWhenFaceDown=True,
        SidewaysCard=False,
        DeckIDs=[card["CardID"] for card in cards],
        CustomDeck={key: dict(value) for card in cards for key, value in card["CustomDeck"].items()},
        ContainedObjects=cards,
    )
    return [deck]


def standee(label: Label, pose: Pose, url: str, height: float, *, locked: bool = True) -> Json:
    return _object(
        "Figurine_Custom",
        label,
        pose,
        ColorDiffuse=named("rgb", _STANDEE_BASE_TINT),
        Locked=locked,
        Grid=False,
        Snap=False,
        Sticky=False,
        CustomImage={
            "ImageURL": url,
            "ImageSecondaryURL": url,
            "ImageScalar": round(height / stock.STANDEE_HEIGHT, 6),
            "WidthScale": 0.0,
        },
        # Or pictures wider than their bases would push neighbours over.
        CustomFigurine={"UseMinimalCollider": True, "MirroredBack": False},
    )


def die(label: Label, pose: Pose, type_name: str, seat: str | None) -> Json:
    faces = [
        {"Value": str(value), "Rotation": named("xyz", turn)}
        for value, turn in enumerate(stock.DIE_FACES[type_name], 1)
    ]
    return _object(
        type_name,
        label,
        pose,
        ColorDiffuse=named("rgb", stock.SEAT_TINTS[seat] if seat else _UNTINTED),
        # A die that lands near a card's place must not be pulled onto it.
        Snap=False,
        Grid=False,
        AltSound=False,
        MaterialIndex=0,
        **({"RotationValues": faces} if faces else {}),
    )


def hand_zone(label: Label, pose: Pose, seat: str) -> Json:
    tint = named("rgba", (*stock.SEAT_TINTS[seat], 0))
    return _object("HandTrigger", label, pose, ColorDiffuse=tint, Locked=True, Grid=False, FogColor=seat)


def mat(label: Label, pose: Pose, url: str, *, stretch: bool = True) -> Json:
    return _object(
        "Custom_Tile",
        label,
        pose,
        ColorDiffuse=named("rgb", _MAT_EDGE),
        Locked=True,
        Grid=False,
        Snap=False,
        DragSelectable=False,
        Sticky=False,
        Tooltip=False,
        CustomImage={
            "ImageURL": url,
            "ImageSecondaryURL": url,
            "ImageScalar": 1.0,
            "WidthScale": 0.0,
            "CustomTile": {"Type": 0, "Thickness": MAT_THICKNESS, "Stackable": False, "Stretch": stretch},
        },
    )


def bag(label: Label, pose: Pose, contents: list[Json], seat: str | None, *, endless: bool = False) -> Json:
    """An endless bag hands out copies of the one thing in it."""
    return _object(
        "Infinite_Bag" if endless else "Bag",
        label,
        pose,
        ColorDiffuse=named("rgb", stock.SEAT_TINTS[seat] if seat else _BAG_TINT),
        Snap=False,
        MaterialIndex=-1,
        MeshIndex=-1,
        **({} if endless else {"Bag": {"Order": 0}}),
        ContainedObjects=contents,
    )


def counter(label: Label, pose: Pose, value: int) -> Json:
    tint = named("rgb", _COUNTER_TINT)
    return _object("Counter", label, pose, ColorDiffuse=tint, Locked=True, Snap=False, Counter={"value": value})


def pdf(label: Label, pose: Pose, url: str) -> Json:
    book = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return _object("Custom_PDF", label, pose, Locked=True, CustomPDF=book)


def hidden_zone(label: Label, pose: Pose, seat: str) -> Json:
    return _object(
        "FogOfWarTrigger",
        label,
        pose,
        ColorDiffuse=named("rgba", (*stock.SEAT_TINTS[seat], 0.25)),
        Locked=True,
        FogColor=seat,
        FogHidePointers=False,
        FogReverseHiding=False,
        FogSeethrough=True,
    )


def text(label: Label, pose: Pose, words: str, font_size: int) -> Json:
    style = {"Text": words, "colorstate": named("rgb", _UNTINTED), "fontSize": font_size}
    return _object("3DText", label, pose, Locked=True, Text=style)


def locked_bag(label: Label, pose: Pose, contents: list[Json]) -> Json:
    return _object(
        "Bag",
        label,
        pose,
        Locked=True,
        DragSelectable=False,
        Tooltip=False,
        MaterialIndex=-1,
        MeshIndex=-1,
        Bag={"Order": 0},
        ContainedObjects=contents,
    )
