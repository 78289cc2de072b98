"""Finds the fields that only name or number the rows. Both a field's name and its values must say so."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

_Cells: TypeAlias = Sequence[Any] | NDArray[Any]

ID_NAMES = ("id", "_id", "@id", "recipeid", "recipe_id", "uuid")
_LOOK_AT = 1000
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBER_SIGN = re.compile(r"#|№|\bn[°º]")
_FRACTION = re.compile(r"[-+]?\d*[.,]\d*[1-9]\d*(e[-+]?\d+)?")
_LINK_OR_PATH = re.compile(r"://|^[/~]|[/\\].*\.[A-Za-z]\w{1,4}$")


class _Naming(IntEnum):
    """What a field's name says of it, the surest sign of a true id first."""

    PLAIN_ID = 0
    ID = 1
    REFERENCE = 2
    ROW_NUMBER = 3


_LAST_WORDS = {
    **dict.fromkeys(("id", "uid", "uuid", "guid", "identifier", "pmid"), _Naming.ID),
    **dict.fromkeys(("no", "nr", "num", "number", "nummer", "numero", "número"), _Naming.REFERENCE),
    **dict.fromkeys(("pk", "key", "ref", "reference", "sku", "serial", "doi", "isbn"), _Naming.REFERENCE),
    **dict.fromkeys(("index", "idx", "row", "line", "rowid", "rownum", "rownames"), _Naming.ROW_NUMBER),
}


def id_fields(columns: Mapping[str, _Cells]) -> list[str]:
    """The fields that are ids or row numbers, the likeliest true id first."""
    ranks: dict[str, tuple[int, ...]] = {}
    for place, (name, cells) in enumerate(columns.items()):
        naming = _naming(name)
        if naming is None or getattr(cells, "ndim", 1) > 1 or not _could_be_ids(_glance(cells), naming):
            continue
        if naming is _Naming.PLAIN_ID:
            ranks[name] = (0, ID_NAMES.index(name.strip().casefold()), False, naming)
            continue
        # A sample cannot show that a `customer_id` repeats, so all the values are counted.
        distinct, filled = _distinct_and_filled(cells)
        if distinct > 0.9 * filled and (name != "column_1" or _counts_rows(cells)):
            tier = 2 if naming is _Naming.ROW_NUMBER else 1
            ranks[name] = (tier if 2 * filled > len(cells) else 3, distinct < len(cells), place > 0, naming)
    return sorted(ranks, key=ranks.__getitem__)


def is_named_like_id(name: str) -> bool:
    return _naming(name) in (_Naming.PLAIN_ID, _Naming.ID)


def is_named_like_row_number(name: str) -> bool:
    return _naming(name) is _Naming.ROW_NUMBER


def _naming(name: str) -> _Naming | None:
    if name.strip().casefold() in ID_NAMES:
        return _Naming.PLAIN_ID
    spaced = _NUMBER_SIGN.sub(" no ", _WORD_START.sub(" ", name).casefold())
    words = re.findall(r"[^\W_]+", spaced)
    if not words or words[0] == "unnamed" or name in ("column_1", "__index_level_0__"):
        return _Naming.ROW_NUMBER
    return _LAST_WORDS.get(words[-1], _Naming.ID if words[0] == "id" else None)


def _glance(cells: _Cells) -> list[Any]:
    some = cells[:: len(cells) // _LOOK_AT + 1]
    return [cell for cell in some if str(cell).strip() not in ("", "None", "nan")]


def _could_be_ids(values: list[Any], naming: _Naming) -> bool:
    if any(isinstance(value, list | tuple | set | np.ndarray) for value in values):
        return False
    texts = [str(value).strip() for value in values]
    if naming is _Naming.PLAIN_ID:
        # The name of a page may be an id. A list of keywords or a sentence is not.
        return sum("; " in text or len(text.split()) > 8 for text in texts) <= 0.25 * len(texts)
    codes = [text for text in texts if _is_code(text, naming)]
    return bool(codes) and len(codes) >= (0.9 if naming is _Naming.ID else 0.75) * len(texts)


def _is_code(text: str, naming: _Naming) -> bool:
    words, has_digit = len(text.split()), any(map(str.isdigit, text))
    if naming is _Naming.ID:
        return (words == 1 or (has_digit and words <= 3)) and not re.fullmatch(r"-?0\.\d+", text)
    is_short = words == 1 or (words <= 3 and text == text.upper())
    return has_digit and is_short and not _FRACTION.fullmatch(text) and not _LINK_OR_PATH.search(text)


def _distinct_and_filled(cells: _Cells) -> tuple[int, int]:
    if isinstance(cells, np.ndarray) and cells.dtype.kind in "iu":
        return 1 + int(np.count_nonzero(np.diff(np.sort(cells)))), len(cells)
    values = cells.tolist() if isinstance(cells, np.ndarray) else cells
    if not set(map(type, values)) <= {str, int, type(None)}:
        values = [None if (text := str(value)) in ("None", "nan") else text for value in values]
    distinct = set(values)
    blanks = distinct & {None, ""}
    return len(distinct) - len(blanks), len(values) - sum(map(values.count, blanks))


def _counts_rows(cells: _Cells) -> bool:
    """A first column with no name is an id only if it numbers the rows, as pandas and R write it."""
    if not all(str(cell).isdecimal() and len(str(cell)) < 10 for cell in cells):
        return False
    return max(map(int, cells)) <= 4 * len(cells)
