"""Brings a scene that was laid out at one size to another."""

from deckbuilder.render.scene import Art, Box, Scene, Shape, Text


def scaled(box: Box, factor: float) -> Box:
    shadow = box.shadow and box.shadow._replace(offset=_times(box.shadow.offset, factor), blur=box.shadow.blur * factor)
    x, y, width, height = _times((box.x, box.y, box.width, box.height), factor)
    return box._replace(content=_content(box.content, factor), x=x, y=y, width=width, height=height, shadow=shadow)


def _times(lengths: tuple[float, ...], factor: float) -> tuple[float, ...]:
    return tuple(length * factor for length in lengths)


def _content(content: Art | Shape | Text | Scene, factor: float) -> Art | Shape | Text | Scene:
    if isinstance(content, Art):
        return content._replace(radius=content.radius * factor)
    if isinstance(content, Shape):
        points = tuple(_times(point, factor) for point in content.points)
        return content._replace(
            radius=content.radius * factor, stroke_width=content.stroke_width * factor, points=points
        )
    if isinstance(content, Text):
        return content._replace(
            size=content.size * factor,
            min_size=content.min_size and content.min_size * factor,
            spacing=content.spacing * factor,
            outline_width=content.outline_width * factor,
            bend=content.bend * factor,
        )
    return content  # It is stretched to its box.
