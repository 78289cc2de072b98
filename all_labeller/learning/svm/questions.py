"""The two strategies that need a hyperplane."""

import numpy as np

from all_labeller.data.pool import Floats
from all_labeller.learning.relevance import WithRelevance
from all_labeller.learning.strategies import Standing, margin
from all_labeller.learning.svm.learner import Svm

_SHORTLIST = 1000  # MaxMin weighs this many candidates, the nearest to a hyperplane


def maxmin(standing: Standing[WithRelevance[Svm]]) -> Floats:
    """The wider the margin stays whichever the answer is, the more informative (Tong and Koller)."""
    nearness = np.where(standing.is_open, margin(standing), -np.inf)
    places = np.argsort(-nearness, kind="stable")[: min(_SHORTLIST, np.count_nonzero(standing.is_open))]
    strain = standing.learner.among_relevant.strain(places)
    merit = np.full(len(nearness), -strain.max())
    merit[places] = -strain
    return merit


def diverse(standing: Standing[WithRelevance[Svm]]) -> Floats:
    """Near the hyperplane, and at a wide angle to every case, in equal parts (Brinker)."""
    return margin(standing) - standing.learner.among_relevant.likeness_to_cases()
