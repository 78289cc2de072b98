"""Reads the likeliest rows until they run dry, and then random ones, until a recall is shown."""

from functools import cached_property

import numpy as np

from all_labeller.answers.events import AuditKind
from all_labeller.answers.log import AnswerLog
from all_labeller.data.keys import text_key
from all_labeller.data.pool import Rows
from all_labeller.quality.finds import ReadingOrder
from all_labeller.quality.target import Verdict

_PATIENCE, _LEAST_PATIENCE = 0.12, 30  # ranked rows without a find: a share of the rows, and a count
_DEALT = 1000  # draws that a team can hold at once


class RecallTarget:
    """The stopping rule of `--recall`."""

    kind = AuditKind.RECALL

    def __init__(self, log: AnswerLog, target: float, seed: int) -> None:
        self._log, self._target, self._seed = log, target, seed
        self._latest: tuple[int, ReadingOrder, float | None] | None = None

    def verdict(self) -> Verdict:
        blank = int(np.count_nonzero(self._log.rows.blank))
        return Verdict(self._target, self._standing()[1], self._log.sought_label, blank)

    def goes_on(self, budget: int) -> bool:
        return not self.verdict().reached

    def audit_rows(self, budget: int) -> list[int]:
        if not is_dry(self._standing()[0]):
            return []
        return list(self._shuffled[self._log.state.is_open[self._shuffled]][:_DEALT].tolist())

    @cached_property
    def _shuffled(self) -> Rows:
        """Whatever the ranking takes out of it, its first open row is a uniform draw. The learner has
        a shuffle of its own.
        """
        rows = self._log.rows
        return rows.twins.shuffled(rows.order, text_key("recall", self._seed))

    def _standing(self) -> tuple[ReadingOrder, float | None]:
        events = len(self._log.journal.events)
        if self._latest is None or self._latest[0] != events:
            order = ReadingOrder.of(self._log, self._log.sought)
            self._latest = events, order, order.recall_shown()
        return self._latest[1:]


def is_dry(order: ReadingOrder) -> bool:
    """Whether to draw. A poor guess costs reading, never validity. A find may have neighbours, so the
    ranking gets another turn after each.
    """
    finds = np.flatnonzero(order.is_found)
    last = finds[-1] if len(finds) else -1
    patience = max(_PATIENCE * (len(order.is_found) + order.unread), _LEAST_PATIENCE)
    if order.is_drawn[: last + 1].any():
        patience = _LEAST_PATIENCE
    return bool(order.found and len(order.is_found) - last > patience)
