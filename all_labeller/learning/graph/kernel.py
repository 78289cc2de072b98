"""The learned blend: a smooth function of the distance between two rows, plus each view's own similarity."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.similarity.features import Features
from all_labeller.similarity.space import Space

_CELLS_AT_ONCE = 1 << 15


class Points(NamedTuple):
    """Features as a kernel sees them."""

    features: Features
    squares: Floats  # squared lengths under the kernel's shares

    def at(self, rows: Rows | slice) -> "Points":
        return Points(self.features[rows], self.squares[rows])


@dataclass(frozen=True)
class Kernel:
    shares: Floats  # of each block in the distance
    weights: Floats  # of each block's dot product
    wide: float
    narrow: float
    noise: float
    scales: Floats | None = None  # of the first block's columns, if they are numbers and categories
    mixing: Floats | None = None  # turns the first of those columns into better ones
    main_group: int = 0  # the group of fields that counts most

    def points(self, features: Features) -> Points:
        if self.scales is not None:
            features = Features([self.stretched(features.blocks[0]), *features.blocks[1:]])
        return Points(features, self.shares[: len(features.blocks)] @ features.squares)

    def stretched(self, columns: Floats) -> Floats:
        columns = np.asarray(columns * np.asarray(self.scales))
        if self.mixing is not None:
            columns[:, : len(self.mixing)] = columns[:, : len(self.mixing)] @ self.mixing
        return columns

    def variance(self, points: Points) -> Floats:
        blocks = len(points.features.blocks)
        return np.asarray(self.wide + self.narrow + 1 + self.weights[:blocks] @ points.features.squares)

    def __call__(self, rows: Points, others: Points) -> Floats:
        """Each row (down) with each of the others (across). The constant 1 learns each class's share."""
        if not len(rows.squares) * len(others.squares):
            return np.zeros((len(rows.squares), len(others.squares)), np.float32)
        strips = list(self._strips(rows, others))
        return strips[0] if len(strips) == 1 else np.vstack(strips)

    def times(self, rows: Points, others: Points, strengths: Floats) -> Floats:
        """The kernel matrix times `strengths`, without ever holding all of it."""
        return np.vstack([strip @ strengths for strip in self._strips(rows, others)])

    def _strips(self, rows: Points, others: Points) -> Iterator[Floats]:
        """Products go quickest in tall strips, and the arithmetic on them in strips that fit the cache."""
        low = max(_CELLS_AT_ONCE // len(others.squares), 1)
        for start in range(0, len(rows.squares), tall := 64 * low):
            part = rows if len(rows.squares) <= tall else rows.at(slice(start, start + tall))
            dots = [part.features.dot(block, others.features) for block in range(len(part.features.blocks))]
            for top in range(0, len(part.squares), low):
                some = slice(top, top + low)
                yield self.from_dots([block[some] for block in dots], part.squares[some], others.squares)[0]

    def from_dots(self, dots: list[Floats], squares: Floats, others: Floats) -> tuple[Floats, Floats, Floats]:
        """The kernel, the distances r, and exp(-r). The smooth part is Matérn's 3/2 at two widths."""
        distance = squares[:, None] + others
        for share, block in zip(self.shares.tolist(), dots, strict=False):
            if share:
                distance -= 2 * share * block
        np.sqrt(np.maximum(distance, 0, out=distance), out=distance)
        decay = np.exp(-distance)
        kernel = (3 * self.narrow) * distance
        kernel += self.narrow
        kernel *= decay
        kernel *= decay
        kernel += self.wide * distance
        kernel += self.wide
        kernel *= decay
        kernel += 1
        for weight, block in zip(self.weights.tolist(), dots, strict=False):
            kernel += weight * block
        return kernel, distance, decay


@dataclass(frozen=True)
class LearnedView:
    """The learned blend as a similarity: 1 for equal rows, and near 0 for unrelated ones.

    It leaves the graph out, so that a few rows can be compared without reading the whole pool.
    """

    space: Space
    kernel: Kernel

    def encode(self, pool: Pool) -> Features:
        return self.space.encode(pool)

    def compare(self, rows: Features, others: Features) -> Floats:
        kernel = self.kernel
        down, across = kernel.points(rows), kernel.points(others)
        lengths = np.sqrt(np.outer(kernel.variance(down) - 1, kernel.variance(across) - 1))
        return np.asarray((kernel(down, across) - 1) / lengths)
