"""Finds the labelled cases nearest to a row: the evidence behind a label, a question or a doubt."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from all_labeller.data.cases import Case, TrainingSet, balanced, rows_of
from all_labeller.data.labelling import Source
from all_labeller.data.labels import Answer, Classes
from all_labeller.data.pool import Floats, Item, Pool, Rows

_MAX_GIVEN = 2000


class Neighbour(NamedTuple):
    item: Item
    label: Answer
    source: Source
    similarity: float
    passed_over: int = 0  # nearer cases that were left out, so that this one could be shown for its label


@dataclass(frozen=True)
class Neighbours:
    pool: Pool
    first_twin: Rows
    order: Rows  # the distinct rows that are not blank, shuffled; the first are the quickest to compare
    training: TrainingSet
    spell: Callable[[Classes], Answer]
    similarities: Callable[[Rows, Rows], Floats]

    def of(self, row: int, n: int, including: Answer | None = None) -> list[Neighbour]:
        """The n nearest. If none is labelled `including`, the nearest that is takes the last place."""
        first = self.first_twin[[row]]
        cases = [case for case in self._cases if case[0] != first[0]]
        if not cases or n < 1 or first[0] not in self.order:
            return []
        similarity = self.similarities(first, rows_of(cases))[0]
        ranked = np.argsort(-similarity, kind="stable").tolist()
        agreeing = next((place for place in ranked if self.spell(cases[place][1]) == including), ranked[0])
        nearest = ranked[:n] if agreeing in ranked[:n] else [*ranked[: n - 1], agreeing]
        answered = {row for row, _ in self.training.answers}
        return [
            Neighbour(
                self.pool[row],
                self.spell(keys),
                Source.HUMAN if row in answered else Source.GIVEN,
                float(similarity[at]),
                ranked.index(at) - place,
            )
            for place, at in enumerate(nearest)
            for row, keys in [cases[at]]
        ]

    @cached_property
    def _cases(self) -> tuple[Case, ...]:
        return balanced(self.training.given, _MAX_GIVEN) + self.training.answers
