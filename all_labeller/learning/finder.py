"""Ranks the rows by how likely each is to be of one class."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from scipy import linalg

from all_labeller.data.cases import TrainingSet, balanced, rows_of
from all_labeller.data.pool import Floats
from all_labeller.learning.methods import Problem
from all_labeller.similarity.choice import choose_views
from all_labeller.similarity.features import Features

_MAX_CASES = 500


class Finder:
    def __init__(self, problem: Problem, sought: str) -> None:
        self._problem, self._sought = problem, sought
        self._space = choose_views(problem.pool, problem.order, problem.evidence, problem.options).space(())
        self._places = np.full(len(problem.pool), -1)
        self._places[problem.order] = np.arange(len(problem.order))

    def merit(self, training: TrainingSet) -> Floats:
        """A score for each row of the problem's order, to choose the next question by. Higher is likelier."""
        cases = balanced(training.cases, _MAX_CASES)
        if not cases:
            return np.zeros(len(self._features))
        places, found = self._places[rows_of(cases)], np.array([self._sought in keys for _, keys in cases])
        blocks = [
            (share, block) for share, block in zip(self._space.shares, self._features.blocks, strict=True)
        ]
        known = self._features[places]
        kernel = sum(share * known.dot(number, known) for number, share in enumerate(self._space.shares))
        weights = linalg.solve(kernel + np.diag(np.where(found, 0.2, 1)), np.where(found, 1, -0.1))
        return np.asarray(sum(share * (block @ (block[places].T @ weights)) for share, block in blocks))

    def final_merit(self, training: TrainingSet) -> Floats:
        """The same with every encoder in, to rank the rows that were not read."""
        return self.merit(training)

    def prepare(self, training: TrainingSet, enough: Callable[[], bool]) -> None:
        """Do slow work that lies ahead, until `enough()`. It changes no result, and may run in a thread."""

    def close(self) -> None:
        """Stop any work in the background. A later call may take it up again."""

    @cached_property
    def _features(self) -> Features:
        return self._space.fit(self._problem.pool.take(self._problem.order))
