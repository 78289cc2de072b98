"""Writes each step to the journal, and only then to the state: a resumed run knows what the live one did."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from all_labeller.answers.index import PoolIndex
from all_labeller.answers.journal import Event, Journal
from all_labeller.answers.state import State, Step
from all_labeller.data.labels import (
    IRRELEVANT,
    Answer,
    Classes,
    Label,
    check_class_count,
    class_key,
    spelled,
)
from all_labeller.data.pool import Item
from all_labeller.errors import JournalError, UsageError
from all_labeller.options import Options
from all_labeller.progress import note

# A target's audit is paid from the budget, and a plain one is not.
AuditKind: TypeAlias = Literal["plain", "target"]


class AnswerLog:
    def __init__(self, roster: PoolIndex, journal: Journal, options: Options) -> None:
        self.roster, self.journal, self._multilabel = roster, journal, options.multilabel
        fields = roster.twins.fields
        journal.begin(label_field=options.label_field, multilabel=options.multilabel, content=fields)
        _check_header(journal, options)
        self.state = self._replayed()
        if list(self.state.content) != fields:
            self.record("content", fields=fields)
        labels = (*(options.labels or ()), *roster.given_spellings.values())
        self.introduce(label for label in labels if class_key(label) not in self.state.classes.retired)
        if lost := list(self.state.lost):
            note(
                f"{len(lost):,} answered row(s) have changed or gone (id {', '.join(lost[:5])}"
                f"{', ...' if len(lost) > 5 else ''}). Their answers stay in the journal, and are not used."
            )

    @property
    def classes(self) -> list[Label]:
        return [label for key, label in self.state.classes.current.items() if key != IRRELEVANT]

    def counts(self) -> dict[Label, int]:
        answers = (*self.state.answers.values(), *self.state.audited.values())
        counts = Counter(key for keys in answers for key in keys)
        return {label: counts[class_key(label)] for label in (*self.classes, IRRELEVANT)}

    def spell(self, keys: Classes) -> Answer:
        return spelled(keys, self.state.classes.spellings, self._multilabel)

    def keys_of(self, index: int) -> Classes | None:
        """What the file or a person said about this very row."""
        return self.state.given.get(index, self.state.answer_to(self.roster.row_of(index)))

    def item(self, row: int, given: Classes | None = None) -> Item:
        """The first of a row's twins that has this given label, or that has none."""
        indexes = [row]
        if self.state.given.get(row) != given:
            indexes = self.state.given_twins(row) if given is not None else self.roster.twins_of(row)
        return self.roster.pool[next((at for at in indexes if self.state.given.get(at) == given), row)]

    def labelled_rows(self) -> list[int]:
        state = self.state
        return [*state.answers, *state.audited, *self.roster.twins.first_of[list(state.given)].tolist()]

    def require(self, label: Label) -> None:
        if class_key(label) == IRRELEVANT or class_key(label) not in self.state.classes.current:
            names = ", ".join(map(str, self.classes)) or "there are none yet"
            raise UsageError(f"{label!r} is not one of the classes: {names}.")

    def introduce(self, labels: Iterable[Label]) -> None:
        """Record the classes that are new among these."""
        if new := self.state.classes.new_among(labels):
            check_class_count(self.state.classes.current | new)
            self.record("classes", labels=list(new.values()))

    def answer(self, index: int, labels: list[Label], **details: Any) -> None:
        self.introduce(labels)
        self.record_about(index, "answer", labels=labels, **details)

    def change(self, index: int, labels: list[Label]) -> None:
        self.introduce(labels)
        replaced = sorted(self.roster.given[index]) if index in self.state.given else None
        self.record_about(index, "change", labels=labels, given=replaced)

    def record_about(self, index: int, kind: str, **details: Any) -> None:
        self.record(kind, key=self.roster.twins.name(index), id=self.roster.pool.id_of(index), **details)

    def record(self, kind: str, **details: Any) -> None:
        event = {"event": kind} | {name: value for name, value in details.items() if value is not None}
        self.state.apply(self.journal.append(event))

    def undo(self) -> Step | None:
        """Take back the latest step that still stands, and any audit that was drawn since."""
        if not self.state.steps:
            return None
        step = self.state.steps[-1]
        drawn: list[int] = []
        for event in self._since(step.event):
            if event["event"] == "audit" and (drawn or not event.get("extends")):
                drawn.append(event["n"])
        self.record("undo", of=[step.event["n"], *drawn])
        if drawn or not self.state.take_back():
            self.state = self._replayed()
        return step

    def _since(self, first: Event) -> list[Event]:
        """The later events that still stand."""
        events = self.journal.events
        place = next(place for place in reversed(range(len(events))) if events[place] is first)
        return self._standing(events[place + 1 :])

    def _standing(self, events: list[Event]) -> list[Event]:
        undone: set[int] = set()
        for event in events:
            if event["event"] == "undo":
                with self.journal.reading(event):
                    undone.update(event["of"])
        return [event for event in events if event.get("n") not in undone]

    def _replayed(self) -> State:
        with self.journal.reading(self.journal.header):
            state = State(self.roster, self.journal.header)
        for event in self._standing(self.journal.events):
            with self.journal.reading(event):
                state.apply(event)
        return state


def _check_header(journal: Journal, options: Options) -> None:
    with journal.reading(journal.header):
        field, multilabel = journal.header["label_field"], journal.header["multilabel"]
    if class_key(field) != class_key(options.label_field):
        raise JournalError(f"{journal.path} holds answers for --label-field {field}.")
    if multilabel != options.multilabel:
        began = "with" if multilabel else "without"
        raise JournalError(f"{journal.path} was begun {began} --multilabel. Go on so, or use --restart.")
