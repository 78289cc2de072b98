"""A SciPy sparse matrix as a column, with a vector for each row."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.lazy import LazyColumn
from all_labeller.errors import UsageError

_BLOCK = 8192


class SparseRows(LazyColumn):
    """Each cell is a row's entries, as `{"indices": [...], "values": [...]}`."""

    ndim = 2

    def __init__(self, matrix: Any) -> None:
        from scipy.sparse import csr_array

        if matrix.ndim != 2 or matrix.dtype.kind not in "biuf":
            raise UsageError("A sparse matrix must have two dimensions, and hold real numbers.")
        self.matrix = csr_array(matrix)
        if not (self.matrix.has_canonical_format and self.matrix.data.all()):
            # Equal rows must be stored alike to be found as twins. The user's own matrix is left as it is.
            self.matrix = self.matrix.copy()
            self.matrix.sum_duplicates()
            self.matrix.eliminate_zeros()

    @classmethod
    def stacked(cls, parts: Sequence["SparseRows"]) -> "SparseRows":
        from scipy.sparse import vstack

        if len({part.shape[1] for part in parts}) > 1:
            raise UsageError("Sparse matrices can be joined only if they all have as many columns.")
        return cls(vstack([part.matrix for part in parts]))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), int(self.matrix.shape[1])

    def take(self, rows: NDArray[np.intp]) -> "SparseRows":
        return SparseRows(self.matrix[rows])

    def cells(self, rows: NDArray[np.intp]) -> list[dict[str, list[Any]]]:
        some = self.matrix[rows]
        indices, values = some.indices.tolist(), some.data.tolist()
        spans = pairwise(some.indptr.tolist())
        return [{"indices": indices[start:end], "values": values[start:end]} for start, end in spans]

    def as_bytes(self) -> Iterator[bytes]:
        """Each row's entries, which are the same whatever types the matrix stores them in."""
        for first in range(0, len(self), _BLOCK):
            block = self.matrix[first : first + _BLOCK]
            entries = np.column_stack([block.indices, block.data.astype(np.float64)]).tobytes()
            yield from (entries[16 * start : 16 * end] for start, end in pairwise(block.indptr.tolist()))

    def __len__(self) -> int:
        return int(self.matrix.shape[0])
