"""The learner of Hu et al.: the k nearest cases vote, each as strongly as it is similar (equation 1)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from all_labeller.data.cases import Case, TrainingSet, balanced, classes_of, one_hot, rows_of, shared_start
from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.learning.learner import Conclusion, Votes
from all_labeller.learning.matrix import MAX_COLUMNS, SimilarityMatrix
from all_labeller.progress import track
from all_labeller.similarity.view import View

K = 7
_MAX_GIVEN = 2000
_BLOCK = 1024


class Knn:
    def __init__(self, matrix: SimilarityMatrix) -> None:
        self._matrix = matrix
        self._given: tuple[Case, ...] = ()
        self._held_given: tuple[Case, ...] = ()
        self._cases: tuple[Case, ...] = ()
        self._similarity = np.full((len(matrix.rows), K), -np.inf, np.float32)
        self._neighbour = np.zeros((len(matrix.rows), K), np.intp)
        # What each case pushed out of the neighbourhoods that it entered, to put back on undo.
        self._displaced: list[tuple[Rows, Rows, Floats, Rows]] = []
        self._classes: list[str] = []
        self._scores: Floats = np.zeros((0, len(matrix.rows)), np.float32)

    def votes(self, training: TrainingSet) -> Votes:
        if training.given is not self._given:
            self._given, self._held_given = training.given, balanced(training.given, _MAX_GIVEN)
        cases = self._held_given + training.answers
        stale = np.zeros(len(self._matrix.rows), bool)
        kept = shared_start(cases, self._cases)
        self._cases = cases[:kept]
        while len(self._displaced) > kept:
            places, slots, similarity, neighbour = self._displaced.pop()
            self._similarity[places, slots], self._neighbour[places, slots] = similarity, neighbour
            stale[places] = True
        classes, self._classes = self._classes, []  # should a similarity fail below, all is scored anew
        for case in track(cases[kept:], "Comparing the rows with the answers"):
            stale[self._enter(case)] = True
        self._classes = classes_of(cases)
        if classes != self._classes or not classes:
            self._scores = np.zeros((len(self._classes), len(stale)), np.float32)
            stale[:] = True
        if cases:
            targets = one_hot(cases, self._classes)
            self._scores[:, stale] = _shares(self._similarity[stale], self._neighbour[stale], targets).T
        return Votes(self._matrix.rows, self._classes, self._scores)

    def prepare(self, training: TrainingSet, enough: Callable[[], bool]) -> None:
        """No answer is slower than another."""

    def hurry(self) -> None:
        """Votes never wait for `prepare`."""

    def close(self) -> None:
        """Nothing runs in the background."""

    def conclude(self, training: TrainingSet) -> Conclusion:
        rows, classes, scores = self.votes(training)
        cases, matrix = balanced(self._cases, MAX_COLUMNS), self._matrix
        return Conclusion(
            classes,
            rows,
            _hedged(scores.T),
            lambda: KnnModel(matrix.view, matrix.encode(rows_of(cases)), one_hot(cases, classes)),
            matrix.view,
        )

    def second_opinion(self, training: TrainingSet) -> Floats:
        self.votes(training)
        voters = balanced(self._cases, MAX_COLUMNS)
        rows, others, targets = (
            rows_of(training.cases),
            rows_of(voters),
            one_hot(voters, classes_of(training.cases)),
        )
        opinions = []
        for start in range(0, len(rows), _BLOCK):
            block = rows[start : start + _BLOCK]
            similarities = np.where(block[:, None] == others, -np.inf, self.similarities(block, others))
            opinions.append(_chances(similarities, targets))
        return np.concatenate(opinions)

    def similarities(self, rows: Rows, others: Rows) -> Floats:
        return self._matrix.between(rows, others)

    def _enter(self, case: Case) -> Rows:
        column = self._matrix.column(case[0])
        slots = self._similarity.argmin(axis=1)
        places = np.flatnonzero(column > self._similarity[np.arange(len(slots)), slots])
        slots = slots[places]
        self._displaced.append(
            (places, slots, self._similarity[places, slots], self._neighbour[places, slots])
        )
        self._similarity[places, slots], self._neighbour[places, slots] = column[places], len(self._cases)
        self._cases += (case,)
        return places


@dataclass(frozen=True)
class KnnModel:
    view: View
    cases: Any
    targets: Floats

    def chances(self, pool: Pool) -> Floats:
        return _chances(self.view.compare(self.view.encode(pool), self.cases), self.targets)


def _chances(similarities: Floats, targets: Floats) -> Floats:
    k = min(K, similarities.shape[1])
    nearest = np.argpartition(similarities, -k, axis=1)[:, -k:]
    return _hedged(_shares(np.take_along_axis(similarities, nearest, axis=1), nearest, targets))


def _shares(similarity: Floats, neighbour: Rows, targets: Floats) -> Floats:
    """Each class's share of the neighbours' similarity."""
    # A similarity that is never positive is minus a distance, and there nearer means weightier too.
    by_distance = similarity.max(axis=1, keepdims=True) <= 0
    weights = np.where(by_distance, 1 / (np.abs(similarity) + 1e-9), np.maximum(similarity, 0))
    weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-30)
    shares = np.asarray(sum(weights[:, [at]] * targets[neighbour[:, at]] for at in range(weights.shape[1])))
    unrelated = ((similarity == 0) | np.isinf(similarity)).all(axis=1)  # equation 1 is 0 / 0
    shares[unrelated] = _hedged(shares[unrelated], doubt=0.99)
    return shares


def _hedged(shares: Floats, doubt: float = 0.04) -> Floats:
    """A unanimous vote of a few cases is no certainty."""
    return (1 - doubt) * shares + doubt / max(shares.shape[1], 2)
