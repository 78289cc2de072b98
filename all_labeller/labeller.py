"""Ask, tell, undo, result: the only place that joins a pool, a learner and a journal."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from numbers import Integral
from threading import Event
from typing import Any, Self, TypeAlias

import numpy as np

from all_labeller import files
from all_labeller.answers.checks import checked_author, checked_labels, remarks_on_given, why_nothing_is_asked
from all_labeller.answers.events import AuditKind, Author, Dropped, Renamed
from all_labeller.answers.journal import Journal
from all_labeller.answers.log import AnswerLog, Contribution
from all_labeller.answers.overlap import wants_opinion
from all_labeller.answers.rows import PoolRows, index_in
from all_labeller.cache import Cache
from all_labeller.data.labelling import Extra
from all_labeller.data.labels import IRRELEVANT, Answer, Label, as_label, class_key, spelling_groups
from all_labeller.data.pool import Item, Pool
from all_labeller.dealer import Dealer, is_in_plain_audit
from all_labeller.errors import UsageError
from all_labeller.files.guide import read_guide
from all_labeller.learning import earlier_labels, methods
from all_labeller.learning.auto_labeller import AutoLabeller
from all_labeller.learning.neighbours import Neighbour
from all_labeller.learning.picker import Picker
from all_labeller.learning.predictor import Predictor
from all_labeller.learning.suggestions.sources import Suggestions
from all_labeller.options import Options, answers_allowed
from all_labeller.progress import note, quietly
from all_labeller.quality.accuracy_target import AccuracyTarget
from all_labeller.quality.agreement import Agreement, agreement
from all_labeller.quality.audit import Audit
from all_labeller.quality.auditor import Auditor
from all_labeller.quality.finds import Finds, ReadingOrder
from all_labeller.quality.recall_target import RecallTarget
from all_labeller.quality.review import Suspect, suspects
from all_labeller.quality.settling import Settling
from all_labeller.quality.stopping import StoppingRule, WholeBudget
from all_labeller.quality.target import Verdict
from all_labeller.quality.warnings import warnings_about
from all_labeller.result import Result, left_blank, predicted
from all_labeller.saved_model import save_model
from all_labeller.similarity.search import Search

# Answers an item with a label, a set of labels, or None to skip it.
Oracle: TypeAlias = Callable[[Item], Any]


class Labeller:
    """Asks about the rows whose answers help most, and labels the rest.

    The keywords after `cache` are those of `Options`. Without `journal`, no answer is stored.
    A project passes a `cache` that is for these very rows, so that a later run has their labels at once.
    """

    def __init__(
        self,
        pool: Any,
        budget: float | str | None = None,
        *,
        journal: str | os.PathLike[str] | Callable[[], Journal] | None = None,
        restart: bool = False,
        cache: Cache | None = None,
        **options: Any,
    ) -> None:
        pool = pool if isinstance(pool, Pool) else Pool(pool)
        self.options = Options(**options)
        self.budget = answers_allowed(budget, len(pool), self.options.recall)
        methods.check(self.options)
        self.guide = read_guide(self.options.guide)
        self._rows = PoolRows(pool, self.options, cache)
        self.pool, self.evidence = self._rows.pool, self._rows.evidence
        # Opened only now, so that a mistake in the options leaves the journal as it is.
        mode = files.permissions_for(pool)
        self.journal = journal() if callable(journal) else Journal(journal, restart=restart, mode=mode)
        try:
            self.log = AnswerLog(self._rows, self.journal, self.options)
            self._suggestions = Suggestions(self.log, self.options, self.guide)
        except BaseException:
            self.journal.close()
            raise
        self._picker = Picker(self.log, self.options, self._suggestions)
        self._auto = AutoLabeller(self.log, self.options, self._picker, self._suggestions, cache)
        self._auditor = Auditor(self.log, self._auto, self._suggestions, self.options.seed)
        self._rule: StoppingRule = WholeBudget()
        if self.options.target is not None:
            self._rule = AccuracyTarget(self.log, self._auto, self._auditor, self.options.target)
        elif self.options.recall is not None:
            self._rule = RecallTarget(self.log, self.options.recall, self.options.seed)
        self._dealer = Dealer(self.log, self.options, self._picker, self._auditor, self._rule)
        for remark in remarks_on_given(self.log, self.options):
            note(remark)

    # Where the work stands

    @property
    def spent(self) -> int:
        """Answers that count against the budget."""
        return self.log.state.spent

    @property
    def classes(self) -> list[Label]:
        """In a stable order, without `irrelevant`."""
        return self.log.classes

    @property
    def counts(self) -> dict[Label, int]:
        """Answers in each class, `irrelevant` last."""
        return self.log.counts()

    @property
    def answers(self) -> list[tuple[Item, Answer]]:
        """The answers that stand, oldest first."""
        return self.log.answers()

    @property
    def spellings(self) -> list[list[Label]]:
        """Groups of classes that look like spellings of one."""
        return spelling_groups(self.classes)

    @property
    def settling(self) -> Settling:
        return Settling.of(self.log)

    @property
    def verdict(self) -> Verdict | None:
        """On the target or the recall, if there is one."""
        return self._rule.verdict()

    @property
    def finds(self) -> Finds | None:
        """How the search stands, with `find`."""
        if self.options.find is None:
            return None
        verdict, order = self.verdict, ReadingOrder.of(self.log, self.log.sought)
        return Finds.of(order, self.log.sought_label, verdict.shown if verdict else None)

    @property
    def auditing(self) -> tuple[int, int] | None:
        """While `ask` is giving an audit's rows: how many are done, and how many there are."""
        waiting = self._dealer.audit_rows(self.budget)
        return self._auditor.progress(waiting) if waiting else None

    @property
    def can_undo(self) -> bool:
        return bool(self.steps_of(None))

    def steps_of(self, by: Author) -> int:
        """How many steps this person could undo."""
        return len(self.log.steps_of(checked_author(by)))

    def label_of(self, item: Item | int) -> Answer | None:
        """What people or the file said about an item, if anything."""
        keys = self.log.keys_of(index_in(self.pool, item))
        return None if keys is None else self.log.spell(keys)

    # Asking and answering

    def ask(self, by: Author = None) -> Item | None:
        """The next question; None when the budget, the pool or an audit is done, or the target is reached."""
        return next(iter(self.ask_many(1, by)), None)

    def ask_many(self, n: int, by: Author = None) -> list[Item]:
        """Up to n questions that differ from each other, and from those that other people hold."""
        if not isinstance(n, Integral) or n < 1:
            raise UsageError(f"ask_many needs a whole number of questions, at least one, not {n!r}.")
        by = self._author(by)
        if reason := why_nothing_is_asked(self.log, self.options):
            note(reason)
        return list(map(self.log.item, self._dealer.deal(by, n, self.budget)))

    def hold(self, items: Sequence[Item | int], by: Author = None) -> list[Item]:
        """Give someone these questions again, as far as they are still open and nobody else holds them."""
        rows = list(map(self._row, items))
        return list(map(self.log.item, self._dealer.deal_again(self._author(by), rows, self.budget)))

    def tell(self, item: Item | int, label: Any, by: Author = None) -> None:
        """Answer an item, or correct its label at no cost. Another person's answer gets a second opinion."""
        index, by = self._index(item), self._author(by)
        labels, row = checked_labels(label, self.log, self.options), self._rows.row_of(index)
        state = self.log.state
        is_second = wants_opinion(state, by, row) and (by is not None or self._dealer.holds(by, row))
        if self.log.keys_of(index) is not None and not is_second:
            self.log.change(index, labels, by)
        elif audit := self._dealer.audit_of(row, self.budget):
            forecast = None if audit is AuditKind.RECALL else self._auto.forecast(index)
            self.log.answer(index, labels, by, audit, forecast)
        elif row in state.opinions and not is_second:  # it was a tie
            self.log.change(index, labels, by)
        elif self.spent + self._dealer.reserved(by, row) < self.budget:
            self.log.answer(
                index, labels, by, None, None if is_second else self._picker.forecast(row, self.budget)
            )
        else:
            held = ", or held for open questions" * (self.spent < self.budget)
            raise UsageError(
                f"The budget of {self.budget:,} answers is spent{held}. Go on with a larger one."
            )
        self._dealer.step_taken(by, row)

    def skip(self, item: Item | int, by: Author = None) -> None:
        """Leave an item to be labelled with the rest. It costs nothing, and is not asked again."""
        index, by = self._index(item), self._author(by)
        self.log.skip(index, by, self._dealer.audit_of(row := self._rows.row_of(index), self.budget))
        self._dealer.step_taken(by, row)

    def undo(self, by: Author = None) -> Item | None:
        """Take back one's own latest step, and return the item that it was about, if any."""
        if not (steps := self.log.steps_of(by := checked_author(by))):
            return None
        if not is_in_plain_audit(step := steps[-1]) and by is not None and self._dealer.in_plain_audit:
            raise UsageError("An audit is under way, so earlier answers cannot be undone until it ends.")
        self.log.undo(step)
        self._dealer.step_undone(step)
        return None if step.row is None else self.log.item(step.row)

    def release(self, by: Author = None) -> None:
        """Give back the questions that someone holds, so that others may be asked them."""
        self._dealer.release(checked_author(by))

    def expected(self, items: Sequence[Item | int]) -> list[Answer | None]:
        """The labels that we expect for open questions. An audit, a probe and a second opinion get none."""
        rows = np.array(list(map(self._row, items)), np.intp)
        found = [None] * len(rows) if self.auditing else self._picker.expected(rows)
        return [
            self.log.spell(keys) if keys is not None and is_open else None
            for keys, is_open in zip(found, self.log.state.is_open[rows], strict=True)
        ]

    def run(self, oracle: Oracle) -> Result:
        """Let `oracle(item)` answer every question."""
        self._consult(oracle)
        return self.result()

    @contextmanager
    def thinking(self) -> Iterator[None]:
        """Use the time that a person takes to read for the slow work ahead. It changes no question."""
        done = Event()
        self._background.submit(quietly(self._picker.preparation()), done.is_set)
        try:
            yield
        finally:
            done.set()

    def stop_suggestions(self) -> None:
        """Send no more rows to the language model, and do not wait for it."""
        self._suggestions.stop()

    # A team

    def hurry(self) -> None:
        """Never keep a question waiting for the work of `thinking`, for which a team leaves too little time.

        The questions then depend on the machine's speed. The labels still follow from the answers alone.
        """
        if self.options.find is None:
            self._picker.learner().hurry()

    @property
    def people(self) -> dict[Author, Contribution]:
        return self.log.people

    @property
    def held(self) -> int:
        """Questions that have been asked, and not yet answered or given back."""
        return len(self._dealer.held)

    @property
    def agreement(self) -> Agreement | None:
        """None until two people have answered one row."""
        return agreement(self.log.state.opinions.values())

    def set_aside(self, name: str) -> None:
        """Use none of this person's answers. They stay in the journal, and their cost is given back."""
        self.log.set_aside(self._name(name), restored=False)
        self.release(name)

    def restore(self, name: str) -> None:
        self.log.set_aside(self._name(name), restored=True)

    # Changing one's mind

    def add_class(self, label: Label) -> None:
        self.log.introduce([as_label(label)])

    def rename(self, old: Label, new: Label) -> None:
        """Give a class a new name. If another class has that name, the two are merged."""
        self.log.require(old)
        self.log.check_names([new])
        if self.options.multilabel and class_key(new) == IRRELEVANT:
            raise UsageError("An irrelevant item has no other labels. Drop the class instead.")
        self._edit_classes(Renamed([(as_label(old), as_label(new))]))

    def merge(self, label: Label, into: Label) -> None:
        if class_key(into) != IRRELEVANT:
            self.log.require(into)
        self.rename(label, self.log.spelling_of(into))

    def merge_spellings(self) -> None:
        """Merge each group of `spellings` into the one that most rows have, as one step."""
        groups = [sorted(group, key=lambda label: -self.log.rows_with(label)) for group in self.spellings]
        if groups:
            self._edit_classes(Renamed([(label, group[0]) for group in groups for label in group[1:]]))

    def drop(self, label: Label) -> None:
        """Remove a class. Its answered items are asked again next, and their cost goes back to the budget."""
        self.log.require(label)
        self._edit_classes(Dropped(as_label(label)))

    def search(self, query: str, n: int = 10, *, answered: bool = False) -> list[Item]:
        """Items that match by words or by meaning: among the unlabelled, or among the answered and given."""
        order = self._rows.order
        found = self._search.find(query, order[np.isin(order, self.log.labelled_rows()) == answered], n)
        return [self.log.labelled_item(row) for row in found]

    def nearest(self, item: Item | int, n: int = 5, *, including: Answer | None = None) -> list[Neighbour]:
        """The answered and given cases that are most like an item, one of them labelled `including`."""
        return self._auto.neighbours().of(index_in(self.pool, item), n, including)

    # How right it is

    def start_audit(self, n: int = 50) -> None:
        """From now `ask` gives a uniform sample of the auto labels, and then None."""
        earlier_labels.adopt(self.log, self.options)
        self._auditor.start(n)
        self._dealer.turn_to(plain_audit=True)

    def stop_audit(self) -> None:
        """Go back to ordinary questions. An unfinished audit can be taken up again."""
        self._dealer.turn_to(plain_audit=False)

    def audit(self, oracle: Oracle, n: int = 50) -> Audit:
        """Measure the auto labels on a uniform sample. These answers are outside the budget."""
        self.start_audit(n)
        try:
            self._consult(oracle)
        finally:
            self.stop_audit()
        if (found := self._auditor.findings()) is None or found.out_of_date:
            raise UsageError("Every row of the audit was skipped, so it shows nothing.")
        return found

    def review(self) -> list[Suspect]:
        """The answers and given labels not yet reviewed, first those that the other cases contradict most."""
        return suspects(self.log, self._picker.learner, self.options.multilabel)

    def keep(self, item: Item | int, by: Author = None) -> None:
        """Confirm an item's label, so that `review` leaves it out."""
        if self.log.keys_of(index := self._index(item)) is None:
            why = "answers that are tied" if self.log.authors(index) else "no answer or given label to keep"
            raise UsageError(f"Row {self.pool.id_of(index)} has {why}. Give it a label.")
        self.log.keep(index, self._author(by))

    # Labels

    def result(self) -> Result:
        """The whole pool labelled from the answers so far."""
        labelling, verdict = self._auto.labelling(), self.verdict
        if ranks := self._picker.ranks():
            labelling = replace(labelling, extras={**labelling.extras, Extra.RANK: ranks})
        return Result(
            self.pool,
            labelling,
            fields=self._rows.compared_by,
            blank=left_blank(self._rows.blank, labelling),
            settling=self.settling,
            neighbours=self._auto.neighbours(),
            chances_of=self._auto.chances_later(labelling),
            importance=self._auto.frozen().importance,
            audit=self._auditor.findings(),
            verdict=verdict,
            finds=self.finds,
            warnings=warnings_about(self.log, self.options, self._auto, self._auditor, verdict),
            agreement=self.agreement,
        )

    def predictor(self) -> Predictor:
        """A function from a pool to its `Labelling`, which can be pickled and sent to other machines."""
        return self._auto.predictor().portable()

    def predict(self, pool: Any) -> Result:
        """Label other rows, of the same fields, from the answers given on this pool."""
        return predicted(self._auto.predictor(), pool)

    def save_model(self, path: str | os.PathLike[str]) -> None:
        """Write the trained labeller as one file, for `load_model` and `all-label apply`."""
        save_model(self._auto.predictor(), path, mode=files.permissions_for(self.pool))

    def close(self) -> None:
        """Let go of the journal, and stop the work in the background."""
        self.journal.close()
        self._picker.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _background(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(1)

    @cached_property
    def _search(self) -> Search:
        return Search(self.pool, self._rows.order, self._rows.twins.fields, self.evidence, self.options)

    def _author(self, by: Author) -> Author:
        if (by := checked_author(by)) in self.log.aside:
            raise UsageError(f"The answers of {by} are set aside.")
        return by

    def _name(self, name: str) -> str:
        if (by := checked_author(name)) is None or by not in self.people:
            raise UsageError(f"There are no answers by {name!r}.")
        return by

    def _edit_classes(self, event: Renamed | Dropped) -> None:
        self.log.record(event)
        self.release()

    def _index(self, item: Item | int) -> int:
        if self._rows.blank[index := index_in(self.pool, item)]:
            raise UsageError(f"Row {self.pool.id_of(index)} is blank, so it takes no label.")
        return index

    def _row(self, item: Item | int) -> int:
        return self._rows.row_of(index_in(self.pool, item))

    def _consult(self, oracle: Oracle) -> None:
        skips, has_answered, patience = 0, False, min(max(len(self.pool) // 5, 20), 100)
        while (item := self.ask()) is not None:
            if (label := oracle(item)) is not None:
                self.tell(item, label)
                has_answered = True
            elif has_answered or self._dealer.in_plain_audit or skips + 1 < patience:
                self.skip(item)
                skips += 1
            else:
                for _ in range(skips):
                    self.undo()
                raise UsageError(
                    f"The oracle gave None for {skips + 1} items, and never a label. Does it return one?"
                )
