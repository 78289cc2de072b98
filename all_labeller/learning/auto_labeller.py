"""Labels the rest of the pool from the answers so far, and keeps those labels until the answers change."""

import pickle
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from all_labeller.answers.events import Forecast
from all_labeller.answers.log import AnswerLog
from all_labeller.answers.probes import Probe, probes_in
from all_labeller.cache import Cache
from all_labeller.data.cases import TrainingSet, can_learn, rows_of
from all_labeller.data.keys import text_key
from all_labeller.data.labelling import Extra, Labelling
from all_labeller.data.labels import SEPARATOR, Classes, class_key, spelled
from all_labeller.data.pool import Floats, Rows
from all_labeller.learning import methods
from all_labeller.learning.correction import Correction
from all_labeller.learning.decision import decided
from all_labeller.learning.learner import Conclusion, Learner
from all_labeller.learning.neighbours import Neighbours
from all_labeller.learning.outcome import AUTO, HUMAN, Known, Outcome
from all_labeller.learning.predictor import Chances, Predictor
from all_labeller.options import Options
from all_labeller.similarity.encoders.models import models_at_hand
from all_labeller.similarity.view import View

_FEWEST_TO_JUDGE, _MOST_HELD_OUT, _GIVEN_PROBES = 20, 3000, 100  # cases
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

    revision: object
    trained: _Trained | None = None
    frozen: Frozen | None = None
    stored_view: Callable[[], View] | None = None


class AutoLabeller:
    def __init__(
        self, log: AnswerLog, options: Options, learner: Callable[[], Learner], cache: Cache | None
    ) -> None:
        self._log, self._rows, self._options, self._learner = log, log.rows, options, learner
        # Nothing can tell when a user's own code would give other labels.
        self._cache = cache if options.similarity is None and isinstance(options.model, str | None) else None
        self._latest = _Memo(None)

    def frozen(self) -> Frozen:
        memo = self._memo
        if memo.frozen is None and not self._restore(memo):
            (predictor, conclusion, confidence), keys = self._trained(), self._rows.twins.keys
            outcome = predictor.outcome(self._rows.features, keys, self._log.state.given, self._rows.blank)
            importance, correction = (
                conclusion.importance if conclusion else {},
                next(iter(predictor.corrections), None),
            )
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
            self._rows.features.take(rows), self._rows.twins.keys[rows], {}, self._rows.blank[rows]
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
        if frozen.correction is None or len(cases) < _FEWEST_TO_JUDGE:
            return False
        confidence, audited = np.array([frozen.confidence]), self._audit_correction()
        by_guessing = frozen.correction.by_guessing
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
            return with_audit(trained.predictor).chances(self._rows.pool, labelling, trained.conclusion)

        return chances

    def neighbours(self) -> Neighbours:
        state, rows = self._log.state, self._rows
        spell = partial(spelled, spellings=dict(state.classes.spellings), multilabel=self._options.multilabel)
        similarities = partial(self._similarities, self._memo.stored_view)
        return Neighbours(rows.pool, rows.twins.first_of, rows.order, state.training(), spell, similarities)

    @property
    def _memo(self) -> _Memo:
        if self._latest.revision is not self._log.state.revision:
            self._latest = _Memo(self._log.state.revision)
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
            memo.trained = self._taught(untaught) if can_learn(state.training()) else _Trained(untaught)
        return memo.trained

    def _taught(self, predictor: Predictor) -> _Trained:
        state, multilabel = self._log.state, predictor.multilabel
        training = state.training()
        conclusion = self._learner().conclude(training)
        decide = partial(
            decided,
            classes=tuple(conclusion.classes),
            multilabel=multilabel,
            irrelevant_apart=predictor.irrelevant_apart,
        )
        confidence = decide(self._open_chances(conclusion))[1]
        probes = [probe for probe in probes_in(state) if probe.row in state.answers]
        # An output's labels were mostly questions once, and so are no fair sample.
        if (
            not self._rows.is_output
            and len(training.given) >= _FEWEST_TO_JUDGE
            and len(training.cases) <= _MOST_HELD_OUT
        ):
            probes += _held_out(training, *decide(self._learner().second_opinion(training)))
        commonest = max(Counter(classes for _, classes in training.cases).values(), default=0)
        least = 0.5 ** len(conclusion.classes) if multilabel else 1 / len(conclusion.classes)
        by_guessing = max(commonest / (len(training.cases) + 1), least)
        correction = Correction.fitted(
            probes, confidence, len(training.cases), by_guessing, least, conclusion.noise
        )
        taught = predictor.knowing(conclusion, self._rows.twins.keys, correction)
        return _Trained(taught, conclusion, float(correction(confidence).mean()) if len(confidence) else 1)

    def _open_chances(self, conclusion: Conclusion) -> Floats:
        """Of the rows that are no cases, or of some of them."""
        cases = rows_of(self._log.state.training().cases)
        if len(conclusion.rows):
            return conclusion.chances[~np.isin(conclusion.rows, cases)]
        rows = self._rows.unlabelled[~np.isin(self._rows.unlabelled, cases)][:_MOST_HELD_OUT]
        return conclusion.model().chances(self._rows.features.take(rows)) if len(rows) else conclusion.chances

    def _open_confidence(self) -> Floats:
        """Of the frozen labels. It is 0 for a row that --min-confidence left out."""
        outcome = self.frozen().outcome
        return outcome.confidence[(outcome.sources <= AUTO) & ~self._rows.blank]

    def _audit_correction(self) -> Correction | None:
        """From the audited rows that do not teach yet. The others are part of the frozen confidence."""
        state = self._log.state
        probes = [probe for probe in probes_in(state) if probe.row in state.audited]
        if not (probes and (earlier := self.frozen().correction)):
            return None
        return Correction.fitted(probes, self._open_confidence(), 0, earlier.by_guessing, earlier.least)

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
            "fingerprint": self._fingerprint() + (f" {correction.shift:.3f}" if correction else ""),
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
        )

    def _known(self, cases: dict[int, Classes], source: int) -> Known:
        outcome, disputes = Outcome.certain(cases, source), self._log.state.disputes()
        if disputes:
            outcome.confidence[:] = [
                round(one.weight, 3) if (one := disputes.get(row)) else 1 for row in cases
            ]
        return Known.of(self._rows.twins.keys[list(cases)], outcome)

    def _fingerprint(self) -> str:
        """Of what the model is made from, since neither a pickle nor a float's last bits are stable."""
        options, keys, state = self._options, self._rows.twins.keys, self._log.state
        given = dict(state.training().given)
        model = (
            models_at_hand(options.model)
            if self._rows.evidence.of_kind("text", "recipe", "picture")
            else None
        )
        facts = (
            replace(options, similarity=None, strategy=None, labels=None, target=None, model=model),
            _code_of(options.similarity),
            Outcome.certain(given, AUTO).digest(keys[list(given)]),
            [(int(keys[row]), sorted(classes)) for row, classes in state.answers.items()],
            sorted((int(keys[row]), one and one.weight) for row, one in state.disputes().items()),
            [probe[1:] for probe in probes_in(state) if probe.row in state.answers],
            int(keys.sum()),
        )
        return f"{text_key(ascii(facts)):016x}"

    def _cache_key(self) -> bytes:
        given = self._log.state.given
        digest = Outcome.certain(given, AUTO).digest(np.fromiter(given, np.uint64))
        return f"labels {self._fingerprint()} {digest}".encode()


def _held_out(training: TrainingSet, labels: NDArray[Any], confidence: Floats) -> list[Probe]:
    """Given labels were not chosen by the learner, so each can stand in for a probe when it is left out."""
    ranks = (np.argsort(np.argsort(confidence[: len(training.given)])) + 0.5) / len(training.given)
    return [
        Probe(row, len(training.cases), float(rank), label == classes)
        for (row, classes), label, rank in zip(training.given[:_GIVEN_PROBES], labels, ranks, strict=False)
    ]


def _code_of(similarity: object) -> tuple[bytes, str] | None:
    if not isinstance(similarity, str):
        return None
    file, _, function = similarity.rpartition(":")
    path = Path(file).expanduser()
    return path.read_bytes() if path.is_file() else b"", function
