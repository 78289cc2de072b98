"""Opens up nested objects, so that `{"user": {"login": "ann"}}` has the field `user.login`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from all_labeller.data.amounts import plain_numbers
from all_labeller.data.labels import is_blank
from all_labeller.data.lists import unpacked
from all_labeller.data.pool import Column, Floats
from all_labeller.data.values import texts_in

KeyPath: TypeAlias = tuple[str, ...]

_DEEPEST = 5
_MANY_KEYS = 30


@dataclass(frozen=True)
class NestedField:
    """The values at one place inside a field's objects."""

    path: KeyPath
    cells: Column
    in_list: bool = False  # each cell gathers the values of a list of objects

    @cached_property
    def numbers(self) -> Floats | None:
        """If the cells are plain numbers. In a wide table, reading them is most of the work."""
        return plain_numbers(self.cells)


def parts_of(cells: Column, path: KeyPath = (), in_list: bool = False) -> Iterator[NestedField]:
    """A column's innermost parts. A column that holds no objects is its own only part."""
    if len(path) == _DEEPEST or not _holds_objects(cells):
        yield NestedField(path, cells, in_list)
        return
    cells = list(map(unpacked, cells))
    objects = [found for cell in cells for found in _objects(cell)]
    keys = Counter(str(key) for found in objects for key in found)
    # Keys that few objects share, such as the words of a word count, are values and not names of fields.
    shared = [key for key, count in keys.items() if len(keys) <= _MANY_KEYS or count >= 0.05 * len(objects)]
    if 2 * sum(map(keys.__getitem__, shared)) < keys.total():
        yield NestedField(path, cells, in_list)
        return
    in_list = in_list or any(isinstance(cell, list | tuple) for cell in cells)
    for key in sorted(shared):
        yield from parts_of([value_at(cell, (key,)) for cell in cells], (*path, key), in_list)
    if not path and any(map(_is_plain, cells)):
        yield NestedField(path, [cell if _is_plain(cell) else None for cell in cells])


def value_at(cell: Any, path: KeyPath) -> Any:
    """What a cell holds under these keys. A list of objects gives the list of their values."""
    for key in path:
        cell = unpacked(cell)
        if isinstance(cell, list | tuple):
            found = (_under(part, key) for part in _objects(cell))
            cell = [one for value in found for one in (value if isinstance(value, list) else [value])]
        else:
            cell = _under(cell, key) if isinstance(cell, dict | Mapping) else None
    return cell


def _under(found: Mapping[Any, Any], key: str) -> Any:
    return found.get(key, found.get(int(key)) if key.isdecimal() and len(key) < 20 else None)


def _objects(cell: Any) -> list[Mapping[Any, Any]]:
    parts = cell if isinstance(cell, list | tuple) else [cell]
    return [part for part in parts if isinstance(part, dict | Mapping)]


def _is_plain(cell: Any) -> bool:
    return not is_blank(cell) and not _objects(cell)


def _holds_objects(cells: Column) -> bool:
    if not isinstance(cells, list):
        return False
    if set(map(type, cells)) <= {str, int, float, bool, type(None)} and "{" not in "".join(texts_in(cells)):
        return False
    filled = (cell for cell in cells if not is_blank(cell) and not (isinstance(cell, str) and cell == "[]"))
    some = [cell for cell, _ in zip(filled, range(20), strict=False)]
    return 2 * sum(bool(_objects(unpacked(cell))) for cell in some) > len(some)
