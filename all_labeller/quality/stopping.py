"""A stopping rule says when to stop asking, short of the budget, and what has been shown by then."""

from typing import Protocol

from all_labeller.answers.events import AuditKind
from all_labeller.quality.target import Verdict


class StoppingRule(Protocol):
    """It keeps nothing of its own: all follows from the journal and the budget, so a run can resume."""

    kind: AuditKind  # what the journal calls the answers to its `audit_rows`

    def goes_on(self, budget: int) -> bool:
        """Whether there is more to ask. It may draw an audit."""

    def audit_rows(self, budget: int) -> list[int]:
        """The rows that it needs answered, unseen, before any other question."""

    def verdict(self) -> Verdict | None: ...


class WholeBudget:
    """Asks until the budget is spent, and claims nothing."""

    kind = AuditKind.TARGET

    def goes_on(self, budget: int) -> bool:
        return True

    def audit_rows(self, budget: int) -> list[int]:
        return []

    def verdict(self) -> None:
        return None
