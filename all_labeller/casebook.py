"""All that is known of the labels: what the file came with, and what the journal's events add up to."""

from collections import ChainMap, Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray

from all_labeller.errors import UsageError
from all_labeller.fields.keys import Twins
from all_labeller.journal import Event, Journal
from all_labeller.labels import IRRELEVANT, MAX_CLASSES, Answer, Classes, Label, as_label, class_key, spelled
from all_labeller.learning.lesson import Case, Lesson, rows_of
from all_labeller.pool import Rows
from all_labeller.quality.audit import Draw, Sample

_UNDOABLE = ("answer", "skip", "change", "keep", "rename", "drop")


class Casebook:
    """Changes only by `record` and `undo`, so a resumed run knows exactly what an unbroken one would.

    Rows here are the first of their twins, except in `given`. Classes are their `class_key`.
    """

    def __init__(self, journal: Journal, twins: Twins, order: Rows, given: dict[int, list[Label]]) -> None:
        self._journal, self._twins, self._order = journal, twins, order
        self._multilabel = bool(journal.header["multilabel"])
        self._given_spellings: dict[str, Label] = {}
        self.as_given: dict[int, Classes] = {}
        for row, labels in given.items():
            keys = list(map(class_key, labels))
            for key, label in zip(keys, labels, strict=True):
                self._given_spellings.setdefault(key, label)
            self.as_given[row] = frozenset(keys)
        self._unlabelled: tuple[tuple[Case, ...], NDArray[np.bool_]] | None = None
        self._keyed = cache(twins.by)
        self._replay()
        if self._keyed_by is not twins:
            self.record({"event": "content", "fields": twins.fields})

    def _replay(self) -> None:
        self.spellings: dict[str, Label] = {IRRELEVANT: IRRELEVANT}  # in the order of the prompt's digits
        self.retired: dict[str, Label] = {}  # renamed or dropped
        self.given = dict(self.as_given)
        self.answers: dict[int, Classes] = {}  # in the order that they teach
        self.audited: dict[int, Classes] = {}  # they teach only once labelling goes on
        self.skipped: set[int] = set()
        self.reopened: list[int] = []  # their class was dropped
        self.reviewed: set[int] = set()
        self.audits: list[Sample] = []
        self.moved: list[int] = []  # how many labels the answers changed, one after another
        self.lost: list[str] = []  # ids of answered rows that have changed or gone
        self._free: set[int] = set()  # answered outside the budget
        self._steps: list[int] = []  # numbers of the events that can be undone
        self._rows: dict[int, int] = {}  # the row that each event was about
        self._keyed_by = self._keyed(tuple(self._journal.header.get("content", ())))
        self._given_cases: tuple[Case, ...] | None = None
        events = self._journal.events
        undone = {event.get("of") for event in events if event["event"] == "undo"}
        for number, event in enumerate(events):
            try:
                if number not in undone:
                    self._apply(number, event)
            except (KeyError, IndexError, TypeError, ValueError, OverflowError) as error:
                raise self._journal.damaged(number + 2) from error
        self.lost = list(dict.fromkeys(self.lost))

    @property
    def spent(self) -> int:
        return len(self.answers) + len(self.audited) - len(self._free)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def answer_to(self, row: int) -> Classes | None:
        return self.answers.get(row, self.audited.get(row))

    def lesson(self, with_audits: bool = False) -> Lesson:
        if self._given_cases is None:
            firsts = self._twins.first_of[list(self.given)].tolist()
            cases = dict(zip(firsts, self.given.values(), strict=True))
            shuffled = self._order[np.isin(self._order, firsts)].tolist()
            self._given_cases = tuple(
                (row, cases[row])
                for row in shuffled
                if row not in self.answers and cases[row] <= self.spellings.keys()
            )
        return Lesson(
            self._given_cases, (*self.answers.items(), *(self.audited.items() if with_audits else ()))
        )

    def unanswered(self) -> NDArray[np.bool_]:
        """For each row of the pool, whether it stands for rows that nobody has labelled."""
        given = self.lesson().given
        if self._unlabelled is None or self._unlabelled[0] is not given:
            mask = np.zeros(len(self._twins.keys), bool)
            mask[self._order] = True
            mask[rows_of(given)] = False
            self._unlabelled = given, mask
        mask = self._unlabelled[1].copy()
        mask[[*self.answers, *self.audited]] = False
        return mask

    def spell(self, keys: Classes) -> Answer:
        return spelled(keys, self.all_spellings(), self._multilabel)

    def all_spellings(self) -> Mapping[str, Label]:
        return ChainMap(self.spellings, self.retired, self._given_spellings)

    def counts(self) -> Counter[str]:
        return Counter(
            key for answers in (self.answers, self.audited) for keys in answers.values() for key in keys
        )

    def introduce(self, labels: Iterable[Label]) -> None:
        """Record the classes that are new among these."""
        new = {
            class_key(label): label
            for label in reversed(list(labels))
            if class_key(label) not in self.spellings
        }
        if len(self.spellings) + len(new) > MAX_CLASSES + 1:
            raise UsageError(
                f"That would make more than {MAX_CLASSES:,} classes. Is the label field the right one?"
            )
        if new:
            self.record({"event": "classes", "labels": list(reversed(new.values()))})

    def introduce_given(self) -> None:
        self.introduce(label for key, label in self._given_spellings.items() if key not in self.retired)

    def record(self, event: Event) -> None:
        self._journal.append(event)
        self._apply(len(self._journal.events) - 1, event)

    def undo(self) -> tuple[Event, int]:
        """Take back the latest step that still stands. Return it, with its row or -1."""
        if not self._steps:
            return {}, -1
        event, row = self._journal.events[self._steps[-1]], self._rows[self._steps[-1]]
        self._journal.append({"event": "undo", "of": self._steps[-1]})
        if event["event"] == "answer" and not self.audits and len(self.answers) == len(self.moved):
            self._steps.pop()  # the common case needs no replay
            del self.answers[row]
            self.moved.pop()
            if row in self.given:
                self._given_cases = None
        else:
            self._replay()
        return event, row

    def _apply(self, number: int, event: Event) -> None:
        kind = event["event"]
        row = self._find(event["key"]) if "key" in event else -1
        if row is None:
            self.lost += [str(event["id"])] if "labels" in event else []
            return
        self._rows[number] = row
        keys = frozenset(map(class_key, event.get("labels", ())))
        if kind == "content":
            self._keyed_by = self._keyed(tuple(event["fields"]))
        elif kind == "classes":
            self._add(map(as_label, event["labels"]))
        elif kind in ("answer", "skip") and event.get("audit"):
            self._respond(row, keys if kind == "answer" else None)
        elif kind == "answer":
            self.answers |= self.audited
            self.audited = {}
            self._add(event["labels"])
            self.answers[row] = keys
            self.moved.append(int(event.get("moved", 0)))
        elif kind == "skip":
            self.skipped.add(row)
        elif kind == "change":
            self._change(row, keys, event.get("given"))
        elif kind == "keep":
            self.reviewed.add(row)
        elif kind == "rename":
            self._relabel(class_key(event["old"]), as_label(event["new"]))
        elif kind == "drop":
            self._relabel(class_key(event["old"]), None)
        elif kind == "audit":
            self._sample(event)
        if kind in _UNDOABLE:
            self._steps.append(number)
        if kind in ("classes", "change", "rename", "drop") or row in self.given:
            self._given_cases = None

    def _find(self, name: str) -> int | None:
        """A key is of the fields that the file had at the time, so a new column loses no answer."""
        row = self._keyed_by.row(name)
        return None if row is None else int(self._twins.first_of[row])

    def _add(self, labels: Iterable[Label]) -> None:
        for label in labels:
            self.spellings.setdefault(class_key(label), label)
            self.retired.pop(class_key(label), None)

    def _sample(self, event: Event) -> None:
        if not event.get("extends"):
            facts = {name: event[name] for name in ("state", "population", "total", "risk", "seed")}
            self.audits.append(Sample(**facts, planned=len(event["rows"]), answers=len(self.answers)))
        for name, labels, copies in event["rows"]:
            self.audits[-1].draws.append(Draw(self._find(name), frozenset(labels), copies))
        # A row that an earlier audit corrected has its answer already.
        self.audits[-1].responses |= self.audited

    def _respond(self, row: int, keys: Classes | None) -> None:
        sample = self.audits[-1]
        sample.responses[row] = keys
        if keys is not None:
            self.audited[row] = keys
            if sample.risk is None or len(sample.draws) > sample.planned:
                self._free.add(row)

    def _change(self, row: int, keys: Classes, given: list[str] | None) -> None:
        """`given` is the label that the file had: one that the user has typed there since then stands."""
        if given is not None:
            twins = (self._twins.first_of == row).nonzero()[0].tolist()
            for twin in twins:
                if self.as_given.get(twin) == frozenset(given):
                    self.given.pop(twin, None)
        if self.answer_to(row) is None:
            self._free.add(row)
        if row in self.audited:
            self.audited[row] = self.audits[-1].responses[row] = keys
        else:
            self.answers[row] = keys
        self.reviewed.add(row)

    def _relabel(self, old: str, new: Label | None) -> None:
        replacement = frozenset() if new is None else frozenset([class_key(new)])
        self.retired[old] = self.spellings.get(old, old)
        self.spellings = dict(self._respelled(old, new))
        self._add([] if new is None else [new])
        for cases in (self.given, self.answers, self.audited):
            for row in [row for row, keys in cases.items() if old in keys]:
                if new is not None or self._multilabel:
                    cases[row] = cases[row] - {old} | replacement
                elif cases is not self.given:
                    del cases[row]
                    self._free.discard(row)
                    self.reopened.append(row)

    def _respelled(self, old: str, new: Label | None) -> Iterator[tuple[str, Label]]:
        """A renamed class keeps its place, and so its digit."""
        for key, label in self.spellings.items():
            if key != old:
                yield key, label
            elif new is not None and (class_key(new) == old or class_key(new) not in self.spellings):
                yield class_key(new), new
