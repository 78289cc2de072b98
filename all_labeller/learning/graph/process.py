"""A Gaussian process fitted to some cases, with hints from the classes' names and from suggestions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg

from all_labeller.data.cases import Case, one_hot, rows_of
from all_labeller.data.pool import Floats
from all_labeller.learning.graph.advice import Advice, advice_at, overall_trust, trust_in
from all_labeller.learning.graph.blend import MAX_CASES, Blend, factor
from all_labeller.learning.graph.kernel import Kernel, Points
from all_labeller.learning.graph.noise import noise_of_cases
from all_labeller.learning.graph.sample import WorkingSample
from all_labeller.similarity.features import Features
from all_labeller.similarity.space import Space

_HINT_DOUBT = 0.3


@dataclass(frozen=True)
class GaussianProcess:
    classes: list[str]
    kernel: Kernel
    cases: Points
    targets: Floats  # cases x classes, less the hint
    noise: Floats  # of each case
    trust: Floats  # turns a row's advice, if there are suggestions, into scores
    hints: dict[int, Floats]  # for each block of meaning, the directions that the classes' names point in
    lower: Floats  # the Cholesky factor of the cases' kernel matrix

    def hint(self, features: Features, advice: Floats) -> Floats:
        """Rows x classes: the scores before any case is heard."""
        return _hint(self.hints, features, len(self.classes)) + advice @ self.trust

    def scores(self, features: Features, advice: Floats) -> Floats:
        """Rows x classes."""
        if not len(self.targets):
            return self.hint(features, advice)
        votes = self.kernel.times(self.kernel.points(features), self.cases, self._strengths)
        return votes + self.hint(features, advice)

    @cached_property
    def _strengths(self) -> Floats:
        return np.asarray(linalg.cho_solve((self.lower, True), self.targets, check_finite=False), np.float32)


def fit_process(
    sample: WorkingSample,
    advice: Advice | None,
    held: Sequence[Case],
    cases: Features,
    classes: list[str],
    seed: int,
) -> GaussianProcess:
    """`cases` are the features of those `held`. Suggested classes that have no case yet follow `classes`."""
    space, suggested = sample.space, advice.adviser.reading.classes if advice else ()
    blend, classes = Blend(space), list(dict.fromkeys([*classes, *suggested]))
    said, given = one_hot(held, classes), advice_at(advice, cases, sample, rows_of(held))
    some = np.sort(np.random.default_rng(seed).permutation(len(cases))[:MAX_CASES])

    def trusted(kernel: Kernel, targets: Floats) -> Floats:
        if not suggested:
            return np.zeros((0, len(classes)), np.float32)
        points, places = kernel.points(cases[some]), list(map(classes.index, suggested))
        return trust_in(given[some], targets[some], places, factor(kernel(points, points), kernel.noise))

    first = trusted(blend.prior(), said)
    advised, blend = given @ first, Blend(space, overall_trust(first, list(map(classes.index, suggested))))
    hints = _hints(space, blend.prior(), cases[some], (said - advised)[some], classes)
    targets = said - _hint(hints, cases, len(classes))
    kernel = blend.fitted(cases[some], (targets - advised)[some])
    trust, points = trusted(kernel, targets), kernel.points(cases)
    targets, matrix = targets - given @ trust, kernel(points, points)
    noise = noise_of_cases(matrix, kernel.noise, said, targets)
    return GaussianProcess(classes, kernel, points, targets, noise, trust, hints, factor(matrix, noise))


def _hint(hints: dict[int, Floats], features: Features, classes: int) -> Floats:
    none = np.zeros((len(features), classes), np.float32)
    return np.asarray(sum((features.blocks[block] @ directions for block, directions in hints.items()), none))


def _hints(
    space: Space, kernel: Kernel, cases: Features, targets: Floats, classes: list[str]
) -> dict[int, Floats]:
    """A row may be more like its class's name than like the others'. The cases show how far that holds."""
    if not space.meanings or len(classes) < 2 or not len(cases):
        return {}
    names = {block: meaning.of_names(classes).T for block, meaning in space.meanings.items()}
    names = {
        block: directions - directions.mean(axis=1, keepdims=True) for block, directions in names.items()
    }
    likeness, points = _hint(names, cases, len(classes)), kernel.points(cases)
    solved = linalg.cho_solve((factor(kernel(points, points), kernel.noise), True), likeness)
    trust = max(float(np.vdot(solved, targets) / (np.vdot(solved, likeness) + _HINT_DOUBT)), 0.0)
    return {block: trust * directions for block, directions in names.items()}
