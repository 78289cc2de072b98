"""Ranks the rows by how likely each is to be of one class."""

from collections.abc import Callable
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.cases import TrainingSet, rows_of
from all_labeller.data.pool import Floats, Rows
from all_labeller.learning.finding.phases import Rankers
from all_labeller.learning.finding.ranker import room_for
from all_labeller.learning.graph.blas import one_thread
from all_labeller.learning.graph.phases import Phase
from all_labeller.learning.methods import Problem

# Until the first find, the name picks this many rows. Then it picks one in this many, as it may say nothing.
_NAME_TURN = 5
_CHOICE = 100  # rows


class Finder:
    """Its scores follow from the training set and the seed alone. There is one for each row of the problem's
    order, and a higher one is likelier.
    """

    def __init__(self, problem: Problem, sought: str) -> None:
        self._order, self._sought = problem.order, sought
        self._rankers = Rankers(problem)
        finalize(self, self._rankers.stop)  # for a labeller that is dropped without being closed

    def merit(self, training: TrainingSet) -> Floats:
        """To choose the next question by. The rows that an early phase does not hold come last."""
        phase = self._rankers.phase_at(len(training.answers))
        turn = len(training.answers) - phase.start
        merit = self._merit(training, phase, by_name=turn < _NAME_TURN or turn % _NAME_TURN == 0)
        if training.answers:  # nothing may slow the first question down
            self._work_beyond(phase)
        return merit

    def final_merit(self, training: TrainingSet) -> Floats:
        """To rank the unread rows by, with every row and encoder in."""
        return self._merit(training, self._rankers.phases[-1], by_name=True)

    def prepare(self, training: TrainingSet, enough: Callable[[], bool]) -> None:
        """Do slow work that lies ahead, until `enough()`. It changes no result, and may run in a thread."""
        if enough():
            return
        self._work_beyond(self._rankers.phase_at(len(training.answers)))
        coming = self._rankers.phase_at(len(training.answers) + 1)
        if self._rankers.wait_for(coming, enough):
            with one_thread():
                self._rankers.of(coming).prepare(self._cases(training, coming)[0], enough)

    def close(self) -> None:
        """Stop any work in the background. A later call may take it up again."""
        self._rankers.stop()

    def _work_beyond(self, phase: Phase) -> None:
        self._rankers.work_beyond(phase, lambda: self._order[:0])

    def _merit(self, training: TrainingSet, phase: Phase, by_name: bool) -> Floats:
        ranker, (cases, is_found) = self._rankers.of(phase), self._cases(training, phase)
        with one_thread():
            scores = ranker.scores(cases, is_found)
            if not is_found.any():
                is_unread = ~np.isin(self._order[: phase.rows], rows_of(training.cases))
                scores = _opening(scores, is_unread, ranker.matches(self._sought) if by_name else None)
        return np.pad(scores, (0, len(self._order) - len(scores)), constant_values=scores.min() - 1)

    def _cases(self, training: TrainingSet, phase: Phase) -> tuple[Rows, NDArray[np.bool_]]:
        """The rows to learn from, and which are finds. If there are too many, the latest of each sort."""
        cases, room = training.cases, room_for(phase.rows)
        finds = [row for row, classes in cases if self._sought in classes]
        misses = [row for row, classes in cases if self._sought not in classes]
        finds = finds[-max(room // 2, room - len(misses)) :]
        misses = misses[max(len(misses) + len(finds) - room, 0) :]
        return np.array(finds + misses, np.intp), np.arange(len(finds) + len(misses)) < len(finds)


def _opening(scores: Floats, is_unread: NDArray[np.bool_], matches: Floats | None) -> Floats:
    """With only misses, the highest scores are in the parts of the pool that they cover least.

    The choice is among the next few rows of the shuffled order, so that chance has a say too.
    """
    novelty = np.searchsorted(np.sort(scores), scores) / len(scores)
    merit = novelty - 1 - np.cumsum(is_unread) / _CHOICE
    return np.asarray(merit if matches is None else np.where(matches > 0, matches * (1 + novelty), merit))
