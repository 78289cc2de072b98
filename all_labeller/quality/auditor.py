"""Draws audits from the frozen labels, and says what they found."""

from numbers import Integral

import numpy as np

from all_labeller.answers.audit_sample import AuditSample, Look
from all_labeller.answers.log import AnswerLog
from all_labeller.data.keys import text_key
from all_labeller.errors import UsageError
from all_labeller.learning.outcome import AUTO, UNLABELLED
from all_labeller.learning.teacher import Teacher
from all_labeller.quality.audit import Audit, findings


class Auditor:
    def __init__(self, book: AnswerLog, teacher: Teacher, seed: int) -> None:
        self._book, self._teacher, self._seed = book, teacher, seed

    def current(self) -> AuditSample | None:
        """The latest sample, unless the labels have changed since it was drawn."""
        state = self._book.state
        # An answer more is a change, which saves labelling the pool to find that out.
        if not state.samples or state.samples[-1].answers != len(state.answers):
            return None
        return state.samples[-1] if state.samples[-1].state == self._teacher.frozen().digest else None

    def waiting(self) -> list[int]:
        return sample.waiting() if (sample := self.current()) else []

    def start(self, n: int) -> None:
        """Go on with an unfinished audit of these labels, add n rows to a finished one, or draw a new one."""
        if not isinstance(n, Integral) or n < 1:
            raise UsageError(f"An audit needs a whole number of rows, at least one, not {n!r}.")
        sample = self.current()
        if sample is None and not self.draw(n):
            raise UsageError("There are no auto labels to audit.")
        if sample and not sample.waiting():
            self.draw(n, extending=sample)

    def draw(self, n: int, look: Look | None = None, extending: AuditSample | None = None) -> bool:
        """Whether there was a row to draw."""
        frozen, twins = self._teacher.frozen(), self._book.roster.twins
        outcome = frozen.outcome
        auto = np.flatnonzero(outcome.sources == AUTO)
        auto = auto[np.argsort(twins.keys[auto], kind="stable")]  # the order of the file plays no part
        seed, done = (extending.seed, len(extending.draws)) if extending else (self._seed, 0)
        number = len(self._book.state.samples) - bool(extending)
        drawn = np.random.default_rng([seed, text_key(frozen.digest), number]).permutation(auto)[done:][:n]
        if not len(drawn):
            return False
        copies = np.bincount(twins.first_of[auto])
        rows = [
            [twins.name(at), sorted(outcome.classes[at]), int(copies[twins.first_of[at]])] for at in drawn
        ]
        if extending:
            self._book.record("audit", extends=True, rows=rows)
        else:
            self._book.record(
                "audit",
                seed=seed,
                state=frozen.digest,
                population=len(auto),
                total=int(np.count_nonzero(outcome.sources != UNLABELLED)),
                look=look and look._asdict(),
                rows=rows,
            )
        return True

    def findings(self) -> Audit | None:
        """Of the latest audit that has an answer."""
        for sample in reversed(self._book.state.samples):
            if found := findings(sample, self._book.spell, sample.state != self._teacher.frozen().digest):
                return found
        return None
