"""Numbers, categories and vectors, side by side in one block whose columns the answers can weigh."""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class ColumnLayout:
    """What the block's columns are."""

    fields: list[str]  # of each column
    groups: list[int]  # columns of one group, such as a category's, are weighed together
    mixed: int  # the first columns are plain numbers, and few enough to learn how they combine


class Columns:
    def __init__(self, numbers: list[str], vectors: list[str], categories: list[str], share: float) -> None:
        self.blocks = [Block("", share)]
        self._numbers, self._vectors, self._categories = numbers, vectors, categories
        self._widths: dict[str, int] = {}

    def fit(self, sample: Pool) -> list[FeatureMatrix]:
        numbers = {name: as_numbers(sample.columns[name]) for name in self._numbers}
        few = len(numbers) <= _MAX_STEPPED
        self._steps = {name: _steps(values) for name, values in numbers.items() if few}
        self._gaps = [name for name, values in numbers.items() if np.isnan(values).any()]
        self._values = {name: sorted(set(_categories(sample.columns[name]))) for name in self._categories}
        self._counts = [name for name in self._vectors if _are_counts(self._vectors_in(sample, name))]
        parts = self._parts(sample)
        self._centres = [_centre(values) for _, _, values in parts]
        self._spreads = [
            _spread(kind, values - centre)
            for (_, kind, values), centre in zip(parts, self._centres, strict=True)
        ]
        self._scale = 1.0
        block = self._standardised(parts)
        self._scale = float(np.sqrt(np.mean(np.einsum("ij,ij->i", block, block)))) or 1.0
        fields: list[str] = []
        groups: list[int] = []
        for name, kind, values in parts:
            first, width = groups[-1] + 1 if groups else 0, values.shape[1]
            fields += [name] * width
            groups += range(first, first + width) if kind == "vector" else [first] * width
        plain = len(self._numbers) + sum(self._widths.values())
        self.layout = ColumnLayout(fields, groups, plain if 1 < plain <= _MAX_MIXED else 0)
        return [block / np.float32(self._scale)]

    def encode(self, pool: Pool) -> list[FeatureMatrix]:
        return [self._standardised(self._parts(pool))]

    def _parts(self, pool: Pool) -> list[tuple[str, str, Floats]]:
        """Each part's field, kind and raw columns, with NaN for what is missing."""
        numbers = {name: as_numbers(pool.columns[name])[:, None] for name in self._numbers}
        parts = [(name, "number", values) for name, values in numbers.items()]
        for name in self._vectors:
            vectors = self._vectors_in(pool, name)
            if (
                name in self._counts
            ):  # compared by their proportions (Hellinger's distance), and by their sums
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

    def _standardised(self, parts: list[tuple[str, str, Floats]]) -> Floats:
        columns = []
        for (_, kind, values), centre, spread in zip(parts, self._centres, self._spreads, strict=True):
            scaled = values - centre
            scaled /= spread * self._scale
            farthest = (_FARTHEST if kind == "number" else 10 * _FARTHEST) / self._scale
            np.clip(scaled, -farthest, farthest, out=scaled)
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
    if kind == "steps":
        return 2 * float(np.linalg.norm(spread))
    # A vector's quiet columns stay quiet, but none may drown the rest because of its unit.
    return np.asarray(np.maximum(spread, np.median(spread[spread > 0])))
