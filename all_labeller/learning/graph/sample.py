"""The rows that the default method holds. However large the pool, they are a bounded sample."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.learning.graph.flow import NEIGHBOURHOOD, Flow, flow_block
from all_labeller.similarity.features import Features
from all_labeller.similarity.space import Space

_PAGE = 250
_ROWS_AN_ANSWER, _FEWEST_AN_ANSWER, _TOKENS_AN_ANSWER = 10, 1.25, 150
_EMBEDDED_AT_ONCE = 32


class WorkingSample:
    """The graph is of the first shuffled rows. Questions come from a window that starts there, and moves on
    through the other unlabelled rows as the answers come.
    """

    def __init__(
        self, pool: Pool, order: Rows, unlabelled: int, size: int, space: Space, tokens: float, seed: int
    ) -> None:
        self.pool, self.space, self.rows = pool, space, order[:size]
        views = space.fit(pool.take(self.rows))
        self._flows = [Flow(space, space.shares_in(group), views, seed) for group in space.groups]
        self.features = Features(views.blocks + [block for flow in self._flows for block in flow.blocks])
        self._order, self._embedded = order, len(self.rows)
        self.places = np.full(len(pool), -1)  # of each row in the sample
        self.places[self.rows] = np.arange(len(self.rows))
        self._pages = [order[at : min(at + _PAGE, unlabelled)] for at in range(0, unlabelled, _PAGE)]
        self._pace = np.clip(_TOKENS_AN_ANSWER / max(tokens, 1), _FEWEST_AN_ANSWER, _ROWS_AN_ANSWER)
        self._page = lru_cache(size // _PAGE + 1)(lambda page: self.features_of(self._pages[page]))

    def window(self, answers: int) -> tuple[Rows, Features]:
        """The candidates when the window has been moving for this many answers."""
        first, count = int(self._pace * max(answers, 0)) // _PAGE, len(self.rows) // _PAGE
        if not first or (self.places[np.concatenate([self.rows, *self._pages[-1:]])] >= 0).all():
            return self.rows, self.features
        pages = [page % len(self._pages) for page in range(first, first + count)]
        rows = np.concatenate([self._pages[page] for page in pages])
        return rows, Features.stacked([self._page(page) for page in pages])

    def features_of(self, rows: Rows) -> Features:
        return self._gathered(rows, self.features, self._encoded)

    def views_of(self, rows: Rows) -> Features:
        """The features without those of the graph."""
        return self._gathered(
            rows, Features(self.features.blocks[: len(self.space.blocks)]), self.space.encode
        )

    def _encoded(self, pool: Pool) -> Features:
        views = self.space.encode(pool)
        return Features(views.blocks + [block for flow in self._flows for block in flow.extend(views)])

    def _gathered(self, rows: Rows, held: Features, encode: Callable[[Pool], Features]) -> Features:
        places = self.places[rows]
        if (outside := places < 0).any():
            both = Features.stacked([held[places[~outside]], encode(self.pool.take(rows[outside]))])
            return both[np.argsort(np.argsort(outside, kind="stable"))]
        return held[places]

    def likeness(self, rows: Features, others: Features) -> Floats:
        """How well one row stands for another, whatever the classes turn out to be."""
        neighbourhood = flow_block(self.space, 0, NEIGHBOURHOOD)
        shares = self.space.shares_in(self.space.groups[0])
        near = np.maximum(1 - self.space.distances(rows, others, shares) / 2, 0)
        return np.asarray(near + np.maximum(rows.dot(neighbourhood, others), 0))

    def embed_ahead(self, enough: Callable[[], bool]) -> None:
        """Fill the cache with the embeddings that the window, and the labels at the end, will need."""
        while self.space.meanings and self._embedded < len(self._order) and not enough():
            some = self.pool.take(self._order[self._embedded : self._embedded + _EMBEDDED_AT_ONCE])
            for meaning in self.space.meanings.values():
                meaning.encoder.embed(meaning.read(some))
            self._embedded += len(some)
