"""Whether further answers still change the labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from all_labeller.answers.log import AnswerLog
from all_labeller.data.labels import Label, listed

WINDOW = 10
_QUIET = 0.005


@dataclass(frozen=True)
class Settling:
    history: list[int]  # how many labels each answer changed, where that was seen
    rows: int
    rare: Sequence[Label] = ()  # few labels change however many rows of such a class are missing

    @classmethod
    def of(cls, log: AnswerLog) -> Self:
        moves = [move for move in log.state.moved.values() if move is not None]
        rare = [log.label_of(key) for move in moves[-1:] for key in move.rare]
        return cls([move.labels for move in moves], len(log.rows.order), rare)

    @property
    def answers(self) -> int:
        return min(len(self.history), WINDOW)

    @property
    def changed(self) -> int:
        """The changes that the last `answers` answers made."""
        return sum(self.history[-WINDOW:])

    @property
    def settled(self) -> bool:
        return self._is_quiet and not self.rare

    @property
    def _is_quiet(self) -> bool:
        """The labels did move, and then two windows in a row each changed under 0.5% of the rows."""
        earlier = sum(self.history[-2 * WINDOW : -WINDOW])
        return any(self.history[: -2 * WINDOW]) and max(earlier, self.changed) <= _QUIET * self.rows

    def __str__(self) -> str:
        """Empty until some label has changed."""
        if not any(self.history):
            return ""
        last = "answer" if self.answers == 1 else f"{self.answers} answers"
        changes = f"the last {last} changed {self.changed:,} label{'s' * (self.changed != 1)}"
        changes += ", some of them several times" * (self.changed > self.rows)
        if self._is_quiet and self.rare:
            return f"Few labels change now, but most of {listed(self.rare)} may be missing: see --find"
        return f"The labels have settled: {changes}" if self.settled else changes.capitalize()
