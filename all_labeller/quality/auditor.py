"""Draws audits from the frozen labels, and says what they found."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from numbers import Integral

import numpy as np

from all_labeller.answers.audit_sample import AuditSample
from all_labeller.answers.events import AuditDrawn, AuditExtended, Look
from all_labeller.answers.log import AnswerLog
from all_labeller.data.keys import text_key
from all_labeller.data.labels import Label, class_key
from all_labeller.errors import UsageError
from all_labeller.learning.auto_labeller import AutoLabeller
from all_labeller.learning.outcome import AUTO, UNLABELLED
from all_labeller.learning.suggestions.sources import Suggestions
from all_labeller.quality.audit import Audit, findings
from all_labeller.quality.class_figures import Census, ClassFigures
from all_labeller.quality.intervals import Estimate, proportion


class Auditor:
    def __init__(self, log: AnswerLog, auto: AutoLabeller, suggestions: Suggestions, seed: int) -> None:
        self._log, self._auto, self._suggestions, self._seed = log, auto, suggestions, seed

    def current(self) -> AuditSample | None:
        """The latest sample, unless the labels have changed since it was drawn."""
        state = self._log.state
        # An answer more is a change, which saves labelling the pool to find that out.
        if not state.samples or state.samples[-1].answers != len(state.answers):
            return None
        return state.samples[-1] if state.samples[-1].event.state == self._auto.frozen().digest else None

    def waiting(self) -> list[int]:
        return sample.waiting() if (sample := self.current()) else []

    def progress(self, waiting: list[int]) -> tuple[int, int]:
        """How many rows of the latest sample are done, and how many it has. Twins count once."""
        size = len({draw.row for draw in self._log.state.samples[-1].draws})
        return size - len(set(waiting)), size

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
        frozen, twins = self._auto.frozen(), self._log.rows.twins
        outcome = frozen.outcome
        auto = np.flatnonzero(outcome.sources == AUTO)
        auto = auto[np.argsort(twins.keys[auto], kind="stable")]  # the order of the file plays no part
        seed, done = (extending.event.seed, len(extending.draws)) if extending else (self._seed, 0)
        number = len(self._log.state.samples) - bool(extending)
        drawn = np.random.default_rng([seed, text_key(frozen.digest), number]).permutation(auto)[done:][:n]
        if not len(drawn):
            return False
        copies = np.bincount(twins.first_of[auto])
        rows = [
            self._log.drawn(at, outcome.classes[at], int(copies[twins.first_of[at]])) for at in drawn.tolist()
        ]
        if extending:
            self._log.record(AuditExtended(rows))
        else:
            total = int(np.count_nonzero(outcome.sources != UNLABELLED))
            # A target draws while a question is being chosen. Until an answer, it would draw the same again.
            self._log.record(
                AuditDrawn(rows, frozen.digest, len(auto), total, seed, look), later=look is not None
            )
        return True

    def findings(self) -> Audit | None:
        """Of the latest audit that has an answer."""
        for sample in reversed(self._log.state.samples):
            out_of_date = sample.event.state != self._auto.frozen().digest
            if found := findings(sample, self._log.spell, len(self._log.rows.pool), out_of_date):
                return found if out_of_date else self._with_classes(found, sample)
        return None

    def census(self) -> Census:
        return Census.of(self._auto.frozen().outcome, int(np.count_nonzero(~self._log.rows.blank)))

    def mostly_missing(self) -> list[Label]:
        sample = self.current()
        figures = ClassFigures(self.census(), sample.pairs() if sample else [])
        return list(map(self._log.label_of, figures.mostly_missing()))

    def _with_classes(self, audit: Audit, sample: AuditSample) -> Audit:
        log, figures = self._log, ClassFigures(self.census(), sample.pairs())
        keys = dict.fromkeys([*figures.classes, *map(class_key, log.classes)])

        def by_label(figure: Callable[[str], Estimate | None]) -> dict[Label, Estimate]:
            return {log.label_of(key): found for key in keys if (found := figure(key))}

        # Chosen by all the labels, since the sample's own commonest class would look better than it is.
        largest = Counter(filter(lambda classes: classes is not None, self._auto.frozen().outcome.classes))
        baseline = max(largest, key=largest.__getitem__)
        return replace(
            audit,
            baseline=(log.spell(baseline), sum(said == baseline for _, said in figures.pairs) / audit.asked),
            shares=by_label(figures.share),
            precision=by_label(figures.precision),
            recall=by_label(figures.recall),
            suggestions=dict(self._accuracies(sample)),
            withdrawn=self._auto.withdrawn(),
        )

    def _accuracies(self, sample: AuditSample) -> Iterator[tuple[str, Estimate]]:
        """Of each source of suggestions, on the audited rows that it spoke of."""
        answered = [(draw.row, said) for draw, said in sample.pairs() if said is not None]
        rows = np.array([row for row, _ in answered], np.intp)
        for source, suggested in self._suggestions.of_rows(rows).items():
            hits = [
                one == said for one, (_, said) in zip(suggested, answered, strict=True) if one is not None
            ]
            if hits:
                yield source, proportion(sum(hits), len(hits))
