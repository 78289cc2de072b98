"""Labels any rows from what was learned: the pool itself, or new files, here or on another machine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.given import Marks, given_labels
from all_labeller.data.keys import Keys, row_keys
from all_labeller.data.kinds import Evidence
from all_labeller.data.labelling import Labelling, label_fields
from all_labeller.data.labels import IRRELEVANT, Classes, Label, class_key, spelled
from all_labeller.data.pool import Floats, Pool
from all_labeller.data.values import blank_in
from all_labeller.errors import UsageError
from all_labeller.learning.learner import Conclusion, Model
from all_labeller.learning.outcome import AUTO, GIVEN, SOURCES, UNLABELLED, Known, Outcome
from all_labeller.progress import note, track

_MATTERS = 0.1  # a field's share of the learned similarity
_BLOCK = 4096


@dataclass(frozen=True)
class Predictor:
    label_field: str
    multilabel: bool
    irrelevant_apart: bool
    min_confidence: float
    content: list[str]  # the fields that make a row's key
    fields: list[str]  # those that rows are compared by
    evidence: Evidence
    marks: Marks
    spellings: dict[str, Label]
    renamed: frozenset[str]
    mattered: tuple[str, ...] = ()  # the fields that new rows cannot be labelled without
    known: tuple[Known, ...] = ()  # the later overrule the earlier
    classes: tuple[str, ...] = ()
    model: Callable[[], Model] | None = None
    fingerprint: str = ""  # the same in any process, for the same rows, answers and options

    def __call__(self, pool: Pool) -> Labelling:
        """Label new rows. Those that come with a label keep it."""
        if len(pool):
            self.evidence.check_readable(pool, self.mattered)
        features = self._features(pool)
        blank = blank_in(features, self.evidence.kinds or self.fields)
        if len(pool) and blank.all() and not any(map(pool.field, self.fields)):
            raise UsageError(
                f"These rows have none of the fields that were learned from: {', '.join(self.fields)}."
            )
        if len(pool) and (absent := [name for name in self.fields if not _has(pool, name)]):
            note(f"These rows lack fields, so their labels are less sure: {', '.join(absent)}.")
        cells = given_labels(pool, self.label_field, self.multilabel, self.marks).labels
        own = {class_key(label): label for labels in reversed(cells.values()) for label in labels}
        given = {row: frozenset(map(class_key, labels)) for row, labels in cells.items()}
        outcome = self.outcome(features, row_keys(pool, self.content), given, blank)
        return replace(self, spellings=own | self.spellings).labelling(outcome)

    def knowing(self, conclusion: Conclusion, keys: Keys) -> "Predictor":
        shares = conclusion.importance or dict.fromkeys(self.fields, 1 / len(self.fields))
        mattered = [name for name, share in shares.items() if share >= _MATTERS]
        if any(name not in self.evidence.kinds for name in mattered):  # such as a recipe as a whole
            mattered += self.evidence.of_kind("recipe")
        taught = replace(
            self, classes=tuple(conclusion.classes), model=cache(conclusion.model), mattered=tuple(mattered)
        )
        held = Known.of(keys[conclusion.rows], taught._decide(conclusion.chances))
        return replace(taught, known=(held, *self.known))

    def portable(self) -> "Predictor":
        """The same, with its model made, so that it can be pickled."""
        return replace(self, model=self.model and _Made(self.model()))

    def outcome(
        self, pool: Pool, keys: Keys, given: Mapping[int, Classes], blank: NDArray[np.bool_]
    ) -> Outcome:
        """`pool` holds the rows as the learner takes them."""
        outcome = Outcome.unlabelled(len(pool))
        outcome.put(np.fromiter(given, np.intp), Outcome.certain(given, GIVEN))
        for known in self.known:
            known.fill(outcome, keys)
        rest = np.flatnonzero((outcome.sources == UNLABELLED) & ~blank)
        if len(rest) and self.model:
            _, firsts, twin_of = np.unique(keys[rest], return_index=True, return_inverse=True)
            model, distinct = self.model(), rest[np.sort(firsts)]
            for start in track(range(0, len(distinct), _BLOCK), "Labelling the rest"):
                rows = distinct[start : start + _BLOCK]
                outcome.put(rows, self._decide(model.chances(pool.take(rows))))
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
            np.array(SOURCES, object)[outcome.sources].tolist(),
            confidence.tolist(),
            self.multilabel,
            self.renamed,
        )

    def _features(self, pool: Pool) -> Pool:
        rest = pool.without(*label_fields(self.label_field))
        for name in () if self.evidence.kinds else self.fields:  # a user's own similarity finds a blank
            rest.columns[name] = pool.columns[own] if (own := pool.field(name)) else [None] * len(pool)
        return self.evidence.read(rest)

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


def _has(pool: Pool, field: str) -> bool:
    """A nested field may come flat, as `user.login` for `user`."""
    return pool.field(field) is not None or any(name.startswith(f"{field}.") for name in pool.columns)
