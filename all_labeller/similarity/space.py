"""All of a pool's views together."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.pool import Floats, Pool
from all_labeller.similarity.columns import ColumnLayout, Columns
from all_labeller.similarity.features import Block, Features, Featurizer
from all_labeller.similarity.meaning import Meaning
from all_labeller.similarity.terms import Terms


@dataclass(eq=False)
class Space:
    """As a `View`, it is the fixed blend of its views: the one that holds before there are answers."""

    _featurizers: list[Featurizer]
    groups: list[str] = field(init=False)  # the first counts most until the answers say otherwise

    def __post_init__(self) -> None:
        self.groups = list(dict.fromkeys(block.group for part in self._featurizers for block in part.blocks))
        # Columns come first, where the kernel looks for them.
        self._featurizers = sorted(self._featurizers, key=lambda part: not isinstance(part, Columns))

    @cached_property
    def blocks(self) -> list[Block]:
        return [block for featurizer in self._featurizers for block in featurizer.blocks]

    @cached_property
    def shares(self) -> Floats:
        shares = np.array([block.share for block in self.blocks], np.float32)
        return np.asarray(shares / shares.sum())

    @cached_property
    def meanings(self) -> dict[int, Meaning]:
        """By the place of each one's first block."""
        return {
            sum(len(earlier.blocks) for earlier in self._featurizers[:place]): featurizer
            for place, featurizer in enumerate(self._featurizers)
            if isinstance(featurizer, Meaning)
        }

    @property
    def layout(self) -> ColumnLayout | None:
        first = self._featurizers[0]
        return first.layout if isinstance(first, Columns) else None

    def fit(self, sample: Pool) -> Features:
        return Features([block for featurizer in self._featurizers for block in featurizer.fit(sample)])

    def encode(self, pool: Pool) -> Features:
        return Features([block for featurizer in self._featurizers for block in featurizer.encode(pool)])

    def shares_in(self, group: str) -> Floats:
        """The blocks' shares if only this group counted."""
        shares = self.shares * [block.group == group for block in self.blocks]
        return np.asarray(shares / shares.sum(), np.float32)

    def distances(self, rows: Features, others: Features, shares: Floats | None = None) -> Floats:
        """Squared. Two rows that have nothing to do with each other are about 2 apart."""
        shares = self.shares if shares is None else shares
        distances = self._lengths(rows, shares)[:, None] + self._lengths(others, shares)
        for block in np.flatnonzero(shares).tolist():
            dots = rows.dot(block, others)
            dots *= -2 * shares[block]
            distances += dots
        return distances

    def compare(self, rows: Features, others: Features) -> Floats:
        return np.asarray(np.exp(-2 * self.distances(rows, others)))

    @cached_property
    def _of_length_one(self) -> NDArray[np.bool_]:
        return np.array(
            [[isinstance(part, Terms | Meaning)] for part in self._featurizers for _ in part.blocks]
        )

    def _lengths(self, rows: Features, shares: Floats) -> Floats:
        """An empty text counts as unlike all others. As a row of zeros, it would be near to everything."""
        squares = rows.squares[: len(shares)]
        return shares @ np.where((squares == 0) & self._of_length_one, np.float32(1), squares)
