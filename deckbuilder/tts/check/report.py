"""Running every check on a save, and grouping what they find."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from deckbuilder.errors import Problem, shown_path
from deckbuilder.readers.save_file import Document
from deckbuilder.readers.save_objects import excerpt, pieces
from deckbuilder.tts.check.decks import check_cards, check_sheets
from deckbuilder.tts.check.findings import Fault, Finding
from deckbuilder.tts.check.links import check_links, find_links
from deckbuilder.tts.check.scripts import check_scripts
from deckbuilder.tts.check.structure import check_guids, check_types
from deckbuilder.tts.check.web import Limits

PLACES_SHOWN = 5


@dataclass(frozen=True)
class Group:
    """Every finding of one fault."""

    fault: Fault
    findings: list[Finding]
    document: Document

    @property
    def problem(self) -> Problem:
        position = self.document.position(self.findings[0].place.route)
        return Problem(self.fault.message, position, suggestion=self.fault.suggestion, severity=self.fault.severity)

    def lines(self) -> Iterator[str]:
        for finding in self.findings[:PLACES_SHOWN]:
            line = self.document.position(finding.place.route).line
            yield f"line {line}: {finding.place}" + (f": {excerpt(finding.detail)}" if finding.detail else "")
        if len(self.findings) > PLACES_SHOWN:
            yield f"and {len(self.findings) - PLACES_SHOWN} more, which --json lists"

    def as_json(self) -> dict[str, object]:
        return {**self.problem.as_json(), "code": self.fault.code, "places": list(map(self._place, self.findings))}

    def _place(self, finding: Finding) -> dict[str, object]:
        place, position = finding.place, self.document.position(finding.place.route)
        return {
            "path": place.path,
            "name": place.name,
            "guid": place.guid or None,
            "line": position.line,
            "column": position.column,
            "detail": finding.detail or None,
        }


@dataclass(frozen=True)
class Report:
    file: Path
    objects: int
    web_links: int
    online: bool
    groups: list[Group]

    def as_json(self) -> dict[str, object]:
        return {
            "format": 1,
            "file": shown_path(self.file),
            "objects": self.objects,
            "web_links": self.web_links,
            "online": self.online,
            "problems": [group.as_json() for group in self.groups],
        }


def check_save(file: Path, online: Limits | None = None) -> Report:
    """Errors come first. Raises ProblemError if the file cannot be read as a save at all."""
    document = Document(file)
    everything = list(pieces(document.root))
    links = find_links(everything)
    by_fault: dict[Fault, list[Finding]] = defaultdict(list)
    for findings in (
        *map(check_types, everything),
        *map(check_cards, everything),
        check_sheets(everything, document),
        check_guids(everything),
        check_scripts(everything),
        check_links(links, online),
    ):
        for finding in findings:
            by_fault[finding.fault].append(finding)
    groups = [Group(fault, findings, document) for fault, findings in by_fault.items()]
    groups.sort(key=lambda group: group.fault.severity != "error")
    objects = sum(not piece.is_save for piece in everything)
    return Report(file, objects, sum(link.is_web for link in links), online is not None, groups)
