"""CSV and TSV, as programs and spreadsheets write them."""

import codecs
import csv
import io
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, TypeAlias

from all_labeller.data.pool import Column, Pool
from all_labeller.files import limits
from all_labeller.files.cells import cell_text, no_formula, without_formula_escape
from all_labeller.files.columns import aligned, check_shape, common_names, plain_cells
from all_labeller.files.formats import grid, suffix_of
from all_labeller.files.formats.dialect import TAB_SUFFIXES, Dialect, find_dialect, has_row_names
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.labelled import KEEP, LabelledPart, flat, replayable
from all_labeller.files.read_options import NO_SEPARATOR

# A row, with the line that it starts on.
_Line: TypeAlias = tuple[int, list[str]]


@dataclass
class TableLayout:
    """All of a text table but its rows."""

    dialect: Dialect = field(default_factory=Dialect)
    encoding: str = "utf-8"
    marked: bool = False  # by a byte-order mark
    above: Sequence[list[str]] = ()
    header: Sequence[str] = ()
    # More rows of the header, such as units.
    below: Sequence[list[str]] = ()
    # Rows under the data, such as totals.
    footer: list[list[str]] = field(default_factory=list)
    names: Sequence[str] = ()
    repeat: list[str] | None = None
    has_short_rows: bool = False
    unended_line: int | None = None


@dataclass
class Table:
    layout: TableLayout
    # Every column as it was written, the empty ones too.
    columns: dict[str, Column]
    # Empty rows and repeats of the header, by the row that they stand before.
    gaps: dict[int, list[list[str]]]
    decimal_comma: bool


def read(source: InputFile) -> Iterator[Pool]:
    layout = TableLayout(find_dialect(source), source.encoding, source.head.startswith(codecs.BOM_UTF8))
    rows = _parsed_lines(source, layout)
    opening = list(islice(rows, grid.opening_size(source)))
    header = grid.locate_header(source, opening, "line")
    cells = [row for _, row in opening]
    layout.above, layout.below = cells[: header.start], cells[header.start + 1 : header.stop]
    if header.exists:
        unnamed = [""] * has_row_names(cells[header.start], cells[header.stop :])
        layout.header = [*unnamed, *cells[header.start]]
        if source.options.header is None:
            layout.repeat = grid.repeat_of(layout.header, cells[header.stop :])
    else:
        layout.header = grid.field_names([], len(cells[header.start]) if cells else 0)
    names = layout.header
    if grid.our_fields(set(names)):
        names = list(map(without_formula_escape, names))
    layout.names = grid.field_names(names, len(names))
    body: Iterator[_Line] = chain(opening[header.stop :], rows)
    if source.options.header is None and not grid.keeps_blank_rows(layout.header):
        body = _without_footer(source, layout, body, header.stop)
    for chunk in source.chunks(body):
        yield _table_pool(source, layout, chunk)


def _without_footer(
    source: InputFile, layout: TableLayout, rows: Iterator[_Line], start: int
) -> Iterator[_Line]:
    def read_again() -> Iterator[list[str]]:
        return (cells for _, cells in islice(_parsed_lines(source, layout), start, None))

    last = deque(islice(rows, grid.LAST_ROWS))
    for row in rows:
        last.append(row)
        yield last.popleft()
    if count := grid.count_footer_rows([cells for _, cells in last], read_again):
        layout.footer[:] = reversed([last.pop()[1] for _ in range(count)])
        source.read_as("a footer that is no row", "--header")
    yield from last


def _parsed_lines(source: InputFile, layout: TableLayout) -> Iterator[_Line]:
    dialect, line = layout.dialect, ""

    def remembered() -> Iterator[str]:
        nonlocal line
        for line in islice(source.lines_to_last_filled(), dialect.sep_line, None):  # noqa: UP028
            yield line
        line = ""

    reader = dialect.reader(remembered())
    while True:
        start = reader.line_num + 1
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if "field limit" in str(error):
                cause = f"a quote never closes, or a cell is past the limit of {limits.MAX_CELL:,} characters"
                raise source.error(start + dialect.sep_line, cause) from error
            row = line.rstrip("\r\n").split(dialect.separator)
            # Quotes that pair up inside a cell, as in `"Jaws" is good`, are part of its text.
            if reader.line_num > start or not line or any(cell.count('"') % 2 for cell in row):
                cause = "a quote opens in this row and never closes. If it is just text, use --quoting none"
                raise source.error(start + dialect.sep_line, cause) from error
        limits.check(source.path, len(row), limits.MAX_FIELDS, "fields")
        if not line.endswith(("\n", "\r")):
            layout.unended_line = start + dialect.sep_line
        yield start + dialect.sep_line, row


def _table_pool(source: InputFile, layout: TableLayout, numbered: list[_Line]) -> Pool:
    width, header, separator = len(layout.header), list(layout.header), layout.dialect.separator
    repeat = layout.repeat
    keep_blanks = grid.keeps_blank_rows(header)
    rows: list[list[str]] = []
    gaps: dict[int, list[list[str]]] = {}
    check_shape(source.path, len(numbered), width, sum(len(row) for _, row in numbered))
    for line, row in numbered:
        if not keep_blanks and ((repeat and row[: len(repeat)] == repeat) or not "".join(row).strip()):
            gaps.setdefault(len(rows), []).append(row)
            continue
        if len(row) != width:
            if grid.filled(row[width:]):
                raise source.error(
                    line,
                    f"{len(row)} cells under a header of {width}. Put quotes around a cell that holds "
                    f"{separator!r}, or correct the guess with --separator, --header or --quoting",
                )
            if len(row) < width and line == layout.unended_line and rows and not layout.has_short_rows:
                raise source.error(line, "the file is cut off in this row. If it is whole, end the line")
            layout.has_short_rows |= len(row) < width
            row = row[:width] + [""] * (width - len(row))
        rows.append(row)
    written: dict[str, Column] = {
        name: [row[place] for row in rows] for place, name in enumerate(layout.names)
    }
    columns = grid.shown_columns(header, written)
    if grid.our_fields(set(header)):
        columns = {name: list(map(without_formula_escape, cells)) for name, cells in columns.items()}
    pointed = grid.with_decimal_points(columns, expected=separator == ";")
    origin = Origin(
        source.path, Table(layout, written, gaps, bool(pointed)), {name: columns[name] for name in pointed}
    )
    if any(map(grid.filled, [*layout.above, *layout.below, *layout.footer])):
        origin.only_here = "the titles, units or totals around the rows"
    return Pool.from_columns(columns | pointed, origin)


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    with replayable(parts) as parts:
        layout, names, decimal_comma = _plan(parts, path)
        dialect = layout.dialect
        below = [[*row, *[""] * (len(layout.header) - len(row))] for row in layout.below]
        head = [*layout.above, layout.header, *below]
        rows = chain(
            head, chain.from_iterable(_rows_of(part, names, decimal_comma) for part in parts), layout.footer
        )
        text = io.TextIOWrapper(file, layout.encoding, "backslashreplace", newline="")
        if dialect.sep_line:
            text.write(f"sep={dialect.separator}{dialect.newline}")
        if dialect.quoting == "none":
            text.writelines(dialect.separator.join(row) + dialect.newline for row in rows)
        else:
            csv.writer(_LineEnds(text, dialect.newline), delimiter=dialect.separator).writerows(rows)
        text.detach()


@dataclass
class _LineEnds:
    """csv quotes only the line breaks in its own terminator, so it writes CRLF and this changes it."""

    text: IO[str]
    newline: str

    def write(self, line: str) -> None:
        self.text.write(line[:-2] + self.newline)


def _plan(parts: Iterable[LabelledPart], path: Path) -> tuple[TableLayout, dict[str, str], bool]:
    """The output's layout, the names of its columns, and whether its decimals have commas."""
    layouts: dict[Path | None, TableLayout | None] = {}
    fields: dict[tuple[str, ...], None] = {}
    trusted: set[str] = set()
    plain, decimal_comma, needs_quotes = True, False, False
    for part in parts:
        table = part.kept if isinstance(part.kept, Table) else None
        layouts[part.origin.path if part.origin else None] = table.layout if table else None
        fields[tuple(part.names)] = None
        trusted.update(table.columns if table else ())
        decimal_comma = decimal_comma or bool(table and table.decimal_comma)
        needs_quotes = needs_quotes or not table or _needs_quotes(part, table.layout.dialect)
        plain = plain and _is_ascii(part)
    (source, first), *others = layouts.items()
    layout = replace(first or TableLayout())
    if others or not first:
        layout.above, layout.header, layout.below, layout.names, layout.footer = (), (), (), (), []
    names = common_names([layout.names, *fields])
    added = list(dict.fromkeys(names.values()))[len(layout.header) :]
    layout.header = [*layout.header, *(name if name in trusted else no_formula(name) for name in added)]
    own = layout.dialect
    separator = _separator_for(path, own, source if first else None)
    unquoted = own.quoting == "none" and separator == own.separator and not others and not needs_quotes
    layout.dialect = replace(own, separator=separator, quoting="none" if unquoted else "double")
    plain = plain and "".join(chain(layout.header, *layout.above, *layout.below, *layout.footer)).isascii()
    # Excel needs a byte-order mark to read UTF-8, and ignores that mark above a `sep=` line.
    stays_wide = layout.encoding.startswith("utf-16") and (separator != "," or own.separator == ",")
    if stays_wide or (own.sep_line and not plain):
        layout.encoding = "utf-16"
    else:
        layout.encoding = "utf-8" if plain and not layout.marked else "utf-8-sig"
    return layout, names, decimal_comma


def _separator_for(path: Path, own: Dialect, source: Path | None) -> str:
    """The input's separator, unless the output's extension calls for another."""
    before, after = suffix_of(source) if source else None, suffix_of(path)
    if own.separator != NO_SEPARATOR and (before == after or (own.sep_line and after in TAB_SUFFIXES)):
        return own.separator
    if after in TAB_SUFFIXES:
        return "\t"
    return "," if own.separator == NO_SEPARATOR or before in TAB_SUFFIXES else own.separator


def _needs_quotes(part: LabelledPart, dialect: Dialect) -> bool:
    """Whether a table that had no quoting needs it now, as it does if a new cell holds its separator."""
    if dialect.quoting != "none":
        return True
    cells = (flat(cell) for name, cells in part.changes.items() for cell in (name, *cells))
    texts = "".join({cell for cell in cells if isinstance(cell, str)})
    return any(mark in texts for mark in (dialect.separator, "\r", "\n"))


def _is_ascii(part: LabelledPart) -> bool:
    columns = (cells for cells in part.columns().values() if not hasattr(cells, "dtype"))
    return all(
        cell is None or isinstance(cell, float) or cell_text(cell).isascii()
        for cell in chain.from_iterable(columns)
    )


def _rows_of(part: LabelledPart, names: dict[str, str], decimal_comma: bool) -> Iterator[Sequence[str]]:
    table = part.kept if isinstance(part.kept, Table) else None
    columns: dict[str, Column]
    if table:  # a CSV file's own cells go back as they came
        columns = {name: cells for name, cells in table.columns.items() if name in names}
        columns |= {name: list(map(_cell, cells)) for name, cells in part.added.items()}
        for name, cells in part.changes.items():
            before = columns.get(name, [""] * len(part))
            spelled = lru_cache(typed=True, maxsize=None)(
                partial(_cell, decimal_comma=decimal_comma and name not in part.answers)
            )
            columns[name] = [
                old if new is KEEP else spelled(flat(new)) for old, new in zip(before, cells, strict=True)
            ]
    else:
        columns = {
            name: list(map(_cell, plain_cells(cells))) for name, cells in part.columns(lists=False).items()
        }
    gaps = table.gaps if table else {}
    for place, row in enumerate(zip(*aligned(columns, names).values(), strict=True)):
        if place in gaps:
            yield from gaps[place]
        yield row
    yield from gaps.get(len(part), ())


def _cell(value: object, decimal_comma: bool = False) -> str:
    if isinstance(value, float):
        return cell_text(value).replace(".", ",") if decimal_comma else cell_text(value)
    return no_formula(cell_text(value))
