"""Finds rows by a few words: those that hold the words, and those that mean the same."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from math import ceil

import numpy as np

from all_labeller.data.kinds import Evidence
from all_labeller.data.pool import Floats, Pool, Rows, take
from all_labeller.data.values import as_text
from all_labeller.options import Options
from all_labeller.similarity.choice import Views, choose_views
from all_labeller.similarity.meaning import Meaning

_ROWS_AT_ONCE, _MOST_ROWS = 5000, 10_000
_WORK_AT_ONCE = 2e11  # operations
_RELATED = 0.2  # the least similarity of meaning that counts as a match


class Search:
    """By meaning, it reaches the rows that the quickest encoder has read, or can read in a moment."""

    def __init__(
        self, pool: Pool, order: Rows, fields: Sequence[str], evidence: Evidence, options: Options
    ) -> None:
        self._pool, self._order, self._fields = pool, order, fields
        self._read = read = evidence.read(pool)
        self._views = choose_views(read, order, evidence, options) if options.similarity is None else None
        self._embedded: Rows = order[:0]
        self._meanings: list[tuple[Meaning, Floats]] = []

    def find(self, query: str, rows: Rows, n: int) -> list[int]:
        """The two sorts of match take turns, so that neither crowds out the other."""
        if not query.strip():
            return []
        turns = zip_longest(
            _by_words(self._pool, rows, self._fields, query, n), self._by_meaning(query, rows, n)
        )
        return list(islice(dict.fromkeys(row for row in chain.from_iterable(turns) if row is not None), n))

    def _by_meaning(self, query: str, rows: Rows, n: int) -> list[int]:
        if not (self._views and self._views.text_work):
            return []
        self._catch_up(self._views)
        likeness = np.max([vectors @ meaning.of_names([query])[0] for meaning, vectors in self._meanings], 0)
        places = np.flatnonzero(np.isin(self._embedded, rows) & (likeness > _RELATED))
        return list(map(int, self._embedded[places[np.argsort(-likeness[places], kind="stable")[:n]]]))

    def _catch_up(self, views: Views) -> None:
        encoder, work = next(iter(views.text_work.items()))
        meanings = views.meanings([encoder])
        rows = self._order[: views.sample_size(len(self._order), _MOST_ROWS)]
        if len(rows) == len(self._embedded):
            return
        sample = self._read.take(rows)
        is_read = np.all([encoder.has_embedded(meaning.read(sample)) for meaning in meanings], axis=0)
        is_read[: ceil(_WORK_AT_ONCE / work)] = True
        if len(rows := rows[is_read]) > len(self._embedded):
            self._meanings = [(meaning, meaning.fit(self._read.take(rows))[0]) for meaning in meanings]
            self._embedded = rows


def _by_words(pool: Pool, rows: Rows, fields: Sequence[str], query: str, n: int) -> list[int]:
    """Rows that hold every word, the shortest first: they are most about it."""
    words, found = query.casefold().split(), []
    columns = [pool.columns[name] for name in fields if getattr(pool.columns[name], "ndim", 1) == 1]
    for start in range(0, len(rows) if columns else 0, _ROWS_AT_ONCE):
        some = rows[start : start + _ROWS_AT_ONCE]
        for row, *cells in zip(some.tolist(), *(take(column, some) for column in columns), strict=True):
            text = " ".join(map(as_text, cells)).casefold()
            if all(word in text for word in words):
                found.append((len(text), row))
        if len(found) >= n:
            break
    return [row for _, row in sorted(found)[:n]]
