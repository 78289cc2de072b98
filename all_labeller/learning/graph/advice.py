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
_OWN, _IMITATED = 0.52, 0.35  # what a source's own word and its imitation count for, before any answer
_DOUBT, _CLASS_DOUBT = 0.18, 0.12  # how far its trust may stray from that, and each class's from the source's


@dataclass(frozen=True)
class Adviser:
    """Beside each source stands an imitation, learned from all that it said. That evens out the source's
    slips, and speaks for the rows that it said nothing about.
    """

    reading: SuggestionReading
    kernel: Kernel
    centres: Points
    strengths: Floats  # centres x (sources x classes)

    def advise(self, features: Features, pool: Pool) -> Floats:
        """Rows x (sources x 2 x classes): each source's word, and its imitation."""
        views = Features(features.blocks[: len(self.centres.features.blocks)])
        imitated = self.kernel.times(self.kernel.points(views), self.centres, self.strengths)
        return _side_by_side(self.reading.tables(pool), np.hsplit(imitated, len(self.reading.fields)))


@dataclass(frozen=True)
class Advice:
    """For the working sample, a row's imitation is learned without that row, or it would repeat the slip."""

    adviser: Adviser
    of_sample: Floats

    @classmethod
    def of(cls, reading: SuggestionReading, sample: WorkingSample) -> Self:
        kernel, rows, strengths, imitations = Blend(sample.space).prior(), sample.rows, [], []
        centres = kernel.points(sample.views_of(rows[:_CENTRES]))
        design = kernel(kernel.points(sample.views_of(rows)), centres).astype(np.float64)
        prior = kernel.noise * (design[:_CENTRES] + 1e-3 * np.eye(len(centres.squares)))
        for table in (tables := reading.tables(sample.pool.take(rows))):
            heard = design[spoke := ~np.isnan(table[:, 0])]
            lower = linalg.cholesky(heard.T @ heard + prior, lower=True)
            strengths.append(linalg.cho_solve((lower, True), heard.T @ table[spoke]))
            leverage = np.square(linalg.solve_triangular(lower, heard.T, lower=True)).sum(axis=0)[:, None]
            imitations.append(imitation := design @ strengths[-1])
            imitation[spoke] = (imitation[spoke] - leverage * table[spoke]) / (1 - leverage)
        adviser = Adviser(reading, kernel, centres, np.hstack(strengths, dtype=np.float32))
        return cls(adviser, _side_by_side(tables, imitations))


def advice_at(advice: Advice | None, features: Features, sample: WorkingSample, rows: Rows) -> Floats:
    """Without suggestions it has no columns."""
    if advice is None:
        return np.zeros((len(rows), 0), np.float32)
    places = sample.places[rows]
    found, outside = advice.of_sample[places], np.flatnonzero(places < 0)
    if len(outside):
        found[outside] = advice.adviser.advise(features[outside], sample.pool.take(rows[outside]))
    return np.asarray(found)


def _side_by_side(tables: list[Floats], imitations: list[Floats]) -> Floats:
    pairs = (
        (np.where(np.isnan(said), like, said), like) for said, like in zip(tables, imitations, strict=True)
    )
    return np.hstack([part for pair in pairs for part in pair], dtype=np.float32)


def overall_trust(trust: Floats, places: list[int]) -> float:
    """From 0 to 1: how far a class's score rises when every source suggests it."""
    if not places:
        return 0
    together = trust.reshape(-1, len(places), trust.shape[1]).sum(axis=0)
    return float(np.clip(together[np.arange(len(places)), places].mean(), 0, 1))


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
