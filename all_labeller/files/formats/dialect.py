"""Working out how a text table is written: its separator and its quoting."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from all_labeller.files import limits
from all_labeller.files.formats import grid, suffix_of
from all_labeller.files.input_file import InputFile
from all_labeller.files.read_options import NO_SEPARATOR, SEPARATORS

TAB_SUFFIXES = (".tsv", ".tab", ".txt")
_SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(\r\n|\n|\r)', re.I)
# Tables with these separators are often written with no quoting at all.
_SELDOM_QUOTED = "\t|"
_QUOTINGS = {"single": "single quotes", "backslash": "backslash escapes", "none": "no quoting"}


@dataclass
class Dialect:
    separator: str = ","
    quoting: str = "double"
    newline: str = "\r\n"
    sep_line: bool = False
    spaced: bool = False  # a space follows each separator

    def reader(self, lines: Iterable[str], *, strict: bool = True) -> Any:
        csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_CELL))
        escaped = self.quoting == "backslash"
        return csv.reader(
            map(self._with_lone_backslashes_kept, lines) if escaped else lines,
            delimiter=self.separator,
            quotechar="'" if self.quoting == "single" else '"',
            quoting=csv.QUOTE_NONE if self.quoting == "none" else csv.QUOTE_MINIMAL,
            escapechar="\\" if escaped else None,
            skipinitialspace=self.spaced,
            strict=strict,
        )

    def _with_lone_backslashes_kept(self, line: str) -> str:
        """csv would drop the backslash in `C:\\temp`, where it escapes nothing."""
        special = f'\\"\r\n{self.separator}'
        return re.sub(r"(?s)\\(.|$)", lambda one: "\\" * (not one[1] or one[1] not in special) + one[0], line)


def find_dialect(source: InputFile) -> Dialect:
    text, options = source.opening, source.options
    declared, line_end = _SEP_LINE.match(text), re.search(r"\r\n|\n|\r", text)
    tabbed = suffix_of(source.path) in TAB_SUFFIXES
    separator = options.separator or (
        declared[1] if declared else _find_separator(source, "\t,;|" if tabbed else "\t;,|")
    )
    rows = _opening_rows(source, separator) or [[]]
    header = rows[0 if options.header else grid.find_header(rows)]
    spaced = separator == " " or (len(header) > 1 and all(name.startswith(" ") for name in header[1:]))
    dialect = Dialect(separator, "double", line_end[0] if line_end else "\r\n", bool(declared), spaced)
    dialect.quoting = options.quoting or _find_quoting(source, dialect, tabbed)
    if separator not in (NO_SEPARATOR, "\t" if tabbed else ",") or suffix_of(source.path) == ".txt":
        names = {mark: f"{name}s" for name, mark in SEPARATORS.items()} | {NO_SEPARATOR: "one column"}
        source.read_as(names.get(separator, f"separated by {separator!r}"))
    if dialect.quoting != "double" and (dialect.quoting != "none" or _holds(source, '"')):
        source.read_as(_QUOTINGS[dialect.quoting])
    return dialect


def is_table(source: InputFile) -> bool:
    """Whether a file that is not named as a table is one."""
    if _SEP_LINE.match(source.opening):
        return True
    separator = _find_separator(source, "\t,;|")
    if separator == NO_SEPARATOR:
        return False
    rows = _opening_rows(source, separator)
    start = grid.find_header(rows)
    header, body = rows[start], [row for row in rows[start + 1 :] if any(row)]
    if len(grid.filled(header)) < 2 or _share_that_fits(header, body) <= 0.9 or start > len(body) + 1:
        return False
    if separator == "\t":
        return bool(body) or grid.has_usual_name(header)
    # Sentences have commas and bars too, but with a space after them.
    spaced = any(cell.startswith(" ") for cell in header)
    named = grid.could_be_header(header) and (
        grid.has_usual_name(header) or grid.names_typed_columns(header, body)
    )
    if spaced:
        return named and len(body) > 2 and not any(len(cell.split()) > 3 for cell in header)
    return len(body) > (0 if named else 1) and (named or len(header) > 2 or separator != ",")


def _opening_rows(source: InputFile, separator: str) -> list[list[str]]:
    """The first rows, in the quoting that makes them most even."""
    quotings = ["double", *["none"] * (separator in _SELDOM_QUOTED)]
    quotings += ["backslash"] * (f"\\{separator}" in source.opening)
    chosen = [source.options.quoting] if source.options.quoting else quotings
    readings = (_rows_in(source, Dialect(separator, quoting, spaced=separator == " ")) for quoting in chosen)
    return max(readings, key=_evenness)


def _rows_in(source: InputFile, dialect: Dialect) -> list[list[str]]:
    """The first rows, from the header on if the user has named it."""
    skipped = source.options.header[0] - 1 if source.options.header else 0
    lines = islice(io.StringIO(source.opening, newline=""), skipped, None)
    return list(islice(dialect.reader(lines, strict=False), grid.OPENING_ROWS))


def _evenness(rows: list[list[str]]) -> float:
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(widths.values(), default=0) / (len(rows) + 1)


def _share_that_fits(header: list[str], body: list[list[str]]) -> float:
    """The share of rows that are as wide as the header."""
    body = [row for row in body[: len(body) - grid.count_footer_rows(body)] if "".join(row).strip()]
    if not body or has_row_names(header, body):
        return 1.0
    return sum(_has_width(row, len(header)) for row in body) / len(body)


def _has_width(row: list[str], width: int) -> bool:
    return len(row) == width or (len(row) > width and not any(row[width:]))


def has_row_names(header: list[str], body: list[list[str]]) -> bool:
    """R's `write.table` starts each row with its name, and gives that column no place in the header."""
    return (
        min(len(header), len(body)) > 1
        and all(len(row) == len(header) + 1 for row in body)
        and any(row[-1] for row in body)
        and len({row[0] for row in body}) == len(body)
        and not any(cell.startswith(" ") for row in body for cell in row)
    )


def _find_separator(source: InputFile, separators: str) -> str:
    """The separator that gives a header of several names, and rows that fit it best."""
    scores = {}
    for separator in filter(source.opening.__contains__, separators):
        rows = _opening_rows(source, separator)
        start = 0 if source.options.header else grid.find_header(rows)
        if not rows or len(rows[start]) < 2:
            continue
        header, fit = rows[start], _share_that_fits(rows[start], rows[start + 1 :])
        titled = any(len(row) == 1 and any(row) and not row[0].startswith("```") for row in rows[:start])
        spaced = any(cell.startswith(" ") for cell in header)
        # A lone name above sentences that hold commas is a header, not a title.
        prose = fit < 0.9 or start == len(rows) - 1 or spaced
        if grid.has_usual_name(header) or not (titled and prose):
            scores[separator] = (
                grid.has_usual_name(header),
                round(fit, 1),
                separator == "\t" and start < len(rows) - 1,
                not spaced,
                all(map(grid.is_number, header)),
                len(header),
            )
    return max(scores, key=scores.__getitem__, default=NO_SEPARATOR)


def _find_quoting(source: InputFile, dialect: Dialect, tabbed: bool) -> str:
    """The quoting under which the fewest rows of the whole file go wrong. A stray quote may come late."""
    separator = dialect.separator
    seldom_quoted = separator in _SELDOM_QUOTED or (separator == NO_SEPARATOR and tabbed)
    signs = {
        "none": ('"',) if seldom_quoted else (),
        "backslash": (f"\\{separator}", '\\"'),
        "single": (f"{separator}'", f"'{separator}"),
    }
    others = [name for name in ("none", "backslash") if _holds(source, *signs[name])]
    others += ["single"] * all(sign in source.opening for sign in signs["single"])
    if not others:
        return "none" if seldom_quoted else "double"
    faults = {"double": _count_faults(source, dialect)}
    for name in others if faults["double"] else set(others) & {"none"}:
        faults[name] = _count_faults(source, Dialect(separator, name, spaced=dialect.spaced))
    if faults.get("none") == faults["double"] and not _was_quoted_on_purpose(source, dialect):
        del faults["double"]
    return min(faults, key=faults.__getitem__)


def _holds(source: InputFile, *signs: str) -> bool:
    return bool(signs) and any(sign in block for block in source.blocks() for sign in signs)


def _count_faults(source: InputFile, dialect: Dialect) -> int:
    """Rows that cannot be parsed or do not fit the header, and whole rows that one quote swallowed."""
    rows = _rows_in(source, dialect) or [[]]
    header, *body = rows[0 if source.options.header else grid.find_header(rows) :]
    width = len(header) + has_row_names(header, body)
    reader, faults = dialect.reader(source.lines_to_last_filled()), 0
    while True:
        before = reader.line_num
        try:
            row = next(reader)
        except StopIteration:
            return faults
        except csv.Error:
            faults += reader.line_num - before
            continue
        lines = reader.line_num - before
        faults += any(row) and not _has_width(row, width)
        if lines > 1 and width > 1 and dialect.separator in _SELDOM_QUOTED:
            separators = dialect.separator.join(row).count(dialect.separator)
            faults += (lines - 1) * (separators == lines * (width - 1))


def _was_quoted_on_purpose(source: InputFile, dialect: Dialect) -> bool:
    """A program that quotes does so around every text, or around those that need it. People do neither."""
    quoted_cells = Counter[int]()
    lines = 0
    for cells in _split_lines(source, dialect.separator):
        lines += 1
        for place, cell in enumerate(cells):
            if len(cell) > 1 and cell[0] == cell[-1] == '"':
                if '""' in cell or lines == 1:
                    return True
                quoted_cells[place] += 1
            elif cell.startswith('"'):  # it goes on past a separator or a line break
                return True
    return 2 * max(quoted_cells.values(), default=0) >= lines - 1 > 0 and bool(quoted_cells)


def _split_lines(source: InputFile, separator: str) -> Iterator[list[str]]:
    return (line.rstrip("\r\n").split(separator) for line in source.lines() if not line.isspace())
