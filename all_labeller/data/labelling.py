"""A pool's labels, where each came from, and the fields that hold them in a file."""

import dataclasses
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from all_labeller.data.labels import Answer
from all_labeller.data.pool import Pool

# How the field `label_auto` shows an empty set of labels, since a blank there means "not the machine's".
NO_LABELS = "(none)"


class Source(StrEnum):
    """Where a label came from."""

    AUTO = "auto"
    HUMAN = "human"
    GIVEN = "given"

    def __repr__(self) -> str:
        return repr(self.value)


BY_A_PERSON = (Source.HUMAN, Source.GIVEN)


class Extra(StrEnum):
    BY = "by"  # who answered
    RANK = "rank"  # an unread row's place, from 1 for the likeliest to be of the class that is sought
    SUGGESTION = "suggestion"  # these two are in a list of suspects
    DOUBT = "doubt"

    def field(self, label_field: str) -> str:
        return f"{label_field}_{self}"


@dataclasses.dataclass(frozen=True)
class Labelling:
    """One label field's result, with an entry for each row."""

    field: str
    labels: Sequence[Answer | None]
    sources: Sequence[str | None]
    confidence: Sequence[float | None]
    multilabel: bool = False
    renamed: frozenset[str] = frozenset()  # classes that were given a new spelling, which the file must take
    # Only some results have these. Each is written to a field such as `label_by`.
    extras: Mapping[Extra, Sequence[str | float | None]] = dataclasses.field(default_factory=dict)


class LabelFields(NamedTuple):
    label: str
    source: str
    confidence: str
    auto: str  # repeats the machine's label, so that a correction made by hand can be told


def label_fields(label_field: str) -> LabelFields:
    """The fields that a result adds to a file."""
    return LabelFields(label_field, *(f"{label_field}_{part}" for part in LabelFields._fields[1:]))


def label_columns(pool: Pool, label_field: str) -> set[str]:
    """The pool's field to fill, the fields that an earlier run filled, and their companions."""
    filled = [name[: -len("_source")] for name in pool.columns if name.casefold().endswith("_source")]
    filled = [name for name in filled if pool.field(label_fields(name).confidence)]
    names = [name for field in (label_field, *filled) for name in label_fields(field)]
    names += [extra.field(field) for field in filled for extra in Extra]
    return set(filter(None, map(pool.field, names)))
