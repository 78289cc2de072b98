"""How each compared field is found in a row and converted, in the pool and in any new rows."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from all_labeller.data.amounts import NumberRule
from all_labeller.data.dates import DateRule
from all_labeller.data.lazy import LazyColumn
from all_labeller.data.lists import ListRule, unpacked
from all_labeller.data.nested import KeyPath, value_at
from all_labeller.data.picture_cells import Picture
from all_labeller.data.pool import Column, Pool, Rows, take
from all_labeller.data.sparse import SparseRows
from all_labeller.data.values import as_text, is_missing
from all_labeller.errors import UsageError

LOOK_AT = 2000  # rows


@dataclass(frozen=True)
class CodeRule:
    """Numbers that stand for categories. One blank turns a frame's `3` into `3.0`, which is the same one."""

    def adapted(self, cells: Column) -> "CodeRule":
        return self

    def read(self, cells: Column) -> list[str]:
        return [as_text(cell).strip().removesuffix(".0") for cell in cells]


@dataclass(frozen=True)
class DenseRule:
    """Vectors, which may come as an array, as a sparse matrix, as lists, or as lists written in cells."""

    width: int | None = None

    def adapted(self, cells: Column) -> "DenseRule":
        return self

    def read(self, cells: Column) -> Column:
        if isinstance(cells, SparseRows):
            if self.width not in (None, cells.shape[1]):  # before a far wider matrix fills the memory
                raise UsageError(f"The sparse matrix has {cells.shape[1]} columns, not {self.width}.")
            return np.asarray(cells.matrix.toarray())
        if isinstance(cells, np.ndarray):
            return cells
        return [None if is_missing(cell) else unpacked(cell) for cell in cells]


@dataclass(frozen=True)
class PictureRule:
    def adapted(self, cells: Column) -> "PictureRule":
        return self

    def read(self, cells: Column) -> list[Picture | None]:
        return [cell if isinstance(cell, Picture) and not cell.fault else None for cell in cells]


@dataclass(frozen=True)
class FileNameRule:
    """The words in a picture's path."""

    def adapted(self, cells: Column) -> "FileNameRule":
        return self

    def read(self, cells: Column) -> list[str]:
        return [re.sub(r"\.\w+$|[\W_]+", " ", as_text(cell)).strip() for cell in cells]


Rule: TypeAlias = NumberRule | DateRule | ListRule | CodeRule | DenseRule | PictureRule | FileNameRule


@dataclass(frozen=True)
class Reading:
    """Where a compared field is, how it is spelled, and how complete it was in the pool."""

    field: str
    path: KeyPath = ()
    rule: Rule | None = None
    example: str = ""
    missing: float = 0  # the share of the pool's rows that had no usable value
    strays: frozenset[str] = frozenset()  # words such as `unknown` that stood among the pool's numbers
    categories: frozenset[str] = frozenset()  # all of them, if they were few

    @property
    def name(self) -> str:
        return ".".join((self.field, *self.path))

    def column(self, pool: Pool) -> Column:
        """This field in any rows, as plain values. They are converted only when they are asked for."""
        if (found := self._source(pool)) is None:
            return [None] * len(pool)
        cells, path = found
        if isinstance(
            self.rule, PictureRule
        ):  # a plain list, in which damage that is found later still shows
            return self.rule.read(cells)
        return cells if not path and self._is_plain(cells) else _Converted(cells, path, self.rule)

    def unconverted(self, pool: Pool) -> Column | None:
        """This field as the rows spell it, or None if they do not have it."""
        found = self._source(pool)
        return found and _Converted(*found, None).take(np.arange(len(pool)))

    def _is_plain(self, cells: Column) -> bool:
        if not (isinstance(cells, np.ndarray) and cells.dtype.kind in "biuf"):
            return self.rule is None
        return isinstance(self.rule, DenseRule) or (
            isinstance(self.rule, NumberRule) and not self.rule.percent
        )

    def _source(self, pool: Pool) -> tuple[Column, KeyPath] | None:
        """New rows may be flat where the pool was nested, or nested where it was flat."""
        if self.path and self.field in pool.columns:
            return pool.columns[self.field], self.path
        keys = (*self.field.split("."), *self.path)
        for depth in range(len(keys), 0, -1):
            if (own := pool.field(".".join(keys[:depth]))) is not None:
                return pool.columns[own], keys[depth:]
        return None


def spread(size: int) -> Rows:
    """Enough rows to judge a column by, from all over it."""
    return np.arange(0, size, size // LOOK_AT + 1)


class _Converted(LazyColumn):
    def __init__(self, cells: Column, path: KeyPath, rule: Rule | None) -> None:
        self._cells, self._path, self._learned = cells, path, rule

    def take(self, rows: Rows) -> Column:
        if len(self) <= LOOK_AT:
            return take(self._whole, rows)
        return self._raw(rows) if self._rule is None else self._rule.read(self._raw(rows))

    def __len__(self) -> int:
        return len(self._cells)

    @cached_property
    def _rule(self) -> Rule | None:
        return self._learned and self._learned.adapted(self._raw(spread(len(self))))

    @cached_property
    def _whole(self) -> Column:
        cells = (
            self._raw(np.arange(len(self)))
            if self._path or not isinstance(self._cells, list)
            else self._cells
        )
        return self._learned.adapted(cells).read(cells) if self._learned else cells

    def _raw(self, rows: Rows) -> Column:
        cells = take(self._cells, rows)
        return [value_at(cell, self._path) for cell in cells] if self._path else cells
