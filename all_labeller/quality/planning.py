"""When to label and when to audit, so that a target is shown with few answers.

A poor guess here costs answers, never validity: an audit's size and risk are fixed before it is seen.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf, sqrt

from all_labeller.quality.intervals import chance_of_at_most
from all_labeller.quality.target import passes

FEWEST_CASES = 20  # before that, the confidence says too little
_CLOSING_AUDIT = 50
_LIKELY, _WORTH_A_TRY = 0.6, 0.25  # chances that an audit shows the target
_MISJUDGEMENTS = (2 / 3, 1, 3 / 2)  # by which the doubt may well be off
_RETRY = 1.5  # what the next audit costs, in audits like the one that failed: it has less risk to use


@dataclass(frozen=True)
class Outlook:
    target: float
    risk: float
    doubt: float  # the expected share of wrong auto labels
    population: int
    total: int
    cases: int
    left: int  # of the budget

    @property
    def most(self) -> int:
        return max(min(self.left, self.population), 0)

    def audit_size(self, until_next_check: int) -> int:
        """How many rows to audit now, or 0 if more labelling first is the better buy."""
        cost, size = self._cheapest()
        if size:
            waits = (checks * until_next_check for checks in (1, 2, 4, 8))
            return size if all(cost <= wait + self._after(wait)._cheapest()[0] for wait in waits) else 0
        # A long shot is taken only when the dwindling budget makes the next one longer still.
        chance, size = self._likeliest()
        return size if chance >= max(self._after(until_next_check)._likeliest()[0], _WORTH_A_TRY) else 0

    def _after(self, answers: int) -> "Outlook":
        """Errors fall about as the square root of the cases."""
        doubt = self.doubt * sqrt(self.cases / (self.cases + answers))
        return replace(self, doubt=doubt, population=self.population - answers, left=self.left - answers)

    def _cheapest(self) -> tuple[float, int]:
        """The expected answers until the target is shown, and the size of the first audit."""
        best = inf, 0
        for chance, size in self._audits():
            if size > best[0]:
                break
            if chance >= _LIKELY:
                best = min(best, (size * (1 + _RETRY * (1 - chance) / chance), size))
        return best

    def _likeliest(self) -> tuple[float, int]:
        return max(self._audits(), default=(0, 0))

    def _audits(self) -> Iterator[tuple[float, int]]:
        """For more and more errors, the smallest audit that tolerates them: its chance, and its size."""
        counts = [min(round(self.doubt * off * self.population), self.population) for off in _MISJUDGEMENTS]
        errors = 0
        while (size := self._smallest(errors)) <= self.most:
            chance = sum(chance_of_at_most(errors, self.population, count, size) for count in counts)
            if chance < self.risk:  # the labels are well short of the target
                return
            yield chance / len(counts), size
            errors += 1 + errors // 8

    def _smallest(self, errors: int) -> int:
        def is_enough(size: int) -> bool:
            return passes(errors, size, self.target, self.population, self.total, self.risk)

        return bisect_left(range(self.most + 1), True, lo=errors + 1, key=is_enough)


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
