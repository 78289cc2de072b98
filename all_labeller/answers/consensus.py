"""Decides which answer stands when a row has several, and how much it weighs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from all_labeller.answers.events import Author
from all_labeller.data.labels import Classes


class Opinion(NamedTuple):
    """One person's last word on a row."""

    by: Author
    twin: int  # the index that it is about; rows that were answered apart may have become twins since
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
    final = [opinion for opinion in opinions if opinion.is_final][-1:]
    return majority(opinion.classes for opinion in final or opinions)


def with_opinion(opinions: Sequence[Opinion], new: Opinion) -> tuple[Opinion, ...]:
    """A person who answers again replaces their own answer, and is not charged again."""
    own = [opinion for opinion in opinions if (opinion.by, opinion.twin) == (new.by, new.twin)]
    others = (opinion for opinion in opinions if opinion not in own)
    return (*others, new._replace(is_paid=own[0].is_paid) if own else new)


def by_twin(opinions: Sequence[Opinion]) -> dict[int, Consensus]:
    """What stands for each twin that was answered on its own. It is empty unless there are several."""
    if len(indexes := {opinion.twin for opinion in opinions}) < 2:
        return {}
    found = {index: consensus([one for one in opinions if one.twin == index]) for index in indexes}
    return {index: standing for index, standing in found.items() if standing}
