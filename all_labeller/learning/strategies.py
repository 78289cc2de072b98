"""A strategy says how informative each candidate's answer would be. The highest is asked."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from all_labeller.learning.lesson import Lesson, rows_of
from all_labeller.learning.scorer import Scorer, Votes
from all_labeller.pool import Floats, Rows


@dataclass(frozen=True)
class Standing:
    """What a strategy may look at."""

    votes: Votes
    is_open: NDArray[np.bool_]  # for each candidate, whether it may still be asked
    lesson: Lesson
    scorer: Scorer
    multilabel: bool
    seed: int

    @property
    def rows(self) -> Rows:
        """The candidates, as indexes into the pool."""
        return self.votes.rows

    @property
    def classes(self) -> list[str]:
        return self.votes.classes

    @property
    def scores(self) -> Floats:
        """Candidates x classes."""
        return self.votes.scores.T

    @property
    def answered(self) -> Rows:
        return rows_of(self.lesson.cases)

    @cached_property
    def random(self) -> np.random.Generator:
        """Seeded anew for each question, so that a resumed run draws what an unbroken one would."""
        return np.random.default_rng([self.seed, len(self.lesson.answers)])

    def similarities(self, rows: Rows, others: Rows) -> Floats:
        return self.scorer.similarities(rows, others)


Strategy: TypeAlias = Callable[[Standing], ArrayLike]


def margin(standing: Standing) -> Floats:
    """The nearer the two best classes, the more informative. With two classes, that is equation 1 nearest 0.5."""
    scores = standing.votes.scores
    if standing.multilabel:
        return -np.abs(scores - 0.5).min(axis=0)
    best, second = np.maximum(scores[0], scores[1]), np.minimum(scores[0], scores[1])
    for row in scores[2:]:
        np.maximum(second, np.minimum(best, row), out=second)
        np.maximum(best, row, out=best)
    return second - best


def random(standing: Standing) -> Floats:
    return standing.random.random(len(standing.rows))
