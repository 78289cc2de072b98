"""Corrects a learner's confidence by how its forecasts have fared.

A learner may be off by some amount of log odds, and some part of what it has learned may be no better than
guessing. The correction is the mean of both, given the forecasts.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from all_labeller.answers.probes import Probe
from all_labeller.data.labels import Classes
from all_labeller.data.pool import Floats

_SHIFTS, _GUESSED = np.linspace(-4, 3, 57)[:, None], np.linspace(0, 1, 11)
_PARTLY, _WHOLLY = 0.03, 0.04  # the chances, beforehand, that the labels are guesses
_MOST_GAIN = 6  # times the lead over an even chance
_LEARNING = 0.5  # the odds of a right label grow as this power of the cases


class ConfidenceCurve(NamedTuple):
    """How a method's scores usually relate to being right. All are in log odds."""

    base: float  # that the pool's average row is right ...
    lead: float  # ... plus this times its lead over an even chance ...
    classes: float  # ... plus this times the log of the number of classes
    slope: float  # from row to row
    multilabel: float  # with several labels an item, this is added instead
    stray: float  # how far a pool is usually off the curve
    noise: float = 0.2  # the chance of guessing, which such a learner cannot judge for itself


@dataclass(frozen=True)
class Correction:
    by_guessing: float  # how often a guess is right
    least: float  # the confidence of a label that leads by nothing
    slope: float = 1
    shift: float = 0
    stray: float = 0.5
    guessed: float = 0  # the part of a label that is no better than a guess

    @classmethod
    def neutral(
        cls, labels: Iterable[Classes], answers: Iterable[Classes], classes: int, multilabel: bool
    ) -> Self:
        """It changes nothing yet. Guessing is to deal these labels out at random among such answers."""
        dealt, said, least = (
            Counter(labels),
            Counter(answers),
            0.5**classes if multilabel else 1 / max(classes, 1),
        )
        hits = sum(count * said[label] for label, count in dealt.items())
        return cls(max(hits / max(dealt.total() * said.total(), 1), least), least)

    def along(
        self, curve: ConfidenceCurve | None, confidence: Floats, classes: int, multilabel: bool
    ) -> Self:
        if curve is None or not len(confidence):
            return self
        if multilabel:
            return replace(self, shift=curve.multilabel, stray=2 * curve.stray)
        mean = float(_log_odds(confidence).mean())
        lead = mean + np.log(max(classes - 1, 1))
        centre = curve.base + curve.lead * lead + curve.classes * np.log(classes)
        return replace(self, slope=curve.slope, shift=float(centre - curve.slope * mean), stray=curve.stray)

    def fitted(self, probes: Sequence[Probe], confidence: Floats, cases: int = 0, noise: float = 0) -> Self:
        """`confidence` is the learner's own, for the open rows. `noise` is its own fear that it guesses."""
        if not (probes and len(confidence)):
            return replace(self, guessed=noise)
        prior, wholly = np.full(len(_GUESSED), _PARTLY / (len(_GUESSED) - 2)), max(noise, _WHOLLY)
        prior[0], prior[-1] = 1 - _PARTLY - _WHOLLY, wholly / (1 - wholly) * (1 - _WHOLLY)
        belief = np.log(prior) - 2 * np.log1p((_SHIFTS / self.stray) ** 2 / 3)  # Student's t
        for probe, claim in zip(probes, np.quantile(confidence, [one.rank for one in probes]), strict=True):
            youth = _LEARNING * np.log(max(cases / max(probe.cases, 1), 1))
            chance = self._corrected(claim, self.shift + _SHIFTS - youth, _GUESSED).clip(1e-4, 1 - 1e-4)
            belief += np.log(chance if probe.is_right else 1 - chance)
        weights = np.exp(belief - belief.max())
        weights /= weights.sum()
        learned = weights @ (1 - _GUESSED) + 1e-12
        shift, guessed = learned @ _SHIFTS[:, 0] / learned.sum(), weights.sum(axis=0) @ _GUESSED
        return replace(self, shift=self.shift + float(shift), guessed=float(guessed))

    def __call__(self, confidence: Floats) -> Floats:
        corrected = self._corrected(confidence, self.shift, self.guessed)
        # Whatever the others show, a row whose classes are tied stays so.
        corrected = np.minimum(
            corrected, np.maximum(confidence, self.least + _MOST_GAIN * (confidence - self.least))
        )
        return np.asarray(np.maximum(corrected, np.minimum(confidence, self.least + 0.001)))

    def _corrected(self, confidence: Floats, shift: Floats | float, guessed: Floats | float) -> Floats:
        shifted = 1 / (1 + np.exp(-self.slope * _log_odds(confidence) - shift))
        return np.asarray(shifted - guessed * np.maximum(shifted - self.by_guessing, 0))


def _log_odds(confidence: Floats) -> Floats:
    sure = np.clip(confidence, 1e-6, 0.999)
    return np.asarray(np.log(sure / (1 - sure)))
