"""What the answers to a uniform sample of the auto labels show."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from all_labeller.answers.audit_sample import AuditSample
from all_labeller.data.labels import Answer, Classes, Label, as_written, listed
from all_labeller.quality.intervals import RISK, Estimate, between, least_wrong, most_wrong

_SHOWN = 10  # classes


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
    labelled: int
    rows: int  # all of the file's
    confusions: list[tuple[Answer, Answer, int]]  # the auto label, the answer and how often; commonest first
    out_of_date: bool  # the labels have changed since
    # The rest is known only while the audit is not out of date.
    baseline: tuple[Answer, float] | None = None  # the largest class, and the share of the sample that it is
    shares: dict[Label, Estimate] = field(default_factory=dict)  # of the rows that are not blank
    precision: dict[Label, Estimate] = field(default_factory=dict)  # if the sample held this auto label
    recall: dict[Label, Estimate] = field(default_factory=dict)  # if it held a row of this class
    suggestions: dict[str, Estimate] = field(default_factory=dict)  # each source's accuracy where it spoke
    withdrawn: int = 0  # auto labels whose confidence this audit put below --min-confidence

    def __str__(self) -> str:
        skipped = f" ({self.skipped} more skipped)" if self.skipped else ""
        whole = "The whole file"
        if self.withdrawn or (self.out_of_date and self.labelled != self.rows):
            whole = f"The {self.labelled:,} rows that had a label when the audit began"
        elif self.labelled != self.rows:
            whole = f"The {self.labelled:,} rows with a label, of {self.rows:,}"
        return (
            f"{'Out of date, as the labels have changed since. ' if self.out_of_date else ''}"
            f"{self.asked - self.wrong} of {self.asked} audited auto labels were right{skipped}: "
            f"{self.estimate:.1%} (95% interval {between(self.low, self.high)}). "
            f"{whole}: {self.file_estimate:.1%} ({between(self.file_low, self.file_high)})."
        )

    def details(self) -> Iterator[str]:
        """The sentences that follow the accuracy."""
        if self.baseline:
            largest, right = self.baseline
            yield f"Labelling everything {as_written(largest)} would get {right:.1%} of those rows right."
        if self.withdrawn:
            yield f"The audit put {self.withdrawn:,} auto labels below --min-confidence. They are left out."
        for source, accuracy in self.suggestions.items():
            yield f"The suggestions of {source} were right for {accuracy} of the audited rows that had one."
        if self.shares:
            yield "Each class's share of the file, corrected for the machine's mistakes, with 95% intervals:"
        for label, share in islice(self.shares.items(), _SHOWN):
            figures = (("precision", self.precision.get(label)), ("recall", self.recall.get(label)))
            known = ", ".join(f"{name} {figure}" for name, figure in figures if figure)
            yield f"  {label}: {share}." + f" Its auto labels: {known}." * bool(known)
        if len(self.shares) > _SHOWN:
            yield f"  The report has the other {len(self.shares) - _SHOWN:,} classes."
        if absent := [label for label in self.shares if label not in self.recall]:
            yield f"The audit held no row of {listed(absent, 'or')}, so their recall is not known."


def findings(
    sample: AuditSample, spell: Callable[[Classes], Answer], rows: int, out_of_date: bool
) -> Audit | None:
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
        labelled=sample.total,
        rows=max(rows, sample.total),
        confusions=[(spell(auto), spell(said), n) for (auto, said), n in errors.most_common()],
        out_of_date=out_of_date,
    )


def file_accuracy(sample: AuditSample, wrong: float) -> float:
    """Of all labelled rows, if this many auto labels were wrong before the audit corrected some."""
    corrected = {draw for draw, said in sample.pairs() if said not in (None, draw.auto)}
    return 1 - max(wrong - sum(draw.copies for draw in corrected), 0) / sample.total
