"""Reading layout files: their keys checked, their constants read once, and inheritance applied."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from deckbuilder.catalogue.models import Theme
from deckbuilder.errors import Position, Problem, ProblemError, suggest
from deckbuilder.files import folded, path_inside, visible
from deckbuilder.readers.document import Document
from deckbuilder.readers.schema import parse
from deckbuilder.readers.yaml_file import read_yaml
from deckbuilder.render.assets import Asset, Assets
from deckbuilder.render.layout import values
from deckbuilder.render.layout.box_keys import COMMON, KINDS, Reader, british
from deckbuilder.render.layout.file import FontEntry, LayoutEntry, LayoutFile
from deckbuilder.render.text.fonts import Family, Font, family_of, fonts_with
from deckbuilder.render.text.icons import stock_icons
from deckbuilder.render.themes import theme_files
from deckbuilder.resources import GameFolder
from deckbuilder.templates import evaluate

BUILT_IN = Path(__file__).with_name("default_layouts.yaml")
MAX_ANCESTORS = 32

_MAX_REMEMBERED = 256
_ABSENT = object()
_SCALARS = (str, int, float, bool)

_read_side = values.between(values.length, 1)
_read_size = values.several(lambda side: (round(_read_side(side)), values.has_unit(side)), "[width, height]", 2)
_read_bleed = values.between(values.length, 0, 300)
_read_built_in = cache(read_yaml)


def _is_template(source: str) -> bool:
    return "{{" in source or "{%" in source


def _varies(value: Any) -> bool:
    if isinstance(value, Mapping):
        return any(map(_varies, [*value, *value.values()]))
    return any(map(_varies, value)) if isinstance(value, list) else isinstance(value, str) and _is_template(value)


def _words(value: Any) -> set[str]:
    """Every name that the templates in a value could read, and more besides."""
    if isinstance(value, Mapping):
        return _words([*value, *value.values()])
    if isinstance(value, list):
        return set().union(*map(_words, value))
    # The second pattern is for names with combining marks. After a dot, a word is a key and no name.
    words = {word for pattern in (r"\.?\w+", r"\.?[^\s!-/:-@\[-^`{-~]+") for word in re.findall(pattern, str(value))}
    return {word for word in words if not word.startswith(".")}


class Setting:
    """One key's value. A constant is read at once, so that a fault shows even where no card uses it."""

    def __init__(self, key: str, written: Any, position: Position, read: Reader = lambda value: value) -> None:
        if key in ("when", "repeat") and isinstance(written, str) and not _is_template(written):
            written = "{{ " + written + " }}"
        self.key, self.written, self.position, self._reader = key, written, position, read
        self._varies = _varies(written)
        self._constant = None if self._varies else self._read(written)
        self.names = tuple(_words(written)) if self._varies else ()
        self._remembered: dict[tuple[object, ...], tuple[Any, list[Any]]] = {}

    def value(self, context: Mapping[str, Any]) -> Any:
        """Worked out once for all the cards that agree on the names that it reads."""
        if not self._varies:
            return self._constant
        inputs = [context.get(name, _ABSENT) for name in self.names]
        key = tuple([(type(item), item) if type(item) in _SCALARS else id(item) for item in inputs])
        if known := self._remembered.get(key):
            return known[0]
        result = self._read(self._filled(self.written, context))
        if len(self._remembered) < _MAX_REMEMBERED:
            # The inputs are kept so that no other object can take one's id.
            self._remembered[key] = (result, inputs)
        return result

    def _filled(self, value: Any, context: Mapping[str, Any]) -> Any:
        if isinstance(value, str):
            return evaluate(value, context, self.position, filters=values.FILTERS) if _is_template(value) else value
        if isinstance(value, Mapping):
            return {str(self._filled(key, context)): self._filled(item, context) for key, item in value.items()}
        if isinstance(value, list):
            return [self._filled(item, context) for item in value]
        return value

    def _read(self, value: Any) -> Any:
        try:
            return self._reader(value)
        except values.BadValueError as error:
            problem = Problem(f"In '{self.key}', {error}.", self.position, suggestion=error.suggestion)
            raise ProblemError(problem) from None


class BoxTemplate(NamedTuple):
    name: str
    kind: str
    settings: Mapping[str, Setting]


@dataclass(frozen=True)
class Layout:
    size: tuple[int, int] | None = None
    short_side: float | None = None
    background: Setting | None = None
    let: Mapping[str, Setting] = field(default_factory=dict)
    boxes: tuple[BoxTemplate, ...] = ()
    in_pixels: bool = False


class Layouts(NamedTuple):
    by_name: Mapping[str, Layout]
    values: Mapping[str, Any]
    icons: Mapping[str, Asset]
    fonts: Mapping[str, Font]
    picture_bleed: Mapping[str, float]
    # The names of those that the game declares.
    own: frozenset[str] = frozenset()

    def bleed_of(self, picture: str) -> float | None:
        """The bleed that a finished picture is declared to have. The last pattern that matches counts."""
        name = folded(picture.replace("\\", "/"))
        for pattern, bleed in reversed(list(self.picture_bleed.items())):
            if fnmatchcase(name, folded(pattern.replace("\\", "/")).replace("[", "[[]")):
                return bleed
        return None


def names_read(layouts: Mapping[str, Layout], name: str) -> set[str] | None:
    """Every name that a layout and those it uses could read. None if a template chooses one of them."""
    read: set[str] = set()
    seen, waiting = {name}, [name]
    while waiting:
        layout = layouts.get(waiting.pop(), Layout())
        settings = [setting for box in layout.boxes for setting in box.settings.values()]
        for setting in filter(None, (layout.background, *layout.let.values(), *settings)):
            read.update(setting.names)
        for use in (box.settings["use"] for box in layout.boxes if box.kind == "use"):
            if _varies(use.written):
                return None
            if (used := use.value({})) not in seen:
                seen.add(used)
                waiting.append(used)
    return read


def load_layouts(folder: GameFolder, assets: Assets, theme: Theme | None = None) -> Layouts:
    """Raises ProblemError with every fault found."""
    loader = _Loader(assets)
    for path in theme_files(theme.name) if theme else [BUILT_IN]:
        loader.add_file(path, built_in=True)
    if theme:
        for name, extended in (("default", theme.name), ("default-back", f"{theme.name}-back")):
            loader.entries[name] = (LayoutEntry(extends=extended), loader.entries[extended][1])
    built_in = dict(loader.entries)
    for path in [folder.art / "layouts.yaml", *visible(folder.art / "layouts", "*.yaml")]:
        if path.exists():
            loader.attempt(loader.add_file, path_inside(folder.root, path.relative_to(folder.root).as_posix()))
    if theme and theme.alone:
        loader.entries = built_in
    by_name = {name: loader.layout(name) for name in loader.entries}
    for role, font in theme.fonts.items() if theme else ():
        loader.attempt(loader.add_theme_font, font, theme and theme.font_positions[role])
    if loader.problems:
        raise ProblemError(*dict.fromkeys(loader.problems))
    own = frozenset(name for name, entry in loader.entries.items() if entry is not built_in.get(name))
    icons = {**stock_icons(), **loader.icons}
    return Layouts(by_name, loader.values, icons, fonts_with(loader.families), loader.picture_bleed, own)


class _Loader:
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.problems: list[Problem] = []
        self.values: dict[str, Any] = {}
        self.icons: dict[str, Asset] = {}
        self.picture_bleed: dict[str, float] = {}
        self.families: dict[str, Family] = {}
        self.entries: dict[str, tuple[LayoutEntry, Document]] = {}
        self._declared: dict[tuple[str, str], Position] = {}
        self._finished: dict[str, Layout] = {}

    def attempt(self, action: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return action(*arguments)
        except ProblemError as error:
            self.problems.extend(error.problems)
            return None

    def add_file(self, path: Path, *, built_in: bool = False) -> None:
        document = _read_built_in(path) if built_in else read_yaml(path)
        if document.data is None:
            return
        file, problems = parse(LayoutFile, document)
        self.problems += [*document.problems, *problems]
        if file is None:
            return
        for section in ("values", "icons", "fonts", "layouts") if not built_in else ():
            for name in getattr(file, section):
                position = document.position((section, name), key=True)
                if (first := self._declared.setdefault((section, name), position)) != position:
                    self.problems.append(Problem(f"'{name}' is already declared at {first}.", position))
        self.values.update(file.values)
        self.entries.update({name: (entry, document) for name, entry in file.layouts.items()})
        for name, icon in file.icons.items():
            self.icons[name] = self.attempt(self.assets.find, icon, document.position(("icons", name)))
        for name, written in file.picture_bleed.items():
            position = document.position(("picture_bleed", name))
            if bleed := self.attempt(Setting, "picture_bleed", written, position, _read_bleed):
                self.picture_bleed[name] = self.attempt(bleed.value, self.values)
        for name, font in file.fonts.items():
            self.families[name] = self.attempt(self._family, font, document.position(("fonts", name)))

    def add_theme_font(self, font: str, position: Position) -> None:
        """A font file becomes a font of that name."""
        known = {*fonts_with({}), *self.families}
        if font not in known and not Path(font).suffix:
            raise ProblemError(
                Problem(f"There is no font '{font}'.", position, suggestion=suggest(font, sorted(known)))
            )
        if font not in known:
            self.families[font] = self._family(FontEntry(regular=font), position)

    def _family(self, font: FontEntry, position: Position) -> Family:
        files = {style: self.assets.find(name, position) for style, name in font if name is not None}
        family = family_of(files)
        for face in family:
            _ = face.font  # Opening it is the check.
        return family

    def layout(self, name: str, descendants: tuple[str, ...] = ()) -> Layout:
        if name in self._finished:
            return self._finished[name]
        entry, document = self.entries[name]

        def at(*path: str, key: bool = False) -> Position:
            return document.position(("layouts", name, *path), key=key)

        layout = self._parent(entry.extends, (*descendants, name), at("extends"))
        written = entry.size
        if written is not None and (size := self.attempt(Setting, "size", written, at("size"), _read_size)):
            pixels, units = zip(*self.attempt(size.value, self.values) or [(1, False)] * 2, strict=True)
            layout = replace(layout, size=pixels, in_pixels=not any(units))
        if (written := entry.short_side) is not None:
            side = self.attempt(Setting, "short_side", written, at("short_side"), values.between(values.length, 1))
            layout = replace(layout, short_side=side and self.attempt(side.value, self.values))
        if (written := entry.background) is not None:
            background = self.attempt(Setting, "background", written, at("background"), values.colour)
            layout = replace(layout, background=background)
        let = {key: Setting(key, value, at("let", key)) for key, value in entry.let.items()}
        boxes = list(layout.boxes)
        for box_name, keys in entry.boxes.items():
            self.attempt(self._change_box, boxes, box_name, keys, at)
        self._finished[name] = replace(layout, let={**layout.let, **let}, boxes=tuple(boxes))
        return self._finished[name]

    def _parent(self, name: str | None, descendants: tuple[str, ...], position: Position) -> Layout:
        if name is None:
            return Layout()
        if name not in self.entries:
            problem = Problem(f"There is no layout '{name}'.", position, suggestion=suggest(name, self.entries))
        elif name in descendants:
            problem = Problem(f"The layouts extend each other: {' > '.join([*descendants, name])}.", position)
        elif len(descendants) > MAX_ANCESTORS:
            problem = Problem(f"Layouts may extend each other at most {MAX_ANCESTORS} deep.", position)
        else:
            return self.layout(name, descendants)
        self.problems.append(problem)
        return Layout()

    def _change_box(
        self, boxes: list[BoxTemplate], name: str, keys: Mapping[str, Any] | None, at: Callable[..., Position]
    ) -> None:
        """Add, alter or remove one box."""
        names = [box.name for box in boxes]
        index = names.index(name) if name in names else len(boxes)
        inherited = boxes.pop(index) if name in names else None
        position = at("boxes", name, key=True)
        if keys is None:
            if inherited is None:
                message = f"The box '{name}' is empty, and there is no inherited one to remove."
                raise ProblemError(Problem(message, position, suggestion=suggest(name, names) if names else None))
            return
        kinds = [kind for kind in KINDS if kind in keys] or ([inherited.kind] if inherited else [])
        if len(kinds) != 1:
            raise ProblemError(Problem(f"The box '{name}' needs exactly one of: {', '.join(KINDS)}.", position))
        readers = COMMON | KINDS[kinds[0]]
        same_kind = inherited is not None and inherited.kind == kinds[0]
        settings = {k: v for k, v in (inherited.settings if inherited else {}).items() if same_kind or k in COMMON}
        for written_key, value in keys.items():
            key = british(written_key)
            if key not in readers:
                message, place = f"A {kinds[0]} box has no key '{key}'.", at("boxes", name, written_key, key=True)
                self.problems.append(Problem(message, place, suggestion=suggest(key, readers)))
            elif value is None and key not in KINDS:
                settings.pop(key, None)
            elif setting := self.attempt(Setting, key, value, at("boxes", name, written_key), readers[key]):
                settings[key] = setting
        if below := settings.pop("below", None):
            others, target = [box.name for box in boxes], str(below.written)
            if target in others:
                index = others.index(target)
            else:
                message = f"There is no earlier box '{target}'."
                self.problems.append(Problem(message, below.position, suggestion=suggest(target, others)))
        boxes.insert(index, BoxTemplate(name, kinds[0], settings))
