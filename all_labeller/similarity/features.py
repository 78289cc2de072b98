"""Rows as vectors: a block of numbers for each view, so that a view's similarity is a dot product."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, TypeAlias

import numpy as np
from scipy import sparse

from all_labeller.data.pool import Floats, Pool, Rows

FeatureMatrix: TypeAlias = Any  # float32, a row for each row: a numpy array or a CSR array


@dataclass(frozen=True)
class Block:
    """What a block is of, and what it counts for until the answers say otherwise."""

    field: str
    share: float  # of the distance between rows
    weight: float = 0.1  # as a similarity of its own
    group: str = ""  # a group of fields has a neighbour graph of its own, and counts for more or less as one


class Featurizer(Protocol):
    @property
    def blocks(self) -> list[Block]: ...

    def fit(self, sample: Pool) -> list[FeatureMatrix]:
        """Learn what is usual from these rows, and return their blocks."""

    def encode(self, pool: Pool) -> list[FeatureMatrix]: ...


@dataclass(eq=False)
class Features:
    blocks: list[FeatureMatrix]

    def __len__(self) -> int:
        return int(self.blocks[0].shape[0])

    def __getitem__(self, rows: Rows | slice) -> "Features":
        return Features([block[rows] for block in self.blocks])

    @staticmethod
    def stacked(parts: Sequence["Features"]) -> "Features":
        if len(parts) == 1:
            return parts[0]
        groups = zip(*(part.blocks for part in parts), strict=True)
        return Features([np.vstack(g) if is_dense(g[0]) else sparse.vstack(g, format="csr") for g in groups])

    @cached_property
    def squares(self) -> Floats:
        """The squared length of each row (across) in each block (down)."""
        return np.array([squares_of(block) for block in self.blocks], np.float32)

    def dot(self, block: int, others: "Features") -> Floats:
        """Each of these rows (down) with each of the others (across)."""
        rows, transposed = self.blocks[block], others._transposed[block]
        if is_dense(rows):
            return np.asarray(rows @ transposed)
        if rows.shape[0] < 200:
            return np.asarray((rows @ transposed).toarray())
        # Most of a sparse product's work is in a few common terms, and BLAS does that part far quicker.
        work = np.bincount(rows.indices, minlength=rows.shape[1]) * np.diff(transposed.indptr)
        is_common = work > 0.003 * rows.shape[0] * transposed.shape[1]
        common, rare = np.flatnonzero(is_common), rows.copy()
        rare.data[is_common[rare.indices]] = 0
        rare.eliminate_zeros()
        return np.asarray(
            (rare @ transposed).toarray() + rows[:, common].toarray() @ transposed[common].toarray()
        )

    @cached_property
    def _transposed(self) -> list[FeatureMatrix]:
        return [block.T if is_dense(block) else block.T.tocsr() for block in self.blocks]


def is_dense(block: FeatureMatrix) -> bool:
    return isinstance(block, np.ndarray)


def in_columns(matrix: FeatureMatrix, kept: Rows) -> FeatureMatrix:
    """The finite values in these ascending columns. SciPy's own indexing takes time and memory for every
    column, and hashed features may have billions.
    """
    columns = np.searchsorted(kept, matrix.indices).astype(np.int32)
    is_kept = (columns < len(kept)) & np.isfinite(matrix.data)
    is_kept[is_kept] = kept[columns[is_kept]] == matrix.indices[is_kept]
    starts = np.concatenate([[0], np.cumsum(is_kept)])[matrix.indptr].astype(np.int32)
    values = matrix.data[is_kept].astype(np.float32)
    return sparse.csr_array((values, columns[is_kept], starts), (matrix.shape[0], len(kept)))


def squares_of(block: FeatureMatrix) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", block, block) if is_dense(block) else block.power(2).sum(axis=1))


def unit(block: FeatureMatrix) -> FeatureMatrix:
    """Each row scaled to length 1. A row of zeros stays so."""
    scale = (1 / np.maximum(np.sqrt(squares_of(block)), 1e-9)).astype(np.float32)
    if is_dense(block):
        return block.astype(np.float32, copy=False) * scale[:, None]
    values = block.data * np.repeat(scale, np.diff(block.indptr))
    return sparse.csr_array((values, block.indices, block.indptr), block.shape)
