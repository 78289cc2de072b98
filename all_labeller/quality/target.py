"""What a target's audits show. However many there are, the chance of a false claim stays under 5%."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from math import floor

from all_labeller.answers.audit_sample import AuditSample
from all_labeller.answers.events import Look
from all_labeller.quality.audit import RISK, file_accuracy
from all_labeller.quality.intervals import chance_of_at_most, most_wrong

_ROUNDING = 1e-12


@dataclass(frozen=True)
class Verdict:
    target: float
    shown: float | None  # a 95% lower bound for all the labels as they stand, valid over all the looks

    @property
    def reached(self) -> bool:
        return self.shown is not None and self.shown >= self.target - _ROUNDING

    def __str__(self) -> str:
        if self.shown is None:
            return f"The target of {self.target:.1%} is not shown: none of its audits covers these labels."
        shown = floor(round(self.shown * 1000, 6)) / 10
        return (
            f"The target of {self.target:.1%} is {'reached' if self.reached else 'not shown'}: "
            f"at least {shown}% of the labels are right, with 95% confidence."
        )


def risk_of_look(number: int) -> float:
    """Look k, from 1, may be wrong with a chance of 5% / (k (k + 1)). That sums to 5%."""
    return RISK / (number * (number + 1))


def shown_by(sample: AuditSample, look: Look) -> float:
    """The lower bound at this look's own risk. A planned draw with no answer counts as wrong."""
    right = sum(said == draw.auto for draw, said in sample.pairs()[: sample.planned])
    wrong = most_wrong(sample.population, sample.planned, sample.planned - right, look.risk)
    return file_accuracy(sample, wrong)


def passes(wrong: int, size: int, target: float, population: int, total: int, risk: float) -> bool:
    """Whether a sample with this many errors shows the target. Its own errors get corrected."""
    too_many = floor((1 - target + _ROUNDING) * total) + wrong + 1
    return (
        too_many > population - (size - wrong) or chance_of_at_most(wrong, population, too_many, size) <= risk
    )


@lru_cache(1)
def tolerated(target: float, population: int, total: int, size: int, risk: float) -> int:
    """The most errors that a sample of this size may hold, and still show the target; -1 if it cannot."""
    errors = range(size + 1)
    return (
        bisect_left(errors, True, key=lambda wrong: not passes(wrong, size, target, population, total, risk))
        - 1
    )
