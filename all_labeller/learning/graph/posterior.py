"""The scores of the candidates, kept up to date answer by answer: each adds one column to the matrix."""

from typing import NamedTuple

import numpy as np
from scipy import linalg

from all_labeller.data.labels import Classes
from all_labeller.data.pool import Floats, Rows
from all_labeller.learning.graph.blend import ROUNDING
from all_labeller.learning.graph.kernel import Points
from all_labeller.learning.graph.process import GaussianProcess
from all_labeller.similarity.features import Features


class _Step(NamedTuple):
    point: Points
    factor_row: Floats  # its row of the cases' Cholesky factor
    surprise: Floats  # for each class known by then


class Posterior:
    """The matrix holds each candidate's similarity to the cases, less what the earlier cases already said.

    Scores are float64, so that taking an answer back leaves no trace.
    """

    def __init__(
        self, rows: Rows, features: Features, advice: Floats, process: GaussianProcess, room: int
    ) -> None:
        self.rows, self.features, self.process, self.kernel = rows, features, process, process.kernel
        self.points = self.kernel.points(features)
        self.classes = process.classes
        self._by_row = np.argsort(rows)
        self._steps: list[_Step] = []
        self._size = len(process.targets)
        self._lower = process.lower.astype(np.float32)
        self._surprises = self._whitened(process.targets)
        self._matrix = np.empty((len(rows), self._size + room), np.float32)
        self._matrix[:, : self._size] = known = self._whitened(self.kernel(self.points, process.cases).T).T
        self.scores: Floats = np.ascontiguousarray(
            (known @ self._surprises + process.hint(features, advice)).T, np.float64
        )
        self.variance = (self.kernel.variance(self.points) - np.einsum("ij,ij->i", known, known)).astype(
            np.float64
        )

    def place_of(self, row: int) -> int | None:
        place = int(self._by_row[np.searchsorted(self.rows, row, sorter=self._by_row) % len(self.rows)])
        return place if self.rows[place] == row else None

    def add(self, case: int | tuple[Features, Floats], classes: Classes) -> None:
        """`case` is a candidate's place, or the features and advice of a row that is none."""
        if new := sorted(classes.difference(self.classes)):
            self.classes = self.classes + new
            self.scores = np.vstack([self.scores, np.zeros((len(new), len(self.rows)))])
        if isinstance(case, tuple):
            point = self.kernel.points(case[0])
            known, scores = self._stranger(self.process.hint(*case)[0], point)
        else:
            point = self.points.at(slice(case, case + 1))
            known, scores = self._matrix[case, : self._size], self.scores[:, case]
        variance = self.kernel.variance(point)[0]
        spread = float(max(variance - known @ known, 0) + ROUNDING * variance + self.kernel.noise) ** 0.5
        column = (self.kernel(point, self.points)[0] - self._matrix[:, : self._size] @ known) / spread
        surprise = ([key in classes for key in self.classes] - scores) / spread
        self._steps.append(_Step(point, np.append(known, spread), surprise))
        self._matrix[:, self._size] = column
        self._size += 1
        self._shift(column, surprise, 1)

    def take_back(self) -> None:
        self._size -= 1
        self._shift(self._matrix[:, self._size], self._steps.pop().surprise, -1)
        count = len(self._steps[-1].surprise if self._steps else self.process.classes)
        self.classes, self.scores = self.classes[:count], self.scores[:count]

    def covariance(self, places: Rows, pending: Rows) -> tuple[Floats, Floats]:
        """How much an answer on each of these candidates would say about each of the others, and their
        variances, once the pending rows are answered. Neither depends on what those answers will be.
        """
        asked = [place for row in pending.tolist() if (place := self.place_of(row)) is not None]
        both, size = np.concatenate([places, np.array(asked, np.intp)]), len(places)
        points, known = self.points.at(both), self._matrix[both, : self._size]
        among = self.kernel(points, points) - known @ known.T
        if not asked:
            return among, self.variance[places]
        noisy = among[size:, size:] + self.kernel.noise * np.eye(len(asked), dtype=np.float32)
        told = among[:size, size:] @ np.linalg.solve(noisy, among[size:, :size])
        return among[:size, :size] - told, self.variance[places] - told.diagonal()

    def _stranger(self, hint: Floats, point: Points) -> tuple[Floats, Floats]:
        """The row of the matrix, and the scores, that it would have as a candidate."""
        first, known, scores = len(self._lower), np.zeros(self._size, np.float32), np.zeros(len(self.classes))
        known[:first] = self._whitened(self.kernel(point, self.process.cases)[0])
        scores[: len(self.process.classes)] = known[:first] @ self._surprises + hint
        for place, step in enumerate(self._steps, first):
            similarity = self.kernel(point, step.point)[0, 0]
            known[place] = (similarity - step.factor_row[:-1] @ known[:place]) / step.factor_row[-1]
            scores[: len(step.surprise)] += known[place] * step.surprise
        return known, scores

    def _whitened(self, values: Floats) -> Floats:
        return np.asarray(linalg.solve_triangular(self._lower, values, lower=True, check_finite=False))

    def _shift(self, column: Floats, surprise: Floats, sign: int) -> None:
        column = column.astype(np.float64)
        for scores, amount in zip(self.scores, surprise.tolist(), strict=True):
            scores += sign * amount * column
        self.variance -= sign * column * column
