"""Labels the rows outside the working sample, at a cost that depends on neither the pool nor the answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import linalg

from all_labeller.data.pool import Floats, Pool
from all_labeller.learning.graph.advice import Adviser
from all_labeller.learning.graph.confidence import Calibration
from all_labeller.learning.graph.kernel import Kernel, Points
from all_labeller.learning.graph.regions import Regions
from all_labeller.learning.graph.strangeness import Strangeness
from all_labeller.similarity.features import Features
from all_labeller.similarity.space import Space


@dataclass(frozen=True)
class DistilledModel:
    """A weighted vote of a few rows, the centres, and of the graph's regions. It needs no neighbours."""

    space: Space
    kernel: Kernel
    centres: Points
    regions: Regions
    strengths: Floats  # of the centres, then of the regions
    calibration: Calibration
    strangeness: Strangeness
    advice: tuple[Adviser, Floats] | None  # with the trust in it

    def scores(self, features: Features, pool: Pool) -> Floats:
        of_centres, of_regions = np.split(self.strengths, [len(self.centres.squares)])
        votes = self.kernel.times(self.kernel.points(features), self.centres, of_centres)
        if self.advice:
            votes += self.advice[0].advise(features, pool) @ self.advice[1]
        return votes + self.regions.memberships(features) @ of_regions

    def chances(self, pool: Pool) -> Floats:
        """Those of a row that is unlike any in the pool are nearly even."""
        features = self.space.encode(pool)
        chances = self.calibration(self.scores(features, pool))
        doubt = 0.98 * self.strangeness(self.space, self.kernel, self.kernel.points(features))[:, None]
        return chances + doubt * ((0.5 if self.calibration.multilabel else 1 / chances.shape[1]) - chances)


def distilled_strengths(
    kernel: Kernel,
    centres: Points,
    regions: Regions,
    examples: Iterable[tuple[Features, Floats]],
    noise: float,
) -> Floats:
    """The strengths that best give the examples' scores: ridge regression, a part at a time."""
    prior = linalg.block_diag(kernel(centres, centres), np.eye(len(regions)))
    normal = noise * (prior + 1e-3 * np.diag(prior.diagonal()))
    pull: Any = 0
    for features, scores in examples:
        likeness = [kernel(kernel.points(features), centres), regions.memberships(features)]
        design = np.hstack(likeness, dtype=np.float64)
        normal += design.T @ design
        pull += design.T @ scores
    normal[np.diag_indices_from(normal)] *= 1 + 1e-11
    return np.asarray(linalg.cho_solve(linalg.cho_factor(normal, overwrite_a=True), pull), np.float32)
