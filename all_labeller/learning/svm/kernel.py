"""Any similarity as a kernel."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np

from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.learning.matrix import MAX_COLUMNS, SimilarityMatrix
from all_labeller.similarity.features import Block, Features
from all_labeller.similarity.landmarks import Landmarks
from all_labeller.similarity.space import Space
from all_labeller.similarity.view import View

_LANDMARKS = 256
_DIAGONAL_BLOCK = 16


class SvmKernel:
    """A matrix's similarity as an SVM needs it: positive semi-definite, and about 1 for a row with itself.

    A user's that is so on the landmarks is only scaled. Any other is projected through them.
    """

    def __init__(self, matrix: SimilarityMatrix) -> None:
        self.original, self.rows = matrix, matrix.rows
        view: View
        if isinstance(matrix.view, Space):
            view, encoded = WidenedView(matrix.view), matrix.encoded
        elif _is_kernel(among := _among(matrix, tuple(matrix.rows[:_LANDMARKS]))):
            view, encoded = ScaledView(matrix.view, float(among.diagonal().mean())), matrix.encoded
        else:
            projection = Landmarks(Block("", 1), matrix.view, _LANDMARKS)
            view, encoded = ProjectedView(projection), projection.fit(matrix.pool.take(matrix.rows))[0]
        self.matrix = SimilarityMatrix(matrix.pool, matrix.rows, view, encoded)
        self.column = lru_cache(MAX_COLUMNS)(self._column)
        self._among_unheld = lru_cache(1)(partial(_among, self.matrix))

    def among(self, cases: Rows, columns: Floats) -> Floats:
        """The cases with each other, from their columns (cases x held rows) as far as those reach."""
        places = np.array([self.matrix.places.get(row, -1) for row in cases.tolist()], np.intp)
        among, unheld = columns[:, places].astype(np.float64), np.flatnonzero(places < 0)
        if len(unheld):
            among[:, unheld] = among[unheld].T
            among[np.ix_(unheld, unheld)] = self._among_unheld(tuple(cases[unheld].tolist()))
        return (among + among.T) / 2

    @cached_property
    def diagonal(self) -> Floats:
        """Each held row with itself."""
        if isinstance(self.matrix.view, WidenedView):
            return np.ones(len(self.rows))
        blocks = np.split(self.rows, range(_DIAGONAL_BLOCK, len(self.rows), _DIAGONAL_BLOCK))
        return np.concatenate([_among(self.matrix, tuple(block)).diagonal() for block in blocks])

    def _column(self, row: int) -> Floats:
        # Computed whole: an SVM feels the last bit, which must not depend on earlier columns.
        return self.matrix.view.compare(self.matrix.encoded, self.matrix.encode(np.array([row])))[:, 0]


def _among(matrix: SimilarityMatrix, rows: tuple[int, ...]) -> Floats:
    encoded = matrix.encode(np.array(rows))
    return matrix.view.compare(encoded, encoded).astype(np.float64)


def _is_kernel(among: Floats) -> bool:
    rounding = 1e-4 * np.abs(among).max()
    return bool(np.abs(among - among.T).max() <= rounding and np.linalg.eigvalsh(among)[0] > -10 * rounding)


@dataclass(frozen=True)
class WidenedView:
    """The built-in similarity is a Gaussian so narrow that an SVM would leave most rows to its offset."""

    space: Space

    def encode(self, pool: Pool) -> Features:
        return self.space.encode(pool)

    def compare(self, rows: Features, others: Features) -> Floats:
        return np.asarray(np.exp(-self.space.distances(rows, others) / 2))


@dataclass(frozen=True)
class ScaledView:
    view: View
    unit: float

    def encode(self, pool: Pool) -> Any:
        return self.view.encode(pool)

    def compare(self, rows: Any, others: Any) -> Floats:
        return self.view.compare(rows, others) / self.unit


@dataclass(frozen=True)
class ProjectedView:
    landmarks: Landmarks

    def encode(self, pool: Pool) -> Any:
        return self.landmarks.encode(pool)[0]

    def compare(self, rows: Floats, others: Floats) -> Floats:
        return rows @ others.T
