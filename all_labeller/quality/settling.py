"""Whether further answers still change the labels."""

from dataclasses import dataclass

WINDOW = 10
_QUIET = 0.005


@dataclass(frozen=True)
class Settling:
    history: list[int]  # how many labels each answer changed, where that was seen
    rows: int

    @property
    def answers(self) -> int:
        return min(len(self.history), WINDOW)

    @property
    def changed(self) -> int:
        """The changes that the last `answers` answers made."""
        return sum(self.history[-WINDOW:])

    @property
    def settled(self) -> bool:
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
        return f"The labels have settled: {changes}" if self.settled else changes.capitalize()
