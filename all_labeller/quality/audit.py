"""What the answers to a uniform sample of the auto labels show."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, floor

from all_labeller.answers.audit_sample import AuditSample
from all_labeller.data.labels import Answer, Classes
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
            f"{self.estimate:.1%} (95% interval {between(self.low, self.high)}). "
            f"The whole file: {self.file_estimate:.1%} ({between(self.file_low, self.file_high)})."
        )


def findings(sample: AuditSample, spell: Callable[[Classes], Answer], out_of_date: bool) -> Audit | None:
    """None until a row has been answered."""
    pairs, population = sample.pairs(), sample.population
    errors = Counter((draw.auto, said) for draw, said in pairs if said is not None and said != draw.auto)
    wrong, skipped = errors.total(), sum(said is None for _, said in pairs)
    if not (asked := len(pairs) - skipped):
        return None
    counts = (
        wrong / asked * population,
        most_wrong(population, len(pairs), wrong + skipped, RISK / 2),
        least_wrong(population, len(pairs), wrong, RISK / 2),
    )
    estimate, low, high = (1 - count / population for count in counts)
    file_estimate, file_low, file_high = (file_accuracy(sample, count) for count in counts)
    return Audit(
        asked=asked,
        wrong=wrong,
        skipped=skipped,
        population=population,
        # The bounds are whole rows, so near the end of a small population the sample's rate may pass one.
        estimate=min(max(estimate, low), high),
        low=low,
        high=high,
        file_estimate=min(max(file_estimate, file_low), file_high),
        file_low=file_low,
        file_high=file_high,
        confusions=[(spell(auto), spell(said), n) for (auto, said), n in errors.most_common()],
        out_of_date=out_of_date,
    )


def file_accuracy(sample: AuditSample, wrong: float) -> float:
    """Of all labelled rows, if this many auto labels were wrong before the audit corrected some."""
    corrected = {draw for draw, said in sample.pairs() if said not in (None, draw.auto)}
    return 1 - max(wrong - sum(draw.copies for draw in corrected), 0) / sample.total


def between(low: float, high: float) -> str:
    """Rounded outwards, so that the interval is never narrower than it was found to be."""
    return f"{floor(round(low * 1000, 6)) / 10}% to {ceil(round(high * 1000, 6)) / 10}%"
