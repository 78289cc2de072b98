"""Scores some rows from the cases, by kernel ridge regression in which the average row scores 0."""

from collections.abc import Callable, Collection
from copy import copy
from functools import cached_property
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from scipy import linalg

from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.progress import track
from all_labeller.similarity.choice import Views
from all_labeller.similarity.encoders.encoder import Encoder
from all_labeller.similarity.features import Features
from all_labeller.similarity.space import Space
from all_labeller.similarity.terms import Terms, words

_FITTED, _ROWS_AT_ONCE, _CELLS_AT_ONCE = 20_000, 5000, 1_000_000
_MOST_CELLS, _FEWEST_CASES, _MOST_CASES = 50_000_000, 100, 1000
_REFERENCES = 256  # rows that stand for the pool
_SHARPNESS = 0.75
_FIND_NOISE, _MISS_NOISE = 0.7, 0.5
# A miss scores lower while there are few finds, so that an odd first find does not hold the search for long.
_MISS_SCORE, _EARLY_MISS_SCORE = -0.1, -0.2
_RELATED = 0.2  # the least similarity of meaning to a name that counts


def room_for(rows: int) -> int:
    """How many cases can be learned from, when the likeness of each to so many rows is kept."""
    return min(max(_MOST_CELLS // rows, _FEWEST_CASES), _MOST_CASES)


class Ranker:
    def __init__(self, pool: Pool, rows: Rows, views: Views, encoders: Collection[Encoder[str]]) -> None:
        self._pool, self._size = pool, len(rows)
        self._plain, self._meanings = views.plain(), views.meanings(encoders)
        self._space = Space([*self._plain, *self._meanings])
        parts = [self._space.fit(pool.take(rows[:_FITTED]))]
        for start in track(range(_FITTED, len(rows), _ROWS_AT_ONCE), "Comparing the rows"):
            parts.append(self._space.encode(pool.take(rows[start : start + _ROWS_AT_ONCE])))
        self._features = Features.stacked(parts)
        self._places = np.full(len(pool), -1)
        self._places[rows] = np.arange(len(rows))
        self._lock = Lock()
        self._forget()

    def scores(self, cases: Rows, is_found: NDArray[np.bool_]) -> Floats:
        """A miss is only a little below the average row, so the unread rows do most of what misses would.

        Misses are many and lie close to the finds, so together they weigh only about as much as the finds.
        """
        if not len(cases):
            return np.zeros(self._size, np.float32)
        finds = max(is_found.sum(), 1)
        noise = np.where(is_found, _FIND_NOISE, _MISS_NOISE * max((~is_found).sum() / finds, 1))
        targets = np.where(is_found, 1, _MISS_SCORE + _EARLY_MISS_SCORE / finds).astype(np.float32)
        with self._lock:
            slots = self._slots_of(cases)
            places, usual = self._places[cases], self._usual
            mean = usual[: min(self._size, _REFERENCES)].mean()
            among = self._likeness[np.ix_(slots, places)] + (mean - usual[places]) - usual[places, None]
            among[np.diag_indices(len(cases))] += noise * max(1 - mean, 0.01)
            factor = linalg.cho_factor(among.T, overwrite_a=True, check_finite=False)
            weights = np.zeros(slots.max() + 1, np.float32)
            weights[slots] = linalg.cho_solve(factor, targets, check_finite=False)
            return np.asarray(weights @ self._likeness[: len(weights)] - weights.sum() * usual)[: self._size]

    def matches(self, name: str) -> Floats:
        """How well each row goes with a name, by its words and by its meaning; 0 if it does not."""
        found, blocks = np.zeros(self._size, np.float32), self._features[: self._size].blocks
        for part in self._plain:
            if isinstance(part, Terms) and part.split is words:
                query = copy(part)
                query.read = lambda _: [name.replace("_", " ")]
                place = next(at for at, block in enumerate(self._space.blocks) if block is part.block)
                found += blocks[place] @ query.encode(self._pool.take([0]))[0].toarray()[0]
        for place, meaning in self._space.meanings.items():
            found += np.maximum(blocks[place] @ meaning.of_names([name])[0] - _RELATED, 0)
        return found

    def prepare(self, cases: Rows, enough: Callable[[], bool]) -> None:
        step = max(_CELLS_AT_ONCE // self._size, 1)
        for end in range(step, len(cases) + step, step):
            with self._lock:
                if enough():
                    return
                self._slots_of(cases[:end])

    def _forget(self) -> None:
        self._likeness = np.zeros((room_for(self._size), len(self._features)), np.float32)
        self._slots: dict[int, int] = {}  # for each row whose likeness is kept
        self.__dict__.pop("_usual", None)

    def _slots_of(self, cases: Rows) -> Rows:
        if len(outside := cases[self._places[cases] < 0]):  # given, or found by a search, in an early phase
            self._places[outside] = len(self._features) + np.arange(len(outside))
            self._features = Features.stacked([self._features, self._space.encode(self._pool.take(outside))])
            self._forget()
        wanted = cases.tolist()
        if new := [row for row in wanted if row not in self._slots]:
            if len(self._slots) + len(new) > len(self._likeness):
                self._slots = {row: self._slots[row] for row in wanted if row in self._slots}
            free = np.setdiff1d(np.arange(len(self._likeness)), list(self._slots.values()))[: len(new)]
            for some in self._in_parts(len(new)):
                self._likeness[free[some]] = self._likeness_of(self._places[new][some])
            self._slots |= dict(zip(new, free.tolist(), strict=True))
        return np.array([self._slots[row] for row in wanted], np.intp)

    @cached_property
    def _usual(self) -> Floats:
        """Each row's mean likeness to the pool."""
        references = np.arange(min(self._size, _REFERENCES))
        total = sum(
            self._likeness_of(references[some]).sum(axis=0) for some in self._in_parts(len(references))
        )
        return np.asarray(total / np.float32(len(references)))

    def _likeness_of(self, places: Rows) -> Floats:
        distances = self._space.distances(self._features[places], self._features)
        distances[np.arange(len(places)), places] = 0
        return np.asarray(np.exp(-_SHARPNESS * np.maximum(distances, 0)))

    def _in_parts(self, count: int) -> list[slice]:
        step = max(_CELLS_AT_ONCE // self._size, 16)
        return [slice(start, start + step) for start in range(0, count, step)]
