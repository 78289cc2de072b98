"""Reads the lists and objects that JSON, Python, NumPy, R or a person wrote into one cell."""

import ast
import json
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from all_labeller.data.pool import Column

LIST_TYPES = (list, tuple, set, frozenset, np.ndarray)
_BRACKETED = re.compile(r"\[.*\]|\{.*\}|c\(.*\)|\([^,]*,.*\)|character\(0\)|set\(\)", re.DOTALL)
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_PLAINLY_QUOTED = r"""'[^'\\]*'|"[^"\\]*\""""
_ONLY_TEXTS = re.compile(rf"\[(?:(?:{_PLAINLY_QUOTED}),?\s*)+\]")
_ENTRY = re.compile(rf"\s*({_QUOTED}|[^,]+)")


@dataclass(frozen=True)
class ListRule:
    """How one column spells its lists."""

    separator: str | None = None  # between entries that stand in no brackets
    unused: str = ""  # separators that no entry holds, so other rows may use them

    @classmethod
    def learned(cls, cells: Column, separators: str = "|;") -> "ListRule":
        rule = cls(_separator(cells, separators))
        entries = "".join(str(entry) for cell in rule.read(cells[:500]) for entry in _entries(cell))
        return replace(rule, unused="".join(mark for mark in "|;\n," if mark not in entries))

    def adapted(self, cells: Column) -> "ListRule":
        """The rule for other rows of this field, which may be spelled in another way."""
        own = _separator(cells, self.separator or "") or _separator(cells, self.unused)
        return replace(self, separator=own or self.separator)

    def read(self, cells: Column) -> list[Any]:
        return list(map(self._list, cells))

    def _list(self, cell: Any) -> Any:
        if isinstance(value := unpacked(cell), Mapping):  # such as the count of each word
            return [
                f"{key} {part}" if isinstance(part, str) else str(key) for key, part in value.items() if part
            ]
        if not isinstance(value, str):
            return value
        parts = cell.split(self.separator) if self.separator else [cell]
        return [entry for part in parts if (entry := part.strip())]


def unpacked(cell: Any) -> Any:
    """The list or object that a text spells, or else the cell as it is."""
    return _unpacked(cell) if is_bracketed(cell) else cell


@lru_cache(1 << 14)  # each part of an object is looked up in the same rows, one after another
def _unpacked(cell: str) -> Any:
    text = cell.strip()
    if _ONLY_TEXTS.fullmatch(text):  # NumPy puts no commas between them, so Python would read one text
        return [entry[1:-1] for entry in re.findall(_PLAINLY_QUOTED, text)]
    for parse in (json.loads, _python_literal):
        try:
            value = parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        return sorted(value, key=str) if isinstance(value, set) else value
    inside = "" if text in ("character(0)", "set()") else text.removeprefix("c")[1:-1]
    try:
        return [float(entry) for entry in inside.replace(",", " ").split()]
    except ValueError:
        if re.search(r"[\[\]{}]", re.sub(_QUOTED, "", inside)):  # such as "[draft] see [1]"
            return cell
        return [entry.strip().strip("'\"") for entry in _ENTRY.findall(inside)]


def is_bracketed(cell: Any) -> bool:
    return isinstance(cell, str) and bool(_BRACKETED.fullmatch(cell.strip()))


def _python_literal(text: str) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return ast.literal_eval(text)


def _entries(cell: Any) -> Any:
    return cell if isinstance(cell, LIST_TYPES) else ()


def _separator(cells: Column, separators: str) -> str | None:
    """The first of the separators that the texts use nearly as widely as any."""
    texts = [cell for cell in cells if isinstance(cell, str) and not is_bracketed(cell)]
    counts = {mark: sum(mark in text for text in texts) for mark in separators}
    return next((mark for mark, count in counts.items() if 4 * count > max(counts.values())), None)
