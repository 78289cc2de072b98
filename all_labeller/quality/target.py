"""What a target's audits show. However many there are, the chance of a false claim stays under 5%."""

import shlex
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import floor

from all_labeller.answers.audit_sample import AuditSample
from all_labeller.answers.events import Look
from all_labeller.data.labels import Label, listed
from all_labeller.quality.audit import file_accuracy
from all_labeller.quality.intervals import RISK, at_least, chance_of_at_most, most_wrong

_ROUNDING = 1e-12


@dataclass(frozen=True)
class Verdict:
    target: float
    shown: float | None  # a 95% lower bound on the accuracy or the recall, valid over all the looks
    recall_of: Label | None = None  # the class that is sought, if the target is a recall
    unlabelled: int = 0  # rows that the claim does not cover
    missing: Sequence[Label] = ()  # classes that may be mostly missing, however high the accuracy

    @property
    def is_shown(self) -> bool:
        return self.shown is not None and self.shown >= self.target - _ROUNDING

    @property
    def reached(self) -> bool:
        return self.is_shown and not self.missing

    def __str__(self) -> str:
        target = f"The {'target' if self.recall_of is None else 'recall'} of {self.target:.1%}"
        if self.shown is None:
            why = (
                "none of its audits covers these labels"
                if self.recall_of is None
                else "no row has been found"
            )
            return f"{target} is not shown: {why}."
        claim = "the labels are right" if self.recall_of is None else f"the {self.recall_of} rows are found"
        bound = f"at least {at_least(self.shown)} of {claim}, with 95% confidence."
        bound += f" That leaves out {self.unlabelled:,} row(s) with no label." * bool(self.unlabelled)
        if self.is_shown and self.missing:
            return f"{target} is shown only for the labels as a whole: {bound} {missing_advice(self.missing)}"
        return f"{target} is {'reached' if self.reached else 'not shown'}: {bound}"


def missing_advice(labels: Sequence[Label]) -> str:
    find = f"--find {shlex.quote(str(labels[-1]))}"
    return f"Most rows of {listed(labels)} may still be missing. To look for them, use {find}."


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
