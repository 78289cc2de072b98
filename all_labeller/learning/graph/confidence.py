"""Turns scores into chances.

Three things carry over from pool to pool: a row's lead over its second class, how many of the pool's rows
lie near a border, and how deep a valley the border lies in. `Correction` then adds what the probes show.
"""

from dataclasses import dataclass

import numpy as np

from all_labeller.data.pool import Floats

COEFFICIENTS = np.array([-1.42, 3.38, -0.89, -3.0], np.float32)
_NEAR_A_BORDER = 0.4
_USUAL_VALLEY, _DEEP_VALLEY = 0.38, 0.5
_SHARPNESS = 7.0
_LABEL_FITS = 0.42  # with several labels an item; under a half, since rare labels' scores fall short


def leads(scores: Floats) -> Floats:
    return np.asarray(np.ptp(np.partition(scores, -2, axis=1)[:, -2:], axis=1))


def plain_chances(scores: Floats, multilabel: bool) -> Floats:
    if multilabel:
        return np.asarray(0.5 + 0.5 * np.tanh(_SHARPNESS * (scores - _LABEL_FITS)))
    odds = np.exp(_SHARPNESS * (scores - scores.max(axis=1, keepdims=True)))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def held_out_chances(scores: Floats, multilabel: bool) -> Floats:
    """For judging a label, a small score differs far more from none than `plain_chances` allows."""
    if multilabel:
        return plain_chances(scores, multilabel)
    odds = np.logaddexp(0, 20 * scores.astype(np.float64)) ** 2 + 1e-30
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class Calibration:
    crowding: float  # the log odds that an unanswered row lies near a border
    shallowness: float  # of the valley; 0 for a usual one
    multilabel: bool

    @classmethod
    def of(cls, unanswered: Floats, valley: float, multilabel: bool) -> "Calibration":
        near = 0.5 if multilabel or not len(unanswered) else np.mean(leads(unanswered) < _NEAR_A_BORDER)
        near = np.clip(near, 0.02, 0.8)
        return cls(float(np.log(near / (1 - near))), _USUAL_VALLEY - min(valley, _DEEP_VALLEY), multilabel)

    def terms(self, scores: Floats) -> Floats:
        """What the log odds of each row's best class are a weighted sum of."""
        root = np.sqrt(leads(scores))
        return np.column_stack(
            [np.ones_like(root), root, root * self.crowding, np.full_like(root, self.shallowness)]
        )

    def __call__(self, scores: Floats) -> Floats:
        if self.multilabel:
            return plain_chances(scores, multilabel=True)
        best = np.arange(len(scores)), scores.argmax(axis=1)
        others = scores.copy()
        others[best] = -np.inf
        odds = plain_chances(others, multilabel=False)
        still_ahead = odds.max(axis=1, initial=0) * (1.001 + leads(scores))
        odds[best] = np.maximum(np.exp(self.terms(scores) @ COEFFICIENTS), still_ahead)
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))
