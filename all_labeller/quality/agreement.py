"""How far people agree on the rows that several of them answered."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from all_labeller.answers.consensus import Opinion
from all_labeller.data.labels import Classes

_FEW = 30  # rows


@dataclass(frozen=True)
class Agreement:
    alpha: float | None  # Krippendorff's, for nominal data; None if every answer is the same class
    rows: int  # those that two or more people answered
    disagreements: int  # of those rows

    def __str__(self) -> str:
        counts = f"People agreed on {self.rows - self.disagreements:,} of {self.rows:,} shared rows"
        if self.alpha is None:
            return f"{counts}, which were all of one class."
        rough = " That is rough, with so few rows." * (self.rows < _FEW)
        return f"{counts}. Krippendorff's alpha is {self.alpha:.2f}, where 0 is chance and 1 is full.{rough}"


def agreement(rows: Iterable[Sequence[Opinion]]) -> Agreement | None:
    """A correction that settles a row was made with the answers in sight, so it is left out."""
    answers = ({one.by: one.classes for one in row if not one.is_final} for row in rows if len(row) > 1)
    if not (shared := [Counter(row.values()) for row in answers if len(row) > 1]):
        return None
    expected = _unlike_pairs(Counter(classes for row in shared for classes in row.elements()))
    alpha = 1 - sum(map(_unlike_pairs, shared)) / expected if expected else None
    return Agreement(alpha, len(shared), sum(len(row) > 1 for row in shared))


def _unlike_pairs(counts: Counter[Classes]) -> float:
    """For each answer, the share of the others that differ from it, summed."""
    total = counts.total()
    return (total**2 - sum(count**2 for count in counts.values())) / (total - 1)
