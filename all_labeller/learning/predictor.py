"""Labels any rows from what was learned: the pool itself, or new files, here or on another machine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from all_labeller.data.given import given_labels
from all_labeller.data.keys import Keys, row_keys
from all_labeller.data.labelling import Labelling, label_fields
from all_labeller.data.labels import IRRELEVANT, Classes, Label, class_key, spelled
from all_labeller.data.pool import Floats, Pool
from all_labeller.data.values import blank_in
from all_labeller.errors import UsageError
from all_labeller.learning.learner import Conclusion, Model
from all_labeller.learning.outcome import AUTO, GIVEN, UNLABELLED, Known, Outcome
from all_labeller.progress import note, track

_SOURCES = np.array([None, "auto", "human", "given"], object)
_BLOCK = 4096


@dataclass(frozen=True)
class Predictor:
    label_field: str
    multilabel: bool
    irrelevant_apart: bool
    min_confidence: float
    content: list[str]  # the fields that make a row's key
    evidence: list[str]  # the fields that rows are compared by
    spellings: dict[str, Label]
    known: tuple[Known, ...] = ()  # the later overrule the earlier
    classes: tuple[str, ...] = ()
    model: Callable[[], Model] | None = None
    fingerprint: str = ""  # the same in any process, for the same rows, answers and options

    def __call__(self, pool: Pool) -> Labelling:
        """Label new rows. Those that come with a label keep it."""
        if len(pool) and not any(map(pool.field, self.evidence)):
            raise UsageError(
                f"These rows have none of the fields that were learned from: {', '.join(self.evidence)}."
            )
        if len(pool) and (absent := [name for name in self.evidence if not pool.field(name)]):
            note(f"These rows lack fields, so their labels are less sure: {', '.join(absent)}.")
        cells = given_labels(pool, self.label_field, self.multilabel).labels
        own = {class_key(label): label for labels in reversed(cells.values()) for label in labels}
        given = {row: frozenset(map(class_key, labels)) for row, labels in cells.items()}
        outcome = self.outcome(pool, row_keys(pool, self.content), given)
        return replace(self, spellings=own | self.spellings).labelling(outcome)

    def knowing(self, conclusion: Conclusion, keys: Keys) -> "Predictor":
        taught = replace(self, classes=tuple(conclusion.classes), model=cache(conclusion.model))
        held = Known.of(keys[conclusion.rows], taught._decide(conclusion.chances))
        return replace(taught, known=(held, *self.known))

    def portable(self) -> "Predictor":
        """The same, with its model made, so that it can be pickled."""
        return replace(self, model=self.model and _Made(self.model()))

    def outcome(self, pool: Pool, keys: Keys, given: Mapping[int, Classes]) -> Outcome:
        outcome = Outcome.unlabelled(len(pool))
        outcome.put(np.fromiter(given, np.intp), Outcome.certain(given, GIVEN))
        for known in self.known:
            known.fill(outcome, keys)
        rest = np.flatnonzero((outcome.sources == UNLABELLED) & ~blank_in(pool, self.evidence))
        if len(rest) and self.model:
            _, firsts, twin_of = np.unique(keys[rest], return_index=True, return_inverse=True)
            model, distinct, features = self.model(), rest[np.sort(firsts)], self._features(pool)
            for start in track(range(0, len(distinct), _BLOCK), "Labelling the rest"):
                rows = distinct[start : start + _BLOCK]
                outcome.put(rows, self._decide(model.chances(features.take(rows))))
            outcome.put(rest, outcome.at(rest[firsts[twin_of]]))
        doubtful = np.flatnonzero((outcome.sources == AUTO) & (outcome.confidence < self.min_confidence))
        outcome.put(doubtful, Outcome.unlabelled(len(doubtful)))
        return outcome

    def labelling(self, outcome: Outcome) -> Labelling:
        spell = cache(lambda keys: None if keys is None else spelled(keys, self.spellings, self.multilabel))
        confidence = np.where(outcome.sources == UNLABELLED, None, outcome.confidence)  # type: ignore[call-overload]
        return Labelling(
            self.label_field,
            list(map(spell, outcome.classes)),
            _SOURCES[outcome.sources].tolist(),
            confidence.tolist(),
            self.multilabel,
        )

    def _features(self, pool: Pool) -> Pool:
        """The rows as the model knows them: without their labels, and with a blank for a missing field."""
        rest = pool.without(*label_fields(self.label_field))
        for name in self.evidence:
            rest.columns[name] = pool.columns[own] if (own := pool.field(name)) else [None] * len(pool)
        return rest

    def _decide(self, chances: Floats) -> Outcome:
        if self.multilabel:
            chosen, confidence = chances > 0.5, np.maximum(chances, 1 - chances).prod(axis=1)
            if IRRELEVANT in self.classes:  # it stands alone
                place = self.classes.index(IRRELEVANT)
                chosen[:, place] &= chosen.sum(axis=1) == 1
            options, picks = np.unique(chosen, axis=0, return_inverse=True)
            table = [
                frozenset(key for key, on in zip(self.classes, row, strict=True) if on) for row in options
            ]
        else:
            ranking = chances
            if self.irrelevant_apart and IRRELEVANT in self.classes:  # the relevance learner alone decides
                ranking, place = chances.copy(), self.classes.index(IRRELEVANT)
                ranking[:, place] = np.where(chances[:, place] > 0.5, np.inf, -np.inf)
            picks = ranking.argmax(axis=1)
            table = [frozenset([key]) for key in self.classes]
            confidence = chances[np.arange(len(picks)), picks]
        # Rounded as a file shows it; 1 is kept for what a person said.
        confidence = np.minimum(confidence.astype(np.float64).round(3), 0.999)
        return Outcome(
            np.fromiter(table, object)[picks.ravel()], np.full(len(chances), AUTO, np.int8), confidence
        )


@dataclass(frozen=True)
class _Made:
    model: Model

    def __call__(self) -> Model:
        return self.model
