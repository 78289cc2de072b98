"""Users' rows and labels, cut to a length that a page can show."""

import re
from base64 import b64encode
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from all_labeller.data.labels import Answer, as_written
from all_labeller.data.pictures import picture_path, thumbnail
from all_labeller.data.values import as_text
from all_labeller.errors import FileError
from all_labeller.result import Result

_MOST_FIELDS = 12
_BRIEF, _WHOLE, _LONGEST_ID = 400, 4000, 1000  # characters
_SMALL, _LARGE = 64, 200  # pixels
# Control characters, halves of surrogate pairs, and the marks that reverse the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Excerpt(NamedTuple):
    id: str
    label: str
    source: str | None
    confidence: float | None
    texts: list[str]  # one for each of the fields that are shown
    picture: str | None  # as a data URL


def clipped(text: str, length: int) -> str:
    shown = _printable(" ".join(text[: 10 * length].split()))
    return shown if len(shown) <= length and len(text) <= 10 * length else f"{shown[: length - 1]}…"


def abridged(name: str, length: int = 200) -> str:
    """Long names often differ only at one end, so the middle is what goes."""
    half = length // 2
    return _printable(name if len(name) <= length else f"{name[:half]}…{name[1 - half :]}")


def named(answer: Answer | None) -> str:
    return "unlabelled" if answer is None else abridged(as_written(answer))


class Excerpts:
    """Shows only fields that rows are compared by: a report gets passed around."""

    def __init__(self, result: Result) -> None:
        self._result = result
        weightiest = sorted(result.fields, key=lambda name: -result.importance.get(name, 0))[:_MOST_FIELDS]
        self._fields = [name for name in result.fields if name in weightiest and result.pool.field(name)]
        self.captions = [abridged(name) if self._fields[1:] else "" for name in self._fields]

    def brief(self, row: int) -> Excerpt:
        return self._of(row, _BRIEF, _SMALL)

    def whole(self, row: int) -> Excerpt:
        return self._of(row, _WHOLE, _LARGE)

    def _of(self, row: int, length: int, pixels: int) -> Excerpt:
        result, item = self._result, self._result.pool[row]
        texts = [clipped(_as_line(item[name]), length) for name in self._fields]
        longest = _fair_share(list(map(len, texts)), length)
        return Excerpt(
            abridged(item.id, _LONGEST_ID),
            named(result.labels[row]),
            result.sources[row],
            result.confidence[row],
            [clipped(text, longest) for text in texts],
            self._picture(row, pixels),
        )

    def _picture(self, row: int, pixels: int) -> str | None:
        paths = (picture_path(self._result.pool, name, row) for name in self._fields)
        if (path := next(filter(None, paths), None)) is None:
            return None
        try:
            return f"data:image/jpeg;base64,{b64encode(thumbnail(path, pixels)).decode()}"
        except FileError:  # it has gone since it was read, and its name is still shown
            return None


def _fair_share(lengths: Sequence[int], room: int) -> int:
    """The length that the longest texts are cut to, when the short ones take only what they need."""
    for place, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - place)):
            return share
        room -= length
    return max(lengths, default=0)


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


def _as_line(value: Any) -> str:
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return f"[{', '.join(f'{number:.3g}' for number in value.ravel()[:6])}{', …' * (value.size > 6)}]"
    return "; ".join(map(as_text, value)) if isinstance(value, list | tuple) else as_text(value).strip()
