"""A case that looks like a slip counts as noisier, and so teaches less. Its own label stands."""

import numpy as np

from all_labeller.data.pool import Floats
from all_labeller.learning.graph.blend import factor, inverse_of
from all_labeller.learning.graph.confidence import held_out_chances
from all_labeller.learning.slips import chances_of_slips

_FEWEST, _MOST = 30, 1500  # cases; among more, one slip hardly matters
_ESTABLISHED = 4  # cases of a class; with fewer, one has too few others to bear it out
_CARELESS = (0.035, 0.055)  # rates of slips; below these, most suspects are right answers on hard rows
_EVEN_ODDS = 0.5  # the added noise of a case that is as likely a slip as not, beside the kernel's variance


def noise_of_cases(matrix: Floats, noise: float, said: Floats, targets: Floats) -> Floats:
    """`said` is cases x classes, and `targets` is the part of it that the kernel `matrix` must explain.

    A hard row gets one of the classes that the other cases waver between, and a slip gets any class. With
    two classes, or several labels an item, those look the same.
    """
    count, classes = said.shape
    judged = said @ said.sum(axis=0) >= _ESTABLISHED
    if classes < 3 or not _FEWEST <= judged.sum() <= count <= _MOST or (said.sum(axis=1) != 1).any():
        return np.full(count, noise)
    inverse = inverse_of(factor(matrix, noise))
    held_out = said - inverse @ targets / inverse.diagonal()[:, None]
    precision = np.sqrt(inverse.diagonal())  # far from the other cases, any answer is plausible
    chances = held_out_chances(held_out * (precision / np.median(precision))[:, None], multilabel=False)
    slips = np.zeros(count)
    slips[judged] = chances_of_slips(chances[judged], said[judged] > 0)
    slips *= np.interp(slips.mean(), _CARELESS, [0, 1])
    return np.asarray(noise + _EVEN_ODDS * (matrix.diagonal() - 1) * slips / (1.02 - slips))
