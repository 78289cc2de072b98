"""The similarity matrix of Hu et al.: it grows by one column an answer."""

from typing import Any

import numpy as np

from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.similarity.view import View

MAX_COLUMNS = 5000


class SimilarityMatrix:
    """Similarities of the held rows to the cases. No pair is computed twice, even across an undo."""

    def __init__(self, pool: Pool, rows: Rows, view: View, encoded: Any) -> None:
        self.pool, self.rows, self.view = pool, rows, view
        self.encoded = encoded
        self.places = {row: place for place, row in enumerate(rows.tolist())}
        self._columns: dict[int, Floats] = {}

    def column(self, row: int) -> Floats:
        """The held rows' similarities to this one. Its own is minus infinity, to keep it from voting."""
        if row not in self._columns:
            column = np.full(len(self.rows), -np.inf, np.float32)
            missing = np.ones(len(self.rows), bool)
            if (own := self.places.get(row)) is not None:
                missing[own] = False
                for other, known in self._columns.items():
                    if (place := self.places.get(other)) is not None:
                        column[place], missing[place] = known[own], False
            if missing.any():
                places = np.flatnonzero(missing)
                column[places] = self.view.compare(self.encoded[places], self.encode(np.array([row])))[:, 0]
            if len(self._columns) == MAX_COLUMNS:
                del self._columns[next(iter(self._columns))]
            self._columns[row] = column
        return self._columns[row]

    def between(self, rows: Rows, others: Rows) -> Floats:
        places = [self.places.get(row, -1) for row in rows.tolist()]
        if -1 in places or not all(other in self._columns for other in others.tolist()):
            return self.view.compare(self.encode(rows), self.encode(others))
        found = np.array([self._columns[other][places] for other in others.tolist()], np.float32)
        return found.reshape(len(others), len(rows)).T

    def encode(self, rows: Rows) -> Any:
        places = np.array([self.places.get(row, -1) for row in rows.tolist()], np.intp)
        return self.encoded[places] if (places >= 0).all() else self.view.encode(self.pool.take(rows))
