"""CSV and TSV, as programs and spreadsheets write them."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import IO

from all_labeller import progress
from all_labeller.data.pool import Column, Pool
from all_labeller.files import limits
from all_labeller.files.cells import cell_text, no_formula
from all_labeller.files.columns import aligned, check_shape, common_names, plain_cells
from all_labeller.files.formats import grid, suffix_of
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.labelled import KEEP, LabelledPart, flat, replayable

_SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(\r\n|\n|\r)', re.I)
_TAB_SUFFIXES = (".tsv", ".tab", ".txt")
# The separator of a file with one column, whose commas are text.
_NO_SEPARATOR = "\uffff"


@dataclass
class Dialect:
    separator: str = ","
    newline: str = "\r\n"
    encoding: str = "utf-8"
    marked: bool = False  # by a byte-order mark
    sep_line: bool = False
    spaced: bool = False  # a space follows each separator
    above: Sequence[list[str]] = ()
    header: Sequence[str] = ()
    names: Sequence[str] = ()
    has_short_rows: bool = False
    unended_line: int | None = None


@dataclass
class Table:
    dialect: Dialect
    # Every column as it was written, the empty ones too.
    columns: dict[str, Column]
    # Empty rows, by the row that they stand before.
    gaps: dict[int, list[list[str]]]
    decimal_comma: bool


def is_table(source: InputFile, separators: str) -> bool:
    """Whether a file that is not named as a table is one."""
    if _SEP_LINE.match(source.opening):
        return True
    separator = _find_separator(source.opening, separators)
    rows = _opening_rows(source.opening, separator)
    if separator == _NO_SEPARATOR:
        return False
    header, *body = rows[grid.find_header(rows) :]
    return grid.could_be_header(header) and len(grid.filled(header)) > 1 and _fit(header, body) > 0.9


def read(source: InputFile) -> Iterator[Pool]:
    dialect = _find_dialect(source)
    rows = _rows(source, dialect)
    opening = list(islice(rows, grid.OPENING_ROWS))
    start = grid.find_header([row for _, row in opening])
    dialect.above = [row for _, row in opening[:start]]
    dialect.header = opening[start][1] if opening else []
    if any(map(grid.filled, dialect.above)):
        progress.note(f"The header of {source.path} was found on line {opening[start][0]}, under a title.")
    if grid.is_data([row for _, row in opening[start:]]):
        progress.note(f"{source.path} starts with data, so it was read as having no header.")
        dialect.header, start = grid.field_names([], len(dialect.header)), start - 1
    dialect.names = grid.field_names(dialect.header, len(dialect.header))
    for chunk in source.chunks(chain(opening[start + 1 :], rows)):
        yield _pool(source, dialect, chunk)


def _find_dialect(source: InputFile) -> Dialect:
    text = source.opening
    declared = _SEP_LINE.match(text)
    likeliest_first = "\t,;|" if suffix_of(source.path) in _TAB_SUFFIXES else "\t;,|"
    line_end = re.search(r"\r\n|\n|\r", text)
    separator = declared[1] if declared else _find_separator(text, likeliest_first)
    rows = _opening_rows(text, separator) or [[]]
    names = rows[grid.find_header(rows)][1:]
    return Dialect(
        separator=separator,
        spaced=bool(names) and all(name.startswith(" ") for name in names),
        newline=line_end[0] if line_end else "\r\n",
        encoding=source.encoding,
        marked=source.head.startswith(codecs.BOM_UTF8),
        sep_line=bool(declared),
    )


def _opening_rows(text: str, separator: str) -> list[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_CELL))
    return list(islice(csv.reader(io.StringIO(text, newline=""), delimiter=separator), grid.OPENING_ROWS))


def _fit(header: list[str], body: list[list[str]]) -> float:
    """The share of rows that are as wide as the header."""
    widths = Counter(len(row) for row in body if any(row))
    return widths[len(header)] / widths.total() if widths else 1.0


def _find_separator(text: str, separators: str) -> str:
    """The separator that gives a header of several names, and rows that fit it best."""
    scores = {}
    for separator in separators:
        rows = _opening_rows(text, separator)
        start = grid.find_header(rows)
        if not rows or len(rows[start]) < 2:
            continue
        header, fit = rows[start], _fit(rows[start], rows[start + 1 :])
        titled = any(len(row) == 1 and any(row) for row in rows[:start])
        # A lone name above sentences that hold commas is a header, not a title.
        prose = fit < 0.9 or start == len(rows) - 1 or any(cell.startswith(" ") for cell in header)
        if not (titled and prose and not grid.has_usual_name(header)):
            scores[separator] = (
                grid.has_usual_name(header),
                round(fit, 1),
                grid.is_data([header]),
                len(header),
            )
    return max(scores, key=scores.__getitem__, default=_NO_SEPARATOR)


def _rows(source: InputFile, dialect: Dialect) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line that it starts on."""
    line = ""

    def remembered() -> Iterator[str]:
        nonlocal line
        for line in islice(source.lines_to_last_filled(), dialect.sep_line, None):  # noqa: UP028
            yield line
        line = ""

    reader = csv.reader(
        remembered(), delimiter=dialect.separator, strict=True, skipinitialspace=dialect.spaced
    )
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
                raise source.error(
                    start + dialect.sep_line, "a quote opens in this row and never closes"
                ) from error
        limits.check(source.path, len(row), limits.MAX_FIELDS, "fields")
        if not line.endswith(("\n", "\r")):
            dialect.unended_line = start + dialect.sep_line
        yield start + dialect.sep_line, row


def _pool(source: InputFile, dialect: Dialect, numbered: list[tuple[int, list[str]]]) -> Pool:
    width = len(dialect.header)
    keep_blanks = grid.keeps_blank_rows(dialect.header)
    rows: list[list[str]] = []
    gaps: dict[int, list[list[str]]] = {}
    check_shape(source.path, len(numbered), width, sum(len(row) for _, row in numbered))
    for line, row in numbered:
        if not keep_blanks and not "".join(row).strip():
            gaps.setdefault(len(rows), []).append(row)
            continue
        if len(row) != width:
            if grid.filled(row[width:]):
                cause = f"{len(row)} cells under a header of {width}. Put quotes around a cell that holds"
                raise source.error(line, f"{cause} {dialect.separator!r}")
            if len(row) < width and line == dialect.unended_line and rows and not dialect.has_short_rows:
                raise source.error(line, "the file is cut off in this row. If it is whole, end the line")
            dialect.has_short_rows |= len(row) < width
            row = row[:width] + [""] * (width - len(row))
        rows.append(row)
    written: dict[str, Column] = {
        name: [row[place] for row in rows] for place, name in enumerate(dialect.names)
    }
    columns = grid.shown_columns(dialect.header, written)
    pointed = grid.with_decimal_points(columns, expected=dialect.separator == ";")
    origin = Origin(
        source.path, Table(dialect, written, gaps, bool(pointed)), {name: columns[name] for name in pointed}
    )
    if any(map(grid.filled, dialect.above)):
        origin.only_here = "the lines above the header"
    return Pool.from_columns(columns | pointed, origin)


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    with replayable(parts) as parts:
        dialect, names, decimal_comma = _plan(parts, path)
        head = [*dialect.above, dialect.header]
        rows = chain(head, chain.from_iterable(_rows_of(part, names, decimal_comma) for part in parts))
        text = io.TextIOWrapper(file, dialect.encoding, "backslashreplace", newline="")
        if dialect.sep_line:
            text.write(f"sep={dialect.separator}{dialect.newline}")
        csv.writer(_LineEnds(text, dialect.newline), delimiter=dialect.separator).writerows(rows)
        text.detach()


@dataclass
class _LineEnds:
    """csv quotes only the line breaks in its own terminator, so it writes CRLF and this changes it."""

    text: IO[str]
    newline: str

    def write(self, line: str) -> None:
        self.text.write(line[:-2] + self.newline)


def _plan(parts: Iterable[LabelledPart], path: Path) -> tuple[Dialect, dict[str, str], bool]:
    """The output's layout, the names of its columns, and whether its decimals have commas."""
    tables: dict[Path | None, Dialect | None] = {}
    fields: dict[tuple[str, ...], None] = {}
    trusted: set[str] = set()
    plain, decimal_comma = True, False
    for part in parts:
        table = part.kept if isinstance(part.kept, Table) else None
        tables[part.origin.path if part.origin else None] = table.dialect if table else None
        fields[tuple(part.names)] = None
        trusted.update(table.columns if table else ())
        decimal_comma = decimal_comma or bool(table and table.decimal_comma)
        plain = plain and _is_ascii(part)
    (source, first), *others = tables.items()
    dialect = replace(first or Dialect())
    if others or not first:
        dialect.above, dialect.header, dialect.names = (), (), ()
    names = common_names([dialect.names, *fields])
    added = list(dict.fromkeys(names.values()))[len(dialect.header) :]
    dialect.header = [*dialect.header, *(name if name in trusted else no_formula(name) for name in added)]
    if suffix_of(path) in _TAB_SUFFIXES and not dialect.sep_line:
        dialect.separator = "\t"
    elif dialect.separator == _NO_SEPARATOR or (
        source and suffix_of(source) in _TAB_SUFFIXES and suffix_of(path) == ".csv"
    ):
        dialect.separator, dialect.encoding = ",", "utf-8"
    plain = plain and "".join(chain(dialect.header, *dialect.above)).isascii()
    # Excel needs a byte-order mark to read UTF-8, and ignores that mark above a `sep=` line.
    if dialect.encoding.startswith("utf-16") or (dialect.sep_line and not plain):
        dialect.encoding = "utf-16"
    else:
        dialect.encoding = "utf-8" if plain and not dialect.marked else "utf-8-sig"
    return dialect, names, decimal_comma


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
        for name, cells in part.changes.items():
            before = columns.get(name, [""] * len(part))
            columns[name] = [
                old if new is KEEP else _cell(flat(new), decimal_comma and name not in part.answers)
                for old, new in zip(before, cells, strict=True)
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
