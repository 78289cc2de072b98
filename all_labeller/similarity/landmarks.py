"""Any similarity as vectors: each row's similarity to a few landmark rows (the Nyström method).

So the calls grow linearly with the pool, and a similarity that is not positive semi-definite becomes so.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from all_labeller.data.pool import Floats, Pool
from all_labeller.progress import track
from all_labeller.similarity.features import Block, FeatureMatrix, squares_of, unit
from all_labeller.similarity.view import View

_ROWS_AT_ONCE = 1024


@dataclass(eq=False)
class Landmarks:
    block: Block
    _view: View
    _count: int
    by_direction: bool = False
    _landmarks: Any = field(init=False)  # as the view encodes them
    _centre: Floats = field(init=False)
    _projection: Floats = field(init=False)

    @property
    def blocks(self) -> list[Block]:
        return [self.block]

    def fit(self, sample: Pool) -> list[FeatureMatrix]:
        count = min(self._count, len(sample))
        self._landmarks = self._view.encode(sample.take(range(count)))
        similarities = self._similarities(sample)
        among = (similarities[:count] + similarities[:count].T) / 2
        # Centring makes minus a distance as good as a similarity.
        self._centre = among.mean(axis=0)
        values, vectors = np.linalg.eigh(among - self._centre - self._centre[:, None] + among.mean())
        # Negative eigenvalues show how far the small positive ones can be trusted.
        floor = max(1e-4 * values[-1], -0.1 * values[0], 1e-12)
        vectors = vectors - vectors.mean(axis=0)
        self._projection = vectors * np.sqrt(np.maximum(values, 0)) / np.maximum(values, floor)
        self._projection /= np.sqrt(squares_of((similarities - self._centre) @ self._projection).mean()) or 1
        return [self._projected(similarities)]

    def encode(self, pool: Pool) -> list[FeatureMatrix]:
        return [self._projected(self._similarities(pool))]

    def _similarities(self, pool: Pool) -> Floats:
        encoded, rows = self._view.encode(pool), np.arange(len(pool))
        starts = track(range(0, len(pool), _ROWS_AT_ONCE), "Comparing the rows")
        parts = [self._view.compare(encoded[rows[at : at + _ROWS_AT_ONCE]], self._landmarks) for at in starts]
        return np.vstack(parts).astype(np.float64)

    def _projected(self, similarities: Floats) -> Floats:
        projected = ((similarities - self._centre) @ self._projection).astype(np.float32)
        return np.asarray(unit(projected) if self.by_direction else projected)
