"""What CSV files and sheets share: finding the header, and naming the columns under it."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date, time
from itertools import pairwise, takewhile, zip_longest
from statistics import median_low
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from all_labeller.data.amounts import NumberRule
from all_labeller.data.ids import ID_NAMES
from all_labeller.data.labelling import label_fields
from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Column
from all_labeller.data.recipes import plain_name
from all_labeller.data.values import texts_in
from all_labeller.errors import FileError
from all_labeller.files import recipes
from all_labeller.files.cells import cell_text
from all_labeller.files.columns import unique
from all_labeller.files.input_file import InputFile

_Body: TypeAlias = Callable[[], Iterable[Sequence[Any]]]  # reads a table's rows, if they are needed

# How many rows are looked at to find the header.
OPENING_ROWS = 100
LAST_ROWS = 5
_REMARKS = 5
_JUDGED_COLUMNS, _SUMMED_COLUMNS = 200, 10
_LONGEST_NAME = 6  # in words
_USUAL_NAMES = {
    *(*ID_NAMES, *recipes.HEADER_NAMES),
    *("text", "title", "name", "label", "sentence", "message", "review"),
}
_NUMBER = re.compile(r"[+-]?[\d.,]*\d([eE][+-]?\d+)?")
# The kinds of value that a column may hold, but that its name seldom is.
_TYPED = re.compile(
    r"(?P<time>\d{1,4}([-/.])(\d\d?|[A-Za-z]{3})\2\d{1,4}([ T]\d.*)?|\d\d?:\d\d[\d:.]*( ?[AaPp][Mm])?)"
    r"|(?P<number>[+-]?[$€£]?[\d.,]*\d([eE][+-]?\d+)?%?)"
    r"|(?P<link>https?://\S+|[\w.+-]+@[\w-]+\.[\w.]+)"
)
_YEAR = re.compile(r"(19|20)\d\d")
_TOTAL = re.compile(r"(Grand [Tt]otal|GRAND TOTAL|Totals?|TOTALS?|Sum|Summe|Gesamt|Totale|Totaal):?")
_SUBTOTAL = re.compile(r"(?i)\b(sub-?)?(totals?|totale|totaal|sum|(zwischen)?summe|gesamt)\b")
# The end of a Markdown code block, and a database's count of rows.
_CLOSING = re.compile(r"```|\(\d+ rows?( affected)?\)")
_RULE = re.compile(r":?[-=]{3,}:?")
_DECIMAL_COMMA = re.compile(r"\s*[+-]?(\d+|[1-9]\d{0,2}([. \xa0\u202f]\d{3})+)(,\d+)?([eE][+-]?\d+)?\s*")
_NO_NUMBER = re.compile(r"\s*|(?i:n/?a|nan|null|none|-?inf|[-?])|#[A-Z/0]+[!?]?")
_THOUSANDS_COMMA = re.compile(r"\s*[+-]?[1-9]\d{0,2},\d{3}\s*")
_TO_DECIMAL_POINT = str.maketrans(",", ".", ". \xa0\u202f")


class Header(NamedTuple):
    """Where the header is among a table's opening rows. The data starts at `stop`."""

    start: int
    stop: int

    @property
    def exists(self) -> bool:
        return self.stop > self.start


def locate_header(
    source: InputFile, rows: Sequence[tuple[int, Sequence[Any]]], unit: str, declared: int | None = None
) -> Header:
    """The header that the user named, the one that the file `declared`, or else the likeliest.

    Each row comes with its number, which counts a `unit`: a line of a file, or a row of a sheet.
    """
    numbers, cells = [number for number, _ in rows], [row for _, row in rows]
    wanted = source.options.header
    if wanted is None and declared in numbers:
        wanted = range(declared, declared + 1)
    if wanted is None:
        header = _likeliest_header(cells)
    elif not wanted:
        header = Header(*[next((place for place, row in enumerate(cells) if filled(row)), 0)] * 2)
    elif wanted[0] in numbers and filled(cells[numbers.index(wanted[0])]):
        header = Header(numbers.index(wanted[0]), sum(number < wanted.stop for number in numbers))
    else:
        raise FileError(f"{source.path} has no header on {unit} {wanted[0]}: it is empty, or starts no row.")
    option = "--header" if wanted is None else None
    if header.stop > header.start + 1:
        source.read_as(f"header on {unit}s {numbers[header.start]}-{numbers[header.stop - 1]}", option)
    elif not header.exists and rows:
        source.read_as("no header", option)
    elif any(map(filled, cells[: header.start])):
        source.read_as(f"header on {unit} {numbers[header.start]}", option)
    return header


def repeat_of(header: Sequence[Any], body: Sequence[Sequence[Any]]) -> list[Any] | None:
    """How a row starts that only repeats the header, as joining files leaves. None if it might be data."""
    ours = our_fields(set(filled(header)))
    repeat = list(takewhile(lambda name: name not in ours, header))
    others = [row for row in body[:OPENING_ROWS] if list(row[: len(repeat)]) != repeat]
    is_sure = has_usual_name(header) or names_typed_columns(header, others)
    return repeat if is_sure and others and len(filled(repeat)) > 1 else None


def count_footer_rows(last_rows: Sequence[Sequence[Any]], body: _Body | None = None) -> int:
    """How many of a table's last rows only add it up or close it, with the empty rows after them."""
    count = 0
    for place, row in enumerate(reversed(last_rows), 1):
        first, *others = filled(row) or [""]
        if _adds_up(row, body) or (not others and _CLOSING.fullmatch(first)):
            count = place
        elif first:
            break
    return count


def _adds_up(row: Sequence[Any], body: _Body | None) -> bool:
    """Total is also a company's name, so some number must be its column's sum. Others may be averages."""
    first, *others = filled(row) or [""]
    if not (_TOTAL.fullmatch(first) and others and {*map(_type_of, others)} <= {"number", None}):
        return False
    places = [place for place, cell in enumerate(row) if _type_of(cell_text(cell).strip()) == "number"]
    if body is None or not places:  # there is nothing to check
        return True
    columns: dict[int, list[Any]] = {place: [] for place in places[:_SUMMED_COLUMNS]}
    named = next(place for place, cell in enumerate(row) if not is_blank(cell))
    for above in body():
        if not any(isinstance(cell, str) and _SUBTOTAL.search(cell) for cell in above[: named + 1]):
            for place, cells in columns.items():
                cells += above[place : place + 1]
    for place, cells in columns.items():
        *numbers, total = NumberRule.learned(every := [*cells, row[place]]).read(every)
        if math.isclose(np.nansum(numbers), total, rel_tol=0.01):  # the cells may be rounded
            return True
    return False


def opening_size(source: InputFile) -> int:
    """How many rows `locate_header` needs to see."""
    return OPENING_ROWS + (source.options.header.stop if source.options.header else 0)


def _likeliest_header(rows: Sequence[Sequence[Any]]) -> Header:
    rows = _left_part(rows)
    start = find_header(rows)
    if not rows or is_data(rows[start:]):
        return Header(start, start)
    return Header(start, start + 1 + _more_header_rows(rows[start], rows[start + 1 :]))


def _left_part(rows: Sequence[Sequence[Any]]) -> list[Sequence[Any]]:
    """Enough columns to judge a wide table by."""
    return [row[:_JUDGED_COLUMNS] for row in rows]


def filled(row: Sequence[Any]) -> list[str]:
    return [cell_text(cell).strip() for cell in row if not is_blank(cell)]


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def has_usual_name(row: Sequence[Any]) -> bool:
    return any(cell.casefold() in _USUAL_NAMES for cell in filled(row))


def could_be_header(row: Sequence[Any]) -> bool:
    names = filled(row)
    return has_usual_name(row) or (
        bool(names) and not is_number(names[0]) and not any(map(_is_sentence, names))
    )


def find_header(rows: Sequence[Sequence[Any]]) -> int:
    """Which row names the columns. Titles, remarks and empty rows may stand above it."""
    rows = _left_part(rows)
    counts = {place: count for place, row in enumerate(rows) if (count := len(filled(row)))}
    if not counts:
        return 0
    first = min(counts)
    # A title fills under half of the table's width. One row with stray separators does not widen the table.
    enough = min(max(counts.values()) // 2 + 1, max(2, median_low(counts.values())))
    wide = next(place for place, count in counts.items() if count >= min(enough, max(counts.values())))
    if has_usual_name(rows[wide]):
        return wide
    for place in counts:
        if wide < place < wide + _REMARKS and _stands_under_titles(rows, wide, place):
            return place
    for place in counts:
        if place < wide + _REMARKS and has_usual_name(rows[place]):
            set_apart = place - 1 not in counts or filled(rows[place - 1])[0].startswith("#")
            if place < wide or counts[place] > counts[wide] or (set_apart and counts[wide] == 1):
                return place
    return wide if could_be_header(rows[wide]) else first


def _stands_under_titles(rows: Sequence[Sequence[Any]], first: int, place: int) -> bool:
    """Whether this row is the header, and the rows above it are titles that happen to hold separators."""
    header, body = rows[place], [row for row in rows[place + 1 :] if filled(row)]
    if not body or len(header) != median_low(map(len, body)) or not could_be_header(header):
        return False
    titles = [row for row in rows[first:place] if filled(row)]
    if all(_is_prose(title) and not _is_prose(header) for title in titles):
        return not is_data(rows[place:])
    named = has_usual_name(header) or names_typed_columns(header, body)
    return named and all(len(title) != len(header) for title in titles)


def _is_prose(row: Sequence[Any]) -> bool:
    """A remark, or a title that was split at a comma inside a sentence."""
    first, *others = map(cell_text, row)
    return first.startswith("# ") or (" " in first and any(cell.startswith(" ") for cell in others))


def _type_of(cell: Any) -> str | None:
    """One of `_TYPED`'s kinds, or `word`; None for a missing value."""
    if isinstance(cell, date | time):
        return "time"
    text = cell_text(cell).strip()
    if _NO_NUMBER.fullmatch(text):
        return None
    return found.lastgroup if len(text) < 500 and (found := _TYPED.fullmatch(text)) else "word"


def _typed_columns(rows: Sequence[Sequence[Any]]) -> dict[int, str]:
    """The columns that hold numbers, times or links, by their place."""
    typed = {}
    for place, column in enumerate(zip_longest(*_left_part(rows))):
        for kind, count in (kinds := Counter(filter(None, map(_type_of, column)))).most_common(1):
            if kind != "word" and count >= 0.9 * kinds.total():
                typed[place] = kind
    return typed


def names_typed_columns(row: Sequence[Any], body: Sequence[Sequence[Any]]) -> bool:
    """Whether the row has a word above some column of numbers, times or links, or a date above numbers."""
    typed = _typed_columns(body)
    return any(_type_of(row[place]) not in (None, kind) for place, kind in typed.items() if place < len(row))


def is_data(rows: Sequence[Sequence[Any]]) -> bool:
    """Whether the first of these rows is like those under it, and so is no header."""
    cells = filled(rows[0]) if rows else []
    if not cells:
        return False
    first, body = rows[0], [row for row in rows[1:] if filled(row) not in ([], cells)]
    if all(map(is_number, cells)):
        return not _are_numbered_names(first, body)
    columns = [set(filled(column)) for column in zip_longest(*body)]
    recurring = [
        text
        for cell, column in zip(first, columns, strict=False)
        if (text := cell_text(cell).strip()) in column
    ]
    if has_usual_name([cell for cell in cells if cell not in recurring]) or names_typed_columns(first, body):
        return False
    if any(_type_of(first[place]) for place in _typed_columns(body) if place < len(first)):
        return not _are_numbered_names(first, body)
    longest = max((len(cell.split()) for cell in cells if not cell.endswith(("?", ":"))), default=0)
    if len(cells) == 1:
        return longest > _LONGEST_NAME
    if longest > _LONGEST_NAME and any(map(is_number, cells)):
        return True
    return 2 * len(recurring) > len(cells) or (bool(recurring) and max(len(c.split()) for c in cells) > 2)


def _are_numbered_names(row: Sequence[Any], body: Sequence[Sequence[Any]]) -> bool:
    """Whether a row's numbers name columns: as years, as even steps, or as pandas does with 0, 1, 2..."""
    texts = [cell_text(cell).strip() for cell in row]
    places = [
        place for place, text in enumerate(texts) if text.isascii() and text.isdigit() and len(text) < 9
    ]
    if any(map(_is_sentence, texts)) or places in ([], [0]):
        return False
    if len(places) < sum(_type_of(text) == "number" for text in texts):
        return False
    numbers = [int(texts[place]) for place in places]
    if numbers == list(range(len(numbers))) and (len(numbers) == len(filled(row)) > 1 or not texts[0]):
        return True
    below = filled([cells[place] for cells in body for place in places if place < len(cells)])
    if all(_YEAR.fullmatch(texts[place]) for place in places):
        return 2 * sum(bool(_YEAR.fullmatch(cell)) for cell in below) < len(below)
    steps = {after - before for before, after in pairwise(numbers)}
    return len(numbers) > (2 if places[0] else 4) and len(steps) == 1 and steps != {0}


def _more_header_rows(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> int:
    """How many rows under the names still belong to the header, such as units or a survey's questions."""
    for count, row in enumerate(rows[:2], 1):
        if (cells := filled(row)) and all(cell.startswith('{"ImportId":') for cell in cells):  # Qualtrics
            return count
        if count == 1 and len(cells) > 1 and all(map(_RULE.fullmatch, cells)):
            return count
    counts = (count for count in (2, 1) if len(filled(header)) > 1 and len(rows) > count)
    return next((n for n in counts if all(_describes(header, row, rows[n:]) for row in rows[:n])), 0)


def _describes(header: Sequence[Any], row: Sequence[Any], body: Sequence[Sequence[Any]]) -> bool:
    typed = _typed_columns(body)
    above_typed = {place: cell_text(row[place]).strip() for place in typed if place < len(row)}
    words = {place: text for place, text in above_typed.items() if _type_of(text)}
    below = [
        (place, cell_text(cells[place]).strip()) for cells in body for place in words if place < len(cells)
    ]
    if any(_type_of(text) != "word" or text[0].isdigit() for text in words.values()):
        return False
    if not set(words.items()).isdisjoint(below):  # a word for a missing value
        return False
    names = [plain_name(cell_text(name)) for name in header]
    echoes = {
        place
        for place, (name, cell) in enumerate(zip(names, row, strict=False))
        if name and name == plain_name(cell_text(cell))
    }
    if len(echoes) == len(filled(header)) or (words and echoes):
        return True
    bracketed = any(text.endswith((")", "]")) for text in words.values())
    lacks_id = bool(words) and is_blank(row[0]) and not any(is_blank(cells[0]) for cells in body if cells)
    return len(body) > 1 and (bracketed or lacks_id or len({text.casefold() for text in words.values()}) > 1)


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) > _LONGEST_NAME


def field_names(header: Sequence[Any], width: int) -> list[str]:
    names: dict[str, None] = {}
    seen: Counter[str] = Counter()
    for place in range(width):
        name = (cell_text(header[place]).strip() if place < len(header) else "") or f"column_{place + 1}"
        seen[name] += 1
        names[unique(name if seen[name] == 1 else f"{name}_{seen[name]}", names)] = None
    return list(names)


def shown_columns(header: Sequence[Any], columns: dict[str, Column]) -> dict[str, Column]:
    """All but the columns with neither a name nor a value, which spreadsheets leave at the edges."""
    return {
        name: column
        for place, (name, column) in enumerate(columns.items())
        if filled(header[place : place + 1]) or not all(map(is_blank, column))
    }


def keeps_blank_rows(header: Iterable[Any]) -> bool:
    """In a table of one column, labels aside, an empty row is an item with no text. In others it is a gap."""
    names = set(filled(list(header)))
    return len(names - our_fields(names)) == 1


def our_fields(names: set[str]) -> set[str]:
    """The fields that an earlier run wrote: a label with its source and its confidence."""
    return {
        field for name in names if names.issuperset(label_fields(name)[:3]) for field in label_fields(name)
    }


def with_decimal_points(columns: dict[str, Column], *, expected: bool = False) -> dict[str, Column]:
    """The columns with decimal commas, respelled. `1,234` has one only where they are `expected`."""
    ours = our_fields(set(columns))
    labels = {name for name in ours if not name.endswith("_confidence")}
    return {
        name: [cell.translate(_TO_DECIMAL_POINT) if isinstance(cell, str) else cell for cell in cells]
        for name, cells in columns.items()
        if name.casefold() not in (*ID_NAMES, "label")
        and name not in labels
        and _has_decimal_commas(cells, expected)
    }


def _has_decimal_commas(cells: Column, expected: bool) -> bool:
    def is_numeric(text: str) -> bool:
        return bool(_DECIMAL_COMMA.fullmatch(text) or _NO_NUMBER.fullmatch(text))

    texts = texts_in(cells)
    # Most columns fail one of the first two checks, which are quick.
    return (
        all(map(is_numeric, texts[:10]))
        and "," in "".join(texts)
        and any("," in text and (expected or not _THOUSANDS_COMMA.fullmatch(text)) for text in texts)
        and all(map(is_numeric, texts))
    )
