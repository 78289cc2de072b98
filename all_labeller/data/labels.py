"""What a label is, and which fields hold one."""

import csv
from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeAlias
from unicodedata import normalize

import numpy as np

from all_labeller.data.pool import Pool
from all_labeller.errors import UsageError

IRRELEVANT = "irrelevant"
MAX_CLASSES = 1000
# Joins a set of labels in a format whose cells hold only text.
SEPARATOR = "|"

Label: TypeAlias = str | int | float | bool
# What a row is labelled with: one label or, with multilabel=True, a set of them.
Answer: TypeAlias = Label | frozenset[Label]
# The same inside the program: the `class_key` of each label.
Classes: TypeAlias = frozenset[str]


def label_fields(label_field: str) -> tuple[str, str, str]:
    """The three fields that a result adds to a file."""
    return label_field, f"{label_field}_source", f"{label_field}_confidence"


def as_label(value: Any) -> Label:
    value = value.item() if isinstance(value, np.generic | np.ndarray) and not value.ndim else value
    if not isinstance(value, Label) or is_blank(value):
        raise UsageError(f"{value!r} is not a label. A label is a text or a number.")
    return " ".join(value.split()) if isinstance(value, str) else value


def class_key(label: Label) -> str:
    """What all spellings of one class share: `Dessert`, `dessert ` and `DESSERT`, or `1` and `1.0`."""
    if isinstance(label, float) and label.is_integer():
        label = int(label)
    return normalize("NFC", " ".join(str(label).split())).casefold()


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


def is_blank(value: Any) -> bool:
    """Whether a cell holds nothing. The texts `NA`, `null` and `0` are something."""
    if isinstance(value, str):
        return not value.strip()
    if isinstance(value, list | tuple):
        return all(map(is_blank, value))
    return value is None or (isinstance(value, float | np.floating) and bool(value != value))


def given_cells(pool: Pool, label_field: str) -> dict[int, Any]:
    """The user's own values in the label field, by row. Our earlier `auto` labels are not among them."""
    label, source, _ = map(pool.field, label_fields(label_field))
    if label is None:
        return {}
    sources = [None] * len(pool) if source is None else pool.columns[source]
    return {
        row: cell
        for row, (cell, origin) in enumerate(zip(pool.columns[label], sources, strict=True))
        if cell is not None and origin != "auto" and not is_blank(cell)
    }


def given_labels(pool: Pool, label_field: str, multilabel: bool) -> dict[int, list[Label]]:
    given: dict[int, list[Label]] = {}
    if multilabel and (source := pool.field(label_fields(label_field)[1])):
        # In our own output, a blank that a person gave is the answer "none of these".
        given = {row: [] for row, origin in enumerate(pool.columns[source]) if origin in ("human", "given")}
    for row, cell in given_cells(pool, label_field).items():
        try:
            given[row] = as_labels(cell, multilabel)
        except UsageError as error:
            raise UsageError(f"The {label_field} of row {pool.id_of(row)}: {error}") from None
    return given
