"""Relevance Bias (Mazzoni et al., figure 1): prefer questions that are informative and likely relevant."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from all_labeller.labels import IRRELEVANT
from all_labeller.learning.lesson import Case, Lesson, classes_of
from all_labeller.learning.scorer import Conclusion, Model, Scorer, Votes
from all_labeller.pool import Floats, Pool, Rows

# Keeps P(relevant) off zero: it is a bias, never a filter.
_FLOOR = 0.05
_RELEVANT = frozenset(["relevant"])


def set_apart(votes: Votes) -> tuple[Votes, Floats | None]:
    """The votes among the relevant classes, and each row's P(relevant) once there is an irrelevant case."""
    if IRRELEVANT not in votes.classes:
        return votes, None
    place = votes.classes.index(IRRELEVANT)
    relevant = Votes(
        votes.rows, [key for key in votes.classes if key != IRRELEVANT], np.delete(votes.scores, place, 0)
    )
    return relevant, _FLOOR + (1 - 2 * _FLOOR) * np.clip(1 - votes.scores[place], 0, 1)


def biased(informativeness: Floats, relevance: Floats) -> Floats:
    spread = np.ptp(informativeness)
    normalised = (
        (informativeness - informativeness.min()) / spread if spread else np.ones_like(informativeness)
    )
    return normalised * relevance


class WithRelevance:
    """The paper's two scorers: one learns the classes from relevant cases alone, the other relevance."""

    def __init__(self, among_relevant: Scorer, relevance: Scorer) -> None:
        self.among_relevant, self.relevance = among_relevant, relevance
        self._given: tuple[Case, ...] = ()
        self._given_split = _split(())

    def votes(self, lesson: Lesson) -> Votes:
        relevant, whether = self.lessons(lesson)
        votes = self.among_relevant.votes(relevant)
        if whether is None:
            return votes
        _, classes, scores = self.relevance.votes(whether)
        return Votes(
            votes.rows,
            [*votes.classes, IRRELEVANT],
            np.vstack([votes.scores, scores[classes.index(IRRELEVANT)]]),
        )

    def prepare(self, lesson: Lesson, enough: Callable[[], bool]) -> None:
        """The papers' scorers have no answer that is slower than another."""

    def conclude(self, lesson: Lesson) -> Conclusion:
        relevant, whether = self.lessons(lesson)
        first = self.among_relevant.conclude(relevant)
        if whether is None:
            return first
        second = self.relevance.conclude(whether)
        place = second.classes.index(IRRELEVANT)
        return Conclusion(
            [*first.classes, IRRELEVANT],
            first.rows,
            _joined(first.chances, second.chances[:, place]),
            lambda: _JoinedModel(first.model(), second.model(), place),
        )

    def second_opinion(self, lesson: Lesson) -> Floats:
        relevant, whether = self.lessons(lesson)
        if whether is None:
            return self.among_relevant.second_opinion(lesson)
        classes = [*classes_of(relevant.cases), IRRELEVANT]
        chances = np.full((len(lesson.cases), len(classes) - 1), 1 / (len(classes) - 1), np.float32)
        chances[[IRRELEVANT not in keys for _, keys in lesson.cases]] = self.among_relevant.second_opinion(
            relevant
        )
        irrelevance = self.relevance.second_opinion(whether)[:, classes_of(whether.cases).index(IRRELEVANT)]
        return _joined(chances, irrelevance)[:, [classes.index(key) for key in classes_of(lesson.cases)]]

    def similarities(self, rows: Rows, others: Rows) -> Floats:
        return self.among_relevant.similarities(rows, others)

    def lessons(self, lesson: Lesson) -> tuple[Lesson, Lesson | None]:
        """One for each scorer. The second has nothing to learn until a case is irrelevant."""
        if lesson.given is not self._given:
            self._given, self._given_split = lesson.given, _split(lesson.given)
        relevant, whether = map(Lesson, self._given_split, _split(lesson.answers))
        same = len(relevant.given) == len(whether.given) and len(relevant.answers) == len(whether.answers)
        return relevant, None if same else whether


def among_relevant(scorer: Scorer) -> Scorer:
    """The scorer that tells the classes apart."""
    return scorer.among_relevant if isinstance(scorer, WithRelevance) else scorer


@dataclass(frozen=True)
class _JoinedModel:
    among_relevant: Model
    relevance: Model
    irrelevant: int

    def chances(self, pool: Pool) -> Floats:
        return _joined(self.among_relevant.chances(pool), self.relevance.chances(pool)[:, self.irrelevant])


def _joined(among_relevant: Floats, irrelevance: Floats) -> Floats:
    return np.column_stack([among_relevant * (1 - irrelevance[:, None]), irrelevance])


def _split(cases: tuple[Case, ...]) -> tuple[tuple[Case, ...], tuple[Case, ...]]:
    return (
        tuple(case for case in cases if IRRELEVANT not in case[1]),
        tuple(case if IRRELEVANT in case[1] else (case[0], _RELEVANT) for case in cases),
    )
