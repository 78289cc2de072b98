"""What a journal's events add up to."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from all_labeller.answers import events
from all_labeller.answers.audit_sample import AuditSample, Draw
from all_labeller.answers.classes import ClassList
from all_labeller.answers.consensus import Consensus, Opinion, by_twin, consensus, majority, with_opinion
from all_labeller.answers.events import AuditKind, Author, Event
from all_labeller.answers.register import Register
from all_labeller.answers.rows import PoolRows
from all_labeller.data.cases import Case, TrainingSet
from all_labeller.data.labels import Classes, Label, as_label, as_labels, class_key

_ABSENT: Any = object()
_OF_AUTO_LABELS = (AuditKind.PLAIN, AuditKind.TARGET)


@dataclass
class Step:
    """An event that can be undone."""

    event: Event
    row: int | None = None
    by: Author = None
    # The entries that it overwrote. None if its effects reach further, and only a replay takes them back.
    trail: list[tuple[dict[int, Any], int, Any]] | None = field(default_factory=list)


class State:
    """Changes only by `apply` and `take_back`. Tables are by row, except `given`, which is by index."""

    def __init__(self, rows: PoolRows, register: Register, multilabel: bool) -> None:
        self._rows, self._register, self._multilabel = rows, register, multilabel
        self.classes = ClassList(rows.given_spellings)
        self.given = dict(rows.given)
        self.opinions: dict[int, tuple[Opinion, ...]] = {}
        self.answers: dict[int, Classes] = {}  # those that stand, in the order that they teach
        self.audited: dict[int, Classes] = {}  # they stand too, but teach only once labelling goes on
        self.spent = 0
        self.reviewed: dict[int, bool] = {}
        self.reopened: list[int] = []  # their class was dropped
        self.moved: dict[
            int, events.LabelsMoved | None
        ] = {}  # what each answer changed, by its event's number
        self.forecasts: dict[int, events.Forecast] = {}
        self.samples: list[AuditSample] = []
        self.lost: dict[int, str] = {}  # the ids of answered rows that are gone, by the journal's numbers
        self.typed_over: set[int] = set()  # answered rows that the file now gives another label
        self.steps: list[Step] = []
        self.revision = object()  # a new one whenever the frozen labels may have changed
        self.is_open = np.zeros(len(rows.pool), bool)  # whether a row may be asked about
        self.is_open[rows.unlabelled] = True
        self.skipped: dict[int, bool] = {}
        # Made when first needed, and then kept up: there may be 100,000.
        self._given_by_row: dict[int, Case | None] = {}
        self._given_cases: tuple[Case, ...] | None = None

    def answer_to(self, row: int) -> Classes | None:
        return self.answers.get(row, self.audited.get(row))

    def answers_to_twins(self) -> dict[int, Consensus]:
        """By index, for the rows that were answered apart and have become twins since."""
        several = (opinions for opinions in self.opinions.values() if len(opinions) > 1)
        return {index: standing for opinions in several for index, standing in by_twin(opinions).items()}

    def given_twins(self, row: int) -> list[int]:
        return [index for index in self._rows.given_twins.get(row, ()) if index in self.given]

    def training(self, with_audits: bool = False) -> TrainingSet:
        if self._given_cases is None:
            if not self._given_by_row:
                self._given_by_row = {row: self._given_case(row) for row in self._rows.labelled.tolist()}
            self._given_cases = tuple(filter(None, self._given_by_row.values()))
        audited = self.audited.items() if with_audits else ()
        return TrainingSet(self._given_cases, (*self.answers.items(), *audited))

    def disputes(self) -> dict[int, Consensus | None]:
        """The rows on which people, or the given labels of twins, disagree. None stands for a tie."""
        found = {
            row: majority(self._given_votes(row))
            for row, twins in self._rows.given_twins.items()
            if len(twins) > 1 and row not in self.opinions and len(set(self._given_votes(row))) > 1
        }
        standing = {row: consensus(opinions) for row, opinions in self.opinions.items() if len(opinions) > 1}
        return found | {row: one for row, one in standing.items() if one is None or one.weight < 1}

    def apply(self, event: Event) -> None:
        match event:
            case events.Answered() | events.Changed() | events.Skipped() | events.Kept():
                self._about_row(event)
            case events.Renamed():
                self.steps.append(Step(event, trail=None))
                for old, new in event.pairs:
                    self._relabel(class_key(as_label(old)), as_label(new))
            case events.Dropped():
                self.steps.append(Step(event, trail=None))
                self._relabel(class_key(as_label(event.old)), None)
            case events.ClassesAdded():
                self._add_classes(as_labels(event.labels, multilabel=True))
            case events.AuditDrawn() | events.AuditExtended():
                self._draw(event)
            case events.LabelsMoved() if event.answer in self.moved:
                self.moved[event.answer] = event

    def take_back(self) -> bool:
        """Undo the latest step, if that needs no replay."""
        step = self.steps[-1]
        if step.trail is None:
            return False
        for table, key, earlier in reversed(step.trail):
            self._put(table, key, earlier)
        self.moved.pop(self.steps.pop().event.n, None)
        return True

    def _about_row(self, event: events.RowEvent) -> None:
        has_labels = isinstance(event, events.Answered | events.Changed)
        if (row := self._register.row(event.row)) is None:
            self.lost |= {event.row: event.id} if has_labels else {}
            return
        self.steps.append(Step(event, row, event.by))
        match event:
            case events.Answered():
                self._answer(row, self._classes_of(event.labels), event)
            case events.Changed():
                self._change(row, self._classes_of(event.labels), event)
            case events.Skipped():
                self._set(self.skipped, row, True)
                if event.audit in _OF_AUTO_LABELS:
                    self._set(self.samples[-1].responses, row, None)
            case events.Kept():
                self._set(self.reviewed, row, True)

    def _classes_of(self, said: list[Label]) -> Classes:
        if self._add_classes(labels := as_labels(said, self._multilabel)):
            self.steps[-1].trail = None
        return frozenset(map(class_key, labels))

    def _answer(self, row: int, keys: Classes, event: events.Answered) -> None:
        self.moved[event.n] = None
        if event.forecast:
            if not 0 <= event.forecast.rank <= 1:
                raise ValueError("an impossible forecast")
            self._set(self.forecasts, row, event.forecast)
        said = partial(Opinion, event.by, self._register.index(event.row))
        if event.audit in _OF_AUTO_LABELS:
            self._set(self.samples[-1].responses, row, keys)
            opinion = said(keys, is_paid=event.audit is AuditKind.TARGET)
            self._hear(row, opinion, self.answers if row in self.answers else self.audited)
            return
        if self.audited:
            self.steps[-1].trail = None
            for case in self.audited.items():
                self._set(self.answers, *case)
            self.audited.clear()
        self._hear(row, said(self._unless_typed_over(row, keys), is_paid=True), self.answers)

    def _change(self, row: int, keys: Classes, event: events.Changed) -> None:
        """Only the label that the file had then is replaced. One that was typed there since then stands."""
        for index in self.given_twins(row) if event.given is not None else ():
            if self._rows.given[index] == frozenset(event.given or ()):
                self._set(self.given, index, _ABSENT)
        if row in self.audited:
            self._set(self.samples[-1].responses, row, keys)
        index, keys = self._register.index(event.row), self._unless_typed_over(row, keys)
        opinion = Opinion(event.by, index, keys, is_paid=False, is_final=event.by is None)
        self._hear(row, opinion, self.audited if row in self.audited else self.answers)
        self._set(self.reviewed, row, True)

    def _hear(self, row: int, opinion: Opinion, table: dict[int, Classes]) -> None:
        self._settle(row, with_opinion(self.opinions.get(row, ()), opinion), table)

    def _settle(self, row: int, opinions: tuple[Opinion, ...], table: dict[int, Classes]) -> None:
        self._set(self.opinions, row, opinions or _ABSENT)
        if (standing := consensus(opinions)) is None:
            self.steps[-1].trail = None  # the row loses its place in the order
        self._set(table, row, _ABSENT if standing is None else standing.classes)

    def _unless_typed_over(self, row: int, keys: Classes) -> Classes:
        """A label that was typed into the file after the answer is the later word, so it teaches instead."""
        typed = self.given_twins(row)
        if not typed or len(typed) < self._rows.copies[row]:
            return keys
        said = majority(self.given[index] for index in typed)
        if not (said and said.classes.isdisjoint(self.classes.retired)):
            return keys
        (self.typed_over.discard if said.classes == keys else self.typed_over.add)(row)
        return said.classes

    def _set(self, table: dict[int, Any], key: int, value: Any) -> None:
        if (trail := self.steps[-1].trail) is not None:
            trail.append((table, key, table.get(key, _ABSENT)))
        self._put(table, key, value)

    def _put(self, table: dict[int, Any], key: int, value: Any) -> None:
        """Write or remove an entry, and keep what follows from it in step."""
        if table is self.opinions:
            self.spent += _cost(() if value is _ABSENT else value) - _cost(table.get(key, ()))
        if value is _ABSENT:
            table.pop(key, None)
        else:
            table[key] = value
        row = self._rows.row_of(key)
        self.is_open[row] = not (row in self.skipped or row in self.opinions or self.given_twins(row))
        if table is self.given or table is self.answers:
            self.revision = object()
            if row in self._given_by_row:
                self._given_by_row[row], self._given_cases = self._given_case(row), None

    def _add_classes(self, labels: list[Label]) -> bool:
        if not (new := self.classes.new_among(labels)):
            return False
        self.classes.add(new)
        if not new.keys().isdisjoint(self._rows.given_spellings):
            self._classes_changed()
        return True

    def _relabel(self, old: str, new: Label | None) -> None:
        """Dropping a row's one label opens an answered row again, and leaves a given one as it is."""
        is_in_file = new is not None and self._has_new_name(class_key(new))
        self.classes.replace(old, new)
        self._classes_changed()
        replacement = frozenset() if new is None else frozenset([class_key(new)])
        survives = new is not None or self._multilabel
        for index, keys in self.given.items():
            if survives and old in keys and not is_in_file:
                self.given[index] = keys - {old} | replacement
        for row, before in list(self.opinions.items()):
            after = tuple(
                one._replace(classes=one.classes - {old} | replacement) if old in one.classes else one
                for one in before
                if survives or old not in one.classes
            )
            if after != before:
                self._settle(row, after, self.audited if row in self.audited else self.answers)
            if not after:
                self._put(self.skipped, row, _ABSENT)
                self._put(self.reviewed, row, _ABSENT)
                self.reopened.append(row)

    def _has_new_name(self, key: str) -> bool:
        """Whether the file is an output that was written after a class was given this unused name."""
        is_unused = key not in self.classes.current
        return is_unused and self._rows.is_output and any(key in keys for keys in self.given.values())

    def _draw(self, event: events.AuditDrawn | events.AuditExtended) -> None:
        if isinstance(event, events.AuditDrawn):
            # A row that an earlier audit corrected has its answer already.
            self.samples.append(AuditSample(event, len(self.answers), responses=dict(self.audited)))
        sample = self.samples[-1]
        sample.draws += [
            Draw(self._register.row(row), frozenset(auto), copies) for row, auto, copies in event.rows
        ]
        if not 0 < len(sample.draws) <= sample.population <= sample.total:
            raise ValueError("an impossible sample")

    def _given_votes(self, row: int) -> list[Classes]:
        classes = self.classes.current.keys()
        return [keys for index in self.given_twins(row) if (keys := self.given[index]) <= classes]

    def _given_case(self, row: int) -> Case | None:
        """An answer overrules its twins' given labels. Where those disagree, the majority teaches."""
        if not (votes := self._given_votes(row)) or row in self.answers:
            return None
        if len(votes) == 1:
            return row, votes[0]
        return None if (standing := majority(votes)) is None else (row, standing.classes)

    def _classes_changed(self) -> None:
        self._given_by_row, self._given_cases, self.revision = {}, None, object()


def _cost(opinions: tuple[Opinion, ...]) -> int:
    return sum(opinion.is_paid for opinion in opinions)
