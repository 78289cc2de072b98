"""A scorer and a strategy at work: the opening questions, then the most informative ones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from all_labeller.errors import UsageError
from all_labeller.labels import IRRELEVANT
from all_labeller.learning.lesson import Lesson
from all_labeller.learning.relevance import biased, set_apart
from all_labeller.learning.scorer import Scorer, Votes
from all_labeller.learning.strategies import Standing, Strategy
from all_labeller.pool import Floats, Rows


@dataclass
class Learner:
    scorer: Scorer
    order: Rows  # every row that can be asked, shuffled
    opening: Strategy
    opening_length: Callable[[int], int]  # from the budget
    strategy: Strategy
    top: float  # the question is drawn from this share of the best candidates
    irrelevant_apart: bool  # else it is one more class
    relevance_bias: bool
    multilabel: bool
    seed: int
    moves: dict[int, int] = field(default_factory=dict)  # how many labels the nth answer changed
    _leaders: tuple[int, Rows, NDArray[Any]] | None = field(default=None, repr=False)

    def choose(self, lesson: Lesson, is_open: NDArray[np.bool_], budget: int) -> int | None:
        """The next row to ask about, among those that are open."""
        votes = self.scorer.votes(lesson)
        self._count_moves(votes, len(lesson.answers))
        places = np.flatnonzero(still_open := is_open[votes.rows])
        if not len(places):
            return next(map(int, self.order[is_open[self.order]][:1]), None)
        relevance = None
        if self.irrelevant_apart or (self.relevance_bias and len(votes.classes) > 2):
            votes, relevance = set_apart(votes)
        standing = Standing(votes, still_open, lesson, self.scorer, self.multilabel, self.seed)
        too_few = len(votes.classes) < (1 if self.multilabel else 2)
        if too_few or len(lesson.given) + len(lesson.answers) < self.opening_length(budget):
            return int(votes.rows[places[_informativeness(self.opening, standing)[places].argmax()]])
        merit = _informativeness(self.strategy, standing)[places]
        if self.relevance_bias and relevance is not None:
            merit = biased(merit, relevance[places])
        if not self.top:
            return int(votes.rows[places[merit.argmax()]])
        best = np.argsort(-merit, kind="stable")[: ceil(self.top * len(merit))]
        return int(votes.rows[places[standing.random.choice(best)]])

    def _count_moves(self, votes: Votes, answers: int) -> None:
        if not votes.classes:
            return
        leaders = votes.scores > 0.5 if self.multilabel else _leaders(votes, self.irrelevant_apart)[None]
        if self._leaders and self._leaders[0] < answers:
            _, rows, earlier = self._leaders
            now = leaders[: len(earlier)]
            if rows is not votes.rows:
                _, here, there = np.intersect1d(votes.rows, rows, assume_unique=True, return_indices=True)
                now, earlier = now[:, here], earlier[:, there]
            changed = (now != earlier[: len(now)]).any(axis=0)
            self.moves[answers] = round(np.count_nonzero(changed) * len(self.order) / max(len(changed), 1))
        self._leaders = answers, votes.rows, leaders


def _leaders(votes: Votes, irrelevant_apart: bool) -> Rows:
    """Each row's best class. Going class by class is several times quicker than `argmax` down the columns."""
    best, leaders = np.full(len(votes.rows), -np.inf), np.zeros(len(votes.rows), np.intp)
    for place, (key, scores) in enumerate(zip(votes.classes, votes.scores, strict=True)):
        if irrelevant_apart and key == IRRELEVANT:
            leaders[scores > 0.5] = -1
        else:
            leaders[scores > best] = place
            np.maximum(best, scores, out=best)
    return leaders


def _informativeness(strategy: Strategy, standing: Standing) -> Floats:
    merit = np.asarray(strategy(standing))
    if merit.shape != standing.rows.shape or merit.dtype.kind not in "biuf" or not np.isfinite(merit).all():
        raise UsageError(
            f"A strategy must return a finite number for each of the {len(standing.rows):,} rows."
        )
    return merit.astype(np.float64, copy=False)
