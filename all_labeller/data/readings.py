"""How each compared field is found in a row and converted, in the pool and in any new rows."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from all_labeller.data.amounts import NumberRule
from all_labeller.data.dates import DateRule, doubtful_date
from all_labeller.data.labels import is_blank
from all_labeller.data.lazy import LazyColumn
from all_labeller.data.lists import ListRule, unpacked
from all_labeller.data.nested import KeyPath, value_at
from all_labeller.data.pool import Column, Pool, Rows, take
from all_labeller.data.sparse import SparseRows
from all_labeller.data.values import as_text, is_missing
from all_labeller.errors import UsageError
from all_labeller.progress import note

LOOK_AT = 2000  # rows
_BY_CHANCE = 0.001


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

    def adapted(self, cells: Column) -> "DenseRule":
        return self

    def read(self, cells: Column) -> Column:
        if isinstance(cells, SparseRows):
            return np.asarray(cells.matrix.toarray())
        if isinstance(cells, np.ndarray):
            return cells
        return [None if is_missing(cell) else unpacked(cell) for cell in cells]


Rule: TypeAlias = NumberRule | DateRule | ListRule | CodeRule | DenseRule


@dataclass(frozen=True)
class Reading:
    """Where a compared field is, how it is spelled, and how complete it was in the pool."""

    field: str
    path: KeyPath = ()
    rule: Rule | None = None
    example: str = ""
    missing: float = 0  # the share of the pool's rows that had no usable value
    strays: frozenset[str] = frozenset()  # words such as `unknown` that stood among the pool's numbers

    @property
    def name(self) -> str:
        return ".".join((self.field, *self.path))

    def column(self, pool: Pool) -> Column:
        """This field in any rows, as plain values. They are converted only when they are asked for."""
        if (found := self._source(pool)) is None:
            return [None] * len(pool)
        cells, path = found
        return cells if not path and self._is_plain(cells) else _Converted(cells, path, self.rule)

    def check(self, rows: Pool) -> None:
        """Stop if the labels of these rows would suffer much from how they hold this field."""
        found = self._source(rows)
        cells = _Converted(*found, None).take(np.arange(len(rows))) if found else [None] * len(rows)
        values = (
            self.rule.adapted(cells).read(cells) if isinstance(self.rule, NumberRule | DateRule) else cells
        )
        lost = [cell for cell, value in zip(cells, values, strict=True) if is_blank(value)]
        texts = (as_text(cell).strip() for cell in lost if not is_missing(cell))
        unreadable = [text for text in texts if text.casefold() not in self.strays]
        share = len(lost) / len(rows)
        is_worse = share > self.missing and len(rows) * _divergence(share, self.missing) > -math.log(
            _BY_CHANCE
        )
        if unreadable:
            what = "a date" if isinstance(self.rule, DateRule) else "a number"
            problem = f"The field {self.name!r} holds {unreadable[0][:60]!r}, which cannot be read as {what}"
            if len(unreadable) > 0.05 * len(rows) and (is_worse or share > 0.5 + self.missing / 2):
                raise self._refusal(problem, "Write its values")
            note(f"{problem}. Such values count as missing.")
        if is_worse and share > 0.1 + 0.9 * self.missing:
            problem = f"The field {self.name!r} is empty in {share:.0%} of the new rows"
            if share > 0.5 + self.missing / 2:
                raise self._refusal(
                    problem if found else f"The new rows have no field {self.name!r}", "Fill it"
                )
            note(f"{problem}, so their labels are less sure.")
        if isinstance(self.rule, DateRule) and self.rule.day_first is None and (date := doubtful_date(cells)):
            problem = f"The field {self.name!r} holds {date!r}, which may have the day or the month first"
            raise self._refusal(problem, "Write its values")

    def _refusal(self, problem: str, fix: str) -> UsageError:
        return UsageError(
            f"{problem}, and the labels depend on that field. {fix} as in the rows that were learned from, "
            f"such as {self.example!r}, or learn without it by --ignore {self.name}."
        )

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
        return take(self._whole, rows) if len(self) <= LOOK_AT else self._converted(rows)

    def __len__(self) -> int:
        return len(self._cells)

    @cached_property
    def _rule(self) -> Rule | None:
        return self._learned and self._learned.adapted(self._raw(spread(len(self))))

    @cached_property
    def _whole(self) -> Column:
        return self._converted(np.arange(len(self)))

    def _converted(self, rows: Rows) -> Column:
        return self._raw(rows) if self._rule is None else self._rule.read(self._raw(rows))

    def _raw(self, rows: Rows) -> Column:
        cells = take(self._cells, rows)
        return [value_at(cell, self._path) for cell in cells] if self._path else cells


def _divergence(seen: float, expected: float) -> float:
    """By Chernoff's bound, n rows show the share `seen` with a chance of at most exp(-n * divergence)."""
    pairs = ((seen, expected), (1 - seen, 1 - expected))
    return sum(share * math.log(share / max(usual, 1e-12)) for share, usual in pairs if share)
