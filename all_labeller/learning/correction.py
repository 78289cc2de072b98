"""Corrects a learner's confidence by how its forecasts have fared.

A learner may be off by some amount of log odds, and some part of what it has learned may be no better than
guessing. The correction is the mean of both, given the forecasts.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from all_labeller.answers.probes import Probe
from all_labeller.data.labels import Classes
from all_labeller.data.pool import Floats

_SHIFTS, _USUAL_SHIFT = np.linspace(-4, 3, 57), 0.5  # of the log odds
_GUESSED = np.linspace(0, 1, 11)
_PARTLY, _WHOLLY = 0.12, 0.08  # the chances, beforehand, that the labels are guesses
_LEARNING = 0.5  # the odds of a right label grow as this power of the cases


@dataclass(frozen=True)
class Correction:
    shift: float  # of the log odds
    guessed: float  # the part of a label that is no better than a guess
    by_guessing: float  # how often a guess is right
    least: float  # the confidence of a label that leads by nothing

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
        return cls(0, 0, max(hits / max(dealt.total() * said.total(), 1), least), least)

    def fitted(self, probes: Sequence[Probe], confidence: Floats, cases: int = 0, noise: float = 0) -> Self:
        """`confidence` is the learner's own, for the open rows. `noise` is its own fear that it guesses."""
        if not (probes and len(confidence)):
            return replace(self, shift=0, guessed=noise)
        prior = np.full(len(_GUESSED), _PARTLY / (len(_GUESSED) - 2))
        prior[0] = 1 - _PARTLY - _WHOLLY
        prior[-1] = max(noise, _WHOLLY) / (1 - max(noise, _WHOLLY)) * (1 - _WHOLLY)
        belief = np.log(prior) - 2 * np.log1p((_SHIFTS[:, None] / _USUAL_SHIFT) ** 2 / 3)  # Student's t
        claims = np.quantile(confidence, [probe.rank for probe in probes])
        for probe, claim in zip(probes, claims, strict=True):
            youth = _LEARNING * np.log(max(cases / max(probe.cases, 1), 1))
            chance = _corrected(claim, _SHIFTS[:, None] - youth, _GUESSED, self.by_guessing).clip(
                1e-4, 1 - 1e-4
            )
            belief += np.log(chance if probe.is_right else 1 - chance)
        weights = np.exp(belief - belief.max())
        weights /= weights.sum()
        learned = weights @ (1 - _GUESSED) + 1e-12
        shift, guessed = learned @ _SHIFTS / learned.sum(), weights.sum(axis=0) @ _GUESSED
        return replace(self, shift=float(shift), guessed=float(guessed))

    def __call__(self, confidence: Floats) -> Floats:
        corrected = _corrected(confidence, self.shift, self.guessed, self.by_guessing)
        return np.asarray(np.maximum(corrected, np.minimum(confidence, self.least + 0.001)))


def _corrected(
    confidence: Floats, shift: Floats | float, guessed: Floats | float, by_guessing: float
) -> Floats:
    sure = np.clip(confidence, 1e-6, 0.999)
    shifted = sure / (sure + (1 - sure) * np.exp(-shift))
    return np.asarray(shifted - guessed * np.maximum(shifted - by_guessing, 0))
