"""Draws audits from the frozen labels, and decides when a target calls for one."""

from collections.abc import Callable

import numpy as np

from all_labeller.casebook import Casebook
from all_labeller.errors import UsageError
from all_labeller.fields.keys import Twins, text_key
from all_labeller.predictor import AUTO, UNLABELLED, Outcome
from all_labeller.quality.audit import Audit, Sample
from all_labeller.quality.target import Verdict, audit_size, check_due, next_risk


class Auditor:
    """`frozen` gives the labels that the teaching answers lead to, without any audit's corrections."""

    def __init__(self, book: Casebook, twins: Twins, frozen: Callable[[], Outcome], seed: int) -> None:
        self._book, self._twins, self._frozen, self._seed = book, twins, frozen, seed

    def start(self, n: int) -> None:
        """Go on with an unfinished audit of these labels, add n rows to a finished one, or draw a new one."""
        if n < 1:
            raise UsageError("An audit needs at least one row.")
        sample = self._current()
        if sample is None:
            if not (self._frozen().sources == AUTO).any():
                raise UsageError("There are no auto labels to audit.")
            self._draw(n, risk=None)
        elif not sample.waiting():
            self._draw(n, risk=None, extending=sample)

    def waiting(self) -> list[int]:
        return self._book.audits[-1].waiting() if self._book.audits else []

    def findings(self) -> Audit | None:
        found = (sample.findings(self._book.spell, self._state()) for sample in reversed(self._book.audits))
        return next(filter(None, found), None)

    def verdict(self, target: float) -> Verdict:
        if not (self._frozen().sources == AUTO).any() and not self._book.unanswered().any():
            return Verdict(target, 1.0)
        sample = self._current()
        return Verdict(target, sample.shown() if sample and sample.risk is not None else None)

    def pursue(self, target: float, budget: int) -> list[int] | None:
        """The rows to audit now for the target; none to go on labelling; None once it is reached."""
        book, left = self._book, budget - self._book.spent
        latest = book.audits[-1] if book.audits else None
        if latest and latest.risk is not None and latest.answers == len(book.answers) and self._current():
            return latest.waiting() or (None if latest.shown() >= target else [])
        if left <= 0 or not check_due(len(book.lesson().cases), left, budget):
            return []
        outcome, risk = self._frozen(), next_risk(book.audits)
        auto = outcome.sources == AUTO
        if not auto.any() or book.audited:
            return []
        size = audit_size(
            target,
            risk,
            doubt=float(1 - outcome.confidence[auto].mean()),
            population=int(auto.sum()),
            total=int((outcome.sources != UNLABELLED).sum()),
            answers=book.spent,
            left=left,
            budget=budget,
        )
        if not size:
            return []
        self._draw(size, risk)
        return self.waiting()

    def _state(self) -> str:
        return self._frozen().digest(self._twins.keys)

    def _current(self) -> Sample | None:
        latest = self._book.audits[-1] if self._book.audits else None
        return latest if latest and latest.state == self._state() else None

    def _draw(self, n: int, risk: float | None, extending: Sample | None = None) -> None:
        outcome, twins, state = self._frozen(), self._twins, self._state()
        auto = np.flatnonzero(outcome.sources == AUTO)
        auto = auto[np.argsort(twins.keys[auto], kind="stable")]  # the order of the file plays no part
        seed, done = (extending.seed, len(extending.draws)) if extending else (self._seed, 0)
        number = len(self._book.audits) - bool(extending)
        drawn = np.random.default_rng([seed, text_key(state), number]).permutation(auto)[done : done + n]
        copies = np.bincount(twins.first_of[auto], minlength=len(twins.keys))
        self._book.record(
            {
                "event": "audit",
                "extends": extending is not None,
                "seed": seed,
                "state": state,
                "population": len(auto),
                "total": int((outcome.sources != UNLABELLED).sum()),
                "risk": risk,
                "rows": [
                    [twins.name(row), sorted(outcome.classes[row]), int(copies[twins.first_of[row]])]
                    for row in drawn
                ],
            }
        )
