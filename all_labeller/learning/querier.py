"""Picks the questions: first the opening ones, and then those that a strategy finds most informative."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import compress, islice
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from all_labeller.answers.events import Forecast
from all_labeller.answers.probes import SURE
from all_labeller.data.cases import TrainingSet
from all_labeller.data.labels import IRRELEVANT, Classes, rare_classes
from all_labeller.data.pool import Floats, Rows
from all_labeller.learning.learner import Learner, Votes
from all_labeller.learning.relevance import biased, relevance_of, set_apart, with_head_start
from all_labeller.learning.strategies import Standing, Strategy, margins, valley

_SHORTLIST = 50


@dataclass
class Querier:
    learner: Learner
    order: Rows  # every row that can be asked, shuffled
    opening: Strategy[Any]
    opening_length: Callable[[int], int]  # from the budget
    strategy: Strategy[Any]
    needs_spreading: bool  # the strategy pays no heed to the open questions
    top: float  # the question is drawn from this share of the best candidates
    irrelevant_apart: bool  # else it is one more class
    relevance_bias: bool
    multilabel: bool
    seed: int
    moved: int | None = None  # how many labels changed between the last two choices, if answers came
    rare: list[str] = field(default_factory=list)  # the classes that hardly any candidate had then
    _labels: "_Labels | None" = field(default=None, repr=False)

    def choose(
        self, training: TrainingSet, is_open: NDArray[np.bool_], pending: Rows, budget: int
    ) -> int | None:
        """The next row to ask about, among those that are open. It is unlike those still `pending`."""
        votes = self.learner.votes(training)
        self._count_moves(votes, len(training.answers))
        places = np.flatnonzero(still_open := is_open[votes.rows])
        if not len(places):
            return next(map(int, self.order[is_open[self.order]][:1]), None)
        relevance = None
        if IRRELEVANT in votes.classes and (self.irrelevant_apart or self.relevance_bias):
            relevance = relevance_of(votes)
            votes = set_apart(votes) if self.irrelevant_apart else with_head_start(votes)
        standing = Standing(votes, still_open, training, self.learner, self.multilabel, self.seed, pending)
        if self._has_too_few(votes) or len(training.cases) + len(pending) < self.opening_length(budget):
            return int(votes.rows[places[np.asarray(self.opening(standing))[places].argmax()]])
        merit: Floats = np.asarray(self.strategy(standing))[places].astype(np.float64)
        if self.relevance_bias and relevance is not None:
            merit = biased(merit, relevance[places])
        if self.needs_spreading and len(pending):
            merit = self._spread(merit, votes.rows[places], pending)
        if not self.top:
            return int(votes.rows[places[merit.argmax()]])
        # A strategy that judges only a shortlist gives all other rows its lowest merit.
        judged = np.count_nonzero(merit > merit.min()) or len(merit)
        best = np.argsort(-merit, kind="stable")[: min(ceil(self.top * len(merit)), judged)]
        return int(votes.rows[places[standing.random.choice(best)]])

    def expected(self, training: TrainingSet, rows: Rows) -> list[Classes | None]:
        """What these rows would be labelled for now. It is None for one that is no candidate."""
        votes = self.learner.votes(training)
        if self._has_too_few(votes):
            return [None] * len(rows)
        places = np.flatnonzero(np.isin(votes.rows, rows))
        found = dict(zip(votes.rows[places].tolist(), self._labels_at(votes, places), strict=True))
        return [found.get(row) for row in rows.tolist()]

    def probe(self, training: TrainingSet, is_open: NDArray[np.bool_]) -> tuple[int, Forecast] | None:
        """The first open row that is sure enough. That is a random one, since the candidates are shuffled."""
        votes = self.learner.votes(training)
        self._count_moves(votes, len(training.answers))
        if self._has_too_few(votes) or not len(places := np.flatnonzero(is_open[votes.rows])):
            return None
        doubt = margins(votes.scores, self.multilabel)[places]
        ordered = np.sort(-doubt)
        ranks = (np.searchsorted(ordered, -doubt) + np.searchsorted(ordered, -doubt, "right")) / (
            2 * len(doubt)
        )
        first = int(np.argmax(ranks >= SURE))
        labels = sorted(self._labels_at(votes, places[[first]])[0])
        return int(votes.rows[places[first]]), Forecast(
            labels, len(training.cases), round(float(ranks[first]), 2)
        )

    def valley(self, training: TrainingSet, is_open: NDArray[np.bool_]) -> float:
        votes = self.learner.votes(training)
        return (
            0
            if self._has_too_few(votes)
            else valley(margins(votes.scores, self.multilabel)[is_open[votes.rows]])
        )

    def _has_too_few(self, votes: Votes) -> bool:
        return len(votes.classes) < (1 if self.multilabel else 2)

    def _labels_at(self, votes: Votes, places: Rows) -> list[Classes]:
        chosen = self._chosen(votes._replace(scores=votes.scores[:, places])).T
        most = None if self.multilabel else 1
        return [frozenset(islice(compress(votes.classes, picks), most)) for picks in chosen]

    def _spread(self, merit: Floats, rows: Rows, pending: Rows) -> Floats:
        """Among the best candidates, a high rank counts as much as being unlike every pending row."""
        best = np.argsort(-merit, kind="stable")[:_SHORTLIST]
        likeness = self.learner.similarities(rows[best], pending).max(axis=1)
        spread = np.full(len(merit), -3.0)
        spread[best] = -np.arange(len(best)) / _SHORTLIST - (likeness - likeness.min()) / (
            np.ptp(likeness) or 1
        )
        return spread

    def _count_moves(self, votes: Votes, answers: int) -> None:
        self.moved = None
        if not votes.classes:
            return
        before, self._labels = self._labels, _Labels(answers, votes.rows, votes.classes, self._chosen(votes))
        if before is not None and before.answers < answers:
            self.moved = round(self._labels.share_unlike(before) * len(self.order))
            counts = np.count_nonzero(self._labels.chosen, axis=1).tolist()
            self.rare = rare_classes(dict(zip(votes.classes, counts, strict=True)))

    def _chosen(self, votes: Votes) -> NDArray[np.bool_]:
        """For each class (down), the rows that it would label: far quicker than `argmax` down the columns."""
        scores = votes.scores
        if self.multilabel:
            return scores > 0.5
        if self.irrelevant_apart and IRRELEVANT in votes.classes:
            scores, place = scores.copy(), votes.classes.index(IRRELEVANT)
            scores[place] = np.where(scores[place] > 0.5, np.inf, -np.inf)
        return np.asarray(scores == scores.max(axis=0))


class _Labels(NamedTuple):
    """What the candidates would be labelled after this many answers."""

    answers: int
    rows: Rows
    classes: list[str]
    chosen: NDArray[np.bool_]  # classes x rows

    def share_unlike(self, before: "_Labels") -> float:
        now, earlier = self.chosen, before.chosen
        if self.rows is not before.rows:
            _, here, there = np.intersect1d(self.rows, before.rows, assume_unique=True, return_indices=True)
            now, earlier = now[:, here], earlier[:, there]
        if self.classes != before.classes:
            by_class, nowhere = dict(zip(before.classes, earlier, strict=True)), np.zeros(now.shape[1], bool)
            earlier = np.array([by_class.get(key, nowhere) for key in self.classes])
        return np.count_nonzero((now != earlier).any(axis=0)) / max(now.shape[1], 1)
