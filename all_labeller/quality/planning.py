"""When to label and when to audit, so that a target is shown with few answers.

A poor guess here costs answers, never validity: an audit's size and risk are fixed before it is seen.
"""

from dataclasses import dataclass, replace
from math import sqrt

from all_labeller.quality.intervals import chance_of_at_most
from all_labeller.quality.target import tolerated

FEWEST_CASES = 20  # before that, the confidence says too little
_SMALLEST_AUDIT, _CLOSING_AUDIT = 10, 50
_LIKELY, _WORTH_A_TRY = 0.7, 0.25  # chances that an audit shows the target


@dataclass(frozen=True)
class Outlook:
    target: float
    risk: float
    doubt: float  # the expected share of wrong auto labels
    population: int
    total: int
    cases: int
    left: int  # of the budget

    def audit_size(self, until_next_check: int) -> int:
        """How many rows to audit now, or 0 if more labelling first is the better buy."""
        # Errors fall about as the square root of the cases.
        later = replace(
            self,
            doubt=self.doubt * sqrt(self.cases / (self.cases + until_next_check)),
            population=max(self.population - until_next_check, 0),
            left=max(self.left - until_next_check, 0),
        )
        if size := self._likely_size():
            smaller = later._likely_size()
            return 0 if smaller and smaller + until_next_check < size else size
        chance = self._chance(self.most)
        return self.most if chance >= max(later._chance(later.most), _WORTH_A_TRY) else 0

    @property
    def most(self) -> int:
        return min(self.left, self.population)

    def _likely_size(self) -> int:
        size = min(_SMALLEST_AUDIT, self.most)
        while self._chance(size) < _LIKELY:
            if size == self.most:
                return 0
            size = min(size + max(size // 20, 1), self.most)
        return size

    def _chance(self, size: int) -> float:
        errors = tolerated(self.target, self.population, self.total, size, self.risk)
        wrong = min(round(self.doubt * self.population), self.population)
        return chance_of_at_most(errors, self.population, wrong, size)


def next_check(spent: int) -> int:
    """An audit is weighed up at fixed counts: whenever the answers have grown by a fifth."""
    check = 0
    while check < spent:
        check += max(check // 5, 10)
    return check


def closing_size(budget: int) -> int:
    """Answers kept for a last audit, so that a run that misses its target can still say what was shown."""
    return min(_CLOSING_AUDIT, budget // 3)


def is_hopeless(wrong: int, done: float, allowed: int) -> bool:
    """Whether an audit, `done` of the way through, holds far more errors than one that ends on `allowed`."""
    return wrong > min(allowed, allowed * done + 2 * sqrt(max(allowed, 0) * done * (1 - done)) + 1)
