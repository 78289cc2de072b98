"""The default method's two strategies: first cover the pool, then ask what settles the most doubt."""

import numpy as np

from all_labeller.data.pool import Floats
from all_labeller.learning.graph.blas import one_thread
from all_labeller.learning.graph.confidence import plain_chances
from all_labeller.learning.graph.learner import Graph
from all_labeller.learning.strategies import Standing, margin
from all_labeller.similarity.features import unit

_DOUBT_FADES = 0.25  # the margin at which a row is e times less doubtful
_SHORTLIST, _A_CLASS, _LONGEST = 128, 12, 320
_NEAR_COPY = 0.9995  # as a similarity
_OPENING = 0.05  # of the budget


def opening_length(budget: int) -> int:
    return min(max(round(_OPENING * budget), min(budget // 2, 6)), 100)


def coverage(standing: Standing[Graph]) -> Floats:
    """How much nearer a question would bring the pool to some case (greedy facility location)."""
    likeness, covered = standing.learner.coverage(standing.training, standing.pending)
    merit = np.full(len(standing.rows), -1.0)
    merit[: len(likeness)] = np.maximum(likeness, covered).sum(axis=1)
    return merit


@one_thread()
def doubt_removed(standing: Standing[Graph]) -> Floats:
    """How far an answer would narrow down the scores of the most doubtful rows, its own among them."""
    posterior = standing.learner.posterior(standing.training)
    # A lead counts for less where little is known, so that no corner of the pool is left unasked.
    spread = np.sqrt(np.maximum(posterior.variance, 0) + posterior.kernel.noise)
    margins = margin(standing) * (2 if standing.multilabel else 1) * spread.mean() / spread
    margins[~standing.is_open] = -np.inf
    # Many classes have many borders, and a small pool has few doubtful rows.
    size = min(max(_SHORTLIST, _A_CLASS * len(standing.classes)), _LONGEST, len(margins) // 8 + 1)
    size = min(size, int(standing.is_open.sum()))
    places = np.sort(np.argpartition(-margins, size - 1)[:size])
    doubt = np.exp(margins[places] / _DOUBT_FADES).astype(np.float32)
    covariance, variance = posterior.covariance(places, standing.pending)
    narrowing = np.square(covariance * _same_border(standing.scores[places], standing.multilabel)) @ doubt
    gain = np.sqrt(doubt) * narrowing / (np.maximum(variance, 0) + posterior.kernel.noise)
    if len(standing.pending):  # however noisy the answers, a near copy would only get the same one
        gain *= standing.similarities(standing.rows[places], standing.pending).max(axis=1) < _NEAR_COPY
    merit = np.zeros(len(margins))
    merit[places] = gain + 1e-30
    return merit


def _same_border(scores: Floats, multilabel: bool) -> Floats:
    """For each pair of rows, how far they waver between the same classes, from 0 to 1."""
    chances = plain_chances(scores, multilabel)
    wavering = unit(np.sqrt(chances * (1 - chances)))
    return np.asarray(wavering @ wavering.T)
