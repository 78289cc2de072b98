"""The rows that the default method holds. However large the pool, they are a bounded sample."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.learning.graph.flow import NEIGHBOURHOOD, Flow
from all_labeller.similarity.choice import SAMPLE_ROWS, Fitted
from all_labeller.similarity.features import Features

_PAGE = 250
_STILL = 200  # answers before the window starts to move
_ROWS_AN_ANSWER, _FEWEST_AN_ANSWER, _TOKENS_AN_ANSWER = 10, 1.25, 150
_EMBEDDED_AT_ONCE = 32


class WorkingSample:
    """The graph is of the first shuffled rows. Questions come from a window that starts there, and moves on
    through the other unlabelled rows as the answers come.
    """

    def __init__(self, pool: Pool, order: Rows, unlabelled: int, fitted: Fitted, seed: int) -> None:
        self.pool, self.space, self.rows = pool, fitted.space, fitted.rows
        self._flow = Flow(fitted.space, fitted.features, seed)
        self.features = self._flow.features
        self._order, self._embedded = order, len(self.rows)
        self._places = np.full(len(pool), -1)
        self._places[self.rows] = np.arange(len(self.rows))
        self._pages = [order[at : min(at + _PAGE, unlabelled)] for at in range(0, unlabelled, _PAGE)]
        self._pace = np.clip(_TOKENS_AN_ANSWER / max(fitted.tokens, 1), _FEWEST_AN_ANSWER, _ROWS_AN_ANSWER)
        self._page = lru_cache(SAMPLE_ROWS // _PAGE)(lambda page: self.features_of(self._pages[page]))

    def window(self, answers: int) -> tuple[Rows, Features]:
        first, count = int(self._pace * max(answers - _STILL, 0)) // _PAGE, len(self.rows) // _PAGE
        if not first or (self._places[np.concatenate([self.rows, *self._pages[-1:]])] >= 0).all():
            return self.rows, self.features
        pages = [page % len(self._pages) for page in range(first, first + count)]
        rows = np.concatenate([self._pages[page] for page in pages])
        return rows, Features.stacked([self._page(page) for page in pages])

    def features_of(self, rows: Rows) -> Features:
        return self._gathered(rows, self.features, lambda pool: self._flow.extend(self.space.encode(pool)))

    def views_of(self, rows: Rows) -> Features:
        """The features without those of the graph."""
        return self._gathered(
            rows, Features(self.features.blocks[: len(self.space.blocks)]), self.space.encode
        )

    def _gathered(self, rows: Rows, held: Features, encode: Callable[[Pool], Features]) -> Features:
        places = self._places[rows]
        if (outside := places < 0).any():
            both = Features.stacked([held[places[~outside]], encode(self.pool.take(rows[outside]))])
            return both[np.argsort(np.argsort(outside, kind="stable"))]
        return held[places]

    def likeness(self, rows: Features, others: Features) -> Floats:
        """How well one row stands for another, whatever the classes turn out to be."""
        neighbourhood = len(self.space.blocks) + NEIGHBOURHOOD
        near = np.maximum(1 - self.space.distances(rows, others) / 2, 0)
        return np.asarray(near + np.maximum(rows.dot(neighbourhood, others), 0))

    def embed_ahead(self, enough: Callable[[], bool]) -> None:
        """Fill the cache with the embeddings that the window, and the labels at the end, will need."""
        while self.space.meanings and self._embedded < len(self._order) and not enough():
            some = self.pool.take(self._order[self._embedded : self._embedded + _EMBEDDED_AT_ONCE])
            for meaning in self.space.meanings.values():
                meaning.encoder.embed(meaning.read(some))
            self._embedded += len(some)
