"""Numbers, categories and vectors, side by side in one block whose columns the answers can weigh."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Column, Floats, Pool
from all_labeller.data.values import as_numbers, as_text
from all_labeller.errors import UsageError
from all_labeller.similarity.features import Block, FeatureMatrix

MAX_CATEGORIES = 64
_MAX_STEPPED = 40
_MAX_MIXED = 32
_FARTHEST = 6  # standard deviations: one wild value must not swamp a row's other fields
_WILD = 10  # how many times the width of the middle 90% a value must lie beyond it, to count as wild

# The field (or one for each column), the kind, and the raw columns with NaN for what is missing.
_Part = tuple[str | list[str], str, Floats]


@dataclass(frozen=True)
class ColumnLayout:
    """What the block's columns are."""

    fields: list[str]  # of each column
    sets: list[int]  # the columns of one set, such as a category's, are weighed together
    in_vector: list[bool]
    mixed: int  # the first columns are plain numbers, and few enough to learn how they combine


class Standard(NamedTuple):
    """What is usual in some columns. Wild values, such as -9999 for "unknown", have no say in it."""

    centre: Floats
    spread: Floats | float
    reach: Floats | float  # a value that is farther from the centre counts as this far

    @classmethod
    def of(cls, kind: str, values: Floats) -> "Standard":
        values = _tamed(values, of_one_unit=kind == "vector") if kind in ("number", "vector") else values
        centre = _centre(values)
        spread = _spread(kind, centred := values - centre)
        if kind == "number":
            return cls(centre, spread, _FARTHEST * spread)
        farthest = np.fmax.reduce(np.abs(centred), axis=0, initial=0)
        return cls(centre, spread, np.clip(farthest, _FARTHEST * spread, 10 * _FARTHEST * spread))


@dataclass(eq=False)
class Columns:
    _numbers: list[str]
    _vectors: list[str]
    _categories: list[str]
    share: float
    layout: ColumnLayout = field(init=False)
    _widths: dict[str, int] = field(init=False, default_factory=dict)
    _steps: dict[str, Floats] = field(init=False)
    _gaps: list[str] = field(init=False)  # the numbers that are sometimes missing
    _values: dict[str, list[str]] = field(init=False)
    _counts: list[str] = field(init=False)  # the vectors that are like histograms
    _standards: list[Standard] = field(init=False)
    _scale: float = field(init=False)

    @property
    def blocks(self) -> list[Block]:
        return [Block("", self.share, weight=0.5)]  # a plain weighted sum often tells most of a table

    def fit(self, sample: Pool) -> list[FeatureMatrix]:
        numbers = {name: as_numbers(sample.columns[name]) for name in self._numbers}
        few = len(numbers) <= _MAX_STEPPED
        self._steps = {
            name: _steps(_tamed(values[:, None], False)) for name, values in numbers.items() if few
        }
        self._gaps = [name for name, values in numbers.items() if np.isnan(values).any()]
        self._values = {name: sorted(set(_categories(sample.columns[name]))) for name in self._categories}
        self._counts = [
            name for name in self._vectors if _are_counts(_tamed(self._vectors_in(sample, name), True))
        ]
        parts = self._parts(sample)
        self._standards = [Standard.of(kind, values) for _, kind, values in parts]
        self._scale = 1.0
        block = self._standardised(parts)
        self._scale = float(np.sqrt(np.mean(np.einsum("ij,ij->i", block, block)))) or 1.0
        fields: list[str] = []
        sets: list[int] = []
        in_vector: list[bool] = []
        for names, kind, values in parts:
            first, width = sets[-1] + 1 if sets else 0, values.shape[1]
            fields += [names] * width if isinstance(names, str) else names
            sets += range(first, first + width) if kind in ("number", "vector") else [first] * width
            in_vector += [kind == "vector"] * width
        plain = len(self._numbers) + sum(self._widths.values())
        self.layout = ColumnLayout(fields, sets, in_vector, plain if 1 < plain <= _MAX_MIXED else 0)
        return [block / np.float32(self._scale)]

    def encode(self, pool: Pool) -> list[FeatureMatrix]:
        return [self._standardised(self._parts(pool))]

    def _parts(self, pool: Pool) -> list[_Part]:
        numbers = {name: as_numbers(pool.columns[name])[:, None] for name in self._numbers}
        parts: list[_Part] = [(self._numbers, "number", np.hstack(list(numbers.values())))] if numbers else []
        for name in self._vectors:
            vectors = self._vectors_in(pool, name)
            if name in self._counts:  # compared by their sums, and by their proportions (Hellinger)
                vectors = np.maximum(vectors, 0)
                sums = vectors.sum(axis=1, keepdims=True)
                parts += [
                    (name, "vector", np.sqrt(vectors / (sums + 1e-30))),
                    (name, "number", np.sqrt(sums)),
                ]
            else:
                parts.append((name, "vector", vectors))
        for name, steps in self._steps.items():
            if len(steps):
                above = np.where(np.isnan(numbers[name]), np.nan, numbers[name] > steps)
                parts.append((name, "steps", above))
        parts += [(name, "flags", np.isnan(numbers[name]).astype(np.float32)) for name in self._gaps]
        for name, values in self._values.items():
            places = {value: place for place, value in enumerate(values)}
            found = np.array([places.get(value, -1) for value in _categories(pool.columns[name])])
            parts.append((name, "flags", (found[:, None] == np.arange(len(values))).astype(np.float32)))
        return parts

    def _standardised(self, parts: list[_Part]) -> Floats:
        columns = []
        for (_, _, values), (centre, spread, reach) in zip(parts, self._standards, strict=True):
            scaled = np.clip(values, centre - reach, centre + reach)
            scaled -= centre
            scaled /= spread * self._scale
            scaled[np.isnan(scaled)] = 0
            columns.append(scaled.astype(np.float32, copy=False))
        return columns[0] if len(columns) == 1 else np.hstack(columns)

    def _vectors_in(self, pool: Pool, name: str) -> Floats:
        column = pool.columns[name]
        try:
            if not isinstance(column, np.ndarray) or column.ndim == 1:
                width = self._widths.get(name) or next(
                    (len(cell) for cell in column if not is_blank(cell)), 1
                )
                column = np.array(
                    [[np.nan] * width if is_blank(cell) else cell for cell in column], np.float64
                )
            vectors = column.reshape(len(pool), -1).astype(
                np.result_type(column.dtype, np.float32), copy=False
            )
        except (TypeError, ValueError):
            raise UsageError(f"The field {name!r} must hold lists of numbers, all of one length.") from None
        if self._widths.setdefault(name, vectors.shape[1]) != vectors.shape[1]:
            raise UsageError(
                f"The vectors in {name!r} have {vectors.shape[1]} numbers, not {self._widths[name]}."
            )
        return vectors


def _categories(column: Column) -> list[str]:
    return [as_text(cell).strip().casefold() for cell in column]


def _tamed(values: Floats, of_one_unit: bool) -> Floats:
    """The columns with NaN in place of each infinite or wild value."""
    values = np.where(np.isfinite(values), values, np.nan)
    ordered = np.sort(values[:1000], axis=0).astype(np.float64)  # the sample is in random order
    last = np.maximum(np.count_nonzero(~np.isnan(ordered), axis=0) - 1, 0)
    trim = np.where(last > 3, np.maximum(last // 20, 1), 0)
    low, high = np.take_along_axis(ordered, np.array([trim, last - trim]), axis=0)
    with np.errstate(over="ignore"):
        widths = high - low
        if of_one_unit and (widths > 0).any():
            widths = np.maximum(widths, np.median(widths[widths > 0]))
        if (flat := widths == 0).any():  # a nearly constant column is judged by the median of its rare values
            rare = np.abs(ordered[:, flat] - low[flat])
            rare = np.sort(np.where(rare > 0, rare, np.nan), axis=0)
            middle = np.maximum(np.count_nonzero(rare > 0, axis=0) - 1, 0) // 2
            widths[flat] = np.take_along_axis(rare, middle[None], axis=0)[0]
        room = _WILD * widths
        values[(values < low - room) | (values > high + room)] = np.nan
    return values


def _are_counts(vectors: Floats) -> bool:
    """Whether long vectors are like histograms or intensities: of one unit, never negative, often zero."""
    if vectors.shape[1] <= _MAX_MIXED or (vectors < 0).any() or np.mean(vectors == 0) < 0.4:
        return False
    highest = np.nanmax(vectors, axis=0, initial=0)
    return bool(highest.any() and highest.max() <= 100 * np.median(highest[highest > 0]))


def _steps(values: Floats) -> Floats:
    """Thresholds across a lopsided column, such as an income, whose small values would all look alike."""
    values = values[np.isfinite(values)]
    distinct = np.unique(values)
    if len(distinct) < 3 or np.mean(((values - values.mean()) / values.std()) ** 4) < 5:
        return np.zeros(0)
    eighths = np.arange(1, 8) / 8
    return np.unique([np.quantile(values, eighths), np.quantile(distinct, eighths)])


def _centre(values: Floats) -> Floats:
    known = np.isfinite(values)
    return np.asarray(
        values.sum(axis=0, where=known, dtype=np.float64) / np.maximum(known.sum(axis=0), 1), values.dtype
    )


def _spread(kind: str, centred: Floats) -> Floats | float:
    spread = np.sqrt(_centre(np.square(centred, dtype=np.float64))).astype(centred.dtype)
    if kind == "flags" or not spread.any():
        return 1.0
    if kind == "number":
        return np.where(spread > 0, spread, 1)
    if kind == "steps":
        return 2 * float(np.linalg.norm(spread))
    # A vector's quiet columns stay quiet, but none may drown the rest because of its unit.
    return np.asarray(np.maximum(spread, np.median(spread[spread > 0])))
