"""Decides which answer stands when a row has several, and how much it weighs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from all_labeller.answers.events import Author
from all_labeller.data.labels import Classes


class Opinion(NamedTuple):
    """One person's last word on a row."""

    by: Author
    classes: Classes
    is_paid: bool  # from the budget
    is_final: bool = False  # a correction made without a name, which settles a disagreement


class Consensus(NamedTuple):
    classes: Classes
    weight: float  # the share of the votes that agree


def majority(votes: Iterable[Classes]) -> Consensus | None:
    """The commonest answer. A tie has none, and teaches nothing."""
    counts = Counter(votes)
    best = counts.most_common(2)
    if not best or (len(best) == 2 and best[0][1] == best[1][1]):
        return None
    return Consensus(best[0][0], best[0][1] / counts.total())


def consensus(opinions: Sequence[Opinion]) -> Consensus | None:
    final = [opinion for opinion in opinions if opinion.is_final]
    return majority(opinion.classes for opinion in final or opinions)


def with_opinion(opinions: Sequence[Opinion], new: Opinion) -> tuple[Opinion, ...]:
    """A person who answers again replaces their own answer, and is not charged again."""
    paid = next((opinion.is_paid for opinion in opinions if opinion.by == new.by), new.is_paid)
    return (*(opinion for opinion in opinions if opinion.by != new.by), new._replace(is_paid=paid))
