"""The labelled cases that a learner learns from."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from all_labeller.data.labels import Classes
from all_labeller.data.pool import Floats, Rows

Case: TypeAlias = tuple[int, Classes]


class TrainingSet(NamedTuple):
    """A learner's state follows from its training set alone, never from the way that it came to it."""

    given: tuple[Case, ...]  # in no meaningful order
    answers: tuple[Case, ...]  # in the order that they were given

    @property
    def cases(self) -> tuple[Case, ...]:
        return self.given + self.answers


def can_learn(training: TrainingSet) -> bool:
    """Whether the cases show two different answers."""
    cases = training.cases
    return any(keys != cases[0][1] for _, keys in cases)


def shared_start(cases: Sequence[Case], others: Sequence[Case]) -> int:
    """How many cases the two have in common before they part."""
    size = min(len(cases), len(others))
    if cases[:size] == others[:size]:
        return size
    return next(place for place in range(size) if cases[place] != others[place])


def balanced(cases: Sequence[Case], most: int) -> tuple[Case, ...]:
    """At most `most` cases, taken from each class in turn, so that a rare class keeps all of its own."""
    if len(cases) <= most:
        return tuple(cases)
    seen: Counter[Classes] = Counter()
    turns = []
    for _, classes in cases:
        turns.append(seen[classes])
        seen[classes] += 1
    return tuple(cases[place] for place in np.sort(np.argsort(turns, kind="stable")[:most]))


def rows_of(cases: Sequence[Case]) -> Rows:
    return np.array([row for row, _ in cases], np.intp)


def classes_of(cases: Iterable[Case]) -> list[str]:
    """In order of first appearance, which the order of `--labels` has no part in."""
    return list(
        dict.fromkeys(key for classes in dict.fromkeys(case[1] for case in cases) for key in sorted(classes))
    )


def one_hot(cases: Sequence[Case], classes: Sequence[str]) -> Floats:
    """A row for each case, and a column for each class."""
    kinds = {keys: place for place, keys in enumerate(dict.fromkeys(keys for _, keys in cases))}
    table = np.array([[key in keys for key in classes] for keys in kinds], np.float32)
    return table.reshape(len(kinds), len(classes))[[kinds[keys] for _, keys in cases]]
