"""What a label is, and when two labels are the same class."""

import csv
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypeAlias
from unicodedata import normalize

import numpy as np

from all_labeller.errors import UsageError

IRRELEVANT = "irrelevant"
MAX_CLASSES = 1000
# Joins a set of labels in a format whose cells hold only text.
SEPARATOR = "|"
_WHOLE_DECIMAL = re.compile(r"-?\d+\.0+")
# One mark between two words. Between two digits, or before one alone, it is part of a number.
_JOINT = re.compile(r"(?<=[^\W\d_])[ _-](?=[^\W_])|(?<=\d)[ _-](?=[^\W\d_])")
_BITS = ("0", "1", "false", "true")

Label: TypeAlias = str | int | float | bool
# What a row is labelled with: one label or, with multilabel=True, a set of them.
Answer: TypeAlias = Label | frozenset[Label]
# The same inside the program: the `class_key` of each label.
Classes: TypeAlias = frozenset[str]


def as_label(value: Any) -> Label:
    value = value.item() if isinstance(value, np.generic | np.ndarray) and not value.ndim else value
    if not isinstance(value, Label) or is_blank(value):
        raise UsageError(f"{value!r} is not a label. A label is a text or a number.")
    return " ".join(value.split()) if isinstance(value, str) else value


def class_key(label: Label) -> str:
    """What all spellings of one class share: `Dessert`, `dessert ` and `DESSERT`, or `1` and `1.0`."""
    if isinstance(label, float | np.floating) and label.is_integer():
        label = int(label)
    key = normalize("NFC", " ".join(str(label).split())).casefold()
    return key.partition(".")[0] if key.endswith("0") and _WHOLE_DECIMAL.fullmatch(key) else key


def classes_in(cell: Any) -> Classes:
    """The classes that a cell names, whether as a list or joined in one text."""
    parts = cell if isinstance(cell, list | tuple | set | frozenset) else [cell]
    texts = (text for part in parts for text in (part.split(SEPARATOR) if isinstance(part, str) else [part]))
    return frozenset(class_key(text) for text in texts if not is_blank(text))


def spelling_groups(labels: Iterable[Label]) -> list[list[Label]]:
    """The classes that differ only in what joins their words, such as `card_arrival` and `Card Arrival`."""
    groups: dict[str, list[Label]] = {}
    for label in labels:
        groups.setdefault(_JOINT.sub("", class_key(label)), []).append(label)
    return [group for group in groups.values() if len(group) > 1]


def is_indicator(labels: Collection[Label]) -> bool:
    """Whether these could be a 0 or a 1 for each class, which is how scikit-learn holds several labels."""
    return len(labels) > 1 and all(class_key(label) in _BITS for label in labels)


def refuse_indicators(answers: Collection[Collection[Label]], where: str) -> None:
    if len(set(map(len, answers))) == 1 and all(map(is_indicator, answers)):
        raise UsageError(
            f"{where} holds a 0 or 1 for each class. Give the names of each row's classes instead."
        )


def as_labels(value: Any, multilabel: bool) -> list[Label]:
    """The labels in an answer or a cell."""
    if isinstance(value, str):
        parts = value.split(SEPARATOR) if multilabel else [value]
        return [as_label(part) for part in parts if not (multilabel and is_blank(part))]
    if (
        not isinstance(value, Iterable)
        or isinstance(value, bytes | Mapping)
        or getattr(value, "ndim", 1) == 0
    ):
        return [as_label(value)]
    labels = [as_label(part) for part in value]
    if not multilabel and len(labels) != 1:
        raise UsageError(f"{labels!r} is not one label. For several labels an item, use --multilabel.")
    return sorted(labels, key=class_key) if isinstance(value, set | frozenset) else labels


def class_names(text: str) -> list[str]:
    """Names between commas or on lines of their own. Quotes protect a comma."""
    rows = (next(csv.reader([line], skipinitialspace=True)) for line in text.splitlines())
    return [name.strip() for row in rows for name in row if name.strip()]


def check_class_count(keys: Collection[str]) -> None:
    if len(keys) - (IRRELEVANT in keys) > MAX_CLASSES:
        raise UsageError(
            f"That would make more than {MAX_CLASSES:,} classes. Is the label field the right one?"
        )


def spelled(keys: Classes, spellings: Mapping[str, Label], multilabel: bool) -> Answer:
    labels = frozenset(spellings.get(key, key) for key in keys)
    return labels if multilabel else next(iter(labels))


def as_written(answer: Answer) -> str:
    """An answer in running text."""
    return " + ".join(sorted(map(str, answer))) or "(none)" if isinstance(answer, frozenset) else str(answer)


def listed(labels: Sequence[Label], joint: str = "and") -> str:
    """The first few, in running text."""
    names = [*map(str, labels[:3]), f"{len(labels) - 3:,} more"] if labels[4:] else [*map(str, labels)]
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def rare_classes(counts: Mapping[str, int]) -> list[str]:
    """Those with under a fifth of an even share of the labels."""
    even = sum(counts.values()) / max(len(counts), 1)
    return [key for key, count in counts.items() if count < even / 5 and key != IRRELEVANT]


def is_blank(value: Any) -> bool:
    """Whether a cell holds nothing. The texts `NA`, `null` and `0` are something."""
    if isinstance(value, str):
        return not value.strip()
    if isinstance(value, list | tuple):
        return all(map(is_blank, value))
    return value is None or (isinstance(value, float | np.floating) and bool(value != value))
