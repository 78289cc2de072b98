"""Turns scores into chances. The answers cannot calibrate this, since they are the hardest rows."""

from dataclasses import dataclass

import numpy as np

from all_labeller.pool import Floats


@dataclass(frozen=True)
class Calibration:
    sharpness: float
    multilabel: bool

    def __call__(self, scores: Floats) -> Floats:
        if self.multilabel:
            return np.asarray(0.5 + 0.5 * np.tanh(self.sharpness * (scores - 0.45)))
        odds = np.exp(self.sharpness * (scores - scores.max(axis=1, keepdims=True)))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))
