"""Places rows on a plane so that similar ones lie together: landmark MDS, then t-SNE."""

from collections.abc import Callable
from time import monotonic

import numpy as np

from all_labeller.data.pool import Floats, Rows
from all_labeller.progress import track

_LANDMARKS = (0, 16, 32, 64, 128, 256, 512)
# A user's own similarity may be slow. After this many seconds, the landmarks so far will do.
_PATIENCE = 2.0
_DIMENSIONS = 50


def lay_out(rows: Rows, similarities: Callable[[Rows, Rows], Floats]) -> Floats:
    """Each row's x and y, from 0 to 1. The first rows serve as landmarks, so they should be a fair sample."""
    places = _coordinates(_to_landmarks(rows, similarities))
    # The jitter parts rows that the similarity cannot tell apart.
    start = np.random.default_rng(0).normal(0, 0.01, (len(rows), 2))
    start[:, : places.shape[1]] += places[:, :2] / (places[:, :1].std() or 1)
    if len(rows) > 10 and places.any():
        from sklearn.manifold import TSNE

        perplexity = min(20, len(rows) / 4)
        tsne = TSNE(perplexity=perplexity, init=start * 1e-4, max_iter=400, angle=0.9, random_state=0)
        start = tsne.fit_transform(places)
    extent = np.ptp(start, axis=0)
    return np.asarray((start - start.min(axis=0) - extent / 2) / np.maximum(extent, 1e-12) + 0.5)


def _to_landmarks(rows: Rows, similarities: Callable[[Rows, Rows], Floats]) -> Floats:
    blocks, deadline = list[Floats](), monotonic() + _PATIENCE
    for step in track(range(1, len(_LANDMARKS)), "Drawing the map"):
        landmarks = rows[_LANDMARKS[step - 1] : _LANDMARKS[step]]
        if not len(landmarks) or (blocks and monotonic() > deadline):
            break
        blocks.append(similarities(rows, landmarks))
    table = np.hstack(blocks).astype(np.float64)
    known = np.isfinite(table)  # a scorer may give a case no similarity to itself
    return np.where(known, table, table[known].max() if known.any() else 0)


def _coordinates(table: Floats) -> Floats:
    """Unit vectors whose products follow the similarities, less the part that no vectors can have."""
    size = table.shape[1]
    table = table - table[:size].mean(axis=0)
    table -= table.mean(axis=1, keepdims=True)
    values, vectors = np.linalg.eigh(table[:size] + table[:size].T)
    kept = np.flatnonzero(values > 1e-6 * np.abs(values).max())[::-1][:_DIMENSIONS]
    if not len(kept):
        return np.zeros((len(table), 1))
    places = table @ (vectors[:, kept] / np.sqrt(values[kept]))
    if len(kept) > 2:  # rows that are like no landmark would else gather in the middle as a false cluster
        places /= np.maximum(np.linalg.norm(places, axis=1, keepdims=True), 1e-12)
    return np.asarray(places)
