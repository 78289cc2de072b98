"""How unlike the pool a row is. Far from every known row, scores mean nothing."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from all_labeller.data.pool import Floats
from all_labeller.learning.graph.kernel import Kernel, Points
from all_labeller.similarity.space import Space

_LANDMARKS, _NEAREST = 500, 10
_USUAL = 0.95  # of the pool's own rows are not strange at all
_REACH = 0.5  # past those, in units of their distance from the median row, a row is wholly strange


@dataclass(frozen=True)
class Strangeness:
    landmarks: Points
    usual: float  # squared distances, as the mean over the nearest landmarks
    strange: float

    @classmethod
    def of(cls, space: Space, kernel: Kernel, rows: Points) -> Self:
        count = len(rows.squares)
        places = np.unique(np.linspace(0, count - 1, _LANDMARKS).astype(np.intp))
        distances = _distances(space, kernel, rows, landmarks := rows.at(places))
        distances[places, np.arange(len(places))] = np.inf
        median, usual = np.quantile(_nearest(distances), [0.5, _USUAL]).tolist()
        return cls(landmarks, usual, usual + _REACH * (usual - median) + 1e-6)

    def __call__(self, space: Space, kernel: Kernel, rows: Points) -> Floats:
        """From 0 to 1."""
        nearest = _nearest(_distances(space, kernel, rows, self.landmarks))
        return np.asarray(np.clip((nearest - self.usual) / (self.strange - self.usual), 0, 1))


def _distances(space: Space, kernel: Kernel, rows: Points, others: Points) -> Floats:
    return space.distances(rows.features, others.features, kernel.shares[: len(space.blocks)])


def _nearest(distances: Floats) -> Floats:
    count = min(_NEAREST, max(distances.shape[1] // 10, 1))
    return np.asarray(np.partition(distances, count - 1, axis=1)[:, :count].mean(axis=1))
