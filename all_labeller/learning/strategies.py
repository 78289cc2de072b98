"""A strategy says how informative each candidate's answer would be. The highest is asked."""

import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from all_labeller.data.cases import TrainingSet, rows_of
from all_labeller.data.pool import Floats, Rows
from all_labeller.errors import LabellingError, UsageError
from all_labeller.learning.learner import L, Learner, Votes
from all_labeller.similarity.user_code import Role, describe


@dataclass(frozen=True)
class Standing(Generic[L]):
    """What a strategy may look at."""

    votes: Votes
    is_open: NDArray[np.bool_]  # for each candidate, whether it may still be asked
    training: TrainingSet
    learner: L
    multilabel: bool
    seed: int
    pending: Rows  # the rows that have been asked about and not yet answered

    @property
    def rows(self) -> Rows:
        """The candidates, as indexes into the pool."""
        return self.votes.rows

    @property
    def classes(self) -> list[str]:
        return self.votes.classes

    @property
    def scores(self) -> Floats:
        """Candidates x classes: near 1 for a class that surely fits, and near 0 for one that does not."""
        scores = self.votes.scores.T
        scores.flags.writeable = False
        return scores

    @property
    def answered(self) -> Rows:
        return rows_of(self.training.cases)

    @cached_property
    def random(self) -> np.random.Generator:
        """Seeded anew for each question, so that a resumed run draws what an unbroken one would."""
        return np.random.default_rng([self.seed, len(self.training.answers)])

    def similarities(self, rows: Rows, others: Rows) -> Floats:
        return self.learner.similarities(np.asarray(rows), np.asarray(others))


Strategy: TypeAlias = Callable[[Standing[L]], ArrayLike]
_ROLE = Role("strategy", 1, UsageError)


def margin(standing: Standing[Learner]) -> Floats:
    """The nearer the two best classes, the better: equation 1 nearest 0.5, or the nearest to a hyperplane."""
    return margins(standing.votes.scores, standing.multilabel)


def margins(scores: Floats, multilabel: bool) -> Floats:
    """From classes x rows. Each is 0 for a tie, and less for a surer row."""
    if multilabel:
        return np.asarray(-np.abs(scores - 0.5).min(axis=0))
    best, second = np.maximum(scores[0], scores[1]), np.minimum(scores[0], scores[1])
    for row in scores[2:]:
        np.maximum(second, np.minimum(best, row), out=second)
        np.maximum(best, row, out=best)
    return np.asarray(second - best)


def valley(margins: Floats) -> float:
    """How few rows lie near a border: the tenth percentile of their leads over the median.

    It is about 0.2 if the border cuts through a crowd, as one that was learned from noise does.
    """
    tenth, median = np.quantile(-margins, [0.1, 0.5]) if len(margins) else (0, 0)
    return float(tenth / median) if median > 0 else 0


def random(standing: Standing[Learner]) -> Floats:
    return standing.random.random(len(standing.rows))


def own(strategy: Strategy[Any] | str) -> Strategy[Any]:
    """A user's function, or the one that `file.py:function` names, with its faults put into words."""
    function = _ROLE.load(strategy) if isinstance(strategy, str) else strategy
    _ROLE.require(function, "A strategy")

    def checked(standing: Standing[Learner]) -> Floats:
        try:
            merit = np.asarray(function(standing))
        except LabellingError:
            raise
        except Exception as error:
            raise UsageError(f"The strategy raised {describe(error)}") from error
        wanted = f"It must give a finite number for each of the {len(standing.rows):,} standing.rows."
        if merit.dtype.kind not in "biuf":
            raise UsageError(f"The strategy gave {reprlib.repr(merit.tolist())}. {wanted}")
        if merit.shape != standing.rows.shape:
            raise UsageError(f"The strategy gave the shape {merit.shape}. {wanted}")
        for place in np.flatnonzero(standing.is_open & ~np.isfinite(merit))[:1]:
            raise UsageError(f"The strategy gave {merit[place]} for row {standing.rows[place]}. {wanted}")
        return merit

    return checked
