"""Ask, tell, undo, result: the only place that joins a pool, a learner and a journal."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from threading import Event
from typing import Any, Self, TypeAlias

import numpy as np

from all_labeller.auditor import Auditor
from all_labeller.budget import answers_allowed
from all_labeller.casebook import Casebook
from all_labeller.errors import JournalError, UsageError
from all_labeller.fields.keys import Twins
from all_labeller.fields.kinds import Evidence, content_fields, weigh_up
from all_labeller.fields.values import blank_in
from all_labeller.journal import Journal
from all_labeller.labels import (
    IRRELEVANT,
    Answer,
    Classes,
    Label,
    as_label,
    as_labels,
    class_key,
    given_labels,
    label_fields,
    spelled,
)
from all_labeller.learning import methods
from all_labeller.learning.learner import Learner
from all_labeller.learning.lesson import Lesson
from all_labeller.neighbours import Neighbour, Neighbours
from all_labeller.options import Options
from all_labeller.pool import Item, Pool
from all_labeller.predictor import AUTO, HUMAN, UNLABELLED, Known, Outcome, Predictor
from all_labeller.progress import note, quietly
from all_labeller.quality.audit import Audit
from all_labeller.quality.review import Suspect, ranked
from all_labeller.quality.settling import Settling
from all_labeller.result import Result
from all_labeller.similarity.search import search

# Answers an item with a label, a set of labels, or None to skip it.
Oracle: TypeAlias = Callable[[Item], Any]


class Labeller:
    """Asks about the rows whose answers help most, and labels the rest.

    The keywords after `restart` are those of `Options`. Without `journal`, no answer is stored.
    """

    def __init__(
        self,
        pool: Any,
        budget: float | str = 0.1,
        *,
        journal: str | os.PathLike[str] | Journal | None = None,
        restart: bool = False,
        **options: Any,
    ) -> None:
        self.pool = pool if isinstance(pool, Pool) else Pool(pool)
        self.options = Options(**options)
        self.budget = answers_allowed(budget, len(self.pool))
        methods.check(self.options)
        if not len(self.pool):
            raise UsageError("There are no rows to label.")
        field, multilabel = self.options.label_field, self.options.multilabel
        given = given_labels(self.pool, field, multilabel)
        twins = Twins(self.pool, content_fields(self.pool, field))
        self.evidence = self._weigh_up(twins)
        self._blank = blank_in(self.pool, self._compared_by(twins))
        if self._blank.all():
            raise UsageError(
                "Every row is blank in the fields that rows are compared by. Name others with --fields."
            )
        self.journal = journal if isinstance(journal, Journal) else Journal(journal, restart=restart)
        self.journal.begin(label_field=field, multilabel=multilabel, content=twins.fields)
        self._check_journal()
        self._twins = twins
        shuffled = twins.shuffled(twins.firsts[~self._blank[twins.firsts]], self.options.seed)
        is_given = np.isin(shuffled, twins.first_of[list(given)])
        self._order = np.concatenate([shuffled[~is_given], shuffled[is_given]])
        self._unlabelled = int(np.count_nonzero(~is_given))
        self._book = Casebook(self.journal, self._twins, self._order, given)
        self._book.introduce(
            label
            for label in map(as_label, self.options.labels or ())
            if class_key(label) not in self._book.retired
        )
        self._book.introduce_given()
        self._auditor = Auditor(self._book, self._twins, lambda: self._conclude()[1], self.options.seed)
        self._auditing = False
        self._concluded: tuple[object, Predictor, Outcome, dict[str, float]] | None = None
        if lost := self._book.lost:
            note(
                f"{len(lost):,} answered row(s) have changed or gone (id {', '.join(lost[:5])}"
                f"{', ...' if len(lost) > 5 else ''}). Their answers stay in the journal, and are not used."
            )

    # Where the work stands

    @property
    def spent(self) -> int:
        """Answers that count against the budget."""
        return self._book.spent

    @property
    def classes(self) -> list[Label]:
        """In a stable order, without `irrelevant`."""
        return [label for key, label in self._book.spellings.items() if key != IRRELEVANT]

    @property
    def counts(self) -> dict[Label, int]:
        """Answers in each class, `irrelevant` last."""
        counts = self._book.counts()
        return {label: counts[class_key(label)] for label in (*self.classes, IRRELEVANT)}

    @property
    def answers(self) -> list[tuple[Item, Answer]]:
        """The answers that stand, oldest first."""
        return [(self.pool[row], self._book.spell(keys)) for row, keys in self._book.lesson(True).answers]

    @property
    def settling(self) -> Settling:
        latest = [] if (moved := self._last_moved()) is None else [moved]
        return Settling([*self._book.moved, *latest][1:], len(self._order))

    @property
    def auditing(self) -> tuple[int, int] | None:
        """While `ask` is giving an audit's rows: how many are done, and how many there are."""
        if not (self._auditing and (waiting := len(self._auditor.waiting()))):
            return None
        size = len({draw.row for draw in self._book.audits[-1].draws})
        return size - waiting, size

    # Asking and answering

    def ask(self) -> Item | None:
        """The next question, or None when the budget, the pool or an audit is done, or the target is reached."""
        book, target = self._book, self.options.target
        if self._auditing and target is None:
            waiting = self._auditor.waiting()
            self._auditing = bool(waiting)
            return self.pool[waiting[0]] if waiting else None
        audit = [] if target is None else self._auditor.pursue(target, self.budget)
        if self._auditing and (waiting := self._auditor.waiting()):
            return self.pool[waiting[0]]
        self._auditing = bool(audit) and self.spent < self.budget
        if audit is None or self.spent >= self.budget:
            return None
        if audit:
            return self.pool[audit[0]]
        is_open = book.unanswered()
        is_open[list(book.skipped)] = False
        row = next((row for row in book.reopened if is_open[row]), None)
        if row is None:
            row = self._learner.choose(book.lesson(with_audits=True), is_open, self.budget)
        return None if row is None else self.pool[row]

    def tell(self, item: Item | int, label: Any) -> None:
        """Answer an item. If it has a label already, this corrects that one, at no cost to the budget."""
        row, index = self._row(item)
        labels = as_labels(label, self.options.multilabel)
        if len(labels) > 1 and IRRELEVANT in map(class_key, labels):
            raise UsageError("An irrelevant item has no other labels.")
        event: dict[str, Any] = {"event": "answer", **self._about(index), "labels": labels}
        if index in self._book.given:
            event |= {"event": "change", "given": sorted(self._book.as_given[index])}
        elif self._book.answer_to(row) is not None:
            event["event"] = "change"
        elif self._is_audited(row):
            event["audit"] = True
        elif self.spent >= self.budget:
            raise UsageError(f"The budget of {self.budget:,} answers is spent. Go on with a larger one.")
        else:
            event["moved"] = self._last_moved() or 0
        if self.options.labels:
            self._known(label for label in labels if class_key(label) != IRRELEVANT)
        self._book.introduce(labels)
        self._book.record(event)

    def skip(self, item: Item | int) -> None:
        """Leave an item to be labelled with the rest. It costs nothing, and is not asked again."""
        row, index = self._row(item)
        self._book.record(
            {"event": "skip", **self._about(index), **({"audit": True} if self._is_audited(row) else {})}
        )

    def undo(self) -> Item | None:
        """Take back the latest answer, skip or change, and return the item that it was about, if any."""
        event, row = self._book.undo()
        self._auditing = bool(event.get("audit")) or (self._auditing and not event)
        return None if row < 0 else self.pool[row]

    @property
    def can_undo(self) -> bool:
        return self._book.can_undo

    def run(self, oracle: Oracle) -> Result:
        """Let `oracle(item)` answer every question."""
        self._consult(oracle)
        return self.result()

    @contextmanager
    def thinking(self) -> Iterator[None]:
        """Use the time that a person takes to read for the slow work ahead. It changes no question."""
        done = Event()
        self._background.submit(
            quietly(self._learner.scorer.prepare), self._book.lesson(with_audits=True), done.is_set
        )
        try:
            yield
        finally:
            done.set()

    # Changing one's mind

    def add_class(self, label: Label) -> None:
        self._book.introduce([as_label(label)])

    def rename(self, old: Label, new: Label) -> None:
        """Give a class a new name. If another class has that name, the two are merged."""
        self._known([old])
        if self.options.multilabel and class_key(new) == IRRELEVANT:
            raise UsageError("An irrelevant item has no other labels. Drop the class instead.")
        self._book.record({"event": "rename", "old": as_label(old), "new": as_label(new)})

    def merge(self, label: Label, into: Label) -> None:
        self._known([into] if class_key(into) != IRRELEVANT else [])
        self.rename(label, self._book.spellings[class_key(into)])

    def drop(self, label: Label) -> None:
        """Remove a class. Its answered items are asked again next, and their cost goes back to the budget."""
        self._known([label])
        self._book.record({"event": "drop", "old": as_label(label)})

    def search(self, query: str, n: int = 10, *, answered: bool = False) -> list[Item]:
        """Items that match by words or by meaning: among the unlabelled, or among the answered and given."""
        rows = self._order[self._book.unanswered()[self._order] != answered]
        return [
            self.pool[row]
            for row in search(self.pool, rows, self._twins.fields, self.evidence, self.options, query, n)
        ]

    def label_of(self, item: Item | int) -> Answer | None:
        """What a person or the file said about an item, if anything."""
        row, index = self._row(item)
        keys = self._book.given.get(index, self._book.answer_to(row))
        return None if keys is None else self._book.spell(keys)

    def nearest(self, item: Item | int, n: int = 5) -> list[Neighbour]:
        return self._neighbours().of(self._row(item)[1], n)

    # How right it is

    def start_audit(self, n: int = 50) -> None:
        """From now `ask` gives a uniform sample of the auto labels, and then None."""
        self._auditor.start(n)
        self._auditing = True

    def audit(self, oracle: Oracle, n: int = 50) -> Audit:
        """Measure the auto labels on a uniform sample. These answers are outside the budget."""
        self.start_audit(n)
        for row in self._auditor.waiting():
            self._put_to(oracle, self.pool[row])
        self._auditing = False
        if (found := self._auditor.findings()) is None or found.out_of_date:
            raise UsageError("Every row of the audit was skipped, so it shows nothing.")
        return found

    def review(self) -> list[Suspect]:
        """The answers and given labels, those that the other cases contradict most first. Reviewed ones are left out."""
        book, lesson = self._book, self._book.lesson(with_audits=True)
        if not _can_learn(lesson):
            return []
        cases, given = lesson.cases, len(lesson.given)
        own = {int(self._twins.first_of[index]): index for index in book.given}
        return [
            Suspect(
                self.pool[own[row] if place < given else row],
                book.spell(keys),
                "given" if place < given else "human",
                book.spell(suggestion),
                doubt,
            )
            for place, suggestion, doubt in ranked(
                lesson, self._learner.scorer.second_opinion(lesson), self.options.multilabel
            )
            for row, keys in [cases[place]]
            if row not in book.reviewed
        ]

    def keep(self, item: Item | int) -> None:
        """Confirm an item's label, so that `review` leaves it out."""
        self._book.record({"event": "keep", **self._about(self._row(item)[1])})

    # Labels

    def result(self) -> Result:
        """The whole pool labelled from the answers so far."""
        predictor, frozen, importance = self._conclude()
        outcome = frozen.at(np.arange(len(self.pool)))
        self._known_from(self._book.audited, HUMAN).fill(outcome, self._twins.keys)
        return Result(
            self.pool,
            replace(predictor, spellings=dict(self._book.all_spellings())).labelling(outcome),
            blank=int((self._blank & (outcome.sources == UNLABELLED)).sum()),
            settling=self.settling,
            neighbours=self._neighbours(),
            importance=importance,
            audit=self._auditor.findings(),
            verdict=None if self.options.target is None else self._auditor.verdict(self.options.target),
        )

    def predictor(self) -> Predictor:
        """A function from a pool to its `Labelling`, which can be pickled and sent to other machines."""
        predictor, _ = self._teach()
        return replace(
            predictor, known=(*predictor.known, self._known_from(self._book.audited, HUMAN))
        ).portable()

    def predict(self, pool: Any) -> Result:
        """Label other rows, of the same fields, from the answers given on this pool."""
        pool = pool if isinstance(pool, Pool) else Pool(pool)
        predictor = self.predictor()
        labelling = predictor(pool)
        blank = blank_in(pool, predictor.evidence) & np.equal(labelling.sources, None)  # type: ignore[call-overload]
        return Result(pool, labelling, int(blank.sum()), Settling([], len(pool)), neighbours=None)

    def close(self) -> None:
        """Let go of the journal."""
        self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _learner(self) -> Learner:
        features = self.pool.without(*label_fields(self.options.label_field))
        return methods.build_learner(
            methods.Task(features, self._order, self._unlabelled, self.evidence, self.options)
        )

    @cached_property
    def _background(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(1)

    def _weigh_up(self, twins: Twins) -> Evidence:
        options = self.options
        if not twins.fields:
            raise UsageError(f"The rows have no field but {options.label_field!r}, the one to fill.")
        if options.similarity is not None:
            return Evidence({}, [])
        return weigh_up(self.pool, twins.firsts, options.label_field, options.fields, options.ignore)

    def _compared_by(self, twins: Twins) -> list[str]:
        return list(self.evidence.kinds) if self.options.similarity is None else twins.fields

    def _check_journal(self) -> None:
        header, options = self.journal.header, self.options
        if class_key(header.get("label_field", "")) != class_key(options.label_field):
            raise JournalError(
                f"{self.journal.path} holds answers for --label-field {header.get('label_field')}."
            )
        if header.get("multilabel") != options.multilabel:
            began = "with" if header.get("multilabel") else "without"
            raise JournalError(
                f"{self.journal.path} was begun {began} --multilabel. Go on so, or use --restart."
            )

    def _row(self, item: Item | int) -> tuple[int, int]:
        """The first of the item's twins, and its own row."""
        index = item.index if isinstance(item, Item) else item
        if not isinstance(index, int | np.integer) or not 0 <= index < len(self.pool):
            raise UsageError(f"{item!r} is not an item of this pool.")
        if self._blank[index]:
            raise UsageError(f"Row {self.pool.id_of(index)} is blank, so it takes no label.")
        return int(self._twins.first_of[index]), int(index)

    def _last_moved(self) -> int | None:
        """How many labels the latest answer changed. That is known once the next question is."""
        answers = len(self._book.answers) + len(self._book.audited)
        return self._learner.moves.get(answers) if "_learner" in vars(self) else None

    def _about(self, index: int) -> dict[str, str]:
        return {"key": self._twins.name(index), "id": self.pool.id_of(index)}

    def _is_audited(self, row: int) -> bool:
        return self._auditing and row in self._auditor.waiting()

    def _known(self, labels: Iterable[Label]) -> None:
        for label in labels:
            if class_key(label) == IRRELEVANT or class_key(label) not in self._book.spellings:
                raise UsageError(f"{label!r} is not one of the classes: {', '.join(map(str, self.classes))}.")

    def _consult(self, oracle: Oracle) -> None:
        while (item := self.ask()) is not None:
            self._put_to(oracle, item)

    def _put_to(self, oracle: Oracle, item: Item) -> None:
        if (label := oracle(item)) is None:
            self.skip(item)
        else:
            self.tell(item, label)

    def _known_from(self, cases: dict[int, Classes], source: int) -> Known:
        return Known.of(self._twins.keys[list(cases)], Outcome.certain(cases, source))

    def _neighbours(self) -> Neighbours:
        spell = partial(
            spelled, spellings=dict(self._book.all_spellings()), multilabel=self.options.multilabel
        )
        return Neighbours(
            self.pool,
            self._twins.first_of,
            self._order,
            self._book.lesson(),
            spell,
            lambda rows, others: self._learner.scorer.similarities(rows, others),
        )

    def _teach(self) -> tuple[Predictor, dict[str, float]]:
        options, book, lesson = self.options, self._book, self._book.lesson()
        predictor = Predictor(
            options.label_field,
            options.multilabel,
            methods.sets_irrelevant_apart(options),
            options.min_confidence,
            content=self._twins.fields,
            evidence=self._compared_by(self._twins),
            spellings=dict(book.all_spellings()),
            known=(self._known_from(dict(lesson.given), AUTO), self._known_from(book.answers, HUMAN)),
        )
        if not _can_learn(lesson):
            return predictor, {}
        conclusion = self._learner.scorer.conclude(lesson)
        return predictor.knowing(conclusion, self._twins.keys), conclusion.importance

    def _conclude(self) -> tuple[Predictor, Outcome, dict[str, float]]:
        """The labels before any audit's corrections. They are kept until the lesson changes."""
        state = self._book.lesson(), dict(self._book.given)
        if self._concluded is None or self._concluded[0] != state:
            predictor, importance = self._teach()
            outcome = predictor.outcome(self.pool, self._twins.keys, self._book.given)
            self._concluded = state, predictor, outcome, importance
        return self._concluded[1:]


def _can_learn(lesson: Lesson) -> bool:
    return len({keys for _, keys in lesson.cases}) > 1
