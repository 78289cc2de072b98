"""The labels that a pool comes with, as opposed to marks for "no label" and our own earlier guesses."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from all_labeller.data.labelling import BY_A_PERSON, NO_LABELS, Source, label_columns, label_fields
from all_labeller.data.labels import Label, as_labels, class_key, classes_in, is_blank, refuse_indicators
from all_labeller.data.pool import Pool
from all_labeller.errors import UsageError

_USUAL_MARKS = frozenset(["na", "n/a", "#n/a", "nan", "null", "?", "-"])
_FEW_CLASSES = 20


@dataclass(frozen=True)
class Marks:
    """The values in the label field that mean "unlabelled", each as its `class_key`."""

    usual: frozenset[str] = _USUAL_MARKS  # unless our own output says that a person gave one as a label
    named: frozenset[str] = frozenset()

    @classmethod
    def of(cls, labels: Iterable[Label] | None, unlabelled: Iterable[Label] | None) -> "Marks":
        return cls(
            _USUAL_MARKS - set(map(class_key, labels or ())), frozenset(map(class_key, unlabelled or ()))
        )


@dataclass
class Given:
    labels: dict[int, list[Label]] = field(default_factory=dict)  # by index
    marked: Counter[str] = field(default_factory=Counter)  # how many rows have each mark
    auto: list[int] = field(default_factory=list)  # the rows that hold an earlier run's auto label
    unchecked: int = 0  # auto labels with no copy beside them, so that a correction cannot be told

    def remarks(self, label_field: str) -> Iterable[str]:
        if self.marked:
            yield (
                f"In the field {label_field}, {' or '.join(self.marked)} means unlabelled "
                f"({self.marked.total():,} rows). If it is a class, name it in --labels."
            )
        if self.unchecked:
            fields = label_fields(label_field)
            yield (
                f"{self.unchecked:,} auto labels have no {fields.auto} beside them, as in an output of "
                "all-label 0.1, so edits made by hand cannot be told and they are labelled anew. "
                f"To keep a correction, change its {fields.source} to human."
            )


def given_labels(pool: Pool, label_field: str, multilabel: bool, marks: Marks = Marks()) -> Given:
    given, names, nothing = Given(), label_fields(label_field), [None] * len(pool)
    cells, sources, autos = (
        pool.columns[own] if (own := pool.field(name)) else nothing
        for name in (names.label, names.source, names.auto)
    )
    if cells is nothing and sources is nothing:
        return given
    key_of = lru_cache(4096)(class_key)
    for index, (cell, source, auto) in enumerate(zip(cells, sources, autos, strict=True)):
        if source == Source.AUTO:
            given.unchecked += is_blank(auto)
            if is_blank(auto) or _is_unchanged(cell, auto):
                given.auto += [index] * (cells is not nothing and (multilabel or not is_blank(cell)))
                continue
        if is_blank(cell):
            if multilabel and source in list(Source):  # a person left it empty: the answer "none of these"
                given.labels[index] = []
            continue
        try:
            labels = as_labels(cell, multilabel)
        except UsageError as error:
            raise UsageError(f"The {label_field} of row {pool.id_of(index)}: {error}") from None
        key = key_of(labels[0]) if len(labels) == 1 else None
        if key in marks.named:
            continue
        if key in marks.usual and source not in BY_A_PERSON:
            given.marked[str(labels[0])] += 1
        else:
            given.labels[index] = labels
    if multilabel:
        refuse_indicators(given.labels.values(), f"The field {label_field}")
    return given


def likely_label_field(pool: Pool, label_field: str) -> tuple[str, list[str]] | None:
    """A field that is partly filled with a few repeated values, as a labelling that was begun would be."""
    ours = label_columns(pool, label_field)
    for name, cells in pool.columns.items():
        if name not in ours and isinstance(cells, list) and (values := _few_repeated(cells)):
            return name, values
    return None


def _few_repeated(cells: Sequence[Any]) -> list[str]:
    if not any(map(is_blank, cells[:: len(cells) // 50 + 1])):
        return []
    counts: Counter[Any] = Counter()
    for start in range(0, len(cells), 1000):
        try:
            counts.update(cells[start : start + 1000])
        except TypeError:  # lists or objects
            return []
        if len(counts) > _FEW_CLASSES:
            return []
    values: Collection[Any] = [value for value in counts if not is_blank(value)]
    filled = sum(counts[value] for value in values)
    return list(map(str, values)) if 4 <= 2 * len(values) <= filled <= 0.8 * len(cells) else []


def _is_unchanged(cell: Any, auto: Any) -> bool:
    if isinstance(cell, str) and cell == auto:
        return True
    return classes_in(cell) == (
        frozenset() if isinstance(auto, str) and auto == NO_LABELS else classes_in(auto)
    )
