"""Labels any rows from what was learned: the pool itself, or new files, here or on another machine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from all_labeller.errors import UsageError
from all_labeller.fields.keys import Keys, find, row_keys, scrambled, text_key
from all_labeller.fields.values import blank_in
from all_labeller.files import Labelling
from all_labeller.labels import IRRELEVANT, Classes, Label, class_key, given_labels, spelled
from all_labeller.learning.scorer import Conclusion, Model
from all_labeller.pool import Floats, Pool, Rows
from all_labeller.progress import track

UNLABELLED, AUTO, HUMAN, GIVEN = range(4)
_SOURCES = np.array([None, "auto", "human", "given"], object)
_BLOCK = 4096


class Outcome(NamedTuple):
    """One entry a row."""

    classes: NDArray[Any]  # of `Classes`; None where the row is unlabelled
    sources: NDArray[np.int8]
    confidence: Floats

    @classmethod
    def unlabelled(cls, rows: int) -> "Outcome":
        return cls(np.full(rows, None, object), np.zeros(rows, np.int8), np.zeros(rows))

    @classmethod
    def certain(cls, cases: Mapping[int, Classes], source: int) -> "Outcome":
        size = len(cases)
        return cls(np.fromiter(cases.values(), object, size), np.full(size, source, np.int8), np.ones(size))

    def at(self, rows: Rows) -> "Outcome":
        return Outcome(self.classes[rows], self.sources[rows], self.confidence[rows])

    def put(self, rows: Rows, part: "Outcome") -> None:
        self.classes[rows], self.sources[rows], self.confidence[rows] = part

    def digest(self, keys: Keys) -> str:
        """Differs if any row's label or source does, whatever the order of the rows."""
        key_of = cache(lambda classes: 0 if classes is None else text_key("\0".join(sorted(classes))))
        labels = np.fromiter(map(key_of, self.classes), np.uint64, len(keys))
        return f"{int(scrambled(keys + labels + self.sources.astype(np.uint64), 0).sum()):016x}"


class Known(NamedTuple):
    """Labels that are looked up by content."""

    keys: Keys  # ascending
    outcome: Outcome

    @classmethod
    def of(cls, keys: Keys, outcome: Outcome) -> "Known":
        order = np.argsort(keys)
        return cls(keys[order], outcome.at(order))

    def fill(self, outcome: Outcome, keys: Keys) -> None:
        places = find(keys, self.keys)
        rows = np.flatnonzero((places >= 0) & (outcome.sources != GIVEN))
        outcome.put(rows, self.outcome.at(places[rows]))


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

    def __call__(self, pool: Pool) -> Labelling:
        """Label new rows. Those that come with a label keep it."""
        if len(pool) and not any(map(pool.field, self.evidence)):
            raise UsageError(
                f"These rows have none of the fields that were learned from: {', '.join(self.evidence)}."
            )
        cells = given_labels(pool, self.label_field, self.multilabel)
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
        rest = pool.without(self.label_field)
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
            if self.irrelevant_apart and IRRELEVANT in self.classes:  # the relevance scorer alone decides
                ranking, place = chances.copy(), self.classes.index(IRRELEVANT)
                ranking[:, place] = np.where(chances[:, place] > 0.5, np.inf, -np.inf)
            picks = ranking.argmax(axis=1)
            table, confidence = (
                [frozenset([key]) for key in self.classes],
                chances[np.arange(len(picks)), picks],
            )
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
