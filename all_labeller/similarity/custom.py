"""Users' own similarities: a function of two items, its batch form, and weighted sums over fields."""

import math
import reprlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, update_wrapper
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.pool import Floats, Item, Pool, Rows
from all_labeller.errors import SimilarityError, UsageError
from all_labeller.similarity.recipes.similarity import RecipeSimilarity, recipe_fields
from all_labeller.similarity.user_code import Loaded, Role, describe
from all_labeller.similarity.view import View

# Two items, or in `weighted` two values of a field, to a number that is higher the more alike they are.
Similarity: TypeAlias = Callable[[Any, Any], float]
_BatchFunction: TypeAlias = Callable[[Sequence[Any], Any], Any]

_ROLE = Role("similarity", 2, SimilarityError)
_LARGEST = float(np.finfo(np.float32).max)


class _Batched:
    def __init__(self, function: _BatchFunction) -> None:
        update_wrapper(self, function, updated=())
        self.function = function

    def __call__(self, item: Any, other: Any) -> float:
        return float(_column(self, [item], other)[0])


def batched(function: _BatchFunction) -> Similarity:
    """Mark `function(items, other)` as giving one number for each of the items, in one call."""
    _ROLE.require(function, "The function given to batched()")
    return _Batched(function)


@dataclass(frozen=True)
class _Weighted:
    parts: dict[str, tuple[float, Similarity]]

    def __call__(self, item: Mapping[str, Any], other: Mapping[str, Any]) -> float:
        return float(_column(self, [item], other)[0])

    def column(self, items: Sequence[Mapping[str, Any]], other: Mapping[str, Any]) -> Floats:
        total = np.zeros(len(items))
        for field, (weight, function) in self.parts.items():
            if weight == 0 or _is_missing(theirs := other.get(field)):
                continue
            values = [item.get(field) for item in items]
            rows = [row for row, value in enumerate(values) if not _is_missing(value)]
            try:
                total[rows] += weight * _numbers(function, [values[row] for row in rows], theirs)
            except _Fault as fault:
                raise _Fault(
                    f"for the field {field!r}, {fault}", rows[fault.row], fault.batch
                ) from fault.__cause__
        return total


def weighted(
    fields: Mapping[str, tuple[float, Similarity]] | None = None, /, **named: tuple[float, Similarity]
) -> Similarity:
    """A weighted sum over fields: `weighted(title=(0.3, function), year=(0.7, function))`.

    Each function, plain or batched, compares two values of its field. A field that either item lacks adds 0.
    """
    example = "as in weighted(title=(0.3, function))"
    if not isinstance(fields, Mapping | None) or not (fields or named):
        raise UsageError(f"A weighted sum needs one or more fields, {example}.")
    parts: dict[str, tuple[float, Similarity]] = {}
    for field, part in {**(fields or {}), **named}.items():
        match part:
            case (weight, function) if isinstance(weight, Real) and math.isfinite(weight):
                _ROLE.require(function, f"The similarity of the field {field!r}")
                parts[str(field)] = (float(weight), function)
            case _:
                raise UsageError(f"The field {field!r} needs a finite weight and a function, {example}.")
    if not any(weight for weight, _ in parts.values()):
        raise UsageError("The weights of a weighted sum cannot all be 0.")
    return _Weighted(parts)


def _is_missing(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    if isinstance(value, list | tuple | set | dict):
        return not value
    return value is None or (isinstance(value, float | np.floating) and math.isnan(value))


def load_similarity(place: str) -> Similarity:
    """The similarity that `file.py:function` names. This runs the file."""
    return _ROLE.load(place)


def view_of(similarity: Similarity, pool: Pool) -> View:
    """Any similarity in the form that the learner takes."""
    _ROLE.require(similarity, "A similarity")
    bare = _bare(similarity)
    if type(bare) is RecipeSimilarity:  # a subclass may compare in its own way
        return bare.view(recipe_fields(pool))
    if isinstance(bare, _Weighted):
        for field in bare.parts:
            if pool.field(field) is None:
                raise UsageError(
                    f"There is no field {field!r} to compare. There are: {', '.join(pool.columns)}."
                )
    return _FunctionView(similarity)


def _bare(similarity: Similarity) -> Similarity:
    return _bare(similarity.function) if isinstance(similarity, Loaded) else similarity


class _Items:
    def __init__(self, pool: Pool, rows: Rows | None = None) -> None:
        self._pool = pool
        self._rows = np.arange(len(pool)) if rows is None else rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, rows: Rows | slice) -> "_Items":
        return _Items(self._pool, self._rows[rows])

    def __reduce__(self) -> tuple[Any, ...]:
        return _Items, (self._pool.take(self._rows),)  # these rows alone, not the whole file

    @cached_property
    def items(self) -> list[Item]:
        return [Item(self._pool, row) for row in self._rows.tolist()]


@dataclass(frozen=True)
class _FunctionView:
    similarity: Similarity

    def encode(self, pool: Pool) -> _Items:
        return _Items(pool)

    def compare(self, rows: _Items, others: _Items) -> Floats:
        similarities = np.empty((len(rows), len(others)), np.float32)
        for across, other in enumerate(others.items):
            similarities[:, across] = _column(self.similarity, rows.items, other)
        return similarities


class _Fault(Exception):
    """What went wrong, and at which row. If `batch` is set, with that many rows together and no one alone."""

    def __init__(self, what: str, row: int = 0, batch: int = 0) -> None:
        super().__init__(what)
        self.row, self.batch = row, batch


def _column(similarity: Similarity, items: Sequence[Any], other: Any) -> Floats:
    try:
        return _numbers(similarity, items, other)
    except _Fault as fault:
        pair = f"{_name(items[fault.row])} and {_name(other)}"
        batch = f" (the first pair in a batch of {fault.batch:,})" if fault.batch > 1 else ""
        raise SimilarityError(f"The similarity failed on {pair}{batch}: {fault}") from fault.__cause__


def _numbers(similarity: Similarity, items: Sequence[Any], other: Any) -> Floats:
    similarity = _bare(similarity)
    if not items:
        return np.empty(0)
    if isinstance(similarity, _Weighted):
        numbers = similarity.column(items, other)
    elif isinstance(similarity, _Batched):
        numbers = _in_one_call(similarity.function, items, other)
    else:
        numbers = _pair_by_pair(similarity, items, other)
    for row in np.flatnonzero(~(np.abs(numbers) <= _LARGEST))[:1].tolist():
        raise _Fault(f"it gave {numbers[row]}, and must give a finite number that fits 32 bits.", row)
    return numbers


def _pair_by_pair(function: Similarity, items: Sequence[Any], other: Any) -> Floats:
    given = []
    try:
        for item in items:
            given.append(function(item, other))
    except Exception as error:
        raise _Fault(f"it raised {describe(error)}", len(given)) from error
    return _as_numbers(given)


def _in_one_call(function: _BatchFunction, items: Sequence[Any], other: Any) -> Floats:
    try:
        given = function(list(items), other)
        numbers = list(given) if isinstance(given, list | tuple | Iterator) else np.asarray(given)
    except Exception as error:
        if len(items) > 1:
            _blame_half(function, items, other)
        raise _Fault(f"it raised {describe(error)}", batch=len(items)) from error
    shape = (len(numbers),) if isinstance(numbers, list) else numbers.shape
    if shape != (len(items),):
        what = f"the shape {shape}" if shape else reprlib.repr(given)
        raise _Fault(
            f"it gave {what}, and must give one number an item, {len(items):,} in all.", 0, len(items)
        )
    return _as_numbers(numbers)


def _blame_half(function: _BatchFunction, items: Sequence[Any], other: Any) -> None:
    """After a batch has raised, look for one item that makes it raise alone."""
    middle = len(items) // 2
    for start, half in ((0, items[:middle]), (middle, items[middle:])):
        try:
            _in_one_call(function, half, other)
        except _Fault as fault:
            if fault.batch <= 1 and fault.__cause__:
                fault.row += start
                raise


def _as_numbers(given: Sequence[Any] | NDArray[Any]) -> Floats:
    if isinstance(given, np.ndarray) and given.dtype.kind in "biuf":
        return given.astype(float)
    if set(map(type, given)) <= {float, int, bool, np.float32, np.float64, np.int64, np.bool}:
        with suppress(OverflowError):
            return np.array(given, float)
    return np.array([_as_number(value, row) for row, value in enumerate(given)])


def _as_number(value: Any, row: int) -> float:
    try:
        # float() would also take "0.5", an array of one, or the real part of one of NumPy's complex numbers.
        if isinstance(value, str | bytes | complex | np.complexfloating) or np.ndim(value):
            raise TypeError(f"{type(value).__name__} is no number")
        return float(value)
    except (TypeError, ValueError, OverflowError) as error:
        raise _Fault(f"it gave {reprlib.repr(value)}, and must give one number.", row) from error


def _name(item: Any) -> str:
    return f"item {item.id!r}" if isinstance(item, Item) else reprlib.repr(item)
