"""Joins the default method's parts. All slow work between questions happens at fixed answer counts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from threading import Lock

import numpy as np

from all_labeller.data.cases import Case, TrainingSet, balanced, classes_of, one_hot, rows_of, shared_start
from all_labeller.data.pool import Floats, Rows
from all_labeller.learning.graph.blend import Blend
from all_labeller.learning.graph.final import Final
from all_labeller.learning.graph.kernel import LearnedView
from all_labeller.learning.graph.posterior import Posterior
from all_labeller.learning.graph.process import fit_process
from all_labeller.learning.graph.sample import WorkingSample
from all_labeller.learning.learner import Conclusion, Votes
from all_labeller.similarity.features import Features

_FIRST_STAGE, _GROWTH, _LONGEST_STAGE = 10, 0.3, 200
_MAX_CASES, _MAX_GIVEN = 1500, 1000
_COVERED = 1500
_CASES_AT_ONCE = 200


@dataclass
class _Stage:
    start: TrainingSet
    posterior: Posterior
    since: tuple[Case, ...] = ()
    likeness: Floats | None = None


class Graph:
    def __init__(self, sample: WorkingSample, multilabel: bool, seed: int) -> None:
        self._sample, self._multilabel, self._seed = sample, multilabel, seed
        self._stages: list[_Stage] = []  # the last few, so that undo is quick at a border too
        self._building = Lock()
        # Most of a stage's cases are the last one's, and need not be read again.
        self._features_of = lru_cache(10)(lambda cases: sample.features_of(rows_of(cases)))
        self._final: Final | None = None
        self._kernel = Blend(sample.space).prior()

    def votes(self, training: TrainingSet) -> Votes:
        posterior = self.posterior(training)
        return Votes(posterior.rows, posterior.classes, posterior.scores)

    def posterior(self, training: TrainingSet) -> Posterior:
        """A stage comes into use one answer after its cases are known, so `prepare` can make it meanwhile."""
        stage = self._stage(training, len(training.answers) - 1)
        self._kernel = stage.posterior.kernel
        posterior, since = stage.posterior, training.answers[len(stage.start.answers) :]
        for _ in stage.since[shared_start(stage.since, since) :]:
            posterior.take_back()
            stage.since = stage.since[:-1]
        for row, classes in since[len(stage.since) :]:
            place = posterior.place_of(row)
            posterior.add(self._sample.features_of(np.array([row])) if place is None else place, classes)
            stage.since += ((row, classes),)
        return posterior

    def prepare(self, training: TrainingSet, enough: Callable[[], bool]) -> None:
        if not enough():
            self._stage(training, len(training.answers))
            self._sample.embed_ahead(enough)

    def coverage(self, training: TrainingSet, pending: Rows) -> tuple[Floats, Floats]:
        """How alike the first candidates are, and how like its nearest case or pending row each is."""
        stage = self._stage(training, len(training.answers) - 1)
        posterior = stage.posterior
        count = min(_COVERED, ceil(0.8 * len(posterior.rows)))  # short of all, so that the seed has a say
        first = posterior.features[:count]
        if stage.likeness is None:
            stage.likeness = self._sample.likeness(first, first)
        cases = self._sample.features_of(np.concatenate([rows_of(training.cases[-_COVERED:]), pending]))
        return stage.likeness, self._sample.likeness(cases, first).max(axis=0, initial=0)

    def conclude(self, training: TrainingSet) -> Conclusion:
        return self._finished(training).conclusion

    def second_opinion(self, training: TrainingSet) -> Floats:
        return self._finished(training).second_opinion()

    def similarities(self, rows: Rows, others: Rows) -> Floats:
        view = LearnedView(self._sample.space, self._kernel)
        return view.compare(self._sample.views_of(rows), self._sample.views_of(others))

    def _finished(self, training: TrainingSet) -> Final:
        if self._final is None or self._final.training != training:
            self._final = Final(self._sample, training, self._multilabel, self._seed)
        self._kernel = self._final.process.kernel
        return self._final

    def _stage(self, training: TrainingSet, answers: int) -> _Stage:
        """The stage that has heard the most, but no more than, this many answers."""
        start = TrainingSet(
            training.given, training.answers[: _stage_start(min(len(training.given), _MAX_GIVEN), answers)]
        )

        def made() -> _Stage | None:
            return next((stage for stage in self._stages if stage.start == start), None)

        if stage := made():
            return stage
        with self._building:
            if (stage := made()) is None:
                stage = _Stage(start, self._begun(start))
                self._stages = [stage, *self._stages[:2]]
            return stage

    def _begun(self, training: TrainingSet) -> Posterior:
        given, answers = balanced(training.given, _MAX_GIVEN), training.answers
        if len(given) + len(answers) > _MAX_CASES:
            shuffle = np.random.default_rng(self._seed).permutation(len(answers))
            answers = balanced([answers[place] for place in shuffle], _MAX_CASES - len(given))
        parts = [answers[at : at + _CASES_AT_ONCE] for at in range(0, len(answers), _CASES_AT_ONCE)]
        cases = Features.stacked([self._features_of(part) for part in (given, *parts)])
        classes = classes_of(training.cases)
        process = fit_process(
            self._sample.space, cases, one_hot(given + answers, classes), classes, self._seed
        )
        return Posterior(*self._sample.window(len(training.answers)), process, room=_LONGEST_STAGE + 1)


def _stage_start(given: int, answers: int) -> int:
    """A stage ends when the cases have grown by 30%."""
    start = 0
    while (end := start + min(max(int(_GROWTH * (given + start)), _FIRST_STAGE), _LONGEST_STAGE)) <= answers:
        start = end
    return start
