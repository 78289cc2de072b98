"""The labels at the end: for the working sample, for any other rows, and for the cases themselves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from all_labeller.data.cases import Case, TrainingSet, balanced, classes_of, one_hot, rows_of
from all_labeller.data.pool import Floats
from all_labeller.learning.graph.advice import Advice, advice_at
from all_labeller.learning.graph.blend import factor, inverse_of
from all_labeller.learning.graph.confidence import Calibration, held_out_chances, leads
from all_labeller.learning.graph.distilled import DistilledModel, distilled_strengths
from all_labeller.learning.graph.importance import importance
from all_labeller.learning.graph.kernel import LearnedView
from all_labeller.learning.graph.process import GaussianProcess, fit_process
from all_labeller.learning.graph.regions import Regions
from all_labeller.learning.graph.sample import WorkingSample
from all_labeller.learning.graph.strangeness import Strangeness
from all_labeller.learning.learner import Conclusion
from all_labeller.learning.strategies import margins, valley
from all_labeller.progress import track
from all_labeller.similarity.features import Features

_MAX_CASES, _MAX_CENTRES = 4000, 2000
_SURE_SHARE, _MAX_SURE, _SURE_NOISE = 0.8, 2400, 2.0
_SURE_DOUBT = 8  # the noisier the answers, the less a guess is worth beside them
_UNTRIED, _TRIED = 0.35, 100  # the fear that suggestions are guesses, and the cases that halve it
_SLIPS_NOISE = 0.3  # of the kernel's variance
_CROWD, _IN_A_CROWD = 0.27, 0.2  # a valley no deeper than noise makes, and the fear of noise there
_COPYING_NOISE = 0.03
_ROWS_AT_ONCE = 2048


class Final:
    def __init__(
        self,
        sample: WorkingSample,
        training: TrainingSet,
        advice: Advice | None,
        multilabel: bool,
        seed: int,
    ) -> None:
        self._sample, self.training, self.advice, self._multilabel = sample, training, advice, multilabel
        self._held = balanced(training.answers + training.given, _MAX_CASES)
        self._holds_all = len(self._held) == len(training.cases)
        self._features = sample.features_of(rows_of(self._held))
        self.process = fit_process(
            sample, advice, self._held, self._features, classes_of(training.cases), seed
        )
        self._classes = self.process.classes
        self._targets = one_hot(self._held, self._classes)
        self._advised = advice_at(advice, sample.features, sample, sample.rows)
        self._unanswered = np.flatnonzero(~np.isin(sample.rows, rows_of(training.cases)))

    @cached_property
    def conclusion(self) -> Conclusion:
        """With more cases than the graph can hold, the student, which hears them all, labels every row."""
        rows = self._sample.rows[: None if self._holds_all else 0]
        chances = self._calibration(self._scores[: len(rows)])
        weights = importance(self._sample.space, self.process, self._sample.features)
        view = LearnedView(self._sample.space, self.process.kernel)
        return Conclusion(self._classes, rows, chances, lambda: self._distilled, view, weights, self._noise)

    def second_opinion(self) -> Floats:
        kernel, cases = self.process.kernel, self.process.cases
        # With less noise, a slip would make its neighbours look wrong too.
        noise = max(kernel.noise, _SLIPS_NOISE * (float(kernel.variance(cases).mean()) - 1))
        inverse = inverse_of(factor(kernel(cases, cases), noise))
        held_out = self._targets - inverse @ self.process.targets / inverse.diagonal()[:, None]
        opinions = dict(zip(rows_of(self._held).tolist(), held_out, strict=True))
        others = [case for case in self.training.cases if case[0] not in opinions]
        for some, features in self._encoded(others):
            scores = self._distilled.scores(features, self._sample.pool.take(rows_of(some)))
            opinions.update(zip(rows_of(some).tolist(), scores, strict=True))
        scores = np.array([opinions[row] for row, _ in self.training.cases])
        return held_out_chances(scores[:, : len(classes_of(self.training.cases))], self._multilabel)

    @property
    def _noise(self) -> float:
        """Grows once the kernel puts most of the variance down to noise, or the border is in a crowd."""
        if self.advice:  # what the suggestions leave unexplained may well be noise
            return _UNTRIED / (1 + len(self._held) / _TRIED)
        kernel = self.process.kernel
        share = kernel.noise / (kernel.noise + float(kernel.variance(self.process.cases).mean()) - 1)
        return float(np.clip((share - 0.5) / 0.3, _IN_A_CROWD * (self._valley < _CROWD), 0.95))

    @cached_property
    def _first_scores(self) -> Floats:
        return self.process.scores(self._sample.features, self._advised)

    @cached_property
    def _valley(self) -> float:
        """Before the sure rows join the cases, which deepens any valley."""
        return valley(margins(self._first_scores[self._unanswered].T, self._multilabel))

    @cached_property
    def _scores(self) -> Floats:
        scores = self._first_scores
        if self._multilabel or not self._holds_all or not self._held:
            return scores
        return self._self_taught(scores).scores(self._sample.features, self._advised)

    @cached_property
    def _calibration(self) -> Calibration:
        return Calibration.of(self._scores[self._unanswered], self._valley, self._multilabel)

    def _self_taught(self, scores: Floats) -> GaussianProcess:
        """Each class's surer rows join the cases, as weak ones. That moves borders to where rows are few."""
        process, kernel, scores = self.process, self.process.kernel, scores[self._unanswered]
        best, lead = scores.argmax(axis=1), leads(scores)
        is_sure = np.zeros(len(scores), bool)
        for members in (best == place for place in np.unique(best)):
            is_sure[members] = lead[members] > np.quantile(lead[members], 1 - _SURE_SHARE)
        if not len(sure := np.flatnonzero(is_sure)[:_MAX_SURE]):
            return process
        joining = self._sample.features[self._unanswered[sure]]
        guesses = np.eye(len(self._classes), dtype=np.float32)[best[sure]] - process.hint(
            joining, self._advised[self._unanswered[sure]]
        )
        cases = kernel.points(Features.stacked([self._features, joining]))
        weak = _SURE_NOISE * (kernel.variance(cases).mean() - 1) + (1 + _SURE_DOUBT) * kernel.noise
        noise = np.append(process.noise, np.full(len(sure), weak))
        targets = np.vstack([process.targets, guesses])
        return replace(
            process, cases=cases, targets=targets, noise=noise, lower=factor(kernel(cases, cases), noise)
        )

    @cached_property
    def _distilled(self) -> DistilledModel:
        space, kernel = self._sample.space, self.process.kernel
        places = {row: place for place, (row, _) in enumerate(self._held)}
        chosen = np.array([places[row] for row, _ in balanced(self._held, _MAX_CENTRES)], np.intp)
        filling = self._sample.features[self._unanswered[: _MAX_CENTRES - len(chosen)]]
        centres = kernel.points(self._without_graph(Features.stacked([self._features[chosen], filling])))
        noise = kernel.noise * (_COPYING_NOISE if self._holds_all else 1)
        regions = Regions(space, kernel.main_group, self._sample.features, self._features, self._targets)
        strengths = distilled_strengths(kernel, centres, regions, self._examples(), noise)
        trusted = (self.advice.adviser, self.process.trust) if self.advice else None
        return DistilledModel(
            space,
            kernel,
            centres,
            regions,
            strengths,
            self._calibration,
            Strangeness.of(space, kernel, centres),
            trusted,
        )

    def _examples(self) -> Iterator[tuple[Features, Floats]]:
        """The scores are less the advice, which the distilled model adds for itself."""
        sample, trust = self._sample, self.process.trust
        if not self._holds_all:
            for some, features in self._encoded(self.training.cases):
                advised = advice_at(self.advice, features, sample, rows_of(some))
                yield features, one_hot(some, self._classes) - advised @ trust
            return
        if self._held:
            no_advice = np.zeros((len(self._held), len(trust)), np.float32)
            yield self._without_graph(self._features), self.process.scores(self._features, no_advice)
        for start in range(0, len(self._unanswered), _ROWS_AT_ONCE):
            places = self._unanswered[start : start + _ROWS_AT_ONCE]
            scores = self._scores[places] - self._advised[places] @ trust
            yield self._without_graph(sample.features[places]), scores

    def _encoded(self, cases: Sequence[Case]) -> Iterator[tuple[Sequence[Case], Features]]:
        for start in track(range(0, len(cases), _ROWS_AT_ONCE), "Learning from the labels"):
            some = cases[start : start + _ROWS_AT_ONCE]
            yield some, self._sample.space.encode(self._sample.pool.take(rows_of(some)))

    def _without_graph(self, features: Features) -> Features:
        return Features(features.blocks[: len(self._sample.space.blocks)])
