"""Similarity that flows along the pool's neighbour graph, so that unanswered rows help."""

import numpy as np
from scipy import linalg, sparse

from all_labeller.data.pool import Floats, Rows
from all_labeller.progress import track
from all_labeller.similarity.features import Block, FeatureMatrix, Features, unit
from all_labeller.similarity.space import Space

# Three more views of a row: its neighbourhood's average, its place in the graph, and its broad region there.
BLOCKS = [Block("", 0, 0.5), Block("", 0, 0.5), Block("", 0, 0.2)]
NEIGHBOURHOOD, PLACES = 0, 1
_NEIGHBOURS = 10
_SHORTLIST = 30
_SKETCH, _FINE, _BROAD = 128, 160, 30
_ROWS_AT_ONCE = 1000


def flow_block(space: Space, group: int, view: int) -> int:
    """The place of a graph's view among all the blocks. The graphs' blocks follow the space's own."""
    return len(space.blocks) + group * len(BLOCKS) + view


class Flow:
    """The graph of one group of fields, whose blocks have these `shares`."""

    def __init__(self, space: Space, shares: Floats, sample: Features, seed: int) -> None:
        self._space, self._shares, self._sample = space, shares, sample
        random = np.random.default_rng(seed)
        nearest, distances = self._shortlist(sample, itself=True)
        self._crowding = distances[:, :_NEIGHBOURS].sum(axis=1) / max(min(distances.shape[1], _NEIGHBOURS), 1)
        links = self._links(nearest, distances)
        links = links + links.T
        degree = np.maximum(links.sum(axis=1), 1e-9)
        average = _sketch(shares, sample, random)
        for _ in range(2):
            average = 0.3 * average + 0.7 * (links @ average) / degree[:, None]
        scale = sparse.diags_array(degree**-0.5)
        values, vectors = _spectrum((scale @ links @ scale).tocsr(), random)
        # The smoother an eigenvector, the more it counts.
        places, broad = vectors / np.sqrt(1.05 - values), (vectors / np.sqrt(1.001 - values))[:, -_BROAD:]
        self.blocks = [unit(average), unit(places), unit(broad)]

    def extend(self, rows: Features) -> list[Floats]:
        """Rows from outside the sample take after their neighbours in it."""
        links = self._links(*self._shortlist(rows, itself=False))
        return [unit(links @ block) for block in self.blocks]

    def _shortlist(self, rows: Features, itself: bool) -> tuple[Rows, Floats]:
        """Each row's nearest rows in the sample, nearest first, with their distances."""
        count = min(_SHORTLIST, len(self._sample) - itself)
        nearest, distances = np.zeros((len(rows), count), np.intp), np.zeros((len(rows), count), np.float32)
        for start in track(
            range(0, len(rows) if count else 0, _ROWS_AT_ONCE), "Finding each row's neighbours"
        ):
            some = slice(start, start + _ROWS_AT_ONCE)
            between = self._space.distances(rows[some], self._sample, self._shares)
            if itself:
                np.fill_diagonal(between[:, some], np.inf)
            nearest[some], distances[some] = _smallest(between, count)
        return nearest, np.maximum(distances, 0)

    def _links(self, nearest: Rows, distances: Floats) -> FeatureMatrix:
        # A row in a crowd is near to everything, so it counts for less as a neighbour.
        chosen = np.argsort(distances - self._crowding[nearest] / 2, axis=1, kind="stable")[:, :_NEIGHBOURS]
        nearest, distances = np.take_along_axis(nearest, chosen, 1), np.take_along_axis(distances, chosen, 1)
        weights = np.exp(-2 * distances / (distances.max(axis=1, keepdims=True, initial=0) + 1e-9))
        starts = np.arange(len(nearest) + 1) * nearest.shape[1]
        return sparse.csr_array((weights.ravel(), nearest.ravel(), starts), (len(nearest), len(self._sample)))


def _smallest(values: Floats, count: int) -> tuple[Rows, Floats]:
    """The `count` smallest of each row. They lie in the `count` combs with the smallest minima, and
    searching only those is several times quicker.
    """
    rows, width = values.shape
    columns = np.broadcast_to(np.arange(width), values.shape)
    if (combs := width // 16) > 2 * count:
        minima = values[:, : 16 * combs].reshape(rows, 16, combs).min(axis=1)
        best = np.argpartition(minima, count - 1, axis=1)[:, :count]
        teeth = (best[:, :, None] + combs * np.arange(16)).reshape(rows, -1)
        columns = np.hstack([teeth, columns[:, 16 * combs :]])
        values = np.take_along_axis(values, columns, 1)
    chosen = np.argpartition(values, count - 1, axis=1)[:, :count]
    chosen = np.take_along_axis(chosen, np.argsort(np.take_along_axis(values, chosen, 1), axis=1), 1)
    return np.take_along_axis(columns, chosen, 1), np.take_along_axis(values, chosen, 1)


def _sketch(shares: Floats, sample: Features, random: np.random.Generator) -> Floats:
    """A few dense columns whose dot products are close to the fixed blend's."""

    def times_blend(vectors: Floats) -> Floats:
        blocks = zip(shares, sample.blocks, strict=True)
        product = sum(share * (block @ (block.T @ vectors)) for share, block in blocks if share)
        return np.asarray(product - np.mean(product, axis=0))

    basis = random.standard_normal((len(sample), _SKETCH), np.float32)
    for _ in range(2):
        basis = _orthonormal(times_blend(basis))
    values, vectors = np.linalg.eigh(basis.T @ times_blend(basis))
    kept = values >= 1e-5 * abs(values[-1])
    return np.asarray(basis @ (vectors[:, kept] * np.sqrt(values[kept])))


def _spectrum(graph: FeatureMatrix, random: np.random.Generator) -> tuple[Floats, Floats]:
    """The graph's largest eigenvalues, ascending, and their eigenvectors.

    Chebyshev-filtered subspace iteration finds them closely enough in a small part of ARPACK's time.
    """
    size = graph.shape[0]
    count = max(min(_FINE, size // 3), 1)
    shifted = ((graph + 0.3 * sparse.eye_array(size)) / 0.7).astype(np.float32)  # damps eigenvalues up to 0.4
    basis = random.standard_normal((size, count + 16), np.float32)
    for _ in range(2):
        earlier, basis = basis, shifted @ basis
        for _ in range(5):
            earlier, basis = basis, 2 * (shifted @ basis) - earlier
        basis = _orthonormal(basis)
    values, vectors = np.linalg.eigh(basis.T @ (graph @ basis))
    return values[-count:], basis @ vectors[:, -count:]


def _orthonormal(vectors: Floats) -> Floats:
    return np.ascontiguousarray(linalg.qr(vectors, mode="economic", check_finite=False)[0])
