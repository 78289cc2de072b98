"""Reads dates and times in their usual spellings, as seconds since 1970."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, Literal

import numpy as np

from all_labeller.data.pool import Column, Floats
from all_labeller.data.values import texts_in

_LONGEST = 80
_LANGUAGES = ("en", "de", "fr", "es", "pt", "it", "nl", "sv", "da", "pl", "ru", "tr")
_CLOCK = re.compile(
    r"(?:T|(?<![\d:])|(?<=\d{4}):)(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?(?!\d)"
    r"(?:\s*([AaPp])\.?\s?[Mm]\b\.?)?(?:\s*(?:Z|UTC|GMT|Uhr|[A-Z]{1,3}[SDE]?T)\b)?"
    r"(?:\s*([-+])(\d\d?):?(\d\d)?\b)?(?:\s*\([\w ]+\))?"
)
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)(?!\d)")
_IN_FIGURES = re.compile(
    r"\d{4}([-/.]) ?\d\d?\1 ?\d\d?|\d\d?([-/.]) ?\d\d?\2 ?\d{4}|\d\d?([-/])\d\d?\3\d\d|\d\d\.\d\d\.\d\d"
    r"|(19|20)\d\d[-/](0[1-9]|1[0-2])|(0?[1-9]|1[0-2])[-/](19|20)\d\d"
)
_WITH_A_MONTH = re.compile(r"(\d\d? )?[A-Z]\w\w (\d\d? )?\d{4}|(\d\d? [A-Z]\w\w|[A-Z]\w\w \d\d?) \d\d")
_LINKING_WORDS = {"st", "nd", "rd", "th", "of", "at", "de", "del", "er", "um", "à", "г", "r"}
_FIGURES = ([4], [1, 4], [2, 4], [1, 2], [2, 2])  # how long the day and the year beside a month's name can be
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = ("wide", "abbreviated")
_EAST_ASIAN = str.maketrans("年月년월", "----", "日일")


@dataclass(frozen=True)
class DateRule:
    """How one column spells its dates."""

    day_first: bool | None = None  # it settles 01/02/2024
    minutes_first: bool = False  # among durations such as 1:02:03, 59:30 is under an hour

    @classmethod
    def learned(cls, cells: Column, day_first: bool | None = None) -> "DateRule":
        colons = {cell.count(":") for cell in texts_in(cells) if re.fullmatch(r"[\d:]+", cell)}
        return cls(day_first, minutes_first=colons >= {1, 2}).adapted(cells)

    def adapted(self, cells: Column) -> "DateRule":
        """The rule for other rows of this field, which may be spelled in another way."""
        if (shown := _shown_order(cells)) is not None:
            return replace(self, day_first=shown)
        if self.day_first is not None or not doubtful_date(cells):
            return self
        # Rows are mostly from one stretch of time, and the wrong order scatters them over the year.
        rules = [replace(self, day_first=day_first) for day_first in (False, True)]
        return min(rules, key=lambda rule: _span(rule.read(cells)))

    def read(self, cells: Column) -> Floats:
        """The cells as seconds, with NaN for those that hold no date. A time with no zone counts as UTC."""
        return np.fromiter(map(self._seconds, cells), np.float64, len(cells))

    def _seconds(self, cell: Any) -> float:
        if cell is None or len(text := str(cell).strip()) > _LONGEST:
            return math.nan
        if text[4:5] == "-" or len(text) == 8 or text[8:9] == "T":
            with suppress(ValueError):
                moment = datetime.fromisoformat(text)
                return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
        # Days repeat far more than moments do, so each day is parsed once and the clock is added to it.
        if not (clock := _CLOCK.search(text)):
            return _midnight(text, bool(self.day_first))
        day = f"{text[: clock.start()]} {text[clock.end() :]}".strip(" ,-")
        if day:
            return _midnight(day, bool(self.day_first)) + _since_midnight(clock)
        return _since_midnight(clock) / (60 if self.minutes_first and clock[3] is None else 1)


def doubtful_date(cells: Column) -> str | None:
    """A value such as `01/02/2024`, if nothing in the column shows which part is the day."""
    if _shown_order(cells) is not None:
        return None
    found = ((cell, _DAY_AND_MONTH.search(cell)) for cell in texts_in(cells))
    return next((cell for cell, parts in found if parts and int(parts[1]) != int(parts[3])), None)


def _shown_order(cells: Column) -> bool | None:
    """Whether the day is first, if the values show it. It always is where dots part the figures."""
    found = _DAY_AND_MONTH.findall("\n".join(texts_in(cells)))
    lead = sum((int(first) > 12) - (int(second) > 12) for first, _, second in found)
    if lead:
        return lead > 0
    return True if any(mark == "." for _, mark, _ in found) else None


def _span(seconds: Floats) -> float:
    known = seconds[np.isfinite(seconds)]
    return float(np.ptp(known)) if len(known) else 0.0


def _since_midnight(clock: re.Match[str]) -> float:
    hours, minutes, seconds, half, sign, zone_hours, zone_minutes = clock.groups("")
    hour = int(hours) % 12 + 12 * (half in "Pp") if half else int(hours)
    offset = int(f"{sign}1") * (60 * int(zone_hours) + int(zone_minutes or 0)) if sign else 0
    return 3600 * hour + 60 * (int(minutes) - offset) + float(seconds.replace(",", ".") or 0)


@lru_cache(1 << 16)
def _midnight(text: str, day_first: bool) -> float:
    # The parser finds a date in nearly anything, such as `1.5` or `may`, so only whole dates reach it.
    text = text.translate(_EAST_ASIAN).strip(" .-")
    if not _IN_FIGURES.fullmatch(text) and not _WITH_A_MONTH.fullmatch(text := _in_english(text)):
        return math.nan
    from dateutil.parser import parse

    day_first = day_first and not text[:4].isdigit()
    try:
        day = parse(text.replace(". ", "."), default=datetime(2000, 1, 1), dayfirst=day_first)
    except (ValueError, OverflowError):
        return math.nan
    return day.replace(tzinfo=UTC).timestamp()


def _in_english(text: str) -> str:
    """`Mon, 3rd March 2021` or `3. März 2021` as `3 Mar 2021`. A text that is no date gives nothing."""
    if short := re.fullmatch(r"([^\W\d]{3})-(\d\d)", text):  # how spreadsheets show a month
        text = f"{short[1]} {19 if short[2] > '68' else 20}{short[2]}"
    parts = [part for part in re.findall(r"\d+|[^\W\d]+", text.casefold()) if part not in _LINKING_WORDS]
    if len(parts) > 6 or sorted(len(part) for part in parts if part.isdigit()) not in _FIGURES:
        return ""
    for language in _LANGUAGES:
        names = _calendar_names(language)
        if all(part.isdigit() or part in names for part in parts):
            english = [name for part in parts if (name := names.get(part, part))]
            # The Spanish `mar` is both Tuesday and March.
            return " ".join(english[1:] if sum(map(str.isalpha, english)) > 1 else english)
    return ""


@cache
def _calendar_names(language: str) -> dict[str, str]:
    """A language's months by their English abbreviations, and its weekdays as empty texts."""
    from babel.dates import get_day_names, get_month_names

    english, names = get_month_names("abbreviated", locale="en"), {"sept": "Sep", "feira": ""}
    for width in _WIDTHS:
        names |= {name.split("-")[0]: "" for name in get_day_names(width, locale=language).values()}
    for width in _WIDTHS:
        for context in ("format", "stand-alone"):
            for month, name in get_month_names(width, context, language).items():
                names[name] = english[month]
    return {name.casefold().rstrip("."): month for name, month in names.items()}
