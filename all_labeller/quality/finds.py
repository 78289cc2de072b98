"""How the search for every row of a class stands."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from all_labeller.answers.events import Answered, AuditKind, Changed, Skipped
from all_labeller.answers.log import AnswerLog
from all_labeller.data.labels import Label
from all_labeller.quality.intervals import at_least
from all_labeller.quality.recall import most_unread


class ReadingOrder(NamedTuple):
    """The rows that people have read, in turn. Twins count once."""

    is_found: NDArray[np.bool_]
    is_unknown: NDArray[np.bool_]  # skipped, or tied
    is_drawn: NDArray[np.bool_]  # at random
    given: int  # rows of the class that came with the file
    unread: int

    @classmethod
    def of(cls, log: AnswerLog, sought: str) -> Self:
        state, drawn = log.state, dict[int, bool]()
        for step in state.steps:
            if step.row is not None and not state.is_open[step.row] and step.row not in drawn:
                if isinstance(step.event, Answered | Skipped):
                    drawn[step.row] = step.event.audit is AuditKind.RECALL
                elif isinstance(step.event, Changed):
                    drawn[step.row] = False
        given = dict(state.training().given)
        rows = [row for row in drawn if row not in given]
        answers = list(map(state.answer_to, rows))
        return cls(
            np.array([sought in (classes or ()) for classes in answers], bool),
            np.array([classes is None for classes in answers], bool),
            np.array([drawn[row] for row in rows], bool),
            sum(sought in classes for classes in given.values()),
            int(np.count_nonzero(state.is_open)),
        )

    @property
    def found(self) -> int:
        return self.given + int(self.is_found.sum())

    def recall_shown(self) -> float | None:
        """A row that was read and not decided counts as one that was missed."""
        if not self.found:
            return None
        left = most_unread(self.unread, self.is_found | self.is_unknown, self.is_drawn)
        return self.found / (self.found + int(self.is_unknown.sum()) + left)


@dataclass(frozen=True)
class Finds:
    label: Label
    found: int  # given labels too
    read: int
    rows: int  # those that were there to read
    curve: list[int]  # how many rows had been read at each find
    skipped: int
    shown: float | None  # a 95% lower bound on the recall, if one was asked for

    @classmethod
    def of(cls, order: ReadingOrder, label: Label, shown: float | None) -> Self:
        read, curve = len(order.is_found), (np.flatnonzero(order.is_found) + 1).tolist()
        return cls(label, order.found, read, read + order.unread, curve, int(order.is_unknown.sum()), shown)

    def __str__(self) -> str:
        found = f"Found {self.found:,} {self.label}, with {self.read:,} of {self.rows:,} rows read"
        if self.curve and (dry := self.read - self.curve[-1]) >= 10:
            found += f" and none in the last {dry:,}"
        if self.shown is None:
            return f"{found}."
        skipped = f", counting {self.skipped:,} skipped as missed" * bool(self.skipped)
        return f"{found}. Recall shown so far: at least {at_least(self.shown)}{skipped}."
