"""A cell's value as the text, the number or the list that it stands for."""

import math
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.labels import is_blank
from all_labeller.data.picture_cells import has_pictures, is_usable
from all_labeller.data.pool import Column, Floats, Pool, take
from all_labeller.data.sparse import SparseRows

_LARGEST = 1e100  # a number beyond this counts as infinite, since its square could overflow
_NO_VALUE = {"na", "n/a", "n.a.", "#n/a", "nan", "nat", "<na>", "null", "none", "?", "-", "--", "–", "—", "."}


def is_missing(value: Any) -> bool:
    """Whether a cell is blank, or says that it has no value, as `NA` and a spreadsheet's `#DIV/0!` do."""
    if not isinstance(value, str):
        return is_blank(value)
    text = value.strip().casefold() if len(value) < 20 else value
    return is_blank(text) or text in _NO_VALUE or (text[0] == "#" and text[-1] in "!?" and " " not in text)


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple | np.ndarray):
        return "\n".join(map(as_text, value))
    return "" if is_blank(value) else str(value)


def texts_in(column: Column) -> list[str]:
    """The cells that are texts."""
    if isinstance(column, np.ndarray) and column.dtype.kind in "biuf":
        return []
    return list(filter(str.__instancecheck__, column))  # twice as quick as a comprehension


def as_entries(value: Any) -> list[str]:
    parts = value if isinstance(value, list | tuple | set | frozenset | np.ndarray) else [value]
    return [text for part in parts if (text := as_text(part).strip().casefold())]


def as_number(value: Any) -> float:
    """NaN if it is no finite number. A date counts as its seconds."""
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        try:
            moment = datetime.fromisoformat(str(value))
        except ValueError:
            return math.nan
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return number if math.isfinite(number) else math.nan


def as_numbers(column: Column) -> Floats:
    try:
        numbers = np.array(column, np.float64).reshape(len(column))
    except (TypeError, ValueError, OverflowError):
        numbers = np.fromiter(map(as_number, column), np.float64, len(column))
    return np.where(np.abs(numbers) < _LARGEST, numbers, np.nan)


def blank_rows(column: Column) -> NDArray[np.bool_]:
    if isinstance(column, SparseRows):
        return np.zeros(len(column), bool)
    if isinstance(column, np.ndarray) and column.dtype.kind in "biuf":
        cells = column.reshape(len(column), math.prod(column.shape[1:]))
        blank = np.asarray(np.isnan(cells[:, :1]).all(axis=1))
        blank[blank] = np.isnan(cells[blank]).all(axis=1)
        return blank
    if has_pictures(column):
        return ~np.fromiter(map(is_usable, column), bool, len(column))
    return np.fromiter(map(is_blank, column), bool, len(column))


def blank_in(pool: Pool, fields: Iterable[str]) -> NDArray[np.bool_]:
    """Whether each row has nothing in any of these fields."""
    blank = np.ones(len(pool), bool)
    for name in filter(None, map(pool.field, fields)):
        column = pool.columns[name]
        blank[blank] = blank_rows(column if blank.all() else take(column, np.flatnonzero(blank)))
    return blank
