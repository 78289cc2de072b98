"""Guesses from a sample of a column's values what kind of field it is, and by what rule it is spelled."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any, Literal, TypeAlias

import numpy as np

from all_labeller.data.amounts import NumberRule, is_amount, plain_numbers
from all_labeller.data.dates import DateRule
from all_labeller.data.labels import is_blank
from all_labeller.data.lists import LIST_TYPES, ListRule, is_bracketed
from all_labeller.data.nested import NestedField
from all_labeller.data.picture_cells import has_pictures
from all_labeller.data.pool import Column, Floats
from all_labeller.data.readings import CodeRule, DenseRule, FileNameRule, PictureRule, Rule
from all_labeller.data.sparse import SparseRows
from all_labeller.data.values import as_text, is_missing, texts_in

Kind: TypeAlias = Literal["recipe", "text", "picture", "list", "number", "category", "vector", "sparse", "id"]
Guess: TypeAlias = tuple[Kind, Rule | None]

# What a user may say of a field beside its kind.
DECIMAL_MARKS = {"decimal-point": ".", "decimal-comma": ","}
DATE_ORDERS = {"date": None, "day-first": True, "month-first": False}
NAMED_PICTURE = "named-picture"  # its path is evidence too
# A narrower sparse matrix is cheap to make dense a few rows at a time, so the answers can weigh each column.
_WIDEST_DENSE = 1024
_NOT_ONLY_WORDS = re.compile(r"[\d\[{(;|]")
_FIGURE = re.compile(r"[^\s,\[\](){}c]+")
_FEW = 30  # values that show whether a closer look is worth its time


def guess(part: NestedField, alone: bool) -> Guess:
    """A field that stands `alone` is a text even if its values repeat."""
    if has_pictures(cells := part.cells):
        return "picture", PictureRule()
    if part.numbers is not None and np.isfinite(part.numbers).any():
        return "number", NumberRule.learned(cells, plain=part.numbers)
    distinct = set(texts_in(cells))
    missing = set(filter(is_missing, distinct))
    present = [
        cell for cell in cells if (cell not in missing if isinstance(cell, str) else not is_blank(cell))
    ]
    # Plain words, the commonest case, need no closer look.
    if len(texts_in(present)) < len(present) or _NOT_ONLY_WORDS.search("".join(distinct)):
        # Numbers come first, since an accountant's `(1,234)` looks like a pair.
        if found := _as_numbers(present) or _as_lists(present):
            return found
        if not alone and _are_keywords(present):
            return "list", ListRule.learned(present)
    texts = list(filter(None, map(str.strip, map(as_text, cells))))
    repeats = len(set(texts)) <= max(len(texts) // 4, min(len(texts) - 1, 5))
    return "category" if repeats and _mean_words(texts) <= 4 and not alone else "text", None


def of_matrix(cells: Column) -> Guess:
    width = np.shape(cells)[1]
    is_wide = isinstance(cells, SparseRows) and width > _WIDEST_DENSE
    return ("sparse", None) if is_wide else ("vector", DenseRule(width))


def as_told(cells: Column, kind: str) -> Guess:
    """The rule for a field whose kind the user has set."""
    if kind in DATE_ORDERS:
        return "number", DateRule.learned(cells, DATE_ORDERS[kind])
    if kind == "number" or kind in DECIMAL_MARKS:
        amounts, dates = NumberRule.learned(cells, DECIMAL_MARKS.get(kind)), DateRule.learned(cells)
        are_dates = np.isfinite(dates.read(cells)).sum() > np.isfinite(amounts.read(cells)).sum()
        return "number", dates if are_dates else amounts
    if kind == "list":
        return "list", ListRule.learned(cells, "|;\n,")
    if kind in ("picture", NAMED_PICTURE):
        return "picture", PictureRule()
    if kind == "text" and has_pictures(cells):
        return "text", FileNameRule()
    if kind == "vector":
        return "vector", DenseRule()
    return ("category", CodeRule()) if kind == "category" else ("id" if kind == "id" else "text", None)


def _as_lists(present: list[Any]) -> Guess | None:
    some = present[:200]
    is_written = sum(map(is_bracketed, some)) > 0.8 * len(some)
    types = set(map(type, present))
    if not is_written and not any(issubclass(kind, (*LIST_TYPES, Mapping)) for kind in types):
        return None
    rule = ListRule.learned(some)
    lists = [value for value in rule.read(some) if isinstance(value, LIST_TYPES)]
    parts = [part for value in lists for part in value if part is not None]
    if not parts:
        return None
    if all(isinstance(part, Real) for part in parts) and _are_all_as_long(present):
        return "vector", DenseRule()
    return ("list", rule) if _mean_words(parts) <= 4 else ("text", ListRule())


def _are_all_as_long(present: list[Any]) -> bool:
    lists = (_FIGURE.findall(value) if isinstance(value, str) else value for value in present)
    return len({len(value) if isinstance(value, LIST_TYPES) else 1 for value in lists}) == 1


def _as_numbers(present: list[Any]) -> Guess | None:
    # Without a digit there is no number, and no parser needs to be loaded to tell.
    single = (value for value in present[:_FEW] if not isinstance(value, (*LIST_TYPES, Mapping)))
    some = [value for value in single if not isinstance(value, str) or re.search(r"\d", value[:80])]
    enough = 0.3 * min(len(present), _FEW)
    if len(some) <= enough:
        return None
    if np.isfinite(DateRule().read(some)).sum() > enough and plain_numbers(some) is None:
        dates = DateRule.learned(present)
        if _are_read(present, dates.read(present)):
            return "number", dates
    if sum(map(is_amount, some)) > enough:
        amounts = NumberRule.learned(present)
        if _are_read(present, amounts.read(present)):
            return "number", amounts
    return None


def _are_read(present: list[Any], numbers: Floats) -> bool:
    """A few words such as `unknown` may stand among many numbers."""
    known, texts = np.isfinite(numbers), list(map(as_text, present))
    distinct = len(np.unique(numbers[known]))
    if distinct < min(len({text for text, is_known in zip(texts, known, strict=True) if is_known}), 5):
        return False  # such as `<=50K` and `>50K`, which are classes
    strays = Counter(text for text, is_known in zip(texts, known, strict=True) if not is_known)
    markers = sum(count for text, count in strays.most_common(3) if not re.search(r"\d", text))
    is_varied = distinct >= 10 and known.mean() >= 0.5
    unread = len(present) - known.sum() - (markers if is_varied else 0)
    return bool(unread <= max(0.05 * len(present), distinct >= 3))


def _are_keywords(present: list[Any]) -> bool:
    """Short entries between `;` or `|`, which recur in other rows."""
    texts = texts_in(present)
    if 5 * sum(";" in text or "|" in text for text in texts) <= len(present) or _mean_words(texts) > 40:
        return False
    entries = [str(entry).casefold() for value in ListRule.learned(texts).read(texts) for entry in value]
    return _mean_words(entries) <= 4 and 2 * len(set(entries)) <= len(entries)


def _mean_words(values: Sequence[Any]) -> float:
    texts = [as_text(value)[:500] for value in values[:2000]]
    return len(" ".join(texts).split()) / max(len(texts), 1)
