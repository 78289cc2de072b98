"""Users' rows and labels, cut to a length that a page can show."""

import re
from typing import Any, NamedTuple

import numpy as np

from all_labeller.data.labels import Answer, as_written
from all_labeller.data.values import as_text
from all_labeller.result import Result

_MOST_FIELDS = 12
_ROW_LENGTH = 400
# Control characters, halves of surrogate pairs, and the marks that reverse the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class Excerpt(NamedTuple):
    id: str
    label: str
    source: str | None
    confidence: float | None
    fields: list[tuple[str, str]]  # the name is empty if rows have just one field


def clipped(text: str, length: int = 60) -> str:
    shown = _UNPRINTABLE.sub("\ufffd", " ".join(text[: 10 * length].split()))
    return shown if len(shown) <= length and len(text) <= 10 * length else f"{shown[: length - 1]}…"


def named(answer: Answer | None) -> str:
    return "unlabelled" if answer is None else clipped(as_written(answer), 120)


class Excerpts:
    """Shows only fields that rows are compared by: a report gets passed around."""

    def __init__(self, result: Result) -> None:
        self._result = result
        weightiest = sorted(result.fields, key=lambda name: -result.importance.get(name, 0))[:_MOST_FIELDS]
        self._fields = [name for name in result.fields if name in weightiest and result.pool.field(name)]

    def of(self, row: int) -> Excerpt:
        result, item = self._result, self._result.pool[row]
        texts = {name: text for name in self._fields if (text := _as_line(item[name]))}
        return Excerpt(
            clipped(item.id),
            named(result.labels[row]),
            result.sources[row],
            result.confidence[row],
            [
                (clipped(name, 30) if len(self._fields) > 1 else "", clipped(text, _ROW_LENGTH // len(texts)))
                for name, text in texts.items()
            ],
        )


def _as_line(value: Any) -> str:
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return f"[{', '.join(f'{number:.3g}' for number in value.ravel()[:6])}{', …' * (value.size > 6)}]"
    return "; ".join(map(as_text, value)) if isinstance(value, list | tuple) else as_text(value).strip()
