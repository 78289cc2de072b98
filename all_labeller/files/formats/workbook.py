"""Excel workbooks. Every text is written as a text cell, so none can run as a formula."""

import io
import math
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import openpyxl
from lxml import etree
from openpyxl.cell import WriteOnlyCell
from openpyxl.writer.excel import ExcelWriter

from all_labeller import progress
from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Column, Pool
from all_labeller.errors import FileError, LabellingError
from all_labeller.files import limits
from all_labeller.files.cells import Losses
from all_labeller.files.columns import aligned, check_shape, common_names, plain_cells
from all_labeller.files.formats import grid, sheet_xml, suffix_of
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.labelled import KEEP, LabelledPart, flat, replayable

MAX_ROWS, MAX_COLUMNS, MAX_TEXT = 1_048_576, 16_384, 32_767
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f]|005F)_")
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")


@dataclass
class Sheet:
    workbook: bytes
    member: str
    # Rows and columns as the sheet numbers them, from 1.
    header_row: int | None
    rows: list[int]
    columns: dict[str, int]


def read(source: InputFile) -> Iterator[Pool]:
    content = source.path.read_bytes()
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are copied unread
            book = openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=True, keep_links=False
            )
            sheet, rows = _chosen_rows(source, book)
    except LabellingError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise FileError(f"{source.path} is a damaged workbook: {error}.") from error
    start = grid.find_header([row for _, row in rows[: grid.OPENING_ROWS]])
    header_row, header = rows[start] if rows else (None, ())
    if grid.is_data([row for _, row in rows[start : grid.OPENING_ROWS]]):
        progress.note(f"{source.path} starts with data, so it was read as having no header.")
        header_row, header, start = None, (), start - 1
    body = rows[start + 1 :]
    if header_row and body and grid.keeps_blank_rows(header):
        by_number = dict(body)
        body = [(number, by_number.get(number, ())) for number in range(header_row + 1, body[-1][0] + 1)]
    names = grid.field_names(header, max((len(row) for _, row in rows), default=0))
    check_shape(source.path, len(body), len(names), sum(len(row) for _, row in body))
    columns: dict[str, Column] = {
        name: [_unescaped(row[place]) if place < len(row) else None for _, row in body]
        for place, name in enumerate(names)
    }
    places = {name: place for place, name in enumerate(names, 1)}
    kept = Sheet(content, sheet._worksheet_path, header_row, [number for number, _ in body], places)
    columns = grid.shown_columns(header, columns)
    pointed = grid.with_decimal_points(columns)
    lost = "the workbook's other sheets" if len(book.sheetnames) > 1 else None
    yield Pool.from_columns(
        columns | pointed, Origin(source.path, kept, {name: columns[name] for name in pointed}, lost)
    )


def _chosen_rows(source: InputFile, book: Any) -> tuple[Any, list[tuple[int, Any]]]:
    """The wanted sheet, or else the first visible one that holds a table, with its numbered rows."""
    titles = ", ".join(repr(sheet.title) for sheet in book.worksheets)
    if source.sheet is not None:
        wanted = str(source.sheet).strip().casefold()
        by_name = {str(number): sheet for number, sheet in enumerate(book.worksheets, 1)}
        by_name |= {sheet.title.strip().casefold(): sheet for sheet in book.worksheets}
        if wanted not in by_name:
            raise FileError(f"{source.path} has no sheet {source.sheet!r}. It has {titles}.")
        return by_name[wanted], _rows(source, by_name[wanted])
    tried = []
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
        tried.append((sheet, rows := _rows(source, sheet)))
        if _is_table([row for _, row in rows[: grid.OPENING_ROWS]]):
            break
    else:
        sheet, rows = max(tried, key=lambda one: len(one[1]))
    if len(book.worksheets) > 1:
        progress.note(f"Read the sheet {sheet.title!r} of {source.path}. --sheet picks another of {titles}.")
    return sheet, rows


def _is_table(rows: list[Any]) -> bool:
    """False for a cover sheet: a few lines in one column."""
    header, *body = rows[grid.find_header(rows) :] or [()]
    return bool(body) and (len(grid.filled(header)) > 1 or grid.has_usual_name(header) or len(body) > 20)


def _rows(source: InputFile, sheet: Any) -> list[tuple[int, Any]]:
    """The rows that hold something. The size that a sheet declares is often wrong, and is not used."""
    sheet.reset_dimensions()
    rows, empty = [], 0
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        limits.check(source.path, number, MAX_ROWS, "rows in a sheet")
        limits.check(source.path, empty := empty + row.count(None), limits.MAX_EMPTY_CELLS, "missing cells")
        end = len(row)
        while end > 64 and row[end - 64 : end].count(None) == 64:  # formatting can run to the sheet's edge
            end -= 64
        while end and (row[end - 1] is None or row[end - 1] == ""):
            end -= 1
        if not all(map(is_blank, row[:end])):
            rows.append((number, row[:end]))
    return rows


def _unescaped(cell: Any) -> Any:
    if isinstance(cell, str) and "_x" in cell:
        return _ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), cell)
    return cell


def check(parts: list[LabelledPart], path: Path) -> None:
    _check_size(path, sum(map(len, parts)), max(len(part.names) for part in parts))
    has_macros = (
        isinstance(parts[0].kept, Sheet) and parts[0].origin and suffix_of(parts[0].origin.path) == ".xlsm"
    )
    if suffix_of(path) == ".xlsm" and not (has_macros and len(parts) == 1):
        raise FileError(f"Cannot write {path}: only an .xlsm input gives an .xlsm. Use .xlsx.")


def _check_size(path: Path, rows: int, columns: int) -> None:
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
            cells = _changed_cells(first, losses)
            sheet_xml.copy_workbook(io.BytesIO(first.kept.workbook), file, first.kept.member, cells, losses)
        else:
            sheet_xml.copy_workbook(_new_workbook(parts, path, losses), file, None, {}, losses)
    losses.note()


def _changed_cells(part: LabelledPart, losses: Losses) -> dict[int, dict[int, Any]]:
    sheet: Sheet = part.kept
    added = [name for name in part.changes if name not in sheet.columns]
    places = sheet.columns | {name: place for place, name in enumerate(added, len(sheet.columns) + 1)}
    cells = (
        {sheet.header_row: {places[name]: _value(name, name, losses) for name in added}}
        if sheet.header_row
        else {}
    )
    for name, changes in part.changes.items():
        for number, cell in zip(sheet.rows, changes, strict=True):
            if cell is not KEEP and (cell is not None or name not in added):
                cells.setdefault(number, {})[places[name]] = _value(flat(cell), name, losses)
    return cells


def _new_workbook(parts: Iterable[LabelledPart], path: Path, losses: Losses) -> IO[bytes]:
    names = common_names(part.names for part in parts)
    header = list(dict.fromkeys(names.values()))
    _check_size(path, sum(map(len, parts)), len(header))
    book = openpyxl.Workbook(write_only=True)
    book.properties.created = book.properties.modified = datetime(2000, 1, 1)
    sheet = book.create_sheet("labelled")
    sheet.freeze_panes = "A2"

    def cells(row: Iterable[Any]) -> Iterator[Any]:
        for name, value in zip(header, row, strict=True):
            value = _value(value, name, losses)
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


def _value(value: Any, field: str, losses: Losses) -> Any:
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
