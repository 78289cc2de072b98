"""What an audit shows of each class: its share of the file, and how well the machine tells it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import hypot
from typing import NamedTuple, Self

from all_labeller.answers.audit_sample import Draw
from all_labeller.data.labels import IRRELEVANT, Classes, rare_classes
from all_labeller.learning.outcome import AUTO, UNLABELLED, Outcome
from all_labeller.quality.intervals import RISK, Estimate, least_wrong, most_wrong, proportion

_FEW = 8  # audited rows
_TAIL = 0.012  # of each stratum's interval; under 2.5%, since joining two is not exact


class Census(NamedTuple):
    """How many rows have each class, before an audit corrects any."""

    auto: Counter[str]
    sure: Counter[str]  # answers and given labels
    population: int  # the auto labels
    labelled: int
    rows: int  # those that could take a label

    @classmethod
    def of(cls, outcome: Outcome, rows: int) -> Self:
        is_auto, is_labelled = outcome.sources == AUTO, outcome.sources != UNLABELLED
        auto, sure = _counted(outcome.classes[is_auto]), _counted(outcome.classes[is_labelled & ~is_auto])
        labelled = int(is_labelled.sum())
        return cls(auto, sure, int(is_auto.sum()), labelled, max(rows, labelled))


class _Stratum(NamedTuple):
    """The auto labels that name a class, or those that do not."""

    rows: int
    asked: int
    members: int  # of the class, among those asked
    skipped: int

    def members_in_all(self, unless_asked: float, tail: float = _TAIL) -> Estimate:
        """How many of its rows are of the class. `unless_asked` is a rate to go by if none was."""
        drawn = self.asked + self.skipped
        low = least_wrong(self.rows, drawn, self.members, tail)
        high = most_wrong(self.rows, drawn, self.members + self.skipped, tail)
        rate = self.members / self.asked if self.asked else unless_asked
        return Estimate(min(max(rate * self.rows, low), high), low, high)


@dataclass(frozen=True)
class ClassFigures:
    census: Census
    pairs: Sequence[tuple[Draw, Classes | None]]  # a uniform sample of the auto labels, with its answers

    @property
    def classes(self) -> list[str]:
        """Those that have turned up, the largest first."""
        counts = self.census.auto + self.census.sure + _counted(said for _, said in self.pairs if said)
        return [key for key, _ in counts.most_common()]

    def share(self, key: str) -> Estimate:
        """The two strata's exact intervals are joined by the method of variance estimates recovery."""
        census, parts = self.census, self._counts(key)
        count = census.sure[key] + sum(part.estimate for part in parts)
        low = (count - hypot(*(part.estimate - part.low for part in parts))) / census.rows
        high = count + hypot(*(part.high - part.estimate for part in parts)) + census.rows - census.labelled
        # A small class has one or two audited rows, which say less of it than the accuracy does.
        named, _ = self._strata(key)
        count += max(1 - named.asked / _FEW, 0) * (self._accuracy * named.rows - parts[0].estimate)
        low, high = max(low, 0), min(high / census.rows, 1)
        return Estimate(min(max(count / census.labelled, low), high), low, high)

    def precision(self, key: str) -> Estimate | None:
        named, _ = self._strata(key)
        return (
            Estimate(*(count / named.rows for count in named.members_in_all(0, RISK / 2)))
            if named.asked
            else None
        )

    def recall(self, key: str) -> Estimate | None:
        named, other = self._strata(key)
        members = named.members + other.members
        return proportion(named.members, members, named.skipped, other.skipped) if members else None

    def mostly_missing(self) -> list[str]:
        """The classes that may have more rows under other labels than under their own.

        Short of a huge audit that is so of any class among many, so it must also be rare, or be seen missed.
        """
        census, doubted = self.census, []
        rare = rare_classes({key: census.auto[key] + census.sure[key] for key in self.classes})
        for key in self.classes:
            (named, other), seen = self._counts(key), self._strata(key)[1].members
            found = census.sure[key] + named.estimate + seen
            is_missed = seen > 1 and other.estimate - seen > found
            if key != IRRELEVANT and other.high - seen > found and (key in rare or is_missed):
                doubted.append(key)
        return doubted

    def _counts(self, key: str) -> tuple[Estimate, Estimate]:
        named, other = self._strata(key)
        return named.members_in_all(self._accuracy), other.members_in_all(1 - self._accuracy)

    @cached_property
    def _accuracy(self) -> float:
        answered = [said == draw.auto for draw, said in self.pairs if said is not None]
        return sum(answered) / len(answered) if answered else 1

    def _strata(self, key: str) -> tuple[_Stratum, _Stratum]:
        def stratum(is_named: bool, rows: int) -> _Stratum:
            answers = [said for draw, said in self.pairs if (key in draw.auto) == is_named]
            given = [key in said for said in answers if said is not None]
            return _Stratum(rows, len(given), sum(given), len(answers) - len(given))

        named = self.census.auto[key]
        return stratum(True, named), stratum(False, self.census.population - named)


def _counted(answers: Iterable[Classes]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for classes, rows in Counter(answers).items():
        counts.update(dict.fromkeys(sorted(classes), rows))
    return counts
