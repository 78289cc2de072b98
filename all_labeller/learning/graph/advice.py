"""Suggestions as the scores' starting point, trusted as far as the answers bear them out."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import linalg

from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.learning.graph.blend import Blend
from all_labeller.learning.graph.kernel import Kernel, Points
from all_labeller.learning.graph.sample import WorkingSample
from all_labeller.learning.suggestions.reading import SuggestionReading
from all_labeller.similarity.features import Features

_CENTRES = 1000
_OWN, _IMITATED = 0.65, 0.25  # what a source's own word and its imitation count for, before any answer
_DOUBT, _CLASS_DOUBT = 0.3, 0.12  # how far its trust may stray from that, and each class's from the source's


@dataclass(frozen=True)
class Adviser:
    """Beside each source stands an imitation, learned from all that it said. That evens out the source's
    slips, and speaks for the rows that it said nothing about.
    """

    reading: SuggestionReading
    kernel: Kernel
    centres: Points
    strengths: Floats  # centres x (sources x classes)

    @classmethod
    def of(cls, reading: SuggestionReading, sample: WorkingSample) -> Self:
        kernel, rows, strengths = Blend(sample.space).prior(), sample.rows, []
        centres = kernel.points(sample.views_of(rows[:_CENTRES]))
        design = kernel(kernel.points(sample.views_of(rows)), centres).astype(np.float64)
        prior = kernel.noise * (design[:_CENTRES] + 1e-3 * np.eye(len(centres.squares)))
        for table in reading.tables(sample.pool.take(rows)):
            spoke = ~np.isnan(table[:, 0])
            normal = linalg.cho_factor(design[spoke].T @ design[spoke] + prior)
            strengths.append(linalg.cho_solve(normal, design[spoke].T @ table[spoke]))
        return cls(reading, kernel, centres, np.hstack(strengths, dtype=np.float32))

    def advise(self, features: Features, pool: Pool) -> Floats:
        """Rows x (sources x 2 x classes): each source's word, and its imitation."""
        if not len(pool):
            return np.zeros((0, 2 * self.strengths.shape[1]), np.float32)
        views = Features(features.blocks[: len(self.centres.features.blocks)])
        imitated = self.kernel.times(self.kernel.points(views), self.centres, self.strengths)
        pairs = zip(self.reading.tables(pool), np.hsplit(imitated, len(self.reading.fields)), strict=True)
        return np.hstack(
            [part for said, like in pairs for part in (np.where(np.isnan(said), like, said), like)]
        )


def advice_at(adviser: Adviser | None, features: Features, sample: WorkingSample, rows: Rows) -> Floats:
    """Without suggestions it has no columns."""
    return (
        adviser.advise(features, sample.pool.take(rows)) if adviser else np.zeros((len(rows), 0), np.float32)
    )


def trust_in(advice: Floats, targets: Floats, places: list[int], lower: Floats) -> Floats:
    """The matrix that turns advice into scores. `places` are the suggested classes among the targets'.

    First each source is weighed as a whole, and may be found to say nothing. Then each of its classes is.
    """
    count, (cases, classes) = len(places), targets.shape
    sources = advice.shape[1] // (2 * count)
    spread = np.eye(classes)[places]
    weights, useful = np.tile([_OWN, _IMITATED], sources) / sources, np.ones(sources)
    if not cases:
        return np.kron(weights[:, None], spread).astype(np.float32)

    # Whitened by the cases' kernel, the rest is plain regression.
    white, wanted = (linalg.solve_triangular(lower, part, lower=True) for part in (advice, targets))
    design = np.column_stack([(part @ spread).ravel() for part in np.hsplit(white, 2 * sources)])
    # The classes' targets are not independent, since they sum to one.
    evidence = min(max(classes - 1, 1), 8) / classes
    scale = (np.sum(wanted**2) + 0.1 * classes) / (wanted.size + classes)
    gram, pull = evidence / scale * design.T @ design, evidence / scale * design.T @ wanted.ravel()

    def fitted(on: Floats) -> tuple[Floats, float]:
        """The weights if only these sources say anything, and the log of the evidence for that."""
        mean, doubt = weights * on.repeat(2), _DOUBT * on.repeat(2)
        precision, lead = np.eye(len(doubt)) + gram * np.outer(doubt, doubt), doubt * (pull - gram @ mean)
        step = np.linalg.solve(precision, lead)
        fit = mean @ pull - mean @ gram @ mean / 2 + lead @ step / 2 - np.linalg.slogdet(precision)[1] / 2
        return mean + doubt * step, float(fit)

    for source in range(sources):
        gain = fitted(np.ones(sources))[1] - fitted(1 - np.eye(sources)[source])[1]
        useful[source] = 0.5 + 0.5 * np.tanh((gain + 1) / 2)
    if sources > 1:  # sources that repeat each other each look needless beside the rest
        alone = [fitted(one)[1] for one in np.eye(sources)]
        useful = np.maximum(useful, 0.5 + 0.5 * np.tanh((np.array(alone) + 1) / 2))
    matrix = np.kron((fitted((useful > 0.05) * 1.0)[0] * useful.repeat(2))[:, None], spread)
    doubts = np.kron(np.kron(useful, [_CLASS_DOUBT**2 / sources, 0]), np.ones(count))
    among = (white * doubts) @ white.T + scale * np.eye(cases)
    matrix += (white * doubts).T @ np.linalg.solve(among, wanted - white @ matrix)
    return np.asarray(matrix, np.float32)
