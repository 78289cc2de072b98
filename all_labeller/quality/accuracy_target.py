"""Alternates labelling and audits until a target is shown, or the budget is spent."""

from dataclasses import replace

import numpy as np

from all_labeller.answers.events import AuditKind, Look
from all_labeller.answers.log import AnswerLog
from all_labeller.data.cases import can_learn
from all_labeller.learning.auto_labeller import AutoLabeller
from all_labeller.learning.outcome import AUTO
from all_labeller.quality import planning
from all_labeller.quality.auditor import Auditor
from all_labeller.quality.target import Verdict, risk_of_look, shown_by, tolerated

_GLANCE = 2000  # rows whose confidence stands for the pool's
_TRUST = 4  # the errors that audits must show to count as much as the confidence does


class AccuracyTarget:
    """The stopping rule of `--target`."""

    kind = AuditKind.TARGET

    def __init__(self, log: AnswerLog, auto: AutoLabeller, auditor: Auditor, target: float) -> None:
        self._log, self._auto, self._auditor, self._target = log, auto, auditor, target

    def verdict(self) -> Verdict:
        unlabelled = len(self._log.rows.pool) - self._auditor.census().labelled + self._auto.withdrawn()
        return replace(self._accuracy(), unlabelled=unlabelled, missing=self._auditor.mostly_missing())

    def audit_rows(self, budget: int) -> list[int]:
        """The rows that the audit in hand still needs. It is left once it has all but failed."""
        sample = self._auditor.current()
        if not (sample and sample.look and self._log.state.spent < budget):
            return []
        allowed = tolerated(self._target, sample.population, sample.total, sample.planned, sample.look.risk)
        pairs = sample.pairs()[: sample.planned]
        wrong = sum(said != draw.auto for draw, said in pairs)
        if planning.is_hopeless(wrong, len(pairs) / sample.planned, allowed) and not self._is_closing(budget):
            return []
        return sample.waiting(sample.planned)

    def goes_on(self, budget: int) -> bool:
        """Whether there is more to ask. If it is time for an audit, this draws it."""
        state, sample = self._log.state, self._auditor.current()
        is_closing = self._is_closing(budget)
        if sample and sample.look:
            if self.audit_rows(budget):
                return True
            # One more answer would put the last audit out of date, with too few left for another.
            return not (self._accuracy().is_shown or (is_closing and budget <= sample.look.budget))
        if not (is_closing or planning.next_check(state.spent) == state.spent):
            return True
        if self._accuracy().is_shown:
            return False
        training = state.training()
        is_ready = can_learn(training) and (is_closing or len(training.cases) >= planning.FEWEST_CASES)
        # An earlier audit may have answered every row of a new one.
        return self.goes_on(budget) if is_ready and self._draw_if_due(budget, is_closing) else True

    def _accuracy(self) -> Verdict:
        """More of the same questions would not find a missing class, so the asking ends on this alone."""
        sample, answered = self._auditor.current(), Verdict(self._target, self._share_answered())
        if answered.is_shown:
            return answered
        return Verdict(self._target, shown_by(sample, sample.look) if sample and sample.look else None)

    def _is_closing(self, budget: int) -> bool:
        """Whether it is time for the last audit. A budget that covers every open row needs none."""
        left, is_open = budget - self._log.state.spent, self._log.state.is_open
        return not is_open.any() or (
            left <= planning.closing_size(budget) and left < int(np.count_nonzero(is_open))
        )

    def _draw_if_due(self, budget: int, is_closing: bool) -> bool:
        rows, state = self._log.rows, self._log.state
        unanswered = rows.unlabelled[~np.isin(rows.unlabelled, list(state.answers))]
        glance = self._auto.glance(unanswered[:_GLANCE])
        if not (is_auto := glance.sources == AUTO).any():
            return False
        rest = np.count_nonzero(np.isin(rows.twins.first_of, unanswered))
        population, doubt = round(rest * is_auto.mean()), float(1 - glance.confidence[is_auto].mean())
        outlook = planning.Outlook(
            self._target,
            risk_of_look(self._log.looks + 1),
            doubt=doubt * self._misjudgement(),
            population=population,
            total=int(np.count_nonzero(~rows.blank) - rest + population),
            cases=len(state.training().cases),
            left=budget - state.spent,
        )
        until_next_check = planning.next_check(state.spent + 1) - state.spent
        size = outlook.most if is_closing else outlook.audit_size(until_next_check)
        return size > 0 and self._auditor.draw(size, Look(outlook.risk, round(doubt, 4), budget))

    def _misjudgement(self) -> float:
        """How many times more errors the earlier audits found than the confidence had promised."""
        found, expected = 0, 0.0
        for sample in self._log.state.samples:
            if sample.look:
                pairs = sample.pairs()
                found += sum(said != draw.auto for draw, said in pairs)
                expected += sample.look.doubt * len(pairs)
        return (found + _TRUST) / (expected + _TRUST)

    def _share_answered(self) -> float:
        """Of the rows that can take a label. That many are right with no audit at all."""
        rows, state = self._log.rows, self._log.state
        is_sure = np.zeros(len(rows.pool), bool)
        is_sure[[*state.answers, *state.audited, *(row for row, _ in state.training().given)]] = True
        is_sure = is_sure[rows.twins.first_of]
        is_sure[list(state.given)] = True
        return float(is_sure[~rows.blank].mean())
