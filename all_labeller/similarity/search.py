"""Finds rows by a few words: those that hold the words, and those that mean the same."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest

import numpy as np

from all_labeller.data.kinds import Evidence
from all_labeller.data.pool import Pool, Rows, take
from all_labeller.data.values import as_text
from all_labeller.options import Options
from all_labeller.similarity.choice import chosen_space, sample_size

_ROWS_AT_ONCE = 5000
_RELATED = 0.2  # the least similarity of meaning that counts as a match


class Search:
    """By meaning it reaches the rows that are embedded before the first question, so it does not wait."""

    def __init__(
        self, pool: Pool, order: Rows, fields: Sequence[str], evidence: Evidence, options: Options
    ) -> None:
        self._pool, self._fields = pool, fields
        space = chosen_space(pool, order, evidence, options) if options.similarity is None else None
        self._meanings = list(space.meanings.values()) if space else []
        self._embedded = order[: sample_size(pool, order, self._meanings)[0] if self._meanings else 0]
        self._vectors = [meaning.fit(pool.take(self._embedded))[0] for meaning in self._meanings]

    def find(self, query: str, rows: Rows, n: int) -> list[int]:
        """The two sorts of match take turns, so that neither crowds out the other."""
        if not query.strip():
            return []
        turns = zip_longest(
            _by_words(self._pool, rows, self._fields, query, n), self._by_meaning(query, rows, n)
        )
        return list(islice(dict.fromkeys(row for row in chain.from_iterable(turns) if row is not None), n))

    def _by_meaning(self, query: str, rows: Rows, n: int) -> list[int]:
        if not self._meanings:
            return []
        views = zip(self._vectors, self._meanings, strict=True)
        likeness = np.max([vectors @ meaning.of_names([query])[0] for vectors, meaning in views], axis=0)
        places = np.flatnonzero(np.isin(self._embedded, rows) & (likeness > _RELATED))
        return list(map(int, self._embedded[places[np.argsort(-likeness[places], kind="stable")[:n]]]))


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
