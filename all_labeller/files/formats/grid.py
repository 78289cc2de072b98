"""What CSV files and sheets share: finding the header, and naming the columns under it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import median_low
from typing import Any

from all_labeller.data.ids import ID_NAMES
from all_labeller.data.labelling import label_fields
from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Column
from all_labeller.data.recipes import INGREDIENT_NAMES
from all_labeller.files.cells import cell_text
from all_labeller.files.columns import unique

# How many rows are looked at to find the header.
OPENING_ROWS = 100
_REMARKS = 5
_USUAL_NAMES = {
    *ID_NAMES,
    *INGREDIENT_NAMES,
    "text",
    "title",
    "name",
    "label",
    "sentence",
    "message",
    "review",
}
_NUMBER = re.compile(r"[+-]?[\d.,]*\d([eE][+-]?\d+)?")
_DECIMAL_COMMA = re.compile(r"\s*[+-]?(\d+|[1-9]\d{0,2}([. \xa0\u202f]\d{3})+)(,\d+)?([eE][+-]?\d+)?\s*")
_NO_NUMBER = re.compile(r"\s*|(?i:n/?a|nan|null|none|-?inf|[-?])|#[A-Z/0]+[!?]?")
_THOUSANDS_COMMA = re.compile(r"\s*[+-]?[1-9]\d{0,2},\d{3}\s*")
_TO_DECIMAL_POINT = str.maketrans(",", ".", ". \xa0\u202f")


def filled(row: Sequence[Any]) -> list[str]:
    return [cell_text(cell).strip() for cell in row if not is_blank(cell)]


def has_usual_name(row: Sequence[Any]) -> bool:
    return any(cell.casefold() in _USUAL_NAMES for cell in filled(row))


def could_be_header(row: Sequence[Any]) -> bool:
    names = filled(row)
    return has_usual_name(row) or (
        bool(names) and not _NUMBER.fullmatch(names[0]) and not any(map(_is_sentence, names))
    )


def find_header(rows: Sequence[Sequence[Any]]) -> int:
    """Which row names the columns. Titles, remarks and empty rows may stand above it."""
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
        if place < wide + _REMARKS and has_usual_name(rows[place]):
            set_apart = place - 1 not in counts or filled(rows[place - 1])[0].startswith("#")
            if place < wide or counts[place] > counts[wide] or (set_apart and counts[wide] == 1):
                return place
    return wide if could_be_header(rows[wide]) else first


def is_data(rows: Sequence[Sequence[Any]]) -> bool:
    """Whether the first of these rows is no header: it is numbers, or a sentence with its id or its class."""
    cells = filled(rows[0]) if rows else []
    if not cells or has_usual_name(cells):
        return False
    if all(map(_NUMBER.fullmatch, cells)):
        return len(cells) == 1 or cells != list(
            map(str, range(len(cells)))
        )  # pandas names columns 0, 1, 2...
    below = {cell for row in rows[1:] if filled(row) != cells for cell in filled(row)}
    return any(_is_sentence(cell) and not cell.endswith(("?", ":")) for cell in cells) and (
        len(cells) == 1 or any(cell in below or _NUMBER.fullmatch(cell) for cell in cells)
    )


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) > 6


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
    ours = {
        field for name in names if names.issuperset(label_fields(name)[:3]) for field in label_fields(name)
    }
    return len(names - ours) == 1


def with_decimal_points(columns: dict[str, Column], *, expected: bool = False) -> dict[str, Column]:
    """The columns with decimal commas, respelled. `1,234` has one only where they are `expected`."""
    return {
        name: [cell.translate(_TO_DECIMAL_POINT) if isinstance(cell, str) else cell for cell in cells]
        for name, cells in columns.items()
        if name.casefold() not in (*ID_NAMES, "label") and _has_decimal_commas(cells, expected)
    }


def _has_decimal_commas(cells: Column, expected: bool) -> bool:
    def texts() -> Iterator[str]:
        return (cell for cell in cells if isinstance(cell, str))

    return any(
        "," in cell and (expected or not _THOUSANDS_COMMA.fullmatch(cell)) for cell in texts()
    ) and all(_DECIMAL_COMMA.fullmatch(cell) or _NO_NUMBER.fullmatch(cell) for cell in texts())
