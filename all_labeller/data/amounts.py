"""Reads numbers as people write them: `1,234.56`, `1.234,56 €`, `(12.50)`, `45%`, `1.2k` and `70 kg`."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from all_labeller.data.pool import Column, Floats
from all_labeller.data.values import texts_in

_LONGEST = 48
_ENOUGH_TO_COMPARE = 10
_AMOUNT = re.compile(r"(\D*?)(\d(?:[\d.,' ]*\d)?(?:[eE][-+]?\d+)?|(?<![^\W\d])[.,]\d+)(\D*)")
_RAND = re.compile(r"\W*R( \d|\d+[., ]\d)")  # a single letter is a currency only in a clear amount
_PLAINER = str.maketrans("\xa0\u202f\u2009’−–％．，－", "   '--%.,-")
_TO_SHAPE = _PLAINER | str.maketrans("012345678", "999999999")
_WITHOUT_FIGURES = str.maketrans("", "", "0123456789.,eE+- \n")
_GROUPING = "' \xa0\u202f\u2009’"
_TO_PLAIN = {
    ".": str.maketrans("．−–－", ".---", _GROUPING + ",，"),
    ",": str.maketrans(",，−–－", "..---", _GROUPING + ".．"),
}
# A mark can only be the decimal one, or only the one between thousands, in these spellings.
_NEEDS_POINT = re.compile(
    r"\.(?:\d\d?|\d{4,})(?![\d.,])|(?:\d{4}|[, ']\d{3}|(?<![\d.,])0)\.\d|,\d{2,3},\d{3}"
)
_NEEDS_COMMA = re.compile(r",(?:\d\d?|\d{4,})(?![\d.,])|(?:\d{4}|[. ']\d{3}|(?<![\d.,])0),\d|\.\d{3}\.\d{3}")
_EITHER_WAY = re.compile(r"(?<![\d.,])[1-9]\d{0,2}[.,]\d{3}(?![\d.,])")
_THREE_DIGITS = re.compile(r"[.,]\d{3}(?!\d)")  # far quicker to look for
_WELL_FORMED = {
    ".": re.compile(r"(\d*|\d{1,3}([, ']\d{3})+|\d\d?(,\d\d)+,\d{3})(\.\d+)?([eE][-+]?\d+)?"),
    ",": re.compile(r"(\d*|\d{1,3}([. ']\d{3})+)(,\d+)?([eE][-+]?\d+)?"),
}
_BEFORE = re.compile(r"(?:[<>]=?|[~≤≥≈])? *([-+(]?) *([^-+()]*?) *([-+(]?) *")
_AFTER = re.compile(
    r"(?:[.,]-{1,2}|\.)? *(?:([kKMB]|[mb]n|[mb]illion)\b)? *(\)?) *([^-+()]*?) *([-+)]|\b[CD][Rr])? *"
)
_UNIT = re.compile(r"(?:[°/]?[^\W\d_]){1,10}\.?|°")
_MULTIPLES = {"k": 1e3, "m": 1e6, "b": 1e9}
_WORDS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}


@dataclass(frozen=True)
class NumberRule:
    """How one column spells its numbers."""

    # It settles `1,234` and `1.234`. With None, a point is the decimal mark and a comma parts thousands.
    decimal_mark: str | None = None
    unit: str = ""
    percent: bool = False
    typical: float = 0  # the size of a usual value
    has_doubtful: bool = False  # values that could be read with either decimal mark
    scale: float = 1

    @classmethod
    def learned(
        cls, cells: Column, decimal_mark: str | None = None, plain: Floats | None = None
    ) -> "NumberRule":
        """Whoever has the cells' `plain_numbers` can spare reading them again."""
        texts = texts_in(cells)
        joined = "\n".join(texts)
        mark = _shown_mark(joined) or decimal_mark or _likely_mark(texts, joined)
        has_doubtful = bool(_doubtful(joined[:5000]))
        is_bare = not joined.translate(_WITHOUT_FIGURES)
        rule = cls(mark, "" if is_bare else _common_unit(texts), "%" in joined)
        typical = _typical(rule.read(cells[:200], None if plain is None else plain[:200]))
        return cls(mark, rule.unit, rule.percent, typical, has_doubtful)

    def adapted(self, cells: Column) -> "NumberRule":
        """The rule for other rows of this field, which may be spelled in another way."""
        joined = "\n".join(texts_in(cells))
        shown = _shown_mark(joined)
        rules = [self if shown in (None, self.decimal_mark) else replace(self, decimal_mark=shown)]
        # Many values such as 1.234, where the pool had none, are another spelling: their size shows which.
        if not (shown or self.has_doubtful) and len(_doubtful(joined)) >= _ENOUGH_TO_COMPARE:
            rules += [replace(self, decimal_mark=mark) for mark in ".,"]
        if self.percent != ("%" in joined):  # 45% may be written as 45 or as 0.45
            rules += [replace(rule, scale=0.01 if self.percent else 100) for rule in rules]
        if len(rules) == 1 or not self.typical:
            return rules[0]
        return min(rules, key=lambda rule: abs(math.log((_typical(rule.read(cells)) or 1) / self.typical)))

    def read(self, cells: Column, plain: Floats | None = None) -> Floats:
        """The cells as numbers, with NaN for those that hold none."""
        numbers = None
        if self.decimal_mark != ",":
            numbers = plain_numbers(cells) if plain is None else plain.copy()
        if numbers is None:
            numbers = np.fromiter(map(self._number, cells), np.float64, len(cells))
        numbers[np.isinf(numbers)] = np.nan
        return numbers if self.scale == 1 else numbers * self.scale

    def _number(self, cell: Any) -> float:
        if not isinstance(cell, str):
            return _plain_number(cell)
        if not (form := _form(cell, self.decimal_mark or ".")):
            return _number_without_digits(cell.strip())
        if form.unit not in ("", self.unit):
            return math.nan
        return float(cell[form.digits].translate(_TO_PLAIN[form.decimal_mark])) * form.factor


def plain_numbers(cells: Column) -> Floats | None:
    """The quick way, for a column that needs no rule. It gives None for any other."""
    try:
        return np.array(cells, np.float64).reshape(len(cells))
    except (TypeError, ValueError, OverflowError):
        return None


def is_amount(cell: Any) -> bool:
    """Whether a cell is a number by some rule."""
    return _form(cell, ".") is not None if isinstance(cell, str) else not math.isnan(_plain_number(cell))


def doubtful_amount(cells: Column) -> str | None:
    """A value such as `1.234`, if nothing in the column shows whether that is more than a thousand."""
    texts = texts_in(cells)
    joined = "\n".join(texts)
    if "." not in joined or _shown_mark(joined) or _likely_mark(texts, joined):
        return None
    # Where all the values are spelled alike, both readings put them in the same order.
    dotted = [text for text in texts if "." in text and _EITHER_WAY.search(text)]
    return dotted[0] if dotted and _whole_numbers(texts) else None


class _Form(NamedTuple):
    """What all the amounts share that differ only in their digits."""

    digits: slice
    decimal_mark: str
    factor: float  # from the sign, a percent sign and a multiple such as `k`
    unit: str


def _shown_mark(joined: str) -> str | None:
    """The decimal mark that the values themselves show."""
    joined = joined if joined.isascii() else joined.translate(_PLAINER)
    if "," not in joined and not re.search(r"\.\d{3}\.\d", joined):
        return "." if "." in joined and _NEEDS_POINT.search(joined) else None
    points, commas = len(_NEEDS_POINT.findall(joined)), len(_NEEDS_COMMA.findall(joined))
    return None if points == commas else "." if points > commas else ","


def _doubtful(joined: str) -> list[str]:
    return _EITHER_WAY.findall(joined) if _THREE_DIGITS.search(joined) else []


def _likely_mark(texts: Sequence[str], joined: str) -> str | None:
    """A program that wrote `1.230` as a fraction would not write `987` beside it, but `987.000`."""
    dotted = [value for value in _doubtful(joined) if "." in value]
    padded = any(value.endswith("0") for value in dotted) or len(dotted) >= 40
    return "," if padded and _whole_numbers(texts) >= max(0.01 * len(texts), 1) else None


def _whole_numbers(texts: Sequence[str]) -> int:
    return sum(bool(re.fullmatch(r"[^\d-]*[1-9]\d{1,2}\D*", text)) for text in texts)


def _common_unit(texts: Sequence[str]) -> str:
    units = Counter(form.unit for text in texts[:200] if (form := _form(text, ".")) and form.unit)
    unit, count = units.most_common(1)[0] if units else ("", 0)
    return unit if 2 * count > units.total() else ""


def _typical(numbers: Floats) -> float:
    sizes = np.abs(numbers)
    sizes = np.sort(sizes[sizes > 0])
    return float(sizes[len(sizes) // 2]) if len(sizes) else 0.0


def _plain_number(cell: Any) -> float:
    try:
        return cell.total_seconds() if isinstance(cell, timedelta) else float(cell)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _form(text: str, decimal_mark: str) -> _Form | None:
    # A column has few shapes, such as `$9,999.99`, so each is parsed only once.
    return _form_of_shape(text.translate(_TO_SHAPE), decimal_mark) if len(text) <= _LONGEST else None


@lru_cache(4096)
def _form_of_shape(shape: str, decimal_mark: str) -> _Form | None:
    """A value that can be read only with the other decimal mark is read so."""
    if not (match := _AMOUNT.fullmatch(shape)):
        return None
    before = match[1].replace("R", "ZAR") if _RAND.match(shape) else match[1]
    marks = [mark for mark in (decimal_mark, ".", ",") if _WELL_FORMED[mark].fullmatch(match[2])]
    affixes = _affixes(before.strip(), match[3].strip()) if marks else None
    return affixes and _Form(slice(*match.span(2)), marks[0], *affixes)


@lru_cache(1024)
def _affixes(before: str, after: str) -> tuple[float, str] | None:
    """The factor and the unit that stand around the digits."""
    if not ((left := _BEFORE.fullmatch(before)) and (right := _AFTER.fullmatch(after))):
        return None
    (sign, prefix, late_sign), (multiple, close, suffix, last) = left.groups(), right.groups("")
    signs = {sign, late_sign, close, last.upper()}
    if ("(" in signs) != (")" in signs) or (prefix not in ("", "%") and not _is_currency(prefix)):
        return None
    unit = "" if suffix in ("", "%") or _is_currency(suffix) else suffix
    if unit and not _UNIT.fullmatch(unit):
        return None
    factor = (-1 if signs & {"-", "(", "DR"} else 1) * _MULTIPLES.get(multiple[:1].lower(), 1)
    if "%" in (prefix, suffix):
        factor /= 100
    return factor, unit.casefold().rstrip(".").removesuffix("s") or unit


def _is_currency(text: str) -> bool:
    from price_parser import Price

    rest = text
    for _ in range(2):  # a code may stand beside a symbol, as in `USD $`
        rest = rest.replace(Price.fromstring(rest).currency or "", "", 1).strip(" .")
    return not rest and bool(text.strip(" ."))


def _number_without_digits(text: str) -> float:
    """True and false, and the zero of an accountant's format, which is `$ -`."""
    if (
        len(text) < 9
        and text.count("-") == 1
        and (symbol := text.replace("-", "").strip())
        and _affixes(symbol, "")
    ):
        return 0.0
    return _WORDS.get(text.casefold(), math.nan)
