"""How well labels match the truth."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from all_labeller.data.labels import Label, class_key
from all_labeller.errors import UsageError
from all_labeller.simulation.truth import Truth, as_answer, keys_of, labels_in, with_irrelevant


@dataclass(frozen=True)
class Score:
    rows: int  # those that have a truth; the others are not scored
    right: int  # with label sets, the whole set must match
    f1: float
    f1_kind: str  # "F1 of 'dessert'", "macro F1" or "micro F1"

    @property
    def accuracy(self) -> float:
        return self.right / self.rows

    @property
    def wrong(self) -> float:
        """The share of rows with another label, or with none."""
        return (self.rows - self.right) / self.rows

    def __str__(self) -> str:
        return (
            f"{self.right:,} of {self.rows:,} rows are right: "
            f"accuracy {self.accuracy:.1%} ({self.wrong:.1%} wrong), {self.f1_kind} {self.f1:.3f}."
        )


def score(labels: Sequence[Any], truth: Sequence[Any], irrelevant: Label | Iterable[Label] = ()) -> Score:
    """F1 is the smaller class's for two classes (as in Hu et al.), macro for more, micro for label sets."""
    if len(labels) != len(truth):
        raise UsageError(f"There are {len(labels):,} labels for {len(truth):,} rows of truth.")
    several = any(
        isinstance(value, set | frozenset | list | tuple | np.ndarray) for value in (*labels, *truth)
    )
    told = with_irrelevant([as_answer(value, several) for value in truth], irrelevant)
    return score_answers([as_answer(value, several) for value in labels], told)


def score_answers(labels: Truth, truth: Truth) -> Score:
    pairs = Counter(pair for pair in zip(labels, truth, strict=True) if pair[1] is not None)
    if not pairs:
        raise UsageError("No row has a true label to score against.")
    right, names = 0, dict[str, Label]()
    hits, claimed, sizes = Counter[str](), Counter[str](), Counter[str]()
    for (label, true), rows in pairs.items():
        said, meant = keys_of(label) or frozenset(), keys_of(true) or frozenset()
        right += rows * (label is not None and said == meant)
        for counts, keys in ((hits, said & meant), (claimed, said), (sizes, meant)):
            counts.update(dict.fromkeys(keys, rows))
        for name in labels_in(true):
            names.setdefault(class_key(name), name)

    def f1_of(keys: Iterable[str]) -> float:
        total = sum(claimed[key] + sizes[key] for key in keys)
        return 2 * sum(hits[key] for key in keys) / total if total else 1.0

    if any(isinstance(true, frozenset) for _, true in pairs):
        return Score(pairs.total(), right, f1_of(claimed | sizes), "micro F1")
    if len(sizes) > 2:
        return Score(pairs.total(), right, sum(f1_of([key]) for key in sizes) / len(sizes), "macro F1")
    smaller = min(sorted(sizes), key=sizes.__getitem__)
    return Score(pairs.total(), right, f1_of([smaller]), f"F1 of {names[smaller]!r}")
