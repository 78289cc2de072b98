"""Compares the rows of a wide sparse matrix by their directions, without making them dense."""

from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.data.sparse import SparseRows
from all_labeller.errors import UsageError
from all_labeller.similarity.features import Block, FeatureMatrix, in_columns, unit


@dataclass(eq=False)
class SparseVectors:
    """One view takes the rows as they are. The other damps large counts, and favours rare columns."""

    _field: str
    _width: int = field(init=False)
    _kept: Rows = field(init=False)
    _rarity: Floats = field(init=False)

    @property
    def blocks(self) -> list[Block]:
        return [Block(self._field, 0.5), Block(self._field, 0.5)]

    def fit(self, sample: Pool) -> list[FeatureMatrix]:
        matrix = self._matrix(sample)
        self._width = matrix.shape[1]
        columns, rows_with = np.unique(matrix.indices, return_counts=True)
        shared = rows_with > 1  # a column of one row links it to nothing
        self._kept = columns[shared]
        self._rarity = (1 + np.log((1 + len(sample)) / (1 + rows_with[shared]))).astype(np.float32)
        return self.encode(sample)

    def encode(self, pool: Pool) -> list[FeatureMatrix]:
        matrix = self._matrix(pool)
        if matrix.shape[1] != self._width:
            raise UsageError(
                f"The vectors in {self._field!r} have {matrix.shape[1]} numbers, not {self._width}."
            )
        plain = in_columns(matrix, self._kept)
        weighted = plain.copy()
        weighted.data = np.sign(plain.data) * np.sqrt(np.abs(plain.data)) * self._rarity[plain.indices]
        # A row of zeros would be near to everything, so such rows get a column of their own.
        empty = sparse.csr_array((np.diff(plain.indptr) == 0).astype(np.float32)[:, None])
        return [sparse.hstack([unit(block), empty], format="csr") for block in (plain, weighted)]

    def _matrix(self, pool: Pool) -> FeatureMatrix:
        column = pool.columns[self._field]
        if isinstance(column, np.ndarray) and column.ndim == 2:
            column = SparseRows(column)
        if not isinstance(column, SparseRows):
            raise UsageError(f"The field {self._field!r} must be a sparse matrix or a 2-D array.")
        return column.matrix
