"""Clusters of the neighbour graph. A new row finds its own by a few dot products, with no search."""

import numpy as np
from scipy import sparse

from all_labeller.pool import Floats
from all_labeller.similarity.features import Features, is_dense, squares_of, unit
from all_labeller.similarity.space import Space

_REGIONS, _ROWS_A_REGION, _ROUNDS = 200, 25, 8
_RIVALS, _FADE = 10, 4  # membership fades by e^4 from a row's nearest region to its tenth


class Regions:
    def __init__(self, space: Space, sample: Features, places: Floats) -> None:
        """`places` are the sample's places in the graph, which are clustered by spherical k-means."""
        dense = [block for block in np.flatnonzero(space.shares).tolist() if is_dense(sample.blocks[block])]
        self._shares = {block: space.shares[block] for block in dense}
        count = min(_REGIONS, len(sample) // _ROWS_A_REGION) if dense else 0
        self._middles: dict[int, Floats] = {}
        self._squares, self._sharpness = np.zeros(0, np.float32), 1.0
        if count < 2:
            return
        seeds, rows = places[:count], np.arange(len(places))
        for _ in range(_ROUNDS):
            nearest = (places @ seeds.T).argmax(axis=1)
            _, region, sizes = np.unique(nearest, return_inverse=True, return_counts=True)
            averaging = sparse.csr_array(((1 / sizes[region]).astype(np.float32), (region, rows)))
            seeds = unit(averaging @ places)
        self._middles = {block: averaging @ sample.blocks[block] for block in dense}
        self._squares = np.sum(
            [self._shares[block] * squares_of(self._middles[block]) for block in dense], axis=0
        )
        spread = np.median(np.ptp(np.sort(self._nearness(sample), axis=1)[:, -_RIVALS:], axis=1))
        self._sharpness = _FADE / max(float(spread), 1e-6)

    def __len__(self) -> int:
        return len(self._squares)

    def memberships(self, rows: Features) -> Floats:
        """Rows x regions, each row summing to 1."""
        if not len(self):
            return np.zeros((len(rows), 0), np.float32)
        nearness = self._nearness(rows)
        odds = np.exp(np.maximum(self._sharpness * (nearness - nearness.max(axis=1, keepdims=True)), -30))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def _nearness(self, rows: Features) -> Floats:
        """Minus the squared distance to each region's middle, give or take a constant for each row."""
        dots = sum(
            2 * share * (rows.blocks[block] @ self._middles[block].T) for block, share in self._shares.items()
        )
        return np.asarray(dots - self._squares)
