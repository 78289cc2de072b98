"""A column that is not held as a list of cells, and is quick only when many rows are taken at once."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_BLOCK = 8192


class LazyColumn(Sequence[Any]):
    @abstractmethod
    def take(self, rows: NDArray[np.intp]) -> Sequence[Any] | NDArray[Any]:
        """A column of these rows alone."""

    def cells(self, rows: NDArray[np.intp]) -> Sequence[Any] | NDArray[Any]:
        """The values in these rows, which must not be lazy in their turn."""
        return self.take(rows)

    def __getitem__(self, index: Any) -> Any:
        rows = range(len(self))[index]
        if isinstance(rows, range):
            return self.take(np.arange(rows.start, rows.stop, rows.step))
        return self.cells(np.array([rows]))[0]

    def __iter__(self) -> Iterator[Any]:
        for start in range(0, len(self), _BLOCK):
            yield from self.cells(np.arange(start, min(start + _BLOCK, len(self))))
