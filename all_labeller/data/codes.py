"""Tells codes and other programs' bookkeeping from evidence, by the values alone."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from urllib.parse import unquote

import numpy as np

from all_labeller.data.ids import is_named_like_id
from all_labeller.data.pool import Column, Floats, Rows, take
from all_labeller.data.values import as_numbers, as_text

_ENOUGH_ROWS = 20
_CODE = re.compile(r"(?=.*\d)[\w.:#/=+{}-]+", re.ASCII)
_LINK = re.compile(r"(\w+://|www\.|git@)\S+")
_PATH = re.compile(r"([^\s/\\]*[/\\]){2}\S*|\S+\.[A-Za-z]\w{1,4}|/[a-z]+\b\S*")
_WORD = re.compile(r"([A-Z]?[^\W\dA-Z_]{2,})\d*|([A-Z]{3,})")
_MACHINE_LINK = re.compile(r"://api\.|/api/|/rest/|\{[/?]?\w+\}|\.(png|jpe?g|gif|svg|webp)\b")
_MACHINE_KEY = re.compile(
    r"(?i)(^|[\W_])(self|avatar|icon|thumbnail|sha\d*|md5|hash|etag|checksum|token|id_str)s?\b"
)
_ENDS_LIKE_ID = re.compile(r"(?i)(?<!b)(id|no|nr|num)$")  # such as `custid` and `DOCNO`
_MEASURE = re.compile(
    r"(?i)(^|[\W_])(amount|price|cost|total|value|balance|salary|income|year|age|time|timestamp|date|score"
    r"|paid|rank|count|size|length|weight|duration)s?($|[\W_])"
)


def is_serial(name: str, numbers: Floats, whole: Column, rows: Rows) -> bool:
    """Whether a field only numbers these rows. `numbers` are its values in the first of them."""
    if len(numbers) < _ENOUGH_ROWS or not _are_whole(numbers) or _MEASURE.search(name):
        return False
    distinct = np.unique(numbers)
    if len(distinct) < 0.95 * len(numbers) or 1800 < distinct[0] < distinct[-1] < 2100:  # or years
        return False
    if distinct[0] > 1e14 or (_ENDS_LIKE_ID.search(name) and len(distinct) == len(numbers)):
        return True
    places = np.ptp(distinct) / np.gcd.reduce(np.diff(distinct).clip(max=1e15).astype(np.int64)) + 1
    if not 0.9 * len(rows) <= places <= 4 * len(rows):
        return False
    values = as_numbers(take(whole, np.sort(rows)))
    steps = np.diff(values)
    # Ids have gaps where rows were deleted. But a few dozen ages, say, are as close together by chance.
    is_sure = (steps > 0).all() or (steps < 0).all() or places == len(rows) or len(rows) >= 200
    return bool(is_sure and len(np.unique(values)) >= 0.95 * len(rows))


def are_codes(texts: Sequence[str]) -> bool:
    """Whether each row has a code of its own. Links and paths are codes only if no word tells them apart."""
    if len(texts) < 3 or len(set(texts)) < 0.95 * len(texts):
        return False
    if _mostly(_LINK, texts) or _mostly(_PATH, texts):
        return _have_one_form([_words(text) for text in texts])
    return (len(texts) >= _ENOUGH_ROWS or min(map(len, texts)) >= 8) and _look_random(texts)


class Siblings:
    """The parts of one nested object, such as `user.login` and `user.id`."""

    def __init__(self, parts: Mapping[str, Column]) -> None:
        self._parts = parts

    def is_bookkeeping(self, name: str) -> bool:
        """Whether a part is a code or a link that tells nothing beyond what the other parts do."""
        texts, key = self._texts[name], name.rpartition(".")[2]
        entries = [entry for text in texts for entry in text.splitlines()]
        if _MACHINE_KEY.search(key) and all(len(entry.split()) <= 1 for entry in entries):
            return True
        if _mostly(_LINK, entries):
            words = [_words(text) - known for text, known in zip(texts, self._known, strict=True) if text]
            return _have_one_form(words) or all(map(_MACHINE_LINK.search, entries))
        if not is_named_like_id(key) and not (_look_random(entries) and min(map(len, entries)) >= 16):
            return False
        # A code that repeats is a category, unless a name beside it parts the rows in the same way.
        groups = len(set(texts))
        return 4 * groups > len(texts) or any(
            len(set(others)) == groups == len(set(zip(texts, others, strict=True)))
            for other, others in self._texts.items()
            if other != name and other in self._named
        )

    @cached_property
    def _texts(self) -> dict[str, list[str]]:
        return {name: [as_text(cell).strip() for cell in cells] for name, cells in self._parts.items()}

    @cached_property
    def _named(self) -> set[str]:
        """The parts that are neither ids nor links."""
        return {
            name
            for name, texts in self._texts.items()
            if not is_named_like_id(name.rpartition(".")[2]) and not any(map(_LINK.match, texts[:50]))
        }

    @cached_property
    def _known(self) -> list[frozenset[str]]:
        """Each row's words in those parts."""
        rows = zip(*(texts for name, texts in self._texts.items() if name in self._named), strict=True)
        known = [_words(" ".join(text[:100] for text in row)) for row in rows]
        return known or [frozenset()] * len(next(iter(self._texts.values())))


def _are_whole(numbers: Floats) -> bool:
    return bool(np.isfinite(numbers).all() and (numbers % 1 == 0).all())


def _mostly(pattern: re.Pattern[str], texts: Sequence[str]) -> bool:
    some = texts[:200]
    return bool(some) and sum(
        len(text) < 500 and bool(pattern.fullmatch(text)) for text in some
    ) >= 0.9 * len(some)


def _words(text: str) -> frozenset[str]:
    matches = map(_WORD.fullmatch, re.findall(r"[^\W_]+", unquote(text[:2000])))
    return frozenset((match[1] or match[2]).casefold() for match in matches if match)


def _have_one_form(words: Sequence[frozenset[str]]) -> bool:
    """Whether nearly all have the same words. Any others must be accidents, which do not recur."""
    counts = [count for _, count in Counter(words).most_common(2)]
    return counts[0] >= 0.8 * len(words) and sum(counts[1:]) <= 1 + len(words) // 500


def _look_random(texts: Sequence[str]) -> bool:
    """True for `T-8f3a9`, and false for `how-to-cook-2019`, whose words differ from row to row."""
    if not _mostly(_CODE, texts):
        return False
    words = [{word for word in _words(text) if re.search("[g-z]", word) and len(word) > 2} for text in texts]
    usual = set.intersection(*words)
    return sum(bool(own - usual) for own in words) < 0.5 * len(texts)
