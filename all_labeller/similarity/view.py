"""The one shape that every way of comparing rows has."""

from typing import Any, Protocol

from all_labeller.data.pool import Floats, Pool


class View(Protocol):
    """One way to compare rows. It can be pickled, so that it can label rows elsewhere."""

    def encode(self, pool: Pool) -> Any:
        """The rows in the form that `compare` needs. Indexing it by an array of rows selects those rows."""

    def compare(self, rows: Any, others: Any) -> Floats:
        """The similarity of each encoded row (down) to each of the others (across), as float32."""
