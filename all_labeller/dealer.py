"""Decides who is asked what. Who holds which question lives in memory alone, so a restart frees them all."""

from collections import defaultdict
from collections.abc import Sequence

from all_labeller.answers.events import Answered, AuditKind, Author, Skipped
from all_labeller.answers.log import AnswerLog
from all_labeller.answers.overlap import second_question, wants_opinion
from all_labeller.answers.state import Step
from all_labeller.learning.picker import Picker
from all_labeller.options import Options
from all_labeller.quality.auditor import Auditor
from all_labeller.quality.stopping import StoppingRule


class Dealer:
    """An audit's rows come first, then second opinions, and then the picker's rows."""

    def __init__(
        self, log: AnswerLog, options: Options, picker: Picker, auditor: Auditor, rule: StoppingRule
    ) -> None:
        self._log, self._options, self._picker, self._auditor, self._rule = (
            log,
            options,
            picker,
            auditor,
            rule,
        )
        self._hands: dict[Author, list[int]] = defaultdict(list)  # oldest first
        self._drawn: set[int] = set()  # the rows that were dealt as random draws of a recall
        self.in_plain_audit = False

    @property
    def held(self) -> list[int]:
        return [row for rows in self._hands.values() for row in rows]

    def holds(self, by: Author, row: int) -> bool:
        return row in self._hands[by]

    def deal(self, by: Author, n: int, budget: int) -> list[int]:
        """Fill a person's hand up to n rows."""
        if not self._goes_on(budget):
            return []
        required, hand = self._required(budget), self._hands[by]
        while len(hand) < n and self._has_room(budget):
            held = self.held
            if required:
                row = next((row for row in required if row not in held), None)
            else:
                row = second_question(self._log, by, set(held), self._options.overlap, self._options.seed)
                row = self._picker.next_row(held, budget) if row is None else row
            if row is None:
                break
            hand.append(row)
            (self._drawn.add if required and self._kind is AuditKind.RECALL else self._drawn.discard)(row)
        return hand[:n]

    def deal_again(self, by: Author, rows: Sequence[int], budget: int) -> list[int]:
        """Those of the rows that are still due, and that nobody else holds, go first in a person's hand."""
        if not self._goes_on(budget):
            return []
        hand, audited = self._hands[by], set(self.audit_rows(budget))
        for row in rows:
            if row not in self.held and self._is_due(by, row, audited) and self._has_room(budget):
                hand.append(row)
        held = [row for row in dict.fromkeys(rows) if row in hand]
        hand[:] = dict.fromkeys(held + hand)
        return held

    def audit_rows(self, budget: int) -> list[int]:
        """Those that an audit of the auto labels is waiting for."""
        return [] if self._kind is AuditKind.RECALL else self._required(budget)

    def audit_of(self, row: int, budget: int) -> AuditKind | None:
        """What an answer to this row counts as. One that someone sought out is no random draw."""
        if row in self.audit_rows(budget):
            return self._kind
        return AuditKind.RECALL if row in self._drawn and row in self.held else None

    def reserved(self, by: Author, row: int) -> int:
        """How many questions would still be held after this step, and so have a claim on the budget."""
        return 0 if row in (held := self.held) else len(held) - len(self._hands[by]) * (by is None)

    def step_taken(self, by: Author, row: int) -> None:
        """Someone who works alone and turns to another row gets new questions afterwards."""
        if by is None and not self.holds(by, row):
            self.release(by)
        for hand in self._hands.values():
            hand[:] = [held for held in hand if held != row]

    def step_undone(self, step: Step) -> None:
        self.in_plain_audit = is_in_plain_audit(step) or (
            self.in_plain_audit and bool(self._auditor.waiting())
        )
        if step.by is None:  # alone, the same answers lead to the same question again
            self.release(None)
        elif step.row is not None and step.row not in self.held:
            self._hands[step.by].insert(0, step.row)

    def release(self, by: Author) -> None:
        self._hands.pop(by, None)

    def turn_to(self, plain_audit: bool) -> None:
        self.in_plain_audit = plain_audit
        self._hands.clear()

    @property
    def _kind(self) -> AuditKind:
        return AuditKind.PLAIN if self.in_plain_audit else self._rule.kind

    def _required(self, budget: int) -> list[int]:
        return self._auditor.waiting() if self.in_plain_audit else self._rule.audit_rows(budget)

    def _goes_on(self, budget: int) -> bool:
        """Whether there is more to ask. It takes the rows that are no longer due out of every hand."""
        if not self.in_plain_audit and not (self._log.state.spent < budget and self._rule.goes_on(budget)):
            return False
        audited = set(self.audit_rows(budget))
        if self.in_plain_audit and not audited:
            self.in_plain_audit = False
            return False
        for by, hand in self._hands.items():
            hand[:] = [row for row in hand if self._is_due(by, row, audited)]
        return True

    def _is_due(self, by: Author, row: int, audited: set[int]) -> bool:
        state = self._log.state
        return row in audited if audited else state.is_open[row] or wants_opinion(state, by, row)

    def _has_room(self, budget: int) -> bool:
        return self.in_plain_audit or self._log.state.spent + len(self.held) < budget


def is_in_plain_audit(step: Step) -> bool:
    return isinstance(step.event, Answered | Skipped) and step.event.audit is AuditKind.PLAIN
