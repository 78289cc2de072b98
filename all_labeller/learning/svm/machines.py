"""Fits the machines, and tells what a case more or less would do to them without fitting again."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.pool import Floats, Rows

_MAX_SPAN = 500  # support vectors that may adjust to a new case


@dataclass(frozen=True)
class Machines:
    """One machine for each class, against the rest. Its decision is 1 at the class's edge of the margin."""

    among: Floats  # the kernel between the cases
    weights: Floats  # classes x cases; 0 for all but the support vectors
    offsets: Floats
    cost: float

    @classmethod
    def fitted(cls, among: Floats, targets: Floats, cost: float) -> "Machines":
        weights, offsets = np.zeros(targets.T.shape), np.zeros(targets.shape[1])
        for place, fits in enumerate(targets.T > 0):
            if fits.all():
                offsets[place] = 1
            elif place == 1 and (fits != targets[:, 0]).all():  # the first machine, mirrored
                weights[1], offsets[1] = -weights[0], -offsets[0]
            else:
                machine = _fitted(among, fits, cost)
                weights[place, machine.support_], offsets[place] = (
                    machine.dual_coef_[0],
                    machine.intercept_[0],
                )
        return cls(among, weights, offsets, cost)

    def decisions(self, columns: Floats) -> Floats:
        """Classes x rows, from the kernel between the cases (down) and the rows."""
        return self.weights.astype(columns.dtype) @ columns + self.offsets[:, None]

    def spans(self, machine: int, columns: Floats, diagonal: Floats) -> Floats:
        """Each row's squared distance from the flat through the support vectors that lie on the margin."""
        free = self._on_margin(machine)[-_MAX_SPAN:]
        if not len(free):
            return diagonal
        bordered = np.vstack([columns[free], np.ones(len(diagonal))])
        return np.asarray(diagonal - (bordered * (self._inverse(free) @ bordered)).sum(axis=0))

    def left_out(self) -> Floats:
        """The decisions on each case had it been left out, by the span rule (Vapnik and Chapelle)."""
        decisions = self.decisions(self.among)
        for machine, weights in enumerate(self.weights):
            spans = self.spans(machine, self.among, self.among.diagonal()).copy()
            if len(free := self._on_margin(machine)) > 1:
                spans[free] = 1 / self._inverse(free).diagonal()[:-1]
            decisions[machine] -= weights * spans
        return decisions

    def _on_margin(self, machine: int) -> Rows:
        sizes = np.abs(self.weights[machine])
        return np.flatnonzero((sizes > 0) & (sizes < self.cost))

    def _inverse(self, cases: Rows) -> Floats:
        bordered = np.ones((len(cases) + 1, len(cases) + 1))
        bordered[:-1, :-1] = self.among[np.ix_(cases, cases)] + 1e-5 * np.eye(len(cases))
        bordered[-1, -1] = 0
        return np.linalg.inv(bordered)


def _fitted(among: Floats, fits: NDArray[np.bool_], cost: float) -> Any:
    from sklearn import config_context
    from sklearn.svm import SVC

    with config_context(assume_finite=True, skip_parameter_validation=True):
        return SVC(kernel="precomputed", C=cost, random_state=0).fit(among, fits)
