"""A uniform sample of the auto labels, and what the answers to it show."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import takewhile
from math import ceil, floor
from typing import NamedTuple

from all_labeller.labels import Answer, Classes
from all_labeller.quality.intervals import least_wrong, most_wrong

RISK = 0.05


@dataclass(frozen=True)
class Audit:
    """Accuracies run from 0 to 1. `low` and `high` are an exact 95% interval."""

    asked: int
    wrong: int
    skipped: int  # they count as wrong for `low`, and as right for `high`
    population: int  # the auto labels that the sample was drawn from
    estimate: float
    low: float
    high: float
    # All labelled rows, with the audited ones corrected, and answers and given labels taken as right.
    file_estimate: float
    file_low: float
    file_high: float
    confusions: list[tuple[Answer, Answer, int]]  # the auto label, the answer and how often; commonest first
    out_of_date: bool  # the labels have changed since

    def __str__(self) -> str:
        skipped = f" ({self.skipped} more skipped)" if self.skipped else ""
        return (
            f"{'Out of date, as the labels have changed since. ' if self.out_of_date else ''}"
            f"{self.asked - self.wrong} of {self.asked} audited auto labels were right{skipped}: "
            f"{self.estimate:.1%} (95% interval {_between(self.low, self.high)}). "
            f"The whole file: {self.file_estimate:.1%} ({_between(self.file_low, self.file_high)})."
        )


class Draw(NamedTuple):
    row: int | None  # None if it has since gone
    auto: Classes
    copies: int  # the row and its twins, which one answer corrects together


@dataclass
class Sample:
    state: str  # a digest of the labels that were frozen
    population: int
    total: int  # all labelled rows
    risk: float | None  # the share of a target's risk that this look may use; None for a plain audit
    planned: int  # the first draws; a plain audit may add more
    seed: int
    answers: int  # how many were teaching when it was drawn
    draws: list[Draw] = field(default_factory=list)
    responses: dict[int, Classes | None] = field(default_factory=dict)  # None for a skip

    def waiting(self) -> list[int]:
        rows = (draw.row for draw in self.draws)
        return list(dict.fromkeys(row for row in rows if row is not None and row not in self.responses))

    def findings(self, spell: Callable[[Classes], Answer], state: str) -> Audit | None:
        pairs = self._pairs()
        errors = Counter((draw.auto, said) for draw, said in pairs if said not in (None, draw.auto))
        wrong, skipped = errors.total(), sum(said is None for _, said in pairs)
        if not (asked := len(pairs) - skipped):
            return None
        counts = (
            wrong / asked * self.population,
            most_wrong(self.population, len(pairs), wrong + skipped, RISK / 2),
            least_wrong(self.population, len(pairs), wrong, RISK / 2),
        )
        estimate, low, high = (1 - count / self.population for count in counts)
        file_estimate, file_low, file_high = map(self._file_accuracy, counts)
        return Audit(
            asked=asked,
            wrong=wrong,
            skipped=skipped,
            population=self.population,
            estimate=estimate,
            low=low,
            high=high,
            file_estimate=file_estimate,
            file_low=file_low,
            file_high=file_high,
            confusions=[
                (spell(auto), spell(said or frozenset()), n) for (auto, said), n in errors.most_common()
            ],
            out_of_date=state != self.state,
        )

    def shown(self) -> float:
        """The whole file's lower bound at this look's own risk, from the draws that were planned for it."""
        answered = self._pairs()[: self.planned]
        pairs = answered + [(draw, None) for draw in self.draws[len(answered) : self.planned]]
        doubtful = sum(said != draw.auto for draw, said in pairs)
        return self._file_accuracy(most_wrong(self.population, len(pairs), doubtful, self.risk or RISK))

    def _file_accuracy(self, wrong: float) -> float:
        corrected = {draw for draw, said in self._pairs() if said not in (None, draw.auto)}
        return 1 - max(wrong - sum(draw.copies for draw in corrected), 0) / self.total

    def _pairs(self) -> list[tuple[Draw, Classes | None]]:
        """The draws are in random order, so those up to the first unanswered one are a uniform sample too."""
        done = takewhile(lambda draw: draw.row is None or draw.row in self.responses, self.draws)
        return [(draw, None if draw.row is None else self.responses[draw.row]) for draw in done]


def _between(low: float, high: float) -> str:
    """Rounded outwards, so that the interval is never narrower than it was found to be."""
    return f"{floor(round(low * 1000, 6)) / 10}% to {ceil(round(high * 1000, 6)) / 10}%"
