"""What a journal's events add up to. The events are listed in docs/journal.md."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from all_labeller.answers.audit_sample import AuditSample, Draw, Look
from all_labeller.answers.classes import ClassList
from all_labeller.answers.index import PoolIndex
from all_labeller.answers.journal import Event
from all_labeller.data.cases import Case, TrainingSet
from all_labeller.data.labels import Classes, Label, as_label, as_labels, class_key

_ABSENT = object()


@dataclass
class Step:
    """An event that can be undone."""

    event: Event
    row: int | None
    # The entries that it overwrote. None if its effects reach further, and only a replay takes them back.
    trail: list[tuple[dict[int, Any], int, Any]] | None = field(default_factory=list)


class State:
    """Changes only by `apply` and `take_back`. Tables are by row, except `given`, which is by index."""

    def __init__(self, roster: PoolIndex, header: Event) -> None:
        self._roster, self._multilabel = roster, header["multilabel"]
        self.content: tuple[str, ...] = tuple(header["content"])  # the fields that the events' keys are of
        self.classes = ClassList(roster.given_spellings)
        self.given = dict(roster.given)
        self.answers: dict[int, Classes] = {}  # in the order that they teach
        self.audited: dict[int, Classes] = {}  # they teach only once labelling goes on
        self.reviewed: dict[int, bool] = {}
        self.reopened: list[int] = []  # their class was dropped
        self.moved: dict[int, int] = {}  # how many labels the answers changed, one after another
        self.samples: list[AuditSample] = []
        self.lost: dict[str, None] = {}  # the ids of answered rows that have changed or gone
        self.steps: list[Step] = []
        self.revision = object()  # a new one whenever the frozen labels may have changed
        self.is_open = np.zeros(len(roster.pool), bool)  # whether a row may be asked about
        self.is_open[roster.unlabelled] = True
        self._skipped: dict[int, bool] = {}
        self._free: dict[int, bool] = {}  # answered outside the budget
        # Made when first needed, and then kept up: there may be 100,000.
        self._given_by_row: dict[int, Case | None] = {}
        self._given_cases: tuple[Case, ...] | None = None

    @property
    def spent(self) -> int:
        return len(self.answers) + len(self.audited) - len(self._free)

    def answer_to(self, row: int) -> Classes | None:
        return self.answers.get(row, self.audited.get(row))

    def given_twins(self, row: int) -> list[int]:
        return [index for index in self._roster.given_twins.get(row, ()) if index in self.given]

    def training(self, with_audits: bool = False) -> TrainingSet:
        if self._given_cases is None:
            if not self._given_by_row:
                self._given_by_row = {row: self._given_case(row) for row in self._roster.labelled.tolist()}
            self._given_cases = tuple(filter(None, self._given_by_row.values()))
        audited = self.audited.items() if with_audits else ()
        return TrainingSet(self._given_cases, (*self.answers.items(), *audited))

    def apply(self, event: Event) -> None:
        match event["event"]:
            case "answer" | "skip" | "change" | "keep":
                self._about_row(event)
            case "rename" | "drop":
                self.steps.append(Step(event, None, trail=None))
                new = as_label(event["new"]) if event["event"] == "rename" else None
                self._relabel(class_key(as_label(event["old"])), new)
            case "classes":
                self._add_classes(as_labels(event["labels"], multilabel=True))
            case "audit":
                self._draw(event)
            case "content":
                self.content = tuple(map(str, event["fields"]))
            case "note" | "undo":
                pass
            case _:
                raise ValueError("an unknown event")

    def take_back(self) -> bool:
        """Undo the latest step, if that needs no replay."""
        step = self.steps[-1]
        if step.trail is None or step.row is None:
            return False
        for table, key, earlier in reversed(step.trail):
            self._put(table, key, earlier)
        self.steps.pop()
        return True

    def _about_row(self, event: Event) -> None:
        row = self._roster.find(event["key"], self.content, event["id"])
        labelled = event["event"] in ("answer", "change")
        if row is None or self._roster.blank[row]:
            self.lost |= {str(event["id"]): None} if labelled else {}
            return
        self.steps.append(Step(event, row))
        labels = as_labels(event["labels"], self._multilabel) if labelled else []
        if self._add_classes(labels):
            self.steps[-1].trail = None
        keys = frozenset(map(class_key, labels))
        match event["event"], event.get("audit"):
            case "answer", None:
                self._answer(row, keys, event.get("moved"))
            case "answer", audit:
                self._set(self.samples[-1].responses, row, keys)
                if audit == "plain":
                    self._waive(row)
                self._set(self.answers if row in self.answers else self.audited, row, keys)
            case "skip", audit:
                self._set(self._skipped, row, True)
                if audit:
                    self._set(self.samples[-1].responses, row, None)
            case "change", _:
                self._change(row, keys, event.get("given"))
            case "keep", _:
                self._set(self.reviewed, row, True)

    def _answer(self, row: int, keys: Classes, moved: int | None) -> None:
        if self.audited:
            self.steps[-1].trail = None
            for case in self.audited.items():
                self._set(self.answers, *case)
            self.audited.clear()
        self._set(self.answers, row, self._unless_typed_over(row, keys))
        if moved is not None:
            self._set(self.moved, len(self.moved), int(moved))

    def _change(self, row: int, keys: Classes, replaced: list[str] | None) -> None:
        """`replaced` is the label that the file had: one that the user has typed there since then stands."""
        for index in self.given_twins(row) if replaced is not None else ():
            if self._roster.given[index] == frozenset(replaced or ()):
                self._set(self.given, index, _ABSENT)
        self._waive(row)
        if row in self.audited:
            self._set(self.samples[-1].responses, row, keys)
        self._set(
            self.audited if row in self.audited else self.answers, row, self._unless_typed_over(row, keys)
        )
        self._set(self.reviewed, row, True)

    def _unless_typed_over(self, row: int, keys: Classes) -> Classes:
        """A label that was typed into the file after the answer is the later word, so it teaches instead."""
        typed = self.given_twins(row)
        if not typed or len(typed) < self._roster.copies[row]:
            return keys
        said = min((self.given[index] for index in typed), key=sorted)
        return said if said.isdisjoint(self.classes.retired) else keys

    def _waive(self, row: int) -> None:
        if self.answer_to(row) is None:
            self._set(self._free, row, True)

    def _set(self, table: dict[int, Any], key: int, value: Any) -> None:
        if (trail := self.steps[-1].trail) is not None:
            trail.append((table, key, table.get(key, _ABSENT)))
        self._put(table, key, value)

    def _put(self, table: dict[int, Any], key: int, value: Any) -> None:
        """Write or remove an entry, and keep what follows from it in step."""
        if value is _ABSENT:
            table.pop(key, None)
        else:
            table[key] = value
        if table is self.moved:
            return
        row = self._roster.row_of(key)
        self.is_open[row] = not (
            row in self._skipped or self.answer_to(row) is not None or self.given_twins(row)
        )
        if table is self.given or table is self.answers:
            self.revision = object()
            if row in self._given_by_row:
                self._given_by_row[row], self._given_cases = self._given_case(row), None

    def _add_classes(self, labels: list[Label]) -> bool:
        if not (new := self.classes.new_among(labels)):
            return False
        self.classes.add(new)
        if not new.keys().isdisjoint(self._roster.given_spellings):
            self._classes_changed()
        return True

    def _relabel(self, old: str, new: Label | None) -> None:
        """Dropping a row's one label opens an answered row again, and leaves a given one as it is."""
        self.classes.replace(old, new)
        self._classes_changed()
        replacement = frozenset() if new is None else frozenset([class_key(new)])
        for cases in (self.given, self.answers, self.audited):
            for row in [row for row, keys in cases.items() if old in keys]:
                if new is not None or self._multilabel:
                    cases[row] = cases[row] - {old} | replacement
                elif cases is not self.given:
                    for table in (cases, self._free, self._skipped, self.reviewed):
                        self._put(table, row, _ABSENT)
                    self.reopened.append(row)

    def _draw(self, event: Event) -> None:
        draws = [
            Draw(self._roster.find(key, self.content), frozenset(labels), int(copies))
            for key, labels, copies in event["rows"]
        ]
        if not event.get("extends"):
            population, total, seed = (int(event[name]) for name in ("population", "total", "seed"))
            if look := event.get("look"):
                look = Look(float(look["risk"]), float(look["doubt"]), int(look["budget"]))
            self.samples.append(
                AuditSample(event["state"], population, total, seed, look, len(draws), len(self.answers))
            )
            # A row that an earlier audit corrected has its answer already.
            self.samples[-1].responses |= self.audited
        sample = self.samples[-1]
        sample.draws += draws
        if not 0 < len(sample.draws) <= sample.population <= sample.total:
            raise ValueError("an impossible sample")

    def _given_case(self, row: int) -> Case | None:
        """An answer overrules its twins' given labels. Of those that disagree, the first by name teaches."""
        classes = self.classes.current.keys()
        said = [keys for index in self.given_twins(row) if (keys := self.given[index]) <= classes]
        if not said or row in self.answers:
            return None
        return row, min(said, key=sorted) if said[1:] else said[0]

    def _classes_changed(self) -> None:
        self._given_by_row, self._given_cases, self.revision = {}, None, object()
