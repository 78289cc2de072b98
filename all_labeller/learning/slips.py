"""How likely each label is to be a slip, from what the other cases expect of it."""

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.pool import Floats

USUAL_RATE = 0.03
_STEPS = np.linspace(-3, 3, 25)  # from the usual rate and sharpness, on a log scale
_FIRMNESS = 60  # of the usual sharpness, or flatter chances would explain every slip as a hard row
_MOST_FITTED = 20_000  # labels


def chances_of_slips(chances: Floats, said: NDArray[np.bool_], usual: float = USUAL_RATE) -> Floats:
    """A label is the true class or, at some rate, a slip to any other. That rate, and how much sharper the
    chances should be, are those that best explain the labels.
    """
    said, logs = np.broadcast_to(said, chances.shape), np.log(chances / chances.max(axis=1, keepdims=True))
    rates = np.minimum(usual * np.exp(_STEPS), 0.4)[:, None]

    def explained(sharpness: float, rows: slice) -> tuple[Floats, Floats]:
        """For each rate (down) and label: its likelihood as the truth, and as a slip."""
        odds = np.exp(sharpness * logs[rows])
        own = (odds * said[rows]).sum(axis=1) / odds.sum(axis=1)
        return (1 - rates) * own, rates * (1 - own) / (chances.shape[1] - 1) + 1e-300

    some = slice(None, None, len(chances) // _MOST_FITTED + 1)
    fits = [
        np.log(np.add(*explained(np.exp(step / 2), some))).sum(axis=1) - _FIRMNESS * step**2 / 2
        for step in _STEPS
    ]
    step, rate = np.unravel_index(np.argmax(fits - _STEPS**2 / 2), (len(_STEPS),) * 2)
    true, slip = explained(np.exp(_STEPS[step] / 2), slice(None))
    return np.asarray(slip[rate] / (slip[rate] + true[rate]))
