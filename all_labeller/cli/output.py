"""The labelled file: this question's labels, and those of the other questions that share the file."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from all_labeller import files
from all_labeller.answers.journal import Journal
from all_labeller.cli.guard import Guard
from all_labeller.cli.work import Work
from all_labeller.data.keys import row_keys
from all_labeller.data.kinds import content_fields
from all_labeller.data.labelling import Labelling, label_fields
from all_labeller.data.labels import as_labels, class_key, is_blank
from all_labeller.data.pool import Pool
from all_labeller.data.values import as_number
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.progress import note
from all_labeller.result import Result


class Output:
    """Making one finds out that it can be written.

    Unless it is `alone`, the default output holds all the file's questions, as does one with `every_field`.
    """

    def __init__(
        self,
        work: Work,
        pool: Pool,
        out: Path | None,
        force: bool,
        *,
        format: str | None = None,
        every_field: bool = False,
        alone: bool = False,
        ask: bool = True,
    ) -> None:
        self._work, self._pool, self._format, self._alone = work, pool, format, alone
        self._out, default = out, files.default_output(work.source)
        self.path = out or default
        files.check_output(pool, self.path, label_field=work.field, format=format)
        if self.path.expanduser().resolve() == work.path.expanduser().resolve():
            raise UsageError(f"{self.path} is the journal. Name another file with --out.")
        self._every_field = every_field or self.path.resolve() == default.resolve()
        self._guard = Guard(self.path, {work.field: work.journal}, force, ask)

    def command(self, name: str = "", *more: str) -> str:
        """What to type for a command on the same work and the same output."""
        return self._work.command(name, *(["--out", str(self._out)] if self._out else []), *more)

    def check(self, labeller: Labeller | None = None) -> None:
        """Before the first question: settle whether the file may be replaced, and what else goes into it."""
        for other in self._sharing():
            if other.untrusted:
                self._carried(other)
        if labeller is None:
            self._guard.check()
        else:
            self._guard.check(lambda path: files.save(self._pool, self._labellings(labeller.result()), path))

    def save(self, result: Result, journal: Journal | None = None) -> None:
        """`journal` is the one that is open for writing, if any."""
        if journal:
            self._guard.journals[self._work.field] = journal
        labellings = self._labellings(result)
        write = partial(files.save, self._pool, labellings, format=self._format)
        # Answers from a file leave no journal, and no trace.
        traced = [labelling.field for labelling in labellings] if journal or self._work.journal.path else []
        self._guard.save(write, traced, journal)

    def _labellings(self, result: Result) -> list[Labelling]:
        """In one order whichever question writes them, so that the same labels give the same bytes."""
        shared = [
            self._carried(other) if other.untrusted else other.read(self._pool).result().labelling
            for other in self._sharing()
        ]
        return sorted([result.labelling, *shared], key=lambda labelling: labelling.field)

    def _others(self) -> list[Work]:
        """What was typed for this question vouches for another's code or model, if it is the same one."""
        work = self._work
        return [
            replace(
                other,
                typed={name: value for name, value in work.typed.items() if other.options.get(name) == value},
            )
            for other in Work.all_on(work.source, {}, but=work.path)
            if class_key(other.field) != class_key(work.field)
            and all(other.options.get(name) == work.options.get(name) for name in ("sheet", "record"))
        ]

    def _sharing(self) -> list[Work]:
        others = [] if self._alone else self._others()
        self._guard.journals |= {other.field: other.journal for other in others}
        held = (others and self._guard.makers()) or {}
        return [
            other for other in others if other.field in held or (self._every_field and self._can_label(other))
        ]

    @staticmethod
    def _can_label(other: Work) -> bool:
        if other.untrusted:
            note(f"To add the field {other.field} to the output, run: {other.command('export')}")
        return not other.untrusted and other.has_answers

    def _carried(self, other: Work) -> Labelling:
        """Labels that only the user's own code or model could make are taken from the present output."""
        earlier = files.load(self.path)
        content = content_fields(self._pool, other.field)
        place = {key: row for row, key in enumerate(row_keys(earlier, content).tolist())}
        rows = np.array([place.get(key, -1) for key in row_keys(self._pool, content).tolist()])
        if (rows < 0).any() or not all(map(earlier.field, label_fields(other.field)[:3])):
            raise UsageError(
                f"{self.path} also holds the field {other.field}, and the rows have changed since. "
                f"Name another file with --out, or first run: {other.command('export')}"
            )
        multilabel, (label, source, confidence, _) = other.options["multilabel"], label_fields(other.field)
        items = [None if is_blank(item[source]) else item for item in earlier.take(rows)]
        return Labelling(
            other.field,
            [None if item is None else _answer_in(item[label], multilabel) for item in items],
            [None if item is None else item[source] for item in items],
            [None if item is None else as_number(item[confidence]) for item in items],
            multilabel,
        )


def _answer_in(cell: Any, multilabel: bool) -> Any:
    return frozenset(() if is_blank(cell) else as_labels(cell, True)) if multilabel else cell
