"""Relevance Bias (Mazzoni et al., figure 1): prefer questions that are informative and likely relevant."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

import numpy as np

from all_labeller.data.cases import Case, TrainingSet, classes_of
from all_labeller.data.labels import IRRELEVANT
from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.learning.learner import Conclusion, L, Model, Votes

# Keeps P(relevant) off zero: it is a bias, never a filter.
_FLOOR = 0.05
# More would mark many relevant rows in a pool where the irrelevant ones really are rare.
_MAX_BOOST = 2
_HEAD_START = 0.2
_RELEVANT = frozenset(["relevant"])


def relevance_of(votes: Votes) -> Floats:
    """Each row's P(relevant)."""
    irrelevance = votes.scores[votes.classes.index(IRRELEVANT)]
    return np.asarray(_FLOOR + (1 - 2 * _FLOOR) * np.clip(1 - irrelevance, 0, 1))


def set_apart(votes: Votes) -> Votes:
    """The votes among the relevant classes."""
    classes = [key for key in votes.classes if key != IRRELEVANT]
    return Votes(votes.rows, classes, np.delete(votes.scores, votes.classes.index(IRRELEVANT), 0))


def with_head_start(votes: Votes) -> Votes:
    """Where irrelevant is one more class, this moves the doubt to the relevant side of its border.

    Setting it apart would not do: irrelevant rows score 0 for every other class, a perfect tie.
    """
    scores = votes.scores.copy()
    scores[votes.classes.index(IRRELEVANT)] += _HEAD_START
    return votes._replace(scores=scores)


def biased(informativeness: Floats, relevance: Floats) -> Floats:
    spread = np.ptp(informativeness)
    normalised = (
        (informativeness - informativeness.min()) / spread if spread else np.ones_like(informativeness)
    )
    return normalised * relevance


class WithRelevance(Generic[L]):
    """The paper's two learners: one learns the classes from relevant cases alone, the other relevance.

    Without `apart`, irrelevant is one more class, and the first learns everything.
    """

    def __init__(self, make: Callable[[], L], apart: bool) -> None:
        self.among_relevant, self.relevance, self._apart = make(), make(), apart
        self._given: tuple[Case, ...] = ()
        self._given_split = _split(())

    def votes(self, training: TrainingSet) -> Votes:
        relevant, whether = self.training_sets(training)
        votes = self.among_relevant.votes(relevant)
        if whether is None:
            return votes
        _, classes, scores = self.relevance.votes(whether)
        return Votes(
            votes.rows,
            [*votes.classes, IRRELEVANT],
            np.vstack([votes.scores, scores[classes.index(IRRELEVANT)]]),
        )

    def prepare(self, training: TrainingSet, enough: Callable[[], bool]) -> None:
        relevant = TrainingSet(*(_split(cases)[0] for cases in training)) if self._apart else training
        self.among_relevant.prepare(relevant, enough)

    def hurry(self) -> None:
        self.among_relevant.hurry()

    def close(self) -> None:
        """Nothing runs in the background."""

    def conclude(self, training: TrainingSet) -> Conclusion:
        relevant, whether = self.training_sets(training)
        first = self.among_relevant.conclude(relevant)
        if whether is None:
            return first
        second = self.relevance.conclude(whether)
        place, boost = second.classes.index(IRRELEVANT), _boost(relevant, whether)
        return Conclusion(
            [*first.classes, IRRELEVANT],
            first.rows,
            _joined(first.chances, second.chances[:, place], boost),
            lambda: JoinedModel(first.model(), second.model(), place, boost),
            first.view,
        )

    def second_opinion(self, training: TrainingSet) -> Floats:
        relevant, whether = self.training_sets(training)
        if whether is None:
            return self.among_relevant.second_opinion(training)
        classes = [*classes_of(relevant.cases), IRRELEVANT]
        chances = np.full((len(training.cases), len(classes) - 1), 1 / (len(classes) - 1), np.float32)
        chances[[IRRELEVANT not in keys for _, keys in training.cases]] = self.among_relevant.second_opinion(
            relevant
        )
        irrelevance = self.relevance.second_opinion(whether)[:, classes_of(whether.cases).index(IRRELEVANT)]
        joined = _joined(chances, irrelevance, _boost(relevant, whether))
        return joined[:, [classes.index(key) for key in classes_of(training.cases)]]

    def similarities(self, rows: Rows, others: Rows) -> Floats:
        return self.among_relevant.similarities(rows, others)

    def training_sets(self, training: TrainingSet) -> tuple[TrainingSet, TrainingSet | None]:
        """One for each learner. The second has nothing to learn until a case is irrelevant."""
        if not self._apart:
            return training, None
        if training.given is not self._given:
            self._given, self._given_split = training.given, _split(training.given)
        relevant, whether = map(TrainingSet, self._given_split, _split(training.answers))
        same = len(relevant.given) == len(whether.given) and len(relevant.answers) == len(whether.answers)
        return relevant, None if same else whether


@dataclass(frozen=True)
class JoinedModel:
    among_relevant: Model
    relevance: Model
    irrelevant: int
    boost: float

    def chances(self, pool: Pool) -> Floats:
        irrelevance = self.relevance.chances(pool)[:, self.irrelevant]
        return _joined(self.among_relevant.chances(pool), irrelevance, self.boost)


def _boost(relevant: TrainingSet, whether: TrainingSet) -> float:
    """What the odds of being irrelevant are multiplied by, because the bias leaves such cases outnumbered."""
    outnumbered = len(relevant.cases) / (len(whether.cases) - len(relevant.cases))
    return float(np.clip(np.sqrt(outnumbered), 1, _MAX_BOOST))


def _joined(among_relevant: Floats, irrelevance: Floats, boost: float) -> Floats:
    irrelevance = boost * irrelevance / (1 + (boost - 1) * irrelevance)
    return np.column_stack([among_relevant * (1 - irrelevance[:, None]), irrelevance])


def _split(cases: tuple[Case, ...]) -> tuple[tuple[Case, ...], tuple[Case, ...]]:
    return (
        tuple(case for case in cases if IRRELEVANT not in case[1]),
        tuple(case if IRRELEVANT in case[1] else (case[0], _RELEVANT) for case in cases),
    )
