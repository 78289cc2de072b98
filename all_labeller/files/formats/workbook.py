"""Excel workbooks. Every text is written as a text cell, so none can run as a formula."""

import io
import math
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import numpy as np
from lxml import etree

from all_labeller import progress
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files.cells import Losses
from all_labeller.files.columns import aligned, common_names, plain_cells
from all_labeller.files.formats import suffix_of
from all_labeller.files.formats.sheet_parts import Area, ExcelTable
from all_labeller.files.formats.sheet_reading import MAX_ROWS, Sheet, read_sheet
from all_labeller.files.formats.sheet_xml import SheetEdit, copy_workbook
from all_labeller.files.input_file import InputFile
from all_labeller.files.labelled import KEEP, LabelledPart, flat, replayable

MAX_COLUMNS, MAX_TEXT = 16_384, 32_767
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


def read(source: InputFile) -> Iterator[Pool]:
    yield read_sheet(source)


def check(parts: list[LabelledPart], path: Path) -> None:
    _check_sheet_size(path, sum(map(len, parts)), max(len(part.names) for part in parts))
    has_macros = (
        isinstance(parts[0].kept, Sheet) and parts[0].origin and suffix_of(parts[0].origin.path) == ".xlsm"
    )
    if suffix_of(path) == ".xlsm" and not (has_macros and len(parts) == 1):
        raise FileError(f"Cannot write {path}: only an .xlsm input gives an .xlsm. Use .xlsx.")


def _check_sheet_size(path: Path, rows: int, columns: int) -> None:
    if rows >= MAX_ROWS or columns > MAX_COLUMNS:
        raise FileError(
            f"Cannot write {path}: a sheet holds {MAX_ROWS - 1:,} rows and {MAX_COLUMNS:,} columns. "
            "Use CSV or Parquet."
        )


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    losses = Losses()
    with replayable(parts) as parts:
        rest = iter(parts)
        first = next(rest)
        own = isinstance(first.kept, Sheet) and next(rest, None) is None
        # Excel refuses a workbook whose extension is wrong about macros.
        if own and first.origin and (suffix_of(first.origin.path) == ".xlsm") == (suffix_of(path) == ".xlsm"):
            edit = _edit(first, path, losses)
            try:
                copy_workbook(io.BytesIO(first.kept.workbook), file, edit, losses)
            except (
                etree.XMLSyntaxError,
                ValueError,
                OverflowError,
                StopIteration,
                BadZipFile,
                zlib.error,
            ) as error:
                raise FileError(
                    f"{first.origin.path} is a damaged workbook, so it cannot be copied. Write a CSV instead."
                ) from error
        else:
            copy_workbook(_new_workbook(parts, path, losses), file, None, losses)
    losses.note()


def _edit(part: LabelledPart, path: Path, losses: Losses) -> SheetEdit:
    sheet: Sheet = part.kept
    top, bottom = sheet.header_row or min(sheet.rows, default=0), max(sheet.rows, default=0)
    merged = [area for area in sheet.parts.merged if area.top <= bottom and area.bottom >= top]
    beside = [table.area for table in sheet.parts.tables if table.area.bottom >= top]
    used = max([len(sheet.columns), *(area.right for area in (*merged, *beside))])
    added = {
        name: place
        for place, name in enumerate((n for n in part.changes if n not in sheet.columns), used + 1)
    }
    places = sheet.columns | added
    _check_sheet_size(path, len(part), max(places.values()))
    cells: dict[int, dict[int, Any]] = {}
    for name, changes in part.changes.items():
        for number, cell in zip(sheet.rows, changes, strict=True):
            if cell is not KEEP and (cell is not None or name not in added):
                cells.setdefault(number, {})[places[name]] = _cell_value(flat(cell), name, losses)
    unmerged = _unmerge_changed(part, merged, cells, losses)
    names = {place: name for name, place in added.items()}
    table = _table_to_widen(sheet, names, [area for area in merged if area not in unmerged])
    if table:  # every column of a table has a name, those in between too
        known = {place: name for name, place in places.items()}
        names = {n: known.get(n, f"column_{n}") for n in range(table.area.right + 1, max(names) + 1)}
    names = {place: _cell_value(name, name, losses) for place, name in names.items()}
    if sheet.header_row:
        cells[sheet.header_row] = names
    labels = {places[name]: name for name in part.changes}
    widened = (table, list(names.values())) if table else None
    return SheetEdit(sheet.parts, cells, sheet.header_row, labels, list(added.values()), unmerged, widened)


def _unmerge_changed(
    part: LabelledPart, merged: list[Area], cells: dict[int, dict[int, Any]], losses: Losses
) -> set[Area]:
    """The merged cells that would hide a new value. Each of their rows is given its own."""
    sheet: Sheet = part.kept
    own = {sheet.columns[name]: name for name in part.changes if name in sheet.columns}
    row_of = {number: row for row, number in enumerate(sheet.rows)} if merged and own else {}
    unmerged = set()
    for area in merged:
        columns = [column for column in own if area.left <= column <= area.right]
        numbers = range(area.top, min(area.bottom, sheet.rows[-1]) + 1) if columns else range(0)
        hidden = [(n, column) for n in numbers for column in columns if (n, column) != (area.top, area.left)]
        differ = len(numbers) > 1 and area.left in cells.get(area.top, ())
        if differ or any(column in cells.get(number, ()) for number, column in hidden):
            unmerged.add(area)
            for number in filter(row_of.__contains__, numbers if area.left in own else ()):
                value = _cell_value(part.original[own[area.left]][row_of[number]], own[area.left], losses)
                cells.setdefault(number, {}).setdefault(area.left, value)
    return unmerged


def _table_to_widen(sheet: Sheet, added: dict[int, str], merged: list[Area]) -> ExcelTable | None:
    """The table that holds the rows, if it can take in the new columns."""
    tables = [
        table for table in sheet.parts.tables if table.has_header and table.area.top == sheet.header_row
    ]
    if not tables or not added:
        return None
    table = max(tables, key=lambda table: table.area.bottom)
    gained = table.area._replace(left=table.area.right + 1, right=max(added))
    others = [other.area for other in sheet.parts.tables if other is not table]
    if table.is_query or any(map(gained.overlaps, (*merged, *others))):
        progress.note(
            "The sheet's table could not take in the new columns. Resize it before you sort it, "
            "or the labels will not move with their rows."
        )
        return None
    return table


def _new_workbook(parts: Iterable[LabelledPart], path: Path, losses: Losses) -> IO[bytes]:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.writer.excel import ExcelWriter

    names = common_names(part.names for part in parts)
    header = list(dict.fromkeys(names.values()))
    _check_sheet_size(path, sum(map(len, parts)), len(header))
    book = openpyxl.Workbook(write_only=True)
    book.properties.created = book.properties.modified = datetime(2000, 1, 1)
    sheet = book.create_sheet("labelled")
    sheet.freeze_panes = "A2"

    def cells(row: Iterable[Any]) -> Iterator[Any]:
        for name, value in zip(header, row, strict=True):
            value = _cell_value(value, name, losses)
            if isinstance(value, float) or (isinstance(value, str) and value.startswith(("=", "#"))):
                # Left alone, openpyxl rounds to 16 digits, and takes such text for a formula or an error.
                cell = WriteOnlyCell(sheet, str(value))
                cell.data_type = "n" if isinstance(value, float) else "s"
                value = cell
            yield value

    draft = io.BytesIO()
    try:
        sheet.append(list(cells(header)))
        for part in parts:
            for row in zip(
                *map(plain_cells, aligned(part.columns(lists=False), names).values()), strict=True
            ):
                sheet.append(list(cells(row)))
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as members:
            ExcelWriter(book, members).save()
    except etree.LxmlError as error:  # openpyxl collects the rows in a temporary file
        with suppress(etree.LxmlError):
            sheet._writer.close()
        raise OSError(f"the temporary folder has no room ({error})") from error
    return draft


def _cell_value(value: Any, field: str, losses: Losses) -> Any:
    """The value, if a cell can hold it exactly; else its text."""
    value = value.item() if isinstance(value, np.generic) else value
    if value is None or (isinstance(value, int) and abs(value) < 10**15):
        return value
    if isinstance(value, float) and math.isfinite(value):
        return value
    is_time = isinstance(value, time | timedelta) or (isinstance(value, date) and value.year >= 1900)
    if is_time and getattr(value, "tzinfo", None) is None:
        return value
    text = _LIKE_AN_ESCAPE.sub("_x005F_", losses.xml_text(value, field))
    if len(text) > MAX_TEXT:
        losses.add(f"the text of {field!r} was cut to the {MAX_TEXT:,} characters that a cell holds")
    return text[:MAX_TEXT] or None
