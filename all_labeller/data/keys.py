"""A row is known by what it says, not by where it stands: so twins are found, and answers survive a re-sort.

Journals store these keys. Changing how they are made needs a new journal version.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from all_labeller.data.labels import is_blank
from all_labeller.data.picture_cells import digests, has_pictures
from all_labeller.data.pool import Column, Pool, Rows
from all_labeller.data.sparse import SparseRows

Keys: TypeAlias = NDArray[np.uint64]

_BLOCK = 8192


def row_keys(pool: Pool, fields: Sequence[str]) -> Keys:
    """A 64-bit hash of each row's values in these fields, whatever their order and their white space."""
    keys = np.zeros(len(pool), np.uint64)
    for name in dict.fromkeys(holder for field in fields for holder in _holders(pool, field)):
        seed = text_key(name.strip().casefold())
        keys += np.fromiter(chain.from_iterable(_cell_keys(pool.columns[name], seed)), np.uint64, len(pool))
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

    def __init__(self, pool: Pool, fields: Sequence[str], keys: Keys | None = None) -> None:
        self._pool, self.fields = pool, list(fields)
        self.keys = row_keys(pool, fields) if keys is None else keys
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


def _holders(pool: Pool, field: str) -> list[str]:
    """The field, or else those that hold its values in rows that are flattened or nested otherwise."""
    if (own := pool.field(field)) is not None:
        return [own] if own else []  # the first release left a field with no name out of its keys
    return [name for name in pool.columns if name.startswith(f"{field}.") or field.startswith(f"{name}.")]


def _cell_keys(column: Column, seed: int) -> Iterator[Iterable[int]]:
    """A block of rows at a time."""
    if isinstance(column, SparseRows):
        yield (xxh3_64_intdigest(entries, seed) for entries in column.as_bytes())
        return
    if isinstance(column, np.ndarray) and column.ndim > 1:
        for start in range(0, len(column), _BLOCK):
            vectors = np.ascontiguousarray(column[start : start + _BLOCK])
            yield (xxh3_64_intdigest(vector.data, seed) for vector in vectors)
        return
    if has_pictures(column):
        column = digests(column)
    for start in range(0, len(column), _BLOCK):
        yield _text_keys(_texts(column[start : start + _BLOCK]), seed)


def _text_keys(texts: Column, seed: int) -> list[int]:
    together = "".join(texts)
    if together.split(maxsplit=1) != [together]:
        texts = list(map(" ".join, map(str.split, texts)))
    lines = "\n".join(texts).encode("utf-8", "surrogatepass").split(b"\n")
    # A blank adds nothing, so a new empty field changes no key.
    return [xxh3_64_intdigest(line, seed) if line else 0 for line in lines]


def _texts(cells: Column) -> Column:
    if isinstance(cells, np.ndarray) and cells.dtype == np.float64 and (cells != np.floor(cells)).all():
        return ["" if text == "nan" else text for text in map(repr, cells.tolist())]
    if isinstance(cells, np.ndarray) and (cells.dtype.kind in "iu" or cells.dtype == np.float64):
        cells = cells.tolist()
    kinds = set(map(type, cells))
    return cells if kinds == {str} else list(map(str if kinds == {int} else _spelled, cells))


def _spelled(cell: Any) -> str:
    # The commonest cells come first, since the tests for abstract types below are slow.
    if (kind := type(cell)) is str or kind is int:
        return str(cell)
    if kind is float:
        return str(int(cell)) if cell.is_integer() else repr(cell) if cell == cell else ""
    if kind is list and set(map(type, cell)) == {str}:
        return " \0 ".join(cell)
    if kind is dict or isinstance(cell, Mapping):
        return " \0 ".join(sorted(f"{name} \0 {_spelled(value)}" for name, value in cell.items()))
    if isinstance(cell, set | frozenset):
        cell = sorted(map(_spelled, cell))
    if isinstance(cell, list | tuple | np.ndarray):
        return " \0 ".join(map(_spelled, cell))
    if isinstance(cell, float | np.floating) and float(cell).is_integer():
        cell = int(cell)  # one missing value turns a frame's whole numbers into floats
    return "" if is_blank(cell) else str(cell)
