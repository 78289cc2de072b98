"""Labels any rows from what was learned: the pool itself, or new files, here or on another machine."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, reduce
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.given import Marks, given_labels
from all_labeller.data.keys import Keys, find, row_keys
from all_labeller.data.kinds import Evidence
from all_labeller.data.labelling import Labelling, Source, label_fields
from all_labeller.data.labels import Answer, Classes, Label, class_key, classes_in, spelled
from all_labeller.data.pool import Floats, Pool, Rows
from all_labeller.data.values import blank_in
from all_labeller.errors import UsageError
from all_labeller.learning.correction import Correction
from all_labeller.learning.decision import decided, with_confidence
from all_labeller.learning.learner import Conclusion, Model
from all_labeller.learning.outcome import AUTO, GIVEN, SOURCES, SUREST, UNLABELLED, Known, Outcome
from all_labeller.learning.suggestions.function import SuggestingFunction
from all_labeller.progress import note, track

_MATTERS = 0.1  # a field's share of the learned similarity
_BLOCK = 4096

Chances: TypeAlias = dict[Label, float]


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
    current: tuple[str, ...] = ()  # all the classes, with those that have no case
    suggesting: tuple[str, ...] = ()  # the fields that hold suggestions
    functions: tuple[SuggestingFunction, ...] = ()  # that make more
    mattered: tuple[str, ...] = ()  # the fields that new rows cannot be labelled without
    known: tuple[Known, ...] = ()  # the later overrule the earlier
    classes: tuple[str, ...] = ()
    model: Callable[[], Model] | None = None
    corrections: tuple[Correction, ...] = ()  # of the confidence, in turn
    fingerprint: str = ""  # the same in any process, for the same rows, answers and options

    def __call__(self, rows: Any) -> Labelling:
        """Label new rows. Those that come with a label keep it."""
        pool = self.evidence.with_pictures_named_alike(rows if isinstance(rows, Pool) else Pool(rows))
        if len(pool):
            self.evidence.check_readable(pool, self.mattered)
        features = self._features(pool)
        blank = blank_in(features, self.evidence.kinds or self.fields)
        if len(pool) and blank.all() and not any(map(pool.field, self.fields)):
            raise UsageError(
                f"These rows have none of the fields that were learned from: {', '.join(self.fields)}."
            )
        if len(pool) and (
            absent := [name for name in (*self.fields, *self.suggesting) if not _has(pool, name)]
        ):
            note(f"These rows lack fields, so their labels are less sure: {', '.join(absent)}.")
        cells = given_labels(pool, self.label_field, self.multilabel, self.marks).labels
        own = {class_key(label): label for labels in reversed(cells.values()) for label in labels}
        given = {row: frozenset(map(class_key, labels)) for row, labels in cells.items()}
        outcome = self.outcome(features, row_keys(pool, self.content), given, blank)
        return replace(self, spellings=own | self.spellings).labelling(outcome)

    def knowing(self, conclusion: Conclusion, keys: Keys, correction: Correction) -> "Predictor":
        shares = conclusion.importance or dict.fromkeys(self.fields, 1 / len(self.fields))
        mattered = [name for name, share in shares.items() if share >= _MATTERS]
        if any(name not in self.evidence.kinds for name in mattered):  # such as a recipe as a whole
            mattered += self.evidence.of_kind("recipe")
        taught = replace(
            self,
            classes=tuple(conclusion.classes),
            model=cache(conclusion.model),
            mattered=tuple(mattered),
            corrections=(correction,),
        )
        held = Known.of(keys[conclusion.rows], taught._decide(conclusion.chances))
        return replace(taught, known=(held, *self.known))

    def corrected(self, correction: Correction) -> "Predictor":
        known = tuple(Known(keys, outcome.corrected(correction)) for keys, outcome in self.known)
        return replace(self, known=known, corrections=(*self.corrections, correction))

    def chances(
        self, pool: Pool, labelling: Labelling, conclusion: Conclusion | None = None
    ) -> list[Chances | None]:
        """They agree with `labelling`. A `conclusion` of this very pool has some rows' chances at hand."""
        pool = self.evidence.with_pictures_named_alike(pool)
        keys = list(dict.fromkeys([*self.classes, *self.current]))
        is_open = np.array([source in (None, Source.AUTO) for source in labelling.sources], bool)
        table, features = np.full((len(pool), len(keys)), np.nan), self._features(pool)
        is_open &= np.not_equal(np.array(labelling.confidence, object), 1)
        rows = np.flatnonzero(is_open & ~blank_in(features, self.evidence.kinds or self.fields))
        if self.model and len(rows):
            table[rows] = 0
            table[rows, : len(self.classes)] = self._chances_at(pool, rows, labelling, conclusion)
        labels = [self.spellings.get(key, key) for key in keys]
        return [
            dict(zip(labels, row, strict=True)) if row and row[0] == row[0] else _certain(labels, answer)
            for row, answer in zip(table.round(6).tolist(), labelling.labels, strict=True)
        ]

    def portable(self) -> "Predictor":
        """The same, with its model made, so that it can be pickled."""
        return replace(self, model=self.model and MadeModel(self.model()))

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
        if self.evidence.of_kind("picture"):  # some damage shows only on decoding
            spoiled = np.flatnonzero((outcome.sources == AUTO) & blank_in(pool, self.evidence.kinds))
            outcome.put(spoiled, Outcome.unlabelled(len(spoiled)))
        return outcome.without_doubtful(self.min_confidence)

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
        suggested = {one.name: one.values(rest, row_keys(pool, self.content)) for one in self.functions}
        features = self.evidence.read(rest)
        features.columns.update(suggested)
        return features

    def _decide(self, chances: Floats) -> Outcome:
        classes, confidence = decided(chances, self.classes, self.multilabel, self.irrelevant_apart)
        outcome = Outcome(classes, np.full(len(chances), AUTO, np.int8), np.minimum(confidence, SUREST))
        return reduce(Outcome.corrected, self.corrections, outcome)

    def _chances_at(
        self, pool: Pool, rows: Rows, labelling: Labelling, conclusion: Conclusion | None
    ) -> Floats:
        assert self.model
        chances, keys = np.zeros((len(rows), len(self.classes))), row_keys(pool, self.content)
        places = np.full(len(rows), -1)
        if conclusion:
            order = np.argsort(keys[conclusion.rows])
            places = find(keys[rows], keys[conclusion.rows][order])
            chances[places >= 0] = conclusion.chances[order[places[places >= 0]]]
        others, features = np.flatnonzero(places < 0), self._features(pool)
        for start in track(range(0, len(others), _BLOCK), "Working out the chances"):
            some = others[start : start + _BLOCK]
            chances[some] = self.model().chances(features.take(rows[some]))
        classes, _, confidence = self._decide(chances)
        for place, row in enumerate(rows.tolist()):  # a row of the pool keeps its label
            if (answer := labelling.labels[row]) is not None:
                classes[place], confidence[place] = classes_in(answer), labelling.confidence[row]
        chosen = np.array([[key in own for key in self.classes] for own in classes])
        return with_confidence(chances, chosen, confidence, self.multilabel)


def _certain(labels: list[Label], answer: Answer | None) -> Chances | None:
    if answer is None:
        return None
    own = answer if isinstance(answer, frozenset) else {answer}
    return dict.fromkeys(labels, 0.0) | dict.fromkeys(own, 1.0)


@dataclass(frozen=True)
class MadeModel:
    model: Model

    def __call__(self) -> Model:
        return self.model


def _has(pool: Pool, field: str) -> bool:
    """A nested field may come flat, as `user.login` for `user`."""
    return pool.field(field) is not None or any(name.startswith(f"{field}.") for name in pool.columns)
