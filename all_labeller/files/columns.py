"""Building columns from records, and from the columns of several files."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np

from all_labeller.data.pool import Column
from all_labeller.data.sparse import SparseRows
from all_labeller.files import limits


def from_records(where: object, records: Sequence[Mapping[str, Any]]) -> dict[str, Column]:
    names = dict.fromkeys(chain.from_iterable(records))
    check_shape(where, len(records), len(names), sum(map(len, records)))
    columns: dict[str, Column] = {name: [record.get(name) for record in records] for name in names}
    if len({name.casefold() for name in names}) < len(names):
        for name, common in common_names(dict.fromkeys(map(tuple, records))).items():
            if name != common:
                pairs = zip(columns[common], columns.pop(name), strict=True)
                columns[common] = [one if other is None else other for one, other in pairs]
    return columns or {"text": [None] * len(records)}


def check_shape(where: object, rows: int, fields: int, filled: int) -> None:
    limits.check(where, fields, limits.MAX_FIELDS, "fields")
    limits.check(where, rows * fields - filled, limits.MAX_EMPTY_CELLS, "missing cells")


def as_vectors(column: Column) -> Column:
    """A 2-D array if the cells are lists of decimal numbers, all as long; else the column as it is."""
    first = column[0] if len(column) else None
    if not isinstance(first, list) or len(first) < 2 or not isinstance(first[0], int | float):
        return column
    if any(not isinstance(cell, list) or len(cell) != len(first) for cell in column):
        return column
    kinds = set(map(type, chain.from_iterable(column)))
    try:
        return np.array(column, dtype=float) if kinds in ({float}, {float, int}) else column
    except OverflowError:
        return column


def plain_cells(column: Column) -> Sequence[Any]:
    """The cells as plain Python values."""
    if not isinstance(column, np.ndarray):
        return column
    cells: list[Any] = (column.astype("datetime64[us]") if column.dtype.kind == "M" else column).tolist()
    return cells


def row_count(columns: Mapping[str, Column]) -> int:
    return len(next(iter(columns.values()), ()))


def common_names(tables: Iterable[Iterable[str]]) -> dict[str, str]:
    """Each field's name in the joined table: `Title` in one file is `title` in another."""
    first_spelling: dict[str, str] = {}
    names: dict[str, None] = {}
    apart: set[str] = set()  # some table has two spellings, so they are two fields
    for table in map(dict.fromkeys, tables):
        names |= table
        spellings = Counter(name.casefold() for name in table)
        apart.update(name for name, count in spellings.items() if count > 1)
    return {
        name: name if name.casefold() in apart else first_spelling.setdefault(name.casefold(), name)
        for name in names
    }


def aligned(columns: Mapping[str, Column], names: Mapping[str, str]) -> dict[str, Column]:
    """The columns under their common names, with the missing ones empty."""
    missing: Column = [None] * row_count(columns)
    return dict.fromkeys(names.values(), missing) | {names[name]: column for name, column in columns.items()}


def joined(tables: Sequence[Mapping[str, Column]]) -> dict[str, Column]:
    names = common_names(tables)
    filled = sum(row_count(table) * len(table) for table in tables)
    check_shape("The joined pool", sum(map(row_count, tables)), len(set(names.values())), filled)
    parts = [aligned(table, names) for table in tables]
    return {name: _concatenated([part[name] for part in parts]) for name in parts[0]}


def _concatenated(columns: list[Column]) -> Column:
    if len(matrices := [part for part in columns if isinstance(part, SparseRows)]) == len(columns):
        return SparseRows.stacked(matrices)
    kinds = {(part.shape[1:], part.dtype.kind) if isinstance(part, np.ndarray) else None for part in columns}
    if len(kinds) == 1 and None not in kinds:
        return np.concatenate(columns)
    return list(chain.from_iterable(map(plain_cells, columns)))


def unique(name: str, taken: Mapping[str, Any]) -> str:
    """The name, or the first of `name_2`, `name_3`... that is free."""
    if name not in taken:
        return name
    return next(free for number in range(2, len(taken) + 3) if (free := f"{name}_{number}") not in taken)
