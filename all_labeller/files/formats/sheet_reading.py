"""Reading the rows of a workbook's sheet, as a person who looks at it would."""

import io
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any, TypeAlias
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from all_labeller import progress
from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Column, Pool
from all_labeller.errors import FileError, LabellingError
from all_labeller.files import limits
from all_labeller.files.formats import grid
from all_labeller.files.formats.sheet_parts import SheetParts, sheet_parts
from all_labeller.files.input_file import InputFile, Origin

MAX_ROWS = 1_048_576
# The rows that hold something, each with its number.
NumberedRows: TypeAlias = list[tuple[int, list[Any]]]


@dataclass
class Sheet:
    workbook: bytes
    parts: SheetParts
    # Rows and columns as the sheet numbers them, from 1.
    header_row: int | None
    rows: list[int]
    columns: dict[str, int]


def read_sheet(source: InputFile) -> Pool:
    content = source.path.read_bytes()
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        title, rows = _chosen_rows(source, book)
        with ZipFile(io.BytesIO(content)) as archive:
            parts = sheet_parts(archive, title)
    except (LabellingError, MemoryError):
        raise
    except Exception as error:  # each layer of a workbook has errors of its own
        if "Cell limit" in str(error):
            limits.check(source.path, limits.MAX_EMPTY_CELLS + 1, limits.MAX_EMPTY_CELLS, "cells in a sheet")
        raise FileError(f"{source.path} is a damaged workbook: {error}.") from error
    _fill_merged(rows, parts)
    header_row, header, body = _split_at_header(source, rows, parts)
    cells = [list(map(_as_shown, column)) for column in zip(*(row for _, row in body), strict=True)]
    cells = cells or [[] for _ in header]
    while cells and not grid.filled(header[len(cells) - 1 : len(cells)]) and all(map(is_blank, cells[-1])):
        cells.pop()
    names = grid.field_names(header, len(cells))
    places = {name: place for place, name in enumerate(names, 1)}
    kept = Sheet(content, parts, header_row, [number for number, _ in body], places)
    _note_uncalculated(source, kept)
    columns: dict[str, Column] = grid.shown_columns(header, dict(zip(names, cells, strict=True)))
    pointed = grid.with_decimal_points(columns)
    lost = "the workbook's other sheets" if len(book.sheet_names) > 1 else None
    origin = Origin(source.path, kept, {name: columns[name] for name in pointed}, lost)
    return Pool.from_columns(columns | pointed, origin)


def _chosen_rows(source: InputFile, book: CalamineWorkbook) -> tuple[str, NumberedRows]:
    """The wanted sheet, or else the first visible one that holds a table."""
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    titles = ", ".join(repr(sheet.name) for sheet in sheets)
    if (wanted := source.options.sheet) is not None:
        by_name = {str(number): sheet.name for number, sheet in enumerate(sheets, 1)}
        by_name |= {sheet.name.strip().casefold(): sheet.name for sheet in sheets}
        if (title := by_name.get(str(wanted).strip().casefold())) is None:
            raise FileError(f"{source.path} has no sheet {wanted!r}. It has {titles}.")
        source.read_as(f"sheet {title!r}")
        return title, _filled_rows(source, book, title)
    tried = []
    for sheet in sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible):
        tried.append((title := sheet.name, rows := _filled_rows(source, book, title)))
        if _is_table([row for _, row in rows[: grid.OPENING_ROWS]]):
            break
    else:
        title, rows = max(tried, key=lambda one: len(one[1]))
    if len(sheets) > 1:
        source.read_as(f"sheet {title!r}", "--sheet")
    return title, rows


def _is_table(rows: list[Any]) -> bool:
    """False for a cover sheet, which has a few lines in one column."""
    header, *body = rows[grid.find_header(rows) :] or [()]
    return bool(body) and (len(grid.filled(header)) > 1 or grid.has_usual_name(header) or len(body) > 20)


def _filled_rows(source: InputFile, book: CalamineWorkbook, title: str) -> NumberedRows:
    sheet = book.get_sheet_by_name(title, load_merged_cells=False)
    bottom, right = sheet.end or (0, 0)
    limits.check(source.path, bottom + 1, MAX_ROWS, "rows in a sheet")
    limits.check(source.path, (bottom + 1) * (right + 1), limits.MAX_EMPTY_CELLS, "cells in a sheet")
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
    numbered = [
        (number, row)
        for number, row in enumerate(rows, 1)
        if row.count(None) < len(row) and not all(map(is_blank, row))
    ]
    for _, row in numbered[: grid.opening_size(source)]:
        row[:] = map(_as_shown, row)
    return numbered


def _as_shown(cell: Any) -> Any:
    """A sheet has only floats, and does not tell a day from its midnight."""
    kind = type(cell)
    if kind is float:
        return int(cell) if cell.is_integer() and abs(cell) < 1e16 else cell
    if kind is date:
        return datetime(cell.year, cell.month, cell.day)
    return cell.value if kind is CellError else cell


def _fill_merged(rows: NumberedRows, parts: SheetParts) -> None:
    """A value that is merged over several rows belongs to each of them."""
    numbers = [number for number, _ in rows] if parts.merged else []
    for area in parts.merged:
        first, *others = rows[bisect_left(numbers, area.top) : bisect_right(numbers, area.bottom)] or [
            (0, [])
        ]
        if first[0] == area.top and 0 < area.left <= len(first[1]):
            for _, row in others:
                row[area.left - 1] = first[1][area.left - 1]


def _split_at_header(
    source: InputFile, rows: NumberedRows, parts: SheetParts
) -> tuple[int | None, list[Any], NumberedRows]:
    """The header's number, its cells, and the rows of data."""
    # A range that was formatted as a table says where its header is.
    tops = [
        one.area.top
        for one in parts.tables
        if one.has_header and 2 * (one.area.bottom - one.area.top) >= len(rows)
    ]
    header = grid.locate_header(source, rows[: grid.opening_size(source)], "row", min(tops, default=None))
    number, names = rows[header.start] if header.exists else (None, [])
    body = rows[header.stop :]
    totals = {table.area.bottom for table in parts.tables if table.has_totals and table.area.top == number}
    if source.options.header is None:
        last = body[-grid.LAST_ROWS :]
        footer = last[
            len(last) - grid.count_footer_rows([row for _, row in last], lambda: (row for _, row in body)) :
        ]
        totals |= {place for place, _ in footer}
        totals |= {place for place, row in last if place in parts.sum_rows and _is_total(row)}
    if totals:
        source.read_as("without the row of totals")
        body = [(place, row) for place, row in body if place not in totals]
    if number and body and grid.keeps_blank_rows(names):
        by_number, blank = dict(body), [None] * len(names)
        numbers = range(rows[header.stop - 1][0] + 1, body[-1][0] + 1)
        return number, names, [(place, by_number.get(place, blank)) for place in numbers]
    opening = [row for _, row in body[: grid.OPENING_ROWS]]
    if source.options.header is None and (repeat := grid.repeat_of(names, opening)):
        body = [one for one in body if one[1][: len(repeat)] != repeat]
    return number, names, body


def _is_total(row: list[Any]) -> bool:
    texts = [cell for cell in row if isinstance(cell, str) and cell.strip()]
    return not texts or (len(texts) == 1 and bool(re.search(r"(?i)total|\bsum", texts[0])))


def _note_uncalculated(source: InputFile, sheet: Sheet) -> None:
    names = {place: name for name, place in sheet.columns.items()}
    cells = [cell for cell in sheet.parts.uncalculated if cell.top > (sheet.header_row or 0)]
    if counts := Counter(repr(names.get(cell.left, f"column_{cell.left}")) for cell in cells):
        source.read_as("formulas with no stored value")
        progress.note(
            f"The formulas in {', '.join(counts)} of {source.path} have no stored values, "
            f"so {counts.total():,} of its cells are read as empty. "
            "Open the file in Excel or LibreOffice and save it to store them."
        )
