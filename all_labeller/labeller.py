"""Ask, tell, undo, result: the only place that joins a pool, a learner and a journal."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from threading import Event
from typing import Any, Self, TypeAlias

import numpy as np

from all_labeller.answers.index import PoolIndex, index_in
from all_labeller.answers.journal import Journal
from all_labeller.answers.log import AnswerLog, AuditKind
from all_labeller.data.labelling import Labelling
from all_labeller.data.labels import IRRELEVANT, Answer, Label, as_label, as_labels, class_key
from all_labeller.data.pool import Item, Pool
from all_labeller.data.values import blank_in
from all_labeller.errors import UsageError
from all_labeller.learning import methods
from all_labeller.learning.neighbours import Neighbour
from all_labeller.learning.predictor import Predictor
from all_labeller.learning.teacher import Teacher
from all_labeller.options import Options, answers_allowed
from all_labeller.quality.audit import Audit
from all_labeller.quality.auditor import Auditor
from all_labeller.quality.pursuit import Pursuit
from all_labeller.quality.review import Suspect, suspects
from all_labeller.quality.settling import Settling
from all_labeller.result import Result
from all_labeller.similarity.search import Search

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
        self._roster = PoolIndex(self.pool, self.options)
        self.evidence = self._roster.evidence
        self.journal = journal if isinstance(journal, Journal) else Journal(journal, restart=restart)
        try:
            self._book = AnswerLog(self._roster, self.journal, self.options)
        except BaseException:
            self.close()
            raise
        self._teacher = Teacher(self._book, self.options)
        self._auditor = Auditor(self._book, self._teacher, self.options.seed)
        target = self.options.target
        self._pursuit = None if target is None else Pursuit(self._book, self._teacher, self._auditor, target)
        self._in_plain_audit = False

    # Where the work stands

    @property
    def spent(self) -> int:
        """Answers that count against the budget."""
        return self._book.state.spent

    @property
    def classes(self) -> list[Label]:
        """In a stable order, without `irrelevant`."""
        return self._book.classes

    @property
    def counts(self) -> dict[Label, int]:
        """Answers in each class, `irrelevant` last."""
        return self._book.counts()

    @property
    def answers(self) -> list[tuple[Item, Answer]]:
        """The answers that stand, oldest first."""
        book = self._book
        return [(book.item(row), book.spell(keys)) for row, keys in book.state.training(True).answers]

    @property
    def settling(self) -> Settling:
        latest = [] if (moved := self._teacher.last_moved()) is None else [moved]
        return Settling([*self._book.state.moved.values(), *latest], len(self._roster.order))

    @property
    def auditing(self) -> tuple[int, int] | None:
        """While `ask` is giving an audit's rows: how many are done, and how many there are."""
        if not (waiting := set(self._audit_rows())):
            return None
        size = len({draw.row for draw in self._book.state.samples[-1].draws})
        return size - len(waiting), size

    @property
    def can_undo(self) -> bool:
        return bool(self._book.state.steps)

    def label_of(self, item: Item | int) -> Answer | None:
        """What a person or the file said about an item, if anything."""
        keys = self._book.keys_of(index_in(self.pool, item))
        return None if keys is None else self._book.spell(keys)

    # Asking and answering

    def ask(self) -> Item | None:
        """The next question; None when the budget, the pool or an audit is done, or the target is reached."""
        if not self._in_plain_audit and not self._goes_on():
            return None
        if waiting := self._audit_rows():
            return self._book.item(waiting[0])
        row = None if self._in_plain_audit else self._teacher.question(self.budget)
        self._in_plain_audit = False
        return None if row is None else self._book.item(row)

    def tell(self, item: Item | int, label: Any) -> None:
        """Answer an item. If it has a label already, this corrects that one, at no cost to the budget."""
        index, labels = self._index(item), self._checked(label)
        if self._book.keys_of(index) is not None:
            self._book.change(index, labels)
        elif audit := self._audit_of(index):
            self._book.answer(index, labels, audit=audit)
        elif self.spent < self.budget:
            self._book.answer(index, labels, moved=self._teacher.last_moved())
        else:
            raise UsageError(f"The budget of {self.budget:,} answers is spent. Go on with a larger one.")

    def skip(self, item: Item | int) -> None:
        """Leave an item to be labelled with the rest. It costs nothing, and is not asked again."""
        index = self._index(item)
        self._book.record_about(index, "skip", audit=self._audit_of(index))

    def undo(self) -> Item | None:
        """Take back the latest answer, skip or change, and return the item that it was about, if any."""
        if (step := self._book.undo()) is None:
            return None
        still_auditing = self._in_plain_audit and bool(self._auditor.waiting())
        self._in_plain_audit = still_auditing or step.event.get("audit") == "plain"
        return None if step.row is None else self._book.item(step.row)

    def run(self, oracle: Oracle) -> Result:
        """Let `oracle(item)` answer every question."""
        self._consult(oracle)
        return self.result()

    @contextmanager
    def thinking(self) -> Iterator[None]:
        """Use the time that a person takes to read for the slow work ahead. It changes no question."""
        done = Event()
        self._teacher.work_ahead(done)
        try:
            yield
        finally:
            done.set()

    # Changing one's mind

    def add_class(self, label: Label) -> None:
        self._book.introduce([as_label(label)])

    def rename(self, old: Label, new: Label) -> None:
        """Give a class a new name. If another class has that name, the two are merged."""
        self._book.require(old)
        if self.options.multilabel and class_key(new) == IRRELEVANT:
            raise UsageError("An irrelevant item has no other labels. Drop the class instead.")
        self._book.record("rename", old=as_label(old), new=as_label(new))

    def merge(self, label: Label, into: Label) -> None:
        if class_key(into) != IRRELEVANT:
            self._book.require(into)
        self.rename(label, self._book.state.classes.current[class_key(into)])

    def drop(self, label: Label) -> None:
        """Remove a class. Its answered items are asked again next, and their cost goes back to the budget."""
        self._book.require(label)
        self._book.record("drop", old=as_label(label))

    def search(self, query: str, n: int = 10, *, answered: bool = False) -> list[Item]:
        """Items that match by words or by meaning: among the unlabelled, or among the answered and given."""
        roster, book = self._roster, self._book
        rows = roster.order[np.isin(roster.order, book.labelled_rows()) == answered]
        found = self._search.find(query, rows, n)
        return [self.pool[next(iter(book.state.given_twins(row)), row)] for row in found]

    def nearest(self, item: Item | int, n: int = 5, *, including: Answer | None = None) -> list[Neighbour]:
        """The answered and given cases that are most like an item, one of them labelled `including`."""
        return self._teacher.neighbours().of(index_in(self.pool, item), n, including)

    # How right it is

    def start_audit(self, n: int = 50) -> None:
        """From now `ask` gives a uniform sample of the auto labels, and then None."""
        self._auditor.start(n)
        self._in_plain_audit = True

    def audit(self, oracle: Oracle, n: int = 50) -> Audit:
        """Measure the auto labels on a uniform sample. These answers are outside the budget."""
        self.start_audit(n)
        try:
            self._consult(oracle)
        finally:
            self._in_plain_audit = False
        if (found := self._auditor.findings()) is None or found.out_of_date:
            raise UsageError("Every row of the audit was skipped, so it shows nothing.")
        return found

    def review(self) -> list[Suspect]:
        """The answers and given labels not yet reviewed, first those that the other cases contradict most."""
        return suspects(self._book, self._teacher, self.options.multilabel)

    def keep(self, item: Item | int) -> None:
        """Confirm an item's label, so that `review` leaves it out."""
        if self._book.keys_of(index := self._index(item)) is None:
            raise UsageError(f"Row {self.pool.id_of(index)} has no answer or given label to keep.")
        self._book.record_about(index, "keep")

    # Labels

    def result(self) -> Result:
        """The whole pool labelled from the answers so far."""
        labelling = self._teacher.labelling()
        return Result(
            self.pool,
            labelling,
            fields=self._roster.compared_by,
            blank=_left_blank(self._roster.blank, labelling),
            settling=self.settling,
            neighbours=self._teacher.neighbours(),
            importance=self._teacher.frozen().importance,
            audit=self._auditor.findings(),
            verdict=self._pursuit.verdict() if self._pursuit else None,
        )

    def predictor(self) -> Predictor:
        """A function from a pool to its `Labelling`, which can be pickled and sent to other machines."""
        return self._teacher.predictor()

    def predict(self, pool: Any) -> Result:
        """Label other rows, of the same fields, from the answers given on this pool."""
        pool, fields = pool if isinstance(pool, Pool) else Pool(pool), self._roster.compared_by
        labelling = self._teacher.corrected()(pool)
        blank = _left_blank(blank_in(pool, fields), labelling)
        return Result(pool, labelling, fields, blank, Settling([], len(pool)), neighbours=None)

    def close(self) -> None:
        """Let go of the journal."""
        self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _index(self, item: Item | int) -> int:
        if self._roster.blank[index := index_in(self.pool, item)]:
            raise UsageError(f"Row {self.pool.id_of(index)} is blank, so it takes no label.")
        return index

    def _checked(self, answer: Any) -> list[Label]:
        labels = as_labels(answer, self.options.multilabel)
        relevant = [label for label in labels if class_key(label) != IRRELEVANT]
        if 0 < len(relevant) < len(labels):
            raise UsageError("An irrelevant item has no other labels.")
        for label in relevant if self.options.labels else ():
            self._book.require(label)
        return labels

    def _goes_on(self) -> bool:
        return self.spent < self.budget and (self._pursuit is None or self._pursuit.goes_on(self.budget))

    @cached_property
    def _search(self) -> Search:
        roster = self._roster
        return Search(self.pool, roster.order, roster.twins.fields, self.evidence, self.options)

    def _audit_rows(self) -> list[int]:
        if self._in_plain_audit:
            return self._auditor.waiting()
        return self._pursuit.waiting(self.budget) if self._pursuit else []

    def _audit_of(self, index: int) -> AuditKind | None:
        if self._roster.row_of(index) not in self._audit_rows():
            return None
        return "plain" if self._in_plain_audit else "target"

    def _consult(self, oracle: Oracle) -> None:
        while (item := self.ask()) is not None:
            if (label := oracle(item)) is None:
                self.skip(item)
            else:
                self.tell(item, label)


def _left_blank(is_blank: Any, labelling: Labelling) -> int:
    return sum(labelling.sources[row] is None for row in np.flatnonzero(is_blank).tolist())
