"""Finding the rows in a JSON document."""

from collections import Counter
from itertools import islice
from typing import Any

from all_labeller import progress
from all_labeller.errors import FileError
from all_labeller.files.input_file import InputFile
from all_labeller.files.recipes import is_recipe

_USUAL_KEYS = (
    "data",
    "items",
    "rows",
    "records",
    "results",
    "examples",
    "recipes",
    "texts",
    "lines",
    "sentences",
)


def find_rows(source: InputFile, document: Any) -> list[str] | None:
    """The keys that lead to the rows, which are a list or are keyed by id. None if there are none."""
    wanted = source.options.record
    if isinstance(document, list) or (wanted is None and _is_keyed_by_id(document)):
        return []
    level: list[tuple[list[str], Any]] = [([], document)]
    while level:
        inner = [([*keys, key], value) for keys, outer in level for key, value in _ways_in(outer, wanted)]
        if lists := [(keys, rows) for keys, rows in inner if isinstance(rows, list)]:
            keys, _ = max(
                lists, key=lambda one: (_starts_with_object(one[1]), one[0][-1] in _USUAL_KEYS, len(one[1]))
            )
            if sum(_starts_with_object(rows) for _, rows in lists) > 1:
                progress.note(f"Read the list {keys[-1]!r} of {source.path}. --record picks another.")
            return keys
        for keys, rows in inner:
            if _is_keyed_by_id(rows) and (keys[-1] == wanted if wanted else not _is_row(document)):
                return keys
        level = inner
    if wanted is not None:
        raise FileError(f"{source.path} has no list under the key {wanted!r}.")
    return None


def _is_keyed_by_id(value: Any) -> bool:
    """Whether this is an object of records that have fields in common, and not one of pandas' columns."""
    if not isinstance(value, dict) or _is_row(value):
        return False
    records = list(islice(value.values(), 100))
    if len(records) < 2 or not all(isinstance(record, dict) for record in value.values()):
        return False
    shared = Counter(key for record in records for key, cell in record.items() if not _holds_rows(cell))
    is_split = all(any(key in _USUAL_KEYS and _holds_rows(one[key]) for key in one) for one in records)
    return not is_split and any(2 * n > len(records) and not key.isdigit() for key, n in shared.items())


def _holds_rows(value: Any) -> bool:
    return isinstance(value, list) and _starts_with_object(value)


def with_id(key: str, record: dict[str, Any]) -> dict[str, Any]:
    return {"key" if "id" in record else "id": key} | record


def _ways_in(outer: Any, wanted: str | None) -> list[tuple[str, Any]]:
    """The members of an object that may be the rows, or may hold them."""
    if not isinstance(outer, dict):
        return []
    lists = [(key, value) for key, value in outer.items() if isinstance(value, list)]
    objects = [(key, value) for key, value in outer.items() if isinstance(value, dict)]
    if wanted is not None:
        return [(key, rows) for key, rows in lists if key == wanted] + objects
    usual = [
        (key, rows)
        for key, rows in lists
        if key in _USUAL_KEYS and (len(lists) == 1 or _starts_with_object(rows))
    ]
    if _is_row(outer):
        return [(key, rows) for key, rows in usual if _starts_with_object(rows)]
    return ([(key, rows) for key, rows in lists if _starts_with_object(rows)] or usual) + objects


def _is_row(value: dict[str, Any]) -> bool:
    """An object with a text or with ingredients is a row, whatever lists it holds."""
    return "text" in value or is_recipe(value)


def _starts_with_object(rows: list[Any]) -> bool:
    return bool(rows) and isinstance(rows[0], dict)


def rows_of_columns(document: Any) -> list[dict[str, Any]] | None:
    """The rows of an object that holds columns, in one of pandas' layouts, or records by their ids."""
    if not isinstance(document, dict):
        return None
    names, rows = document.get("columns"), document.get("data")
    if isinstance(names, list) and isinstance(rows, list) and _all_lists_of(len(names), rows):
        return [dict(zip(map(str, names), row, strict=True)) for row in rows]
    parts = list(document.values())
    if not parts or (isinstance(parts[0], list) and _all_lists_of(len(parts[0]), parts)):
        return [dict(zip(document, row, strict=True)) for row in zip(*parts, strict=True)]
    if not all(isinstance(part, dict) for part in parts):
        return None
    if all(key.isdigit() for key in parts[0]) and all(part.keys() == parts[0].keys() for part in parts):
        return [{name: column[key] for name, column in document.items()} for key in parts[0]]
    return [with_id(key, part) for key, part in document.items()]


def _all_lists_of(length: int, values: list[Any]) -> bool:
    return all(isinstance(value, list) and len(value) == length for value in values)
