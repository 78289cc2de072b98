"""Labels as arrays, before they are spelled out."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.keys import Keys, find, scrambled, text_key
from all_labeller.data.labelling import Source
from all_labeller.data.labels import Classes
from all_labeller.data.pool import Floats, Rows

# A row's source as a number, which is its place here. Journals hold digests of these numbers.
SOURCES = (None, Source.AUTO.value, Source.HUMAN.value, Source.GIVEN.value)
UNLABELLED, AUTO, HUMAN, GIVEN = range(len(SOURCES))
SUREST = 0.999  # 1 is kept for what a person said


class Outcome(NamedTuple):
    """One entry a row."""

    classes: NDArray[Any]  # of `Classes`; None where the row is unlabelled
    sources: NDArray[np.int8]
    confidence: Floats

    @classmethod
    def unlabelled(cls, rows: int) -> "Outcome":
        return cls(np.full(rows, None, object), np.zeros(rows, np.int8), np.zeros(rows))

    @classmethod
    def certain(cls, cases: Mapping[int, Classes], source: int) -> "Outcome":
        size = len(cases)
        return cls(np.fromiter(cases.values(), object, size), np.full(size, source, np.int8), np.ones(size))

    def at(self, rows: Rows) -> "Outcome":
        return Outcome(self.classes[rows], self.sources[rows], self.confidence[rows])

    def put(self, rows: Rows, part: "Outcome") -> None:
        self.classes[rows], self.sources[rows], self.confidence[rows] = part

    def corrected(self, correction: Callable[[Floats], Floats]) -> "Outcome":
        """With the confidence of the machine's own labels corrected, and rounded as a file shows it."""
        is_guess = (self.sources == AUTO) & (self.confidence < 1)
        confidence = np.minimum(correction(self.confidence).round(3), SUREST)
        return self._replace(confidence=np.where(is_guess, confidence, self.confidence))

    def without_doubtful(self, min_confidence: float) -> "Outcome":
        """A copy, in which the auto labels below this confidence are taken out."""
        outcome = Outcome(*map(np.copy, self))
        doubtful = np.flatnonzero((self.sources == AUTO) & (self.confidence < min_confidence))
        outcome.put(doubtful, Outcome.unlabelled(len(doubtful)))
        return outcome

    def digest(self, keys: Keys) -> str:
        """Differs if any row's label or source does, whatever the order of the rows."""
        key_of = cache(lambda classes: 0 if classes is None else text_key("\0".join(sorted(classes))))
        labels = np.fromiter(map(key_of, self.classes), np.uint64, len(keys))
        return f"{int(scrambled(keys + labels + self.sources.astype(np.uint64), 0).sum()):016x}"


class Known(NamedTuple):
    """Labels that are looked up by content."""

    keys: Keys  # ascending
    outcome: Outcome

    @classmethod
    def of(cls, keys: Keys, outcome: Outcome) -> "Known":
        order = np.argsort(keys)
        return cls(keys[order], outcome.at(order))

    def fill(self, outcome: Outcome, keys: Keys) -> None:
        places = find(keys, self.keys)
        rows = np.flatnonzero((places >= 0) & (outcome.sources != GIVEN))
        outcome.put(rows, self.outcome.at(places[rows]))
