"""The rows that were drawn for an audit, and the answers to them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from all_labeller.answers.events import AuditDrawn, Look
from all_labeller.data.labels import Classes


class Draw(NamedTuple):
    row: int | None  # None if it has since gone
    auto: Classes
    copies: int  # the row and its twins, which one answer corrects together


@dataclass
class AuditSample:
    event: AuditDrawn
    answers: int  # how many were teaching when it was drawn
    draws: list[Draw] = field(default_factory=list)
    responses: dict[int, Classes | None] = field(default_factory=dict)  # None for a skip

    @property
    def population(self) -> int:
        return self.event.population

    @property
    def total(self) -> int:
        return self.event.total

    @property
    def look(self) -> Look | None:
        return self.event.look

    @property
    def planned(self) -> int:
        """The first draws. A plain audit may add more."""
        return len(self.event.rows)

    def waiting(self, among: int | None = None) -> list[int]:
        """The rows that have no response yet, among the first so many draws."""
        responses = self.responses
        return [row for row, _, _ in self.draws[:among] if row not in responses and row is not None]

    def pairs(self) -> list[tuple[Draw, Classes | None]]:
        """The draws are in random order, so those up to the first unanswered one are a uniform sample too."""
        pairs: list[tuple[Draw, Classes | None]] = []
        for draw in self.draws:
            if draw.row is not None and draw.row not in self.responses:
                break
            pairs.append((draw, None if draw.row is None else self.responses[draw.row]))
        return pairs
