"""The rows to label, held column by column."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.ids import id_fields, is_named_like_row_number
from all_labeller.data.lazy import LazyColumn
from all_labeller.data.picture_cells import as_pictures, has_pictures
from all_labeller.data.sparse import SparseRows
from all_labeller.errors import UsageError

Rows: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.floating[Any]]
# One value a row, None where the row has none. A 2-D array holds one vector a row.
Column: TypeAlias = Sequence[Any] | NDArray[Any]

FILE_FIELD = "file"  # of a row that is a document or a picture


class Item(Mapping[str, Any]):
    """One row of a pool: a read-only mapping from field to value."""

    __slots__ = ("_pool", "_row")

    def __init__(self, pool: "Pool", row: int) -> None:
        self._pool = pool
        self._row = row

    @property
    def index(self) -> int:
        """The row's place in the whole pool, from 0."""
        return int(self._pool.places[self._row])

    @property
    def id(self) -> str:
        return self._pool.id_of(self._row)

    def __getitem__(self, field: str) -> Any:
        return self._pool.columns[self._pool.field(field) or field][self._row]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pool.columns)

    def __len__(self) -> int:
        return len(self._pool.columns)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Item) and (other._pool, other._row) == (self._pool, self._row)

    def __hash__(self) -> int:
        return hash(self.index)

    def __repr__(self) -> str:
        return f"Item({self.index}, {dict(self)!r})"


class Pool:
    """Rows to label, from dicts, texts, a 2-D array, a SciPy sparse matrix, or a pandas or Polars frame."""

    columns: dict[str, Column]
    # What the reader kept so that the file can be given back whole. Only `files` looks inside.
    origin: Any = None
    # Fields that say where a row came from, such as its file. They are no part of what the row says.
    bookkeeping: frozenset[str] = frozenset()

    def __init__(self, rows: Any) -> None:
        self.columns = _columns_of(rows)
        for name, cells in self.columns.items():
            self.columns[name] = as_pictures(cells, [Path()])

    @classmethod
    def from_columns(cls, columns: Mapping[str, Column], origin: Any = None) -> Self:
        pool = cls.__new__(cls)
        pool.columns, pool.origin = dict(columns), origin
        return pool

    def field(self, name: str) -> str | None:
        """This pool's spelling of a field's name, whatever the case; None if it has no such field."""
        if name in self.columns:
            return name
        wanted = name.strip().casefold()
        return next((field for field in self.columns if field.strip().casefold() == wanted), None)

    @cached_property
    def places(self) -> Rows:
        """Where each row stands in the whole pool, if this is a part of one."""
        return np.arange(len(self))

    @cached_property
    def id_fields(self) -> list[str]:
        """All the fields that only name or number the rows."""
        return id_fields(self.columns)

    @cached_property
    def id_field(self) -> str | None:
        """A column of row numbers does not count: it may start at 0, and ours start at 1."""
        return next((name for name in self.id_fields if not is_named_like_row_number(name)), None)

    def id_of(self, row: int) -> str:
        """The row's id as text. A row with none has its row number, from 1."""
        value = None if self.id_field is None else self.columns[self.id_field][row]
        return ("" if value is None else str(value).strip()) or str(self.places[row] + 1)

    def rows_with_id(self, wanted: str) -> list[int]:
        return [row for row in range(len(self)) if self.id_of(row) == wanted.strip()]

    def take(self, rows: Iterable[int] | Rows) -> "Pool":
        """A pool of these rows alone. Its items keep their `index` and `id`."""
        chosen = rows if isinstance(rows, np.ndarray) else np.fromiter(rows, np.intp)
        part = Pool.from_columns({name: take(column, chosen) for name, column in self.columns.items()})
        part.places, part.bookkeeping, part.id_field = self.places[chosen], self.bookkeeping, self.id_field
        return part

    def without(self, *fields: str) -> "Pool":
        """The same rows, less these fields."""
        dropped = set(map(self.field, fields))
        rest = Pool.from_columns({name: self.columns[name] for name in self.columns if name not in dropped})
        rest.places, rest.bookkeeping = self.places, self.bookkeeping - dropped
        if self.id_field not in dropped:
            rest.id_field = self.id_field
        return rest

    def identified_by(self, id_field: str) -> "Pool":
        """The same rows, with their ids in this field."""
        if (field := self.field(id_field)) is None:
            raise UsageError(
                f"There is no field {id_field!r} to take ids from. The fields are: {', '.join(self.columns)}."
            )
        if field == self.id_field:
            return self
        same = copy(self)
        same.id_field = field
        return same

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def __getitem__(self, row: int) -> Item:
        return Item(self, range(len(self))[row])

    def __iter__(self) -> Iterator[Item]:
        return (Item(self, row) for row in range(len(self)))

    def __repr__(self) -> str:
        return f"<Pool of {len(self):,} rows: {', '.join(self.columns)}>"


def take(column: Column, rows: Rows) -> Column:
    if isinstance(column, LazyColumn):
        return column.take(rows)
    return column[rows] if isinstance(column, np.ndarray) else [column[row] for row in rows.tolist()]


class _FrameColumns(dict[str, Column]):
    """A frame's columns. They remember the frame, so that a result can give it back as it was."""

    def __init__(self, frame: Any) -> None:
        self.frame = frame
        for name, series in frame.items() if hasattr(frame, "iloc") else frame.to_dict().items():
            if str(name) in self:
                raise UsageError(f"The frame has two columns named {str(name)!r}.")
            self[str(name)] = _column_of_series(series)


def _column_of_series(series: Any) -> Column:
    if hasattr(series, "iloc"):
        gaps, numeric = series.isna().to_numpy(), series.dtype.kind in "iuf"
    else:  # in Polars, only a column of arrays has a shape
        gaps = series.is_null().to_numpy()
        numeric = series.dtype.is_integer() or series.dtype.is_float() or hasattr(series.dtype, "shape")
    if numeric and not gaps.any():
        numbers: NDArray[Any] = series.to_numpy()
        if numbers.dtype.kind in "iuf" and numbers.ndim <= 2 and not np.isnan(numbers).any():
            return numbers
    cells = [
        None if gap or (isinstance(cell, float) and cell != cell) else cell
        for cell, gap in zip(series.to_list(), gaps.tolist(), strict=True)
    ]
    vectors = _vectors(cells)
    # Lists of whole numbers are more often sets of labels than vectors.
    if vectors is not None and (vectors.dtype.kind == "f" or isinstance(cells[0], np.ndarray)):
        return vectors
    return [cell.tolist() if isinstance(cell, np.ndarray) else cell for cell in cells]


def _vectors(rows: Sequence[Any]) -> NDArray[Any] | None:
    """The rows as a 2-D array, if they are lists of numbers, all as long."""
    if not rows or not all(isinstance(row, list | tuple | np.ndarray) and len(row) for row in rows):
        return None
    if len({len(row) for row in rows}) > 1 or not isinstance(rows[0][0], int | float | np.number):
        return None
    try:
        array = np.array(rows)
    except ValueError:
        return None
    return array if array.dtype.kind in "biuf" else None


def _columns_of(rows: Any) -> dict[str, Column]:
    modules = [kind.__module__ for kind in type(rows).__mro__]
    if any(module.startswith("scipy.sparse") for module in modules):
        return {"vector": SparseRows(rows)}
    if any(module.partition(".")[0] in ("pandas", "polars") for module in modules):
        rows = rows.collect() if hasattr(type(rows), "collect") else rows
        if hasattr(type(rows), "to_frame"):
            rows = rows.to_frame("text" if rows.name in (None, "") else rows.name)
        if hasattr(type(rows), "columns"):
            return _FrameColumns(rows)
    if isinstance(rows, np.ndarray) and rows.ndim == 2 and rows.dtype.kind in "biuf":
        return {"vector": rows}
    if isinstance(rows, str | bytes | Mapping) or not isinstance(rows, Iterable):
        raise UsageError("A pool is made of dicts, texts, a matrix or a frame. To read a file, use load().")
    rows = rows.tolist() if isinstance(rows, np.ndarray) else list(rows)
    if all(isinstance(row, Mapping) for row in rows):
        names = dict.fromkeys(name for row in rows for name in row)
        return {str(name): [row.get(name) for row in rows] for name in names}
    if has_pictures(pictures := as_pictures(rows, [Path()])):
        return {FILE_FIELD: pictures}
    if all(row is None or isinstance(row, str) or (isinstance(row, float) and row != row) for row in rows):
        return {"text": [row if isinstance(row, str) else None for row in rows]}
    if (vectors := _vectors(rows)) is not None:
        return {"vector": vectors}
    raise UsageError("A pool's rows must be all dicts, all texts, or all lists of numbers of one length.")
