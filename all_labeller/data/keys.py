"""A row is known by what it says, not by where it stands: so twins are found, and answers survive a re-sort.

Journals store these keys. Changing how they are made needs a new journal version.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Column, Pool, Rows

Keys: TypeAlias = NDArray[np.uint64]

_BLOCK = 8192


def row_keys(pool: Pool, fields: Sequence[str]) -> Keys:
    """A 64-bit hash of each row's values in these fields, whatever their order and their white space."""
    keys = np.zeros(len(pool), np.uint64)
    for name in filter(None, map(pool.field, fields)):
        seed = text_key(name.strip().casefold())
        keys += np.fromiter(_cell_keys(pool.columns[name], seed), np.uint64, len(pool))
    return keys


def text_key(text: str, seed: int = 0) -> int:
    return xxh3_64_intdigest(text.encode("utf-8", "surrogatepass"), seed)


def scrambled(keys: Keys, seed: int) -> Keys:
    """Other keys for each seed (SplitMix64's mixer): sorting by them shuffles rows whatever their order."""
    mixed = keys + np.uint64(text_key(str(seed)))
    mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.asarray(mixed ^ (mixed >> np.uint64(31)))


def find(wanted: Keys, ascending: Keys) -> Rows:
    """Where each wanted key stands among the ascending ones, or -1."""
    if not len(ascending):
        return np.full(len(wanted), -1)
    places = np.minimum(np.searchsorted(ascending, wanted), len(ascending) - 1)
    return np.where(ascending[places] == wanted, places, -1)


class Twins:
    """A pool's rows grouped by content. The first row of a group stands for all of it."""

    def __init__(self, pool: Pool, fields: Sequence[str]) -> None:
        self._pool, self.fields = pool, list(fields)
        self.keys = row_keys(pool, fields)
        self._distinct, self.firsts, group = np.unique(self.keys, return_index=True, return_inverse=True)
        self.first_of: Rows = self.firsts[group]

    def by(self, fields: Sequence[str]) -> "Twins":
        return self if list(fields) == self.fields else Twins(self._pool, fields)

    def name(self, row: int) -> str:
        return f"{int(self.keys[row]):016x}"

    def row(self, name: str) -> int | None:
        place = find(np.array([int(name, 16)], np.uint64), self._distinct)[0]
        return None if place < 0 else int(self.firsts[place])

    def shuffled(self, rows: Rows, seed: int) -> Rows:
        return rows[np.argsort(scrambled(self.keys[rows], seed), kind="stable")]


def _cell_keys(column: Column, seed: int) -> Iterable[int]:
    if isinstance(column, np.ndarray) and column.ndim > 1:
        for start in range(0, len(column), _BLOCK):
            for vector in np.ascontiguousarray(column[start : start + _BLOCK]):
                yield xxh3_64_intdigest(vector.data, seed)
        return
    seen: dict[str, int] = {"": 0}  # a blank adds nothing, so a new empty field changes no key
    for cell in column:
        text = cell if type(cell) is str else _spelled(cell)
        if (key := seen.get(text)) is None:
            words = " ".join(text.split())
            key = text_key(words, seed) if words else 0
            if len(seen) < _BLOCK:
                seen[text] = key
        yield key


def _spelled(cell: Any) -> str:
    if isinstance(cell, Mapping):
        return " \0 ".join(sorted(f"{name} \0 {_spelled(value)}" for name, value in cell.items()))
    if isinstance(cell, set | frozenset):
        cell = sorted(map(_spelled, cell))
    if isinstance(cell, list | tuple | np.ndarray):
        return " \0 ".join(map(_spelled, cell))
    if isinstance(cell, float | np.floating) and float(cell).is_integer():
        cell = int(cell)  # one missing value turns a frame's whole numbers into floats
    return "" if is_blank(cell) else str(cell)
