"""When to label and when to audit, so that a target is shown with few answers and never claimed falsely."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor

from all_labeller.quality.audit import RISK, Sample
from all_labeller.quality.intervals import most_wrong

_FIRST_CHECK = 20
_CLOSING_AUDIT = 50


@dataclass(frozen=True)
class Verdict:
    target: float
    shown: float | None  # a 95% lower bound for the whole file as it stands, valid over all the looks

    @property
    def reached(self) -> bool:
        return self.shown is not None and self.shown >= self.target

    def __str__(self) -> str:
        if self.shown is None:
            return f"The target of {self.target:.1%} is not shown: no audit covers these labels."
        return (
            f"The target of {self.target:.1%} is {'reached' if self.reached else 'not shown'}: "
            f"at least {floor(self.shown * 1000) / 10}% of the file is right, with 95% confidence."
        )


def next_risk(audits: Sequence[Sample]) -> float:
    """Look k may be wrong with a chance of 5% / (k (k + 1)). However many there are, that sums to 5%."""
    look = 1 + sum(sample.risk is not None for sample in audits)
    return RISK / (look * (look + 1))


def check_due(answers: int, left: int, budget: int) -> bool:
    """Whether to weigh up an audit now: whenever the answers have grown by a fifth, and near the end."""
    check = _FIRST_CHECK
    while check < answers:
        check += max(check // 5, 10)
    return answers == check or left <= _closing(budget)


def audit_size(
    target: float,
    risk: float,
    *,
    doubt: float,
    population: int,
    total: int,
    answers: int,
    left: int,
    budget: int,
) -> int:
    """How many rows to audit now, or 0 to go on labelling. `doubt` is the expected share of wrong auto labels.

    A poor guess costs answers, never validity: the size is fixed before the sample is seen.
    """
    closing = _closing(budget)
    size = 10
    while True:
        size = min(size, left, population)
        wrong = min(size, round(doubt * size + 0.5 * (doubt * size) ** 0.5))
        if 1 - (most_wrong(population, size, wrong, risk) - wrong) / total >= target:
            last_chance = left - size < max(answers // 5, 10)
            return size if size <= 2 * answers or last_chance else 0
        if size == min(left, population):
            return size if left <= closing else 0
        size += max(size // 8, 5)


def _closing(budget: int) -> int:
    """Answers kept for a last audit, so that a run that misses its target can still say what was shown."""
    return min(_CLOSING_AUDIT, budget // 3)
