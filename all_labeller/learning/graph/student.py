"""Labels the rows outside the working sample, at a cost that depends on neither the pool nor the answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import linalg

from all_labeller.learning.graph.confidence import Calibration
from all_labeller.learning.graph.kernel import Kernel, Points
from all_labeller.pool import Floats, Pool
from all_labeller.similarity.features import Features
from all_labeller.similarity.space import Space


@dataclass(frozen=True)
class Student:
    """A weighted vote of a few rows, the centres. It copies the graph's scores, and needs no neighbours."""

    space: Space
    kernel: Kernel
    centres: Points
    strengths: Floats
    calibration: Calibration

    def scores(self, features: Features) -> Floats:
        return self.kernel.times(self.kernel.points(features), self.centres, self.strengths)

    def chances(self, pool: Pool) -> Floats:
        return self.calibration(self.scores(self.space.encode(pool)))


def studied(
    kernel: Kernel, centres: Points, examples: Iterable[tuple[Features, Floats]], noise: float
) -> Floats:
    """The strengths of the centres that best give the examples' scores (kernel ridge regression, by Nyström)."""
    normal = noise * kernel(centres, centres).astype(np.float64)
    pull: Any = 0
    for features, scores in examples:
        similarities = kernel(kernel.points(features), centres).astype(np.float64)
        normal += similarities.T @ similarities
        pull += similarities.T @ scores
    normal[np.diag_indices_from(normal)] += (
        1e-3 * noise * kernel.variance(centres) + 1e-11 * normal.diagonal()
    )
    return np.asarray(linalg.cho_solve(linalg.cho_factor(normal, overwrite_a=True), pull), np.float32)
