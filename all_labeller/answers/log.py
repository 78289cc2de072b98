"""Writes each step to the journal, and only then to the state: a resumed run knows what the live one did."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from all_labeller.answers import events
from all_labeller.answers.consensus import by_twin
from all_labeller.answers.events import AuditKind, Author, Event, Forecast, JournalHeader
from all_labeller.answers.journal import Journal
from all_labeller.answers.register import Register
from all_labeller.answers.rows import PoolRows
from all_labeller.answers.state import State, Step
from all_labeller.data.labels import (
    IRRELEVANT,
    SEPARATOR,
    Answer,
    Classes,
    Label,
    check_class_count,
    class_key,
    listed,
    spelled,
)
from all_labeller.data.pool import Item
from all_labeller.errors import JournalError, UsageError
from all_labeller.options import Options
from all_labeller.progress import note


class Contribution(NamedTuple):
    answers: int
    is_set_aside: bool


class AnswerLog:
    """All that is known without learning anything: the classes, the answers and the audits."""

    def __init__(self, rows: PoolRows, journal: Journal, options: Options) -> None:
        self.rows, self.journal, self._multilabel = rows, journal, options.multilabel
        self._find = "" if options.find is None else options.find
        header = journal.begin(options.label_field, options.multilabel, rows.twins.fields)
        _check_header(journal, header, options)
        self._register = Register(rows, journal, header)
        self.aside: set[str] = set()  # the people whose answers do not count
        self.state = self._replayed()
        self._register.refresh()
        named = options.labels or ([] if options.find is None else [options.find])
        labels = (*named, *rows.given_spellings.values())
        self.introduce(label for label in labels if class_key(label) not in self.state.classes.retired)
        self._note_changed_rows()

    @property
    def classes(self) -> list[Label]:
        return [label for key, label in self.state.classes.current.items() if key != IRRELEVANT]

    @property
    def sought(self) -> str:
        """The class that `find` names, under its present name."""
        return self.state.classes.successor(class_key(self._find))

    @property
    def sought_label(self) -> Label:
        return self.label_of(self.sought)

    @property
    def looks(self) -> int:
        """How many audits a target has drawn. One that was undone has been seen all the same."""
        return sum(isinstance(event, events.AuditDrawn) and bool(event.look) for event in self.journal.events)

    def counts(self) -> dict[Label, int]:
        answers = (*self.state.answers.values(), *self.state.audited.values())
        counts = Counter(key for keys in answers for key in keys)
        return {label: counts[class_key(label)] for label in (*self.classes, IRRELEVANT)}

    def answers(self) -> list[tuple[Item, Answer]]:
        apart = self.state.answers_to_twins()
        rows = set(map(self.rows.row_of, apart))
        answers = [
            (self.item(row), keys) for row, keys in self.state.training(True).answers if row not in rows
        ]
        answers += [(self.rows.pool[index], standing.classes) for index, standing in sorted(apart.items())]
        return [(item, self.spell(keys)) for item, keys in answers]

    def spell(self, keys: Classes) -> Answer:
        return spelled(keys, self.state.classes.spellings, self._multilabel)

    def label_of(self, key: str) -> Label:
        return self.state.classes.spellings.get(key, key)

    def keys_of(self, index: int) -> Classes | None:
        """What the file or a person said about this very row."""
        row = self.rows.row_of(index)
        own = by_twin(self.state.opinions.get(row, ())).get(index)
        return self.state.given.get(index, own.classes if own else self.state.answer_to(row))

    def authors(self, index: int) -> list[Author]:
        return [opinion.by for opinion in self.state.opinions.get(self.rows.row_of(index), ())]

    def item(self, row: int, given: Classes | None = None) -> Item:
        """The first of a row's twins that has this given label, or that has none."""
        indexes = [row]
        if self.state.given.get(row) != given:
            indexes = self.state.given_twins(row) if given is not None else self.rows.twins_of(row)
        return self.rows.pool[next((at for at in indexes if self.state.given.get(at) == given), row)]

    def labelled_item(self, row: int) -> Item:
        """A twin of the row that has a given label, if one has."""
        return self.rows.pool[next(iter(self.state.given_twins(row)), row)]

    def spelling_of(self, label: Label) -> Label:
        return self.state.classes.current[class_key(label)]

    def rows_with(self, label: Label) -> int:
        """How many given labels and answers name this class."""
        key, state = class_key(label), self.state
        return sum(
            key in keys for table in (state.given, state.answers, state.audited) for keys in table.values()
        )

    def labelled_rows(self) -> list[int]:
        return [*self.state.opinions, *self.rows.twins.first_of[list(self.state.given)].tolist()]

    def steps_of(self, by: Author) -> list[Step]:
        return [step for step in self.state.steps if step.by == by]

    @property
    def people(self) -> dict[Author, Contribution]:
        answered: dict[Author, set[int]] = {}
        for event in _not_undone(self.journal.events):
            if isinstance(event, events.Answered | events.Changed):
                answered.setdefault(event.by, set()).add(event.row)
        return {by: Contribution(len(rows), by in self.aside) for by, rows in answered.items()}

    def set_aside(self, by: str, restored: bool) -> None:
        if (by in self.aside) == restored:
            self.journal.append(events.SetAside(by, restored))
            self.state = self._replayed()

    def require(self, label: Label) -> None:
        if class_key(label) == IRRELEVANT or class_key(label) not in self.state.classes.current:
            names = ", ".join(map(str, self.classes)) or "there are none yet"
            raise UsageError(f"{label!r} is not one of the classes: {names}.")

    def introduce(self, labels: Iterable[Label]) -> None:
        """Record the classes that are new among these."""
        if new := self.state.classes.new_among(labels):
            check_class_count(self.state.classes.current | new)
            self.check_names(new.values())
            self.record(events.ClassesAdded(list(new.values())))

    def check_names(self, labels: Iterable[Label]) -> None:
        for label in labels if self._multilabel else ():
            if SEPARATOR in str(label):
                raise UsageError(f"{label!r} cannot be a class, since {SEPARATOR} stands between labels.")

    def answer(
        self, index: int, labels: list[Label], by: Author, audit: AuditKind | None, forecast: Forecast | None
    ) -> None:
        self.introduce(labels)
        self.record(events.Answered(*self._naming(index), labels, by, audit, forecast))

    def change(self, index: int, labels: list[Label], by: Author) -> None:
        self.introduce(labels)
        replaced = sorted(self.rows.given[index]) if index in self.state.given else None
        self.record(events.Changed(*self._naming(index), labels, by, replaced))

    def skip(self, index: int, by: Author, audit: AuditKind | None) -> None:
        self.record(events.Skipped(*self._naming(index), by, audit))

    def keep(self, index: int, by: Author) -> None:
        self.record(events.Kept(*self._naming(index), by))

    def drawn(self, index: int, auto: Classes, copies: int) -> events.Drawn:
        return self._register.number(index), sorted(auto), copies

    def record_moves(self, count: int, rare: list[str]) -> None:
        """How many labels the latest answer changed. It goes to disk with the next step."""
        if (latest := next(reversed(self.state.moved), None)) is not None:
            self.record(events.LabelsMoved(latest, count, rare), later=True)

    def record(self, event: Event, *, later: bool = False) -> None:
        self.state.apply(self.journal.append(event, later=later))

    def undo(self, step: Step) -> None:
        """If nobody has worked since the step, an audit drawn since goes too."""
        is_latest, drawn = step is self.state.steps[-1], list[int]()
        for event in self._since(step.event) if is_latest else ():
            if isinstance(event, events.AuditDrawn) or (drawn and isinstance(event, events.AuditExtended)):
                drawn.append(event.n)
        self.record(events.Undone([step.event.n, *drawn]))
        if drawn or not is_latest or not self.state.take_back():
            self.state = self._replayed()

    def _naming(self, index: int) -> tuple[int, str]:
        return self._register.number(index), self.rows.pool.id_of(index)

    def _since(self, first: Event) -> list[Event]:
        """The later events that still stand."""
        recorded = self.journal.events
        place = next(place for place in reversed(range(len(recorded))) if recorded[place] is first)
        return _not_undone(recorded[place + 1 :])

    def _replayed(self) -> State:
        state = State(self.rows, self._register, self._multilabel)
        standing = _not_undone(self.journal.events)
        decisions = {event.by: event.restored for event in standing if isinstance(event, events.SetAside)}
        self.aside = {by for by, restored in decisions.items() if not restored}
        for event in standing:
            if not (isinstance(event, events.RowEvent) and event.by in self.aside):
                with self.journal.reading(event):
                    state.apply(event)
        return state

    def _note_changed_rows(self) -> None:
        loose = set(map(self._register.row, self._register.loose)) & self.state.opinions.keys()
        parts = []
        if loose:
            parts.append(
                f"{len(loose):,} answered row(s) have changed, and were matched by what is still the same."
            )
        if lost := list(dict.fromkeys(self.state.lost.values())):
            ids = ", ".join(lost[:5]) + ", ..." * (len(lost) > 5)
            parts.append(
                f"{len(lost):,} answered row(s) were not found (id {ids}). "
                "Their answers stay in the journal, and are not used."
            )
        if typed := sorted(self.state.typed_over):
            ids = listed([self.rows.pool.id_of(row) for row in typed])
            parts.append(f"The file's label differs from the answer for id {ids}, and the file's stands.")
        if parts:
            note(" ".join(parts))


def _not_undone(recorded: list[Event]) -> list[Event]:
    undone = {number for event in recorded if isinstance(event, events.Undone) for number in event.of}
    return [event for event in recorded if event.n not in undone]


def _check_header(journal: Journal, header: JournalHeader, options: Options) -> None:
    if class_key(header.label_field) != class_key(options.label_field):
        raise JournalError(f"{journal.path} holds answers for --label-field {header.label_field}.")
    if header.multilabel != options.multilabel:
        began = "with" if header.multilabel else "without"
        raise JournalError(f"{journal.path} was begun {began} --multilabel. Go on so, or use --restart.")
