"""Labels the rest of the pool from the answers so far, and keeps those labels until the answers change."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from all_labeller.answers.log import AnswerLog
from all_labeller.cache import Cache
from all_labeller.data.cases import can_learn
from all_labeller.data.keys import text_key
from all_labeller.data.labelling import Extra, Labelling
from all_labeller.data.labels import SEPARATOR, Classes, spelled
from all_labeller.data.pool import Floats, Rows
from all_labeller.learning import methods
from all_labeller.learning.learner import Conclusion, Learner
from all_labeller.learning.neighbours import Neighbours
from all_labeller.learning.outcome import AUTO, HUMAN, Known, Outcome
from all_labeller.learning.predictor import Predictor
from all_labeller.options import Options
from all_labeller.similarity.encoders.models import models_at_hand
from all_labeller.similarity.view import View


class Frozen(NamedTuple):
    """The labels that the teaching answers lead to, without any audit's corrections."""

    outcome: Outcome
    digest: str
    importance: dict[str, float]


@dataclass
class _Memo:
    """What has been worked out for one revision of the answers."""

    revision: object
    trained: tuple[Predictor, Conclusion | None] | None = None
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
            (predictor, conclusion), keys = self._trained(), self._rows.twins.keys
            outcome = predictor.outcome(self._rows.features, keys, self._log.state.given, self._rows.blank)
            memo.frozen = Frozen(outcome, outcome.digest(keys), conclusion.importance if conclusion else {})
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
        outcome = self.frozen().outcome.at(np.arange(len(self._rows.pool)))
        self._known(self._log.state.audited, HUMAN).fill(outcome, self._rows.twins.keys)
        for index, standing in self._log.state.answers_to_twins().items():
            outcome.put(np.array([index]), Outcome.certain({index: standing.classes}, HUMAN))
        labelling = self._untrained().labelling(outcome)
        return replace(labelling, extras={Extra.BY: names} if (names := self._names(outcome)) else {})

    def withdrawn(self) -> int:
        return 0

    def predictor(self) -> Predictor:
        """It knows the audited rows' answers too. Its model is made only if some row needs it."""
        predictor, state = self._trained()[0], self._log.state
        known = (*predictor.known, self._known(state.audited, HUMAN))
        spellings = dict(state.classes.spellings)
        return replace(predictor, known=known, spellings=spellings, fingerprint=self._fingerprint())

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

    def _trained(self) -> tuple[Predictor, Conclusion | None]:
        if (memo := self._memo).trained is None:
            state = self._log.state
            known = (self._known(dict(state.training().given), AUTO), self._known(state.answers, HUMAN))
            memo.trained = replace(self._untrained(), known=known), None
            if can_learn(state.training()):
                conclusion = self._learner().conclude(state.training())
                memo.trained = memo.trained[0].knowing(conclusion, self._rows.twins.keys), conclusion
        return memo.trained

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
            int(keys.sum()),
        )
        return f"{text_key(ascii(facts)):016x}"

    def _cache_key(self) -> bytes:
        given = self._log.state.given
        digest = Outcome.certain(given, AUTO).digest(np.fromiter(given, np.uint64))
        return f"labels {self._fingerprint()} {digest}".encode()


def _code_of(similarity: object) -> tuple[bytes, str] | None:
    if not isinstance(similarity, str):
        return None
    file, _, function = similarity.rpartition(":")
    path = Path(file).expanduser()
    return path.read_bytes() if path.is_file() else b"", function
