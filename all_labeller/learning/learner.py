"""The learner is the part of a method that learns from the cases. This is what every one can do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from all_labeller.data.cases import TrainingSet
from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.similarity.view import View


class Votes(NamedTuple):
    rows: Rows  # the candidates for the next question, in seeded order
    classes: list[str]
    scores: Floats  # classes x rows; near 1 for a class that surely fits, and near 0 for one that does not


class Model(Protocol):
    """Labels rows that the learner never held. It can be pickled."""

    def chances(self, pool: Pool) -> Floats:
        """The probability of each class (across) for each row (down)."""


@dataclass(frozen=True)
class Conclusion:
    classes: list[str]
    rows: Rows  # those that the learner holds
    chances: Floats  # rows x classes
    model: Callable[[], Model]  # for all other rows; made only if there are any
    view: View  # compares any rows as `similarities` does, without the learner
    importance: dict[str, float] = field(default_factory=dict)  # each field's share, where that is learned
    noise: float = 0  # the chance, as the learner sees it, that the fields say nothing of the answers


class Learner(Protocol):
    def votes(self, training: TrainingSet) -> Votes:
        """Quick when the training set is the last one with an answer more or less."""

    def prepare(self, training: TrainingSet, enough: Callable[[], bool]) -> None:
        """Do slow work that lies ahead, until `enough()`. It changes no result, and may run in a thread."""

    def hurry(self) -> None:
        """From now on, let `votes` lag rather than wait for `prepare`. Conclusions stay the same."""

    def close(self) -> None:
        """Stop any work in the background. A later call may take it up again."""

    def conclude(self, training: TrainingSet) -> Conclusion: ...

    def second_opinion(self, training: TrainingSet) -> Floats:
        """For each case, the chances of the training set's classes as the other cases see it."""

    def similarities(self, rows: Rows, others: Rows) -> Floats: ...


L = TypeVar("L", bound=Learner, covariant=True)
