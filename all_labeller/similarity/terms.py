"""TF-IDF views: of words, phrases, runs of letters, and the entries of a list.

Terms are hashed with numpy. That is many times quicker than scikit-learn's vectorizers, and so is the import.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from all_labeller.data.keys import Keys, text_key
from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.similarity.features import Block, FeatureMatrix, in_columns, unit

# Gives every term of some values as a hash, with the number of the value that it is in.
Splitter: TypeAlias = Callable[[Sequence[Any]], tuple[Keys, Rows]]

_BITS = 21
_ODD = np.uint64(0x9E3779B97F4A7C15)
_ROWS_AT_ONCE, _FEW_TERMS = 500, 10_000
_MAX_WORD_CHARS, _MAX_LETTERS = 20_000, 1000
# Thai, Lao, Burmese, Khmer, Japanese and Chinese put no spaces between words, so each character is a term.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{UNSPACED}]|(?:[^\W{UNSPACED}]|[\u0300-\u036f\u0900-\u0dff]){{2,}}")
_TOKEN = re.compile(rf"{_WORD.pattern}|\S")
_AFTER_THE_NAME = re.compile(r" (?:with|in|on) |[(,]", re.IGNORECASE)


@dataclass(eq=False)
class Terms:
    block: Block
    read: Callable[[Pool], Sequence[Any]]
    split: Splitter
    _kept: Rows = field(init=False)
    _rarity: Floats = field(init=False)

    @property
    def blocks(self) -> list[Block]:
        return [self.block]

    def fit(self, sample: Pool) -> list[FeatureMatrix]:
        counts = self._counts(sample)
        rows_with = np.bincount(counts.indices, minlength=counts.shape[1])
        self._kept = np.flatnonzero(rows_with > 1)  # a term of one row links it to nothing
        self._rarity = (1 + np.log((1 + len(sample)) / (1 + rows_with[self._kept]))).astype(np.float32)
        return [self._weighted(counts)]

    def encode(self, pool: Pool) -> list[FeatureMatrix]:
        return [self._weighted(self._counts(pool))]

    def _counts(self, pool: Pool) -> FeatureMatrix:
        values, parts = self.read(pool), []
        for start in range(0, len(values), _ROWS_AT_ONCE):
            some = values[start : start + _ROWS_AT_ONCE]
            hashes, rows = self.split(some)
            buckets = ((hashes * _ODD) >> np.uint64(64 - _BITS)).astype(np.int32)
            cells, counts = np.unique((rows.astype(np.int32) << _BITS) | buckets, return_counts=True)
            starts = np.searchsorted(cells, np.arange(len(some) + 1) << _BITS).astype(np.int32)
            entries = counts.astype(np.float32), cells & ((1 << _BITS) - 1), starts
            parts.append(sparse.csr_array(entries, (len(some), 1 << _BITS)))
        return sparse.vstack(parts, format="csr")

    def _weighted(self, counts: FeatureMatrix) -> FeatureMatrix:
        kept = in_columns(counts, self._kept) if counts.nnz < _FEW_TERMS else counts[:, self._kept]
        kept.data = (1 + np.log(kept.data)) * self._rarity[kept.indices]
        return unit(kept)


def entries(lists: Sequence[Sequence[str]]) -> tuple[Keys, Rows]:
    terms = list(chain.from_iterable(lists))
    keys = {term: text_key(term) for term in set(terms)}
    rows = np.repeat(np.arange(len(lists)), [len(terms) for terms in lists])
    return np.fromiter(map(keys.__getitem__, terms), np.uint64, len(terms)), rows


def words_in(text: str) -> list[str]:
    return _WORD.findall(text[:_MAX_WORD_CHARS].casefold())


def words(texts: Sequence[str]) -> tuple[Keys, Rows]:
    return entries([words_in(text) for text in texts])


def phrases(texts: Sequence[str]) -> tuple[Keys, Rows]:
    """Words and pairs of words, with the punctuation and the start of the text: they show form, not topic."""
    return _runs(*entries([["", *_TOKEN.findall(text[:_MAX_WORD_CHARS].casefold())] for text in texts]), 1, 2)


def heads(titles: Sequence[str]) -> tuple[Keys, Rows]:
    """What a title says that the thing is: a soup, in "Leek Soups with Cream"."""
    names = (words_in(_AFTER_THE_NAME.split(title, maxsplit=1)[0]) for title in titles)
    return entries([[word.removesuffix("s") for word in name[-1:]] for name in names])


def letters(texts: Sequence[str]) -> tuple[Keys, Rows]:
    """Runs of 3 to 5 characters. They see through misspellings, endings and compound words."""
    spaced = [f" {' '.join(text[:_MAX_LETTERS].casefold().split())} " for text in texts]
    codes = np.frombuffer("".join(spaced).encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.uint64)
    return _runs(codes, np.repeat(np.arange(len(spaced)), [len(text) for text in spaced]), 3, 5)


def _runs(hashes: Keys, rows: Rows, shortest: int, longest: int) -> tuple[Keys, Rows]:
    found, owners, run = [], [], hashes
    for length in range(1, longest + 1):
        if length > 1:
            run = run[:-1] * _ODD + hashes[length - 1 :]
        if length >= shortest:
            within_a_row = rows[: len(run)] == rows[length - 1 :]
            found.append(run[within_a_row])
            owners.append(rows[: len(run)][within_a_row])
    return np.concatenate(found), np.concatenate(owners)
