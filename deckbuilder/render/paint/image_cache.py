"""Images kept in memory, within a budget, so that threads draw each of them once."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from threading import Lock

from deckbuilder.render.paint.placed_image import PlacedImage


@dataclass
class _Entry:
    lock: Lock = field(default_factory=Lock)
    placed: PlacedImage | None = None
    cost: int = 0


class ImageCache:
    def __init__(self, max_bytes: int) -> None:
        self._free = max_bytes
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._lock = Lock()

    def fetch(self, key: Hashable, draw: Callable[[], PlacedImage]) -> PlacedImage:
        with self._lock:
            entry = self._entries.setdefault(key, _Entry())
            self._entries.move_to_end(key)
        with entry.lock:
            if entry.placed is None:
                entry.placed = draw()
                self._charge(key, entry, 4 * entry.placed.image.width * entry.placed.image.height)
            return entry.placed

    def _charge(self, key: Hashable, entry: _Entry, cost: int) -> None:
        with self._lock:
            if self._entries.get(key) is entry:
                entry.cost = cost
                self._free -= cost
            while self._free < 0:
                self._free += self._entries.popitem(last=False)[1].cost
