"""`table.yaml` with its shape checked. A sound file is remembered, since the checker is slow to import."""

from typing import TYPE_CHECKING, Any, cast

import orjson

from deckbuilder.cache import Cache, cache_key
from deckbuilder.errors import Problem
from deckbuilder.readers.document import Document

if TYPE_CHECKING:
    from deckbuilder.plan.file import PlanFile


class _Fields(dict[str, Any]):
    """A checked model as plain data, read by attribute as the model would be."""

    __getattr__ = dict.__getitem__


def _as_fields(value: Any) -> Any:
    if isinstance(value, dict):
        return _Fields({key: _as_fields(item) for key, item in value.items()})
    return [_as_fields(item) for item in value] if isinstance(value, list) else value


def read_plan_file(document: Document, text: str) -> tuple["PlanFile | None", list[Problem]]:
    cache, key = Cache(), cache_key("plan", text)
    if (stored := cache.get(key)) is None:
        from deckbuilder.plan.file import PlanFile
        from deckbuilder.readers.schema import parse

        written, problems = parse(PlanFile, document)
        if written is None or problems:
            return written, problems
        stored = written.model_dump_json().encode()
        cache.put(key, stored)
    return cast("PlanFile", _as_fields(orjson.loads(stored))), []
