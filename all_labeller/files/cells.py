"""Values as the text that a format can hold."""

import base64
import json
import re
from collections import Counter
from datetime import date, time
from typing import Any

import numpy as np

from all_labeller import progress

_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
_HARMLESS = re.compile(r"\s*([+-](\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?%?|[+-]+|[=@])\s*")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _json_ready(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, date | time) else str(value)


_strict_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_json_ready).encode


def as_json(value: Any) -> str:
    try:
        return _strict_json(value)
    except ValueError:  # JSON has no NaN, which means missing, and no infinity
        loose = json.dumps(value, default=_json_ready)
        return _strict_json(json.loads(loose, parse_constant=lambda name: None if name == "NaN" else name))


def cell_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if value is None or (isinstance(value, float) and value != value):
        return ""
    if isinstance(value, bool | list | tuple | dict):
        return as_json(value)
    return str(value) if isinstance(value, int | float) else cell_text(_json_ready(value))


def no_formula(text: str) -> str:
    """Text that a spreadsheet would run gets an apostrophe in front. Numbers and bare signs stay."""
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text.lstrip("'")) else text


def without_formula_escape(text: str) -> str:
    """The text that `no_formula` was given."""
    return text[1:] if text.startswith("'") and no_formula(text[1:]) == text else text


class Losses:
    """Counts what a format cannot keep, to say so once."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def add(self, what: str) -> None:
        self._counts[what] += 1

    def xml_text(self, value: Any, field: str) -> str:
        text, replaced = _NOT_IN_XML.subn(" ", cell_text(value))
        if replaced:
            self.add(f"control characters in {field!r} could not be kept, and became spaces")
        return text

    def note(self) -> None:
        for what, count in self._counts.items():
            progress.note(f"In {count:,} {'cell' if count == 1 else 'cells'}, {what}.")
