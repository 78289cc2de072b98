"""Keeps the machines fitted to the training set, with a column of the kernel for each case."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np

from all_labeller.data.cases import Case, TrainingSet, balanced, classes_of, one_hot, rows_of, shared_start
from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.learning.learner import Conclusion, Votes
from all_labeller.learning.svm.kernel import SvmKernel
from all_labeller.learning.svm.machines import Machines
from all_labeller.progress import track
from all_labeller.similarity.view import View

COST, MAX_COST = 3.0, 10_000
_MAX_GIVEN, _MAX_ANSWERS = 2000, 2000
_BLOCK = 1024


class Svm:
    def __init__(self, kernel: SvmKernel, cost: float, multilabel: bool) -> None:
        self._kernel, self._cost, self._multilabel = kernel, cost, multilabel
        self._cases: tuple[Case, ...] = ()
        self._room: Floats = np.zeros((0, len(kernel.rows)), np.float32)  # begins with the cases' columns
        self._machines = Machines(np.zeros((0, 0)), np.zeros((0, 0)), np.zeros(0), cost)
        self._training: TrainingSet | None = None
        self._votes = Votes(kernel.rows, [], self._room)

    def votes(self, training: TrainingSet) -> Votes:
        """The scores are 0 and 1 at the two edges of the margin, and run on beyond them."""
        if training != self._training:
            self._training = None  # should a similarity fail below
            latest = balanced(training.answers[::-1], _MAX_ANSWERS)[::-1]
            self._hold(balanced(training.given, _MAX_GIVEN) + latest)
            classes = classes_of(training.cases)
            among = self._kernel.among(rows_of(self._cases), self._columns)
            self._machines = Machines.fitted(among, one_hot(self._cases, classes), self._cost)
            scores = (self._machines.decisions(self._columns) + 1) / 2
            self._training, self._votes = training, Votes(self._kernel.rows, classes, scores)
        return self._votes

    def prepare(self, training: TrainingSet, enough: Callable[[], bool]) -> None:
        import_module("sklearn.svm")  # or the first fit would wait a second for it

    def hurry(self) -> None:
        """Votes never wait for `prepare`."""

    def close(self) -> None:
        """Nothing runs in the background."""

    def conclude(self, training: TrainingSet) -> Conclusion:
        rows, classes, scores = self.votes(training)
        chances, model = _chances(2 * scores - 1, self._multilabel), self._model()
        return Conclusion(classes, rows, chances, lambda: model, self._kernel.original.view)

    def second_opinion(self, training: TrainingSet) -> Floats:
        self.votes(training)
        rows, held = rows_of(training.cases), rows_of(self._cases)
        is_held = np.isin(rows, held)
        chances = np.zeros((len(rows), len(self._votes.classes)))
        chances[is_held] = _chances(self._machines.left_out(), self._multilabel)
        model, others = self._model(), np.flatnonzero(~is_held)
        for start in range(0, len(others), _BLOCK):
            block = others[start : start + _BLOCK]
            chances[block] = model.chances(self._kernel.matrix.pool.take(rows[block]))
        return chances

    def similarities(self, rows: Rows, others: Rows) -> Floats:
        return self._kernel.original.between(rows, others)

    def likeness_to_cases(self) -> Floats:
        """For each held row, the largest cosine in the kernel's space between it and a case."""
        tiny, nearest = 1e-12, np.zeros(len(self._kernel.rows), np.float32)
        for column, own in zip(self._columns, self._machines.among.diagonal().tolist(), strict=True):
            np.maximum(nearest, np.abs(column) / max(own, tiny) ** 0.5, out=nearest)
        return np.asarray(nearest / np.sqrt(np.maximum(self._kernel.diagonal, tiny)))

    def strain(self, places: Rows) -> Floats:
        """How much the objective of the machine nearest to each row would grow on the less welcome answer.

        This is what a refit would find if no other case joined or left the margin.
        """
        distances = np.abs(2 * self._votes.scores[:, places] - 1)
        nearest, spans = distances.argmin(axis=0), np.zeros(len(places))
        for machine in np.unique(nearest).tolist():
            own = places[nearest == machine]
            spans[nearest == machine] = self._machines.spans(
                machine, self._columns[:, own], self._kernel.diagonal[own]
            )
        shortfall, spans = 1 + distances.min(axis=0), np.maximum(spans, 1e-9)
        weight = np.minimum(shortfall / spans, self._cost)
        return np.asarray(weight * shortfall - weight**2 * spans / 2)

    @property
    def _columns(self) -> Floats:
        return self._room[: len(self._cases)]

    def _hold(self, cases: tuple[Case, ...]) -> None:
        kept = shared_start(cases, self._cases)
        self._cases = cases[:kept]
        if len(cases) > len(self._room):
            self._room = np.pad(self._room, [(0, len(cases) + 64 - len(self._room)), (0, 0)])
        for place in track(range(kept, len(cases)), "Comparing the rows with the answers"):
            self._room[place] = self._kernel.column(cases[place][0])
        self._cases = cases

    def _model(self) -> "SvmModel":
        machines, matrix = self._machines, self._kernel.matrix
        support = np.flatnonzero(machines.weights.any(axis=0))
        support = support if len(support) else np.arange(1)
        vectors = matrix.encode(rows_of(self._cases)[support])
        return SvmModel(
            matrix.view, vectors, machines.weights[:, support], machines.offsets, self._multilabel
        )


@dataclass(frozen=True)
class SvmModel:
    view: View
    support: Any
    weights: Floats
    offsets: Floats
    multilabel: bool

    def chances(self, pool: Pool) -> Floats:
        columns = self.view.compare(self.view.encode(pool), self.support).T
        return _chances(self.weights @ columns + self.offsets[:, None], self.multilabel)


def _chances(decisions: Floats, multilabel: bool) -> Floats:
    """Rows x classes. The curve is fixed, since answers are too hard a sample to calibrate one on."""
    if multilabel:
        return np.asarray((1 + np.tanh(1.5 * decisions.T)) / 2)
    sharpness = 1.5 + np.log(max(len(decisions) - 1, 1))
    odds = np.exp(sharpness * (decisions - decisions.max(axis=0)))
    return np.asarray((odds / odds.sum(axis=0)).T)
