"""Labels the rest of the pool from the answers so far, and keeps those labels until the answers change."""

import pickle
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from all_labeller.answers.events import Forecast
from all_labeller.answers.log import AnswerLog
from all_labeller.cache import Cache
from all_labeller.data.cases import can_learn
from all_labeller.data.labelling import Extra, Labelling
from all_labeller.data.labels import SEPARATOR, Classes, class_key, spelled
from all_labeller.data.pool import Floats, Rows
from all_labeller.learning import earlier_labels, methods
from all_labeller.learning.correction import Correction
from all_labeller.learning.decision import decided
from all_labeller.learning.learner import Conclusion
from all_labeller.learning.neighbours import Neighbours
from all_labeller.learning.outcome import AUTO, HUMAN, Known, Outcome
from all_labeller.learning.picker import Picker
from all_labeller.learning.predictor import Chances, Predictor
from all_labeller.learning.provenance import provenance
from all_labeller.learning.suggestions.sources import Suggestions
from all_labeller.learning.track_record import (
    FEWEST_CASES,
    audit_probes,
    given_probes,
    open_chances,
    teaching_probes,
)
from all_labeller.options import Options
from all_labeller.similarity.view import View

_LEARNED = 0.25  # of the way from guessing to being sure


class Frozen(NamedTuple):
    """The labels that the teaching answers lead to, without any audit's corrections."""

    outcome: Outcome
    digest: str
    importance: dict[str, float]
    correction: Correction | None
    confidence: float  # the mean over the open rows, with those below --min-confidence


class _Trained(NamedTuple):
    predictor: Predictor
    conclusion: Conclusion | None = None
    confidence: float = 1


@dataclass
class _Memo:
    """What has been worked out for one revision of the answers."""

    revision: tuple[object, ...]  # of the answers, and of all else that the labels follow from
    trained: _Trained | None = None
    frozen: Frozen | None = None
    stored_view: Callable[[], View] | None = None


class AutoLabeller:
    def __init__(
        self, log: AnswerLog, options: Options, picker: Picker, suggestions: Suggestions, cache: Cache | None
    ) -> None:
        self._log, self._rows, self._options, self._learner = log, log.rows, options, picker.learner
        self._suggestions, self._by_doubt = suggestions, picker.by_doubt
        # Nothing can tell when a user's own code would give other labels.
        self._cache = cache if options.similarity is None and isinstance(options.model, str | None) else None
        self._latest = _Memo((None,))

    def frozen(self) -> Frozen:
        memo = self._memo
        if memo.frozen is None and earlier_labels.are_adopted(self._log):
            outcome = earlier_labels.outcome(self._log, self._options)
            auto = outcome.classes[outcome.sources == AUTO]
            neutral = Correction.neutral(auto, auto, len(self._log.classes), self._options.multilabel)
            memo.frozen = Frozen(outcome, outcome.digest(self._rows.twins.keys), {}, neutral, 1)
        elif memo.frozen is None and not self._restore(memo):
            (predictor, conclusion, confidence), keys = self._trained(), self._rows.twins.keys
            given, importance = self._log.state.given, conclusion.importance if conclusion else {}
            outcome = predictor.outcome(self._suggestions.features, keys, given, self._rows.blank)
            correction = next(iter(predictor.corrections), None)
            memo.frozen = Frozen(outcome, outcome.digest(keys), importance, correction, confidence)
            if self._cache and conclusion:
                self._cache.put(
                    {self._cache_key(): pickle.dumps((memo.frozen, pickle.dumps(conclusion.view)))}
                )
        assert memo.frozen is not None
        return memo.frozen

    def glance(self, rows: Rows) -> Outcome:
        """The labels of a few rows with no given label, without labelling the whole pool."""
        return self._trained()[0].outcome(
            self._suggestions.features.take(rows), self._rows.twins.keys[rows], {}, self._rows.blank[rows]
        )

    def labelling(self) -> Labelling:
        """The pool's labels, with the audited rows corrected."""
        outcome = self._after_audit()
        self._known(self._log.state.audited, HUMAN).fill(outcome, self._rows.twins.keys)
        for index, standing in self._log.state.answers_to_twins().items():
            outcome.put(np.array([index]), Outcome.certain({index: standing.classes}, HUMAN))
        labelling = self._untrained().labelling(outcome)
        return replace(labelling, extras={Extra.BY: names} if (names := self._names(outcome)) else {})

    def withdrawn(self) -> int:
        """How many of the frozen labels an audit has put below --min-confidence."""
        return int(np.count_nonzero(self._after_audit().sources != self.frozen().outcome.sources))

    def is_guessing(self) -> bool:
        """Whether the auto labels are little surer than the commonest answer would be."""
        frozen, cases = self.frozen(), self._log.state.training().cases
        if frozen.correction is None or len(cases) < FEWEST_CASES:
            return False
        confidence, audited = np.array([frozen.confidence]), self._audit_correction()
        by_guessing = max(Counter(said for _, said in cases).values()) / (len(cases) + 1)
        gain = (audited(confidence) if audited else confidence)[0] - by_guessing
        return bool(gain < _LEARNED * (1 - by_guessing))

    def forecast(self, index: int) -> Forecast:
        """The frozen label of a row that is being audited."""
        outcome = self.frozen().outcome
        confidence, own = self._open_confidence(), outcome.confidence[index]
        rank = (np.mean(confidence < own) + np.mean(confidence <= own)) / 2
        cases = len(self._log.state.training().cases)
        return Forecast(sorted(outcome.classes[index] or ()), cases, round(float(rank), 2))

    def predictor(self) -> Predictor:
        """It knows the audited rows' answers too. Its model is made only if some row needs it."""
        return self._with_audit()(self._trained().predictor)

    def chances_later(self, labelling: Labelling) -> Callable[[], list[Chances | None]]:
        """They are those of this moment, whenever they are asked for."""
        memo, with_audit = self._memo, self._with_audit()

        def chances() -> list[Chances | None]:
            trained = memo.trained or self._trained()  # only labels from the cache have none yet
            return with_audit(trained.predictor).chances(
                self._suggestions.beside(self._rows.pool), labelling, trained.conclusion
            )

        return chances

    def neighbours(self) -> Neighbours:
        state, rows = self._log.state, self._rows
        spell = partial(spelled, spellings=dict(state.classes.spellings), multilabel=self._options.multilabel)
        # Not `_memo`, which would wait for the suggestions.
        stored_view = self._latest.stored_view if self._latest.revision[0] is state.revision else None
        similarities = partial(self._similarities, stored_view)
        return Neighbours(rows.pool, rows.twins.first_of, rows.order, state.training(), spell, similarities)

    @property
    def _memo(self) -> _Memo:
        self._suggestions.finish(self._by_doubt)
        suggested = self._suggestions and self._suggestions.reading.classes
        revision = self._log.state.revision, suggested, earlier_labels.are_adopted(self._log)
        if self._latest.revision != revision:
            self._latest = _Memo(revision)
        return self._latest

    def _names(self, outcome: Outcome) -> list[str | None]:
        """For each row, the people who gave it its label. It is empty if nobody has a name."""
        opinions, rows = self._log.state.opinions, self._rows
        if all(one.by is None for row in opinions.values() for one in row):
            return []
        names: list[str | None] = [None] * len(rows.pool)
        for index in np.flatnonzero(outcome.sources == HUMAN).tolist():
            agreeing = (
                one.by for one in opinions[rows.row_of(index)] if one.classes == outcome.classes[index]
            )
            names[index] = SEPARATOR.join(dict.fromkeys(filter(None, agreeing))) or None
        return names

    def _restore(self, memo: _Memo) -> bool:
        for entry in self._cache.get([self._cache_key()]).values() if self._cache else ():
            memo.frozen, view = pickle.loads(entry)
            memo.stored_view = cache(partial(pickle.loads, view))
        return memo.frozen is not None

    def _similarities(self, stored_view: Callable[[], View] | None, rows: Rows, others: Rows) -> Floats:
        if stored_view is None:
            return self._learner().similarities(rows, others)
        view, features = stored_view(), self._rows.features
        return view.compare(view.encode(features.take(rows)), view.encode(features.take(others)))

    def _trained(self) -> _Trained:
        if (memo := self._memo).trained is None:
            state = self._log.state
            known = (self._known(dict(state.training().given), AUTO), self._known(state.answers, HUMAN))
            untaught = replace(self._untrained(), known=known)
            is_taught = can_learn(state.training()) or self._suggestions.can_teach
            memo.trained = self._taught(untaught) if is_taught else _Trained(untaught)
        return memo.trained

    def _taught(self, predictor: Predictor) -> _Trained:
        log, learner, training = self._log, self._learner(), self._log.state.training()
        conclusion, multilabel = learner.conclude(training), predictor.multilabel
        classes, apart = conclusion.classes, predictor.irrelevant_apart
        decide = partial(decided, classes=tuple(classes), multilabel=multilabel, irrelevant_apart=apart)
        labels, confidence = decide(open_chances(log, conclusion, self._suggestions.features))
        probes = teaching_probes(log) + given_probes(log, learner, classes, decide)
        neutral = Correction.neutral(labels, (said for _, said in training.cases), len(classes), multilabel)
        usual = neutral.along(curve := methods.curve(self._options), confidence, len(classes), multilabel)
        correction = usual.fitted(
            probes, confidence, len(training.cases), curve.noise if curve and probes else conclusion.noise
        )
        taught = predictor.knowing(conclusion, self._rows.twins.keys, correction)
        return _Trained(taught, conclusion, float(correction(confidence).mean()) if len(confidence) else 1)

    def _open_confidence(self) -> Floats:
        """Of the frozen labels. It is 0 for a row that --min-confidence left out."""
        outcome = self.frozen().outcome
        return outcome.confidence[(outcome.sources <= AUTO) & ~self._rows.blank]

    def _audit_correction(self) -> Correction | None:
        earlier = self.frozen().correction if (probes := audit_probes(self._log)) else None
        return earlier and Correction(earlier.by_guessing, earlier.least).fitted(
            probes, self._open_confidence()
        )

    def _after_audit(self) -> Outcome:
        """A copy of the frozen labels. An audit may take labels out, but adds none that it did not cover."""
        outcome, correction = self.frozen().outcome, self._audit_correction()
        outcome = outcome.corrected(correction) if correction else outcome
        return outcome.without_doubtful(self._options.min_confidence)

    def _with_audit(self) -> Callable[[Predictor], Predictor]:
        """Adds what is known by now beyond the teaching answers."""
        state = self._log.state
        audited, correction = self._known(state.audited, HUMAN), self._audit_correction()
        details: dict[str, Any] = {
            "spellings": dict(state.classes.spellings),
            "current": tuple(map(class_key, self._log.classes)),
            "fingerprint": provenance(self._log, self._options, self._suggestions)
            + (f" {correction.shift:.3f}" if correction else ""),
        }

        def with_audit(predictor: Predictor) -> Predictor:
            predictor = predictor.corrected(correction) if correction else predictor
            return replace(predictor, known=(*predictor.known, audited), **details)

        return with_audit

    def _untrained(self) -> Predictor:
        options, rows, classes = self._options, self._rows, self._log.state.classes
        return Predictor(
            options.label_field,
            options.multilabel,
            methods.sets_irrelevant_apart(options),
            options.min_confidence,
            content=rows.twins.fields,
            fields=rows.compared_by,
            evidence=rows.evidence,
            marks=rows.marks,
            spellings=dict(classes.spellings),
            renamed=frozenset(classes.respelled),
            suggesting=rows.suggesting,
            functions=self._suggestions.functions,
        )

    def _known(self, cases: dict[int, Classes], source: int) -> Known:
        outcome, disputes = Outcome.certain(cases, source), self._log.state.disputes()
        if disputes:
            outcome.confidence[:] = [
                round(one.weight, 3) if (one := disputes.get(row)) else 1 for row in cases
            ]
        return Known.of(self._rows.twins.keys[list(cases)], outcome)

    def _cache_key(self) -> bytes:
        given = self._log.state.given
        digest = Outcome.certain(given, AUTO).digest(np.fromiter(given, np.uint64))
        return f"labels {provenance(self._log, self._options, self._suggestions)} {digest}".encode()
