"""Joins the default method's parts. All slow work between questions happens at fixed answer counts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from threading import Lock
from weakref import finalize

import numpy as np

from all_labeller.data.cases import Case, TrainingSet, balanced, classes_of, rows_of, shared_start
from all_labeller.data.pool import Floats, Rows
from all_labeller.learning.graph.advice import Advice, advice_at
from all_labeller.learning.graph.blas import one_thread
from all_labeller.learning.graph.blend import Blend
from all_labeller.learning.graph.final import Final
from all_labeller.learning.graph.kernel import Kernel, LearnedView
from all_labeller.learning.graph.phases import MAX_GIVEN, Phase, Samples
from all_labeller.learning.graph.posterior import Posterior
from all_labeller.learning.graph.process import fit_process
from all_labeller.learning.graph.sample import WorkingSample
from all_labeller.learning.learner import Conclusion, Votes
from all_labeller.learning.suggestions.sources import Suggestions
from all_labeller.similarity.features import Features

_FIRST_STAGE, _GROWTH, _LONGEST_STAGE = 10, 0.3, 200
_CASES_A_DELAY, _LONGEST_DELAY = 100, 5
_ROOM = _LONGEST_STAGE + _LONGEST_DELAY  # answers that one stage can take in
_STILL = 200  # answers before the window of candidates starts to move
_MAX_CASES = 1500
_COVERED = 1500
_CASES_AT_ONCE = 200


@dataclass
class _Stage:
    start: TrainingSet
    sample: WorkingSample
    advice: Advice | None
    posterior: Posterior
    since: tuple[Case, ...] = ()
    likeness: Floats | None = None


class Graph:
    def __init__(
        self, samples: Samples, suggestions: Suggestions | None, multilabel: bool, seed: int
    ) -> None:
        self._suggestions = suggestions
        self._latest_advice: list[tuple[object, Advice]] = []
        self._samples, self._multilabel, self._seed = samples, multilabel, seed
        finalize(self, samples.stop)  # for a labeller that is dropped without being closed
        self._stages: list[_Stage] = []  # the last few, so that undo is quick at a border too
        self._building = Lock()
        # Most of a stage's cases are the last one's, and need not be read again.
        self._features_of = lru_cache(10)(lambda sample, cases: sample.features_of(rows_of(cases)))
        self._final: Final | None = None
        self._is_hurried = False
        self._latest: tuple[WorkingSample, Kernel] | None = None  # the blend that was learned last

    def votes(self, training: TrainingSet) -> Votes:
        posterior = self.posterior(training)
        return Votes(posterior.rows, posterior.classes, posterior.scores)

    @one_thread()
    def posterior(self, training: TrainingSet) -> Posterior:
        stage = self._stage_for(training)
        self._latest = stage.sample, stage.posterior.kernel
        posterior, since = stage.posterior, training.answers[len(stage.start.answers) :]
        for _ in stage.since[shared_start(stage.since, since) :]:
            posterior.take_back()
            stage.since = stage.since[:-1]
        for row, classes in since[len(stage.since) :]:
            if (place := posterior.place_of(row)) is None:
                features = stage.sample.features_of(rows := np.array([row]))
                posterior.add((features, advice_at(stage.advice, features, stage.sample, rows)), classes)
            else:
                posterior.add(place, classes)
            stage.since += ((row, classes),)
        if training.answers:  # nothing may slow the first question down
            self._work_beyond(stage.start)
        return posterior

    def prepare(self, training: TrainingSet, enough: Callable[[], bool]) -> None:
        if enough():
            return
        self._work_beyond(self._start_of(training, delayed=True))
        start = self._start_of(training, delayed=False)
        phase = self._phase_of(start)
        if self._samples.wait_for(phase, enough):
            sample = self._stage(start).sample
            if phase == self._samples.phases[-1]:
                sample.embed_ahead(enough)

    def hurry(self) -> None:
        self._is_hurried = True

    def close(self) -> None:
        self._samples.stop()

    @one_thread()
    def coverage(self, training: TrainingSet, pending: Rows) -> tuple[Floats, Floats]:
        """How alike the first candidates are, and how like its nearest case or pending row each is."""
        stage = self._stage_for(training)
        posterior = stage.posterior
        count = min(_COVERED, ceil(0.8 * len(posterior.rows)))  # short of all, so that the seed has a say
        first = posterior.features[:count]
        if stage.likeness is None:
            stage.likeness = stage.sample.likeness(first, first)
        cases = stage.sample.features_of(np.concatenate([rows_of(training.cases[-_COVERED:]), pending]))
        return stage.likeness, stage.sample.likeness(cases, first).max(axis=0, initial=0)

    def conclude(self, training: TrainingSet) -> Conclusion:
        return self._finished(training).conclusion

    def second_opinion(self, training: TrainingSet) -> Floats:
        return self._finished(training).second_opinion()

    def similarities(self, rows: Rows, others: Rows) -> Floats:
        if self._latest is None:
            first = self._samples.of(self._samples.phases[0])
            self._latest = first, Blend(first.space).prior()
        sample, kernel = self._latest
        return LearnedView(sample.space, kernel).compare(sample.views_of(rows), sample.views_of(others))

    def _finished(self, training: TrainingSet) -> Final:
        """The labels always come from the last phase, however few the answers."""
        sample = self._samples.of(self._samples.phases[-1])
        advice = self._advice(sample)
        if self._final is None or self._final.training != training or self._final.advice is not advice:
            self._final = Final(sample, training, advice, self._multilabel, self._seed)
        self._latest = sample, self._final.process.kernel
        return self._final

    def _advice(self, sample: WorkingSample) -> Advice | None:
        """For the suggestions as they stand."""
        if not self._suggestions or not (reading := self._suggestions.reading).classes:
            return None
        made_from = sample, reading, self._suggestions.count
        if (advice := next((one for its, one in self._latest_advice if its == made_from), None)) is None:
            self._latest_advice = [
                (made_from, advice := Advice.of(reading, sample)),
                *self._latest_advice[:1],
            ]
        return advice

    def _work_beyond(self, start: TrainingSet) -> None:
        self._samples.work_beyond(self._phase_of(start), lambda: rows_of(balanced(start.given, MAX_GIVEN)))

    def _start_of(self, training: TrainingSet, delayed: bool) -> TrainingSet:
        """The cases that the latest stage starts from. A stage ends when the cases have grown by 30%, or a
        phase begins. It comes into use a few answers later, so that `prepare` can make it meanwhile.
        """
        given, start = min(len(training.given), MAX_GIVEN), 0
        while True:
            length = min(max(int(_GROWTH * (given + start)), _FIRST_STAGE), _LONGEST_STAGE)
            end = min(
                [start + length, *(phase.start for phase in self._samples.phases if phase.start > start)]
            )
            if end + delayed * min(1 + (given + end) // _CASES_A_DELAY, _LONGEST_DELAY) > len(
                training.answers
            ):
                return TrainingSet(training.given, training.answers[:start])
            start = end

    def _phase_of(self, start: TrainingSet) -> Phase:
        due = self._samples.phase_at(len(start.answers))
        return self._samples.latest_made(due) if self._is_hurried else due

    def _stage_for(self, training: TrainingSet) -> _Stage:
        """In a hurry, the newest stage that can take these answers serves until the next is made."""
        for stage in self._stages if self._is_hurried else ():
            count = len(stage.start.answers)
            if (
                stage.start == (training.given, training.answers[:count])
                and len(training.answers) - count <= _ROOM
            ):
                return stage
        return self._stage(self._start_of(training, delayed=True))

    def _stage(self, start: TrainingSet) -> _Stage:
        def made() -> _Stage | None:
            """Replies that come in meanwhile wait for the next stage, but a change of classes does not."""
            stages = (stage for stage in self._stages if stage.start == start)
            return next(
                (one for one in stages if not one.advice or one.advice.adviser.reading == reading), None
            )

        reading = self._suggestions and self._suggestions.reading

        if stage := made():
            return stage
        sample = self._samples.of(self._phase_of(start))
        with self._building, one_thread():
            if (stage := made()) is None:
                advice = self._advice(sample)
                stage = _Stage(start, sample, advice, self._begun(sample, advice, start))
                self._stages = [stage, *self._stages[:2]]
            return stage

    def _begun(self, sample: WorkingSample, advice: Advice | None, training: TrainingSet) -> Posterior:
        given, answers = balanced(training.given, MAX_GIVEN), training.answers
        if len(given) + len(answers) > _MAX_CASES:
            shuffle = np.random.default_rng(self._seed).permutation(len(answers))
            answers = balanced([answers[place] for place in shuffle], _MAX_CASES - len(given))
        parts = [answers[at : at + _CASES_AT_ONCE] for at in range(0, len(answers), _CASES_AT_ONCE)]
        cases = Features.stacked([self._features_of(sample, part) for part in (given, *parts)])
        process = fit_process(sample, advice, given + answers, cases, classes_of(training.cases), self._seed)
        moving = len(training.answers) - max(_STILL, self._samples.phases[-1].start)
        rows, features = sample.window(moving if self._phase_of(training) == self._samples.phases[-1] else 0)
        advised = advice_at(advice, features, sample, rows)
        return Posterior(rows, features, advised, process, room=_ROOM)
