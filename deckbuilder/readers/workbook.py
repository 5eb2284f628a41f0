"""XLSX and ODS workbooks. A formula gives the value that was stored with it."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from deckbuilder.errors import suggest
from deckbuilder.readers.spelling import match
from deckbuilder.readers.table import Grid
from deckbuilder.readers.workbook_survey import Survey

MAX_FILE_BYTES = 64 * 1024**2
MAX_UNPACKED_BYTES = 32 * 1024**2
MAX_PARTS = 5000
_SAVE_AGAIN = "Save it again as XLSX, ODS or CSV, with no password."
_DAMAGE = (CalamineError, ExpatError, zipfile.BadZipFile, zlib.error, EOFError, LookupError, RuntimeError, ValueError)
_ODS_PARTS = ("mimetype", "content.xml", "META-INF/manifest.xml")


def read_workbook(path: Path, wanted: Sequence[str]) -> tuple[list[Grid], list[str]]:
    """The wanted sheets, or else the visible ones; and the names of all."""
    whole = Grid(path)
    try:
        return _read(whole, wanted)
    except _DAMAGE as error:
        whole.refuse(0, 0, f"This workbook cannot be read ({error}).", _SAVE_AGAIN)
    except OSError as error:
        whole.refuse(0, 0, f"The file cannot be read: {error.strerror or error}.")


def _read(whole: Grid, wanted: Sequence[str]) -> tuple[list[Grid], list[str]]:
    parts, survey = _unpack(whole), Survey(whole)
    if is_ods := "content.xml" in parts:
        parts = {name: parts[name] for name in _ODS_PARTS if name in parts}
        grids = survey.ods_sheets(parts["content.xml"])
    elif "xl/workbook.xml" not in parts:
        whole.refuse(0, 0, "This is not an XLSX or ODS workbook.", _SAVE_AGAIN)
    elif strings := parts.get("xl/sharedStrings.xml"):
        survey.shared_strings(strings)
        # calamine would set aside room for however many this claims.
        parts["xl/sharedStrings.xml"] = re.sub(rb"""\suniqueCount\s*=\s*["'][0-9]*["']""", b"", strings, count=1)
    if not is_ods and (styles := parts.get("xl/styles.xml")):
        survey.number_formats(styles)
    workbook = CalamineWorkbook.from_filelike(_packed(parts))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    chosen = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    if wanted:
        chosen = list(dict.fromkeys(_named(whole, name, names) for name in wanted))
    if not is_ods:
        grids = {name: Grid(whole.path, name) for name in chosen}
        for name, part in _sheet_parts(survey, parts):
            if name in grids:
                survey.xlsx_sheet(parts[part], grids[name])
    for name in chosen:
        sheet = workbook.get_sheet_by_name(name)
        top, left = sheet.start or (0, 0)
        for line, row in enumerate(sheet.to_python(), top + 1):
            if row.count("") < len(row):
                for column, value in enumerate(row, left + 1):
                    if value != "":
                        grids[name].put(line, column, _as_text(value))
    return [grids[name] for name in chosen], names


def _named(whole: Grid, name: str, names: list[str]) -> str:
    return match(name, names) or whole.refuse(0, 0, f"There is no sheet '{name}'.", suggest(name, names))


def _unpack(whole: Grid) -> dict[str, bytes]:
    if whole.path.stat().st_size > MAX_FILE_BYTES:
        whole.refuse(0, 0, f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB.")
    with zipfile.ZipFile(whole.path) as archive:
        members = [item for item in archive.infolist() if item.filename.endswith((".xml", ".rels", "mimetype"))]
        if len(members) > MAX_PARTS or sum(item.file_size for item in members) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES >> 20} MiB or {MAX_PARTS:,} parts"
            whole.refuse(0, 0, f"The workbook unpacks to more than the limit of {limit}.")
        parts = {}
        for item in members:
            with archive.open(item) as part:
                parts[item.filename] = part.read(item.file_size)
        return parts


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    """calamine gets only the bytes that were measured, whatever the file's own index claims."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    packed.seek(0)
    return packed


def _sheet_parts(survey: Survey, parts: dict[str, bytes]) -> Iterator[tuple[str, str]]:
    links = survey.elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
    targets = {link["Id"]: link["Target"] for link in links}
    for sheet in survey.elements(parts["xl/workbook.xml"], "sheet"):
        yield sheet["name"], "xl/" + targets[sheet["id"]].removeprefix("/").removeprefix("xl/")


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        # Spreadsheets show 15 digits, which hides the error in 0.1 + 0.2.
        return f"{value:.15g}"
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    return str(value)
