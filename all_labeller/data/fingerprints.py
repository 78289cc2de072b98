"""What is kept of a row so that it can be known again after the file has changed. It holds none of its text.

Journals store these hashes. Changing how they are made needs a new journal version.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any
from unicodedata import normalize

import msgspec
import numpy as np
from numpy.typing import NDArray
from xxhash import xxh32_intdigest

from all_labeller.data.keys import Twins
from all_labeller.data.labels import is_blank
from all_labeller.data.picture_cells import Picture, has_pictures
from all_labeller.data.pool import Column, Pool, take

_MOST_FIELDS, _LOOK_AT = 32, 200
_BUCKETS = 64
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = re.compile(rf"\b({'|'.join(_MONTHS)})[a-z]*\.?")
_DATE = re.compile(r"(\d{1,4})[-/., ]+(\d\d?)[-/., ]+(\d{1,4})(?:[t, ]+(\d\d?):(\d\d)[\d:.+\-apmz ]*)?")
_NUMBER = re.compile(r"[-+]?[$€£¥]? ?[-+]?[\d.,]*\d[\d.,]*(e[-+]?\d+)? ?[$€£¥%]?")
_THOUSANDS = re.compile(r",(?=\d{3}\b)|\.(?=\d{3}[.,])|[$€£¥% ]")


class Fingerprint(msgspec.Struct, frozen=True, omit_defaults=True):
    cells: dict[str, str]  # a hash of each value that is not blank, by field
    text: str | None = None  # the field that holds the row's main text
    sketch: str | None = None  # of that text
    rows: int | None = None  # the size of the pool, if the row's id is only its number


class Fingerprinter:
    def __init__(self, pool: Pool, twins: Twins, compared: Sequence[str]) -> None:
        self._pool, self._twins, self._compared = pool, twins, compared

    def of(self, index: int) -> Fingerprint:
        pool, text = self._pool, self._main_text
        values = {name: plain_value(pool.columns[name][index]) for name in self._fields}
        has_text = text is not None and bool(values[text])
        return Fingerprint(
            {name: f"{_hashed(value):08x}" for name, value in values.items() if value},
            text if has_text else None,
            sketch_of(values[text]) if text and has_text else None,
            len(pool) if pool.id_field is None else None,
        )

    @cached_property
    def _sample(self) -> dict[str, list[str]]:
        rows = self._twins.firsts[:_LOOK_AT]
        return {
            name: list(map(plain_value, take(self._pool.columns[name], rows))) for name in self._twins.fields
        }

    @cached_property
    def _fields(self) -> list[str]:
        """Of a wide table, the fields that best tell rows apart."""
        sample = self._sample
        return sorted(sample, key=lambda name: (name != self._main_text, -len(set(sample[name]))))[
            :_MOST_FIELDS
        ]

    @cached_property
    def _main_text(self) -> str | None:
        """Among the compared fields that seldom repeat, the picture or else the one with the most letters."""
        letters = {
            name: sum(sum(map(str.isalpha, value[:500])) for value in values) / len(values)
            for name, values in self._sample.items()
            if name in self._compared and len(set(values)) > 0.3 * len(values)
        }
        if pictures := [name for name in letters if has_pictures(self._pool.columns[name])]:
            return pictures[0]
        longest = max(letters, key=letters.__getitem__, default=None)
        return longest if longest is not None and letters[longest] >= 4 else None


def plain_value(cell: Any) -> str:
    """One spelling for all those that a spreadsheet or a data frame may give a value."""
    if isinstance(cell, Picture):
        return cell.digest
    if isinstance(cell, np.ndarray) and cell.dtype.kind in "biuf":
        return str(xxh32_intdigest(cell.astype(np.float32).tobytes()))
    if isinstance(cell, Mapping):
        return " ".join(sorted(map(plain_value, cell.values())))
    if isinstance(cell, set | frozenset):
        return " ".join(sorted(map(plain_value, cell)))
    if type(cell) is list and all(type(part) is str for part in cell):
        cell = " ".join(cell)
    if isinstance(cell, list | tuple | np.ndarray):
        return " ".join(map(plain_value, cell))
    text = "" if is_blank(cell) else " ".join(normalize("NFKC", str(cell)).casefold().split())
    return text if len(text) > 40 else _plain_number(text) or _plain_date(text) or text


def cell_hashes(column: Column) -> NDArray[np.uint32]:
    """The hash that a fingerprint would hold of each cell, or 0 for a blank."""
    seen: dict[Any, int] = {}

    def hashed(cell: Any) -> int:
        if type(cell) is not str or len(cell) > 40:
            return _hashed(plain_value(cell))
        if cell not in seen:
            seen[cell] = _hashed(plain_value(cell))
        return seen[cell]

    if isinstance(column, np.ndarray) and column.ndim == 1 and column.dtype.kind in "biuf":
        values, places = np.unique(column, return_inverse=True)
        return np.fromiter(map(hashed, values), np.uint32)[places]
    return np.fromiter(map(hashed, column), np.uint32, len(column))


def sketch_of(text: str) -> str:
    """A hash of a text's digits, and its pairs of letters counted into buckets. An edit moves few counts."""
    codes = np.frombuffer(f" {text} ".encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.uint64)
    pairs = (codes[:-1] << np.uint64(21) | codes[1:]) * np.uint64(0x9E3779B97F4A7C15)
    counts = np.bincount((pairs >> np.uint64(58)).astype(np.intp), minlength=_BUCKETS) % 16
    digits = _hashed("".join(filter(str.isdigit, text))) & 0xFFFF
    return f"{digits:04x}{bytes((counts[::2] * 16 + counts[1::2]).tolist()).hex()}"


def sketch_distances(sketch: str, others: Sequence[str]) -> NDArray[np.int64]:
    """About four for each letter that differs. Texts with other numbers in them are as far apart as any."""
    table = np.frombuffer(bytes.fromhex(sketch + "".join(others)), np.uint8).reshape(len(others) + 1, -1)
    counts = np.hstack([table[:, 2:] >> 4, table[:, 2:] & 15]).astype(np.int64)
    distances = np.abs((counts[1:] - counts[0] + 8) % 16 - 8).sum(axis=1)
    return np.where((table[1:, :2] == table[0, :2]).all(axis=1), distances, 8 * _BUCKETS)


def _hashed(value: str) -> int:
    return xxh32_intdigest(value.encode("utf-8", "surrogatepass")) if value else 0


def _plain_number(text: str) -> str | None:
    if _NUMBER.fullmatch(text):
        with suppress(ValueError):
            number = float(_THOUSANDS.sub("", text).replace(",", ".")) / (100 if "%" in text else 1)
            return f"{number:.15g}" if number.is_integer() else f"{number:.7g}"
    return None


def _plain_date(text: str) -> str | None:
    """Whichever of day, month and year comes first, and without the seconds, which spreadsheets drop."""
    if not (found := _DATE.fullmatch(_MONTH.sub(lambda name: str(_MONTHS.index(name[1]) + 1), text))):
        return None
    hour, minute = int(found[4] or 0), int(found[5] or 0)
    return f"{sorted(int(part) % 100 for part in found.groups()[:3])} {hour % 12}:{minute}"
