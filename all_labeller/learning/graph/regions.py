"""Clusters of the neighbour graph. A new row finds its own by a few dot products, with no search."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from all_labeller.data.pool import Floats
from all_labeller.learning.graph.flow import PLACES, flow_block
from all_labeller.similarity.features import FeatureMatrix, Features, is_dense, squares_of, unit
from all_labeller.similarity.space import Space

_REGIONS, _ROWS_A_REGION, _ROUNDS = 200, 25, 8
_RIVALS, _FADE = 10, 4  # membership fades by e^4 from a row's nearest region to its tenth


@dataclass(init=False, eq=False)
class Regions:
    """A class with few cases gets a region of its own: the sample may hold too few rows for one."""

    _shares: dict[int, float]  # by block
    _middles: dict[int, Floats]
    _squares: Floats
    _sharpness: float

    def __init__(self, space: Space, group: int, sample: Features, cases: Features, targets: Floats) -> None:
        shares = space.shares_in(space.groups[group])
        dense = [block for block in np.flatnonzero(shares).tolist() if is_dense(sample.blocks[block])]
        self._shares = {block: shares[block] for block in dense}
        self._middles = {}
        self._squares, self._sharpness = np.zeros(0, np.float32), 1.0
        if not dense or (count := min(_REGIONS, len(sample) // _ROWS_A_REGION)) < 2:
            return
        clusters = _clusters(sample.blocks[flow_block(space, group, PLACES)], count)
        sizes = targets.sum(axis=0)
        small = np.flatnonzero((sizes > 0) & (sizes < _ROWS_A_REGION))
        classes, sizes = (targets[:, small] / sizes[small]).T, sizes[small]
        for block in dense:
            self._middles[block] = np.vstack([clusters @ sample.blocks[block], classes @ cases.blocks[block]])
        self._squares = np.sum(
            [self._shares[block] * squares_of(self._middles[block]) for block in dense], axis=0
        )
        # The mean of a few rows keeps some of their noise, which would make it seem far from every row.
        own = self._squares[len(self._squares) - len(small) :]
        scatter = classes @ (shares[dense] @ cases.squares[dense]) - own
        own -= scatter / np.maximum(sizes - 1, 1)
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


def _clusters(places: Floats, count: int) -> FeatureMatrix:
    """Spherical k-means. Returns the matrix that averages each cluster's rows."""
    seeds, rows = places[:count], np.arange(len(places))
    for _ in range(_ROUNDS):
        _, cluster, sizes = np.unique(
            (places @ seeds.T).argmax(axis=1), return_inverse=True, return_counts=True
        )
        averaging = sparse.csr_array(((1 / sizes[cluster]).astype(np.float32), (cluster, rows)))
        seeds = unit(averaging @ places)
    return averaging
