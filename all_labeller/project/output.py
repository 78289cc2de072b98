"""The labelled file: this project's labels, and those of the other projects that share the file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from all_labeller import files
from all_labeller.data.keys import row_keys
from all_labeller.data.kinds import content_fields
from all_labeller.data.labelling import Labelling, label_fields
from all_labeller.data.labels import as_labels, class_key, is_blank
from all_labeller.data.pool import Pool
from all_labeller.data.values import as_number
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.progress import note
from all_labeller.project.makers import Makers
from all_labeller.project.project import Project
from all_labeller.result import Result


class Output:
    """Making one finds out that it can be written.

    Unless it is `alone`, the default output holds every label field, as does one with `every_field`.
    `consent` is asked before replacing a file that is not ours, or that holds answers the new one lacks.
    """

    def __init__(
        self,
        project: Project,
        pool: Pool,
        out: Path | None,
        consent: Callable[[str], bool],
        *,
        format: str | None = None,
        every_field: bool = False,
        alone: bool = False,
    ) -> None:
        self._project, self._format, self._out = project, format, out
        default = files.default_output(project.inputs, project.options.get("pictures"))
        self.path = out or default
        files.check_output(pool, self.path, label_field=project.field, format=format)
        if self.path.expanduser().resolve() == project.journal_path.expanduser().resolve():
            raise UsageError(f"{self.path} is the journal. Name another file with --out.")
        self._every_field, self._alone = every_field or self.path.resolve() == default.resolve(), alone
        self._makers = Makers()
        for one in (project, *self._others()):
            self._makers.know(one.field, one.journal)
        self._file = self._makers.guard(self.path, consent)

    def command(self, name: str = "", *more: str) -> str:
        """What to type for a command on the same project and the same output."""
        return self._project.command(name, *(["--out", str(self._out)] if self._out else []), *more)

    def check(self, pool: Pool, labeller: Labeller | None = None) -> None:
        """Before the first question: settle whether the file may be replaced, and what else goes into it."""
        for other in self._sharing():
            if other.untrusted:
                self._carried(other, pool)
        if labeller is None:
            self._file.check()
        else:
            self._makers.know(self._project.field, labeller.journal, labeller)
            self._file.check(lambda path: files.save(pool, self._labellings(labeller.result()), path))

    def save(self, labeller: Labeller) -> Result:
        """Write the labels as they stand, onto the input as it is by now."""
        if labeller.journal.is_stored and (changed := files.changed_since_read(labeller.pool)):
            note(f"{changed[0].name} was changed during this run. The output includes those changes.")
            labeller.journal.flush()
            labeller = self._project.reopened().read()
        self._makers.know(self._project.field, labeller.journal, labeller)
        result = labeller.result()
        labellings = self._labellings(result)
        # Answers from a file leave no journal, and no trace.
        receipt = self._makers.receipt([one.field for one in labellings]) if labeller.journal.path else None
        self._file.save(partial(files.save, result.pool, labellings, format=self._format), receipt)
        return result

    def _labellings(self, result: Result) -> list[Labelling]:
        """In one order whichever project writes them, so that the same labels give the same bytes."""
        labellings = [result.labelling]
        for other in self._sharing():
            labeller = None if other.untrusted else other.read(result.pool)
            labellings.append(labeller.result().labelling if labeller else self._carried(other, result.pool))
            self._makers.know(other.field, other.journal, labeller)
        if labellings[1:] and not any(result.sources):  # a field that was begun by mistake adds no columns
            del labellings[0]
        return sorted(labellings, key=lambda labelling: labelling.field)

    def _others(self) -> list[Project]:
        project = self._project
        others = [] if self._alone else project.others()
        return [
            one
            for one in others
            if class_key(one.field) != class_key(project.field) and one.reading == project.reading
        ]

    def _sharing(self) -> list[Project]:
        others = self._others()
        held = (others and self._file.receipt()) or {}
        return [one for one in others if one.field in held or (self._every_field and _can_label(one))]

    def _carried(self, other: Project, pool: Pool) -> Labelling:
        """Labels that only the user's own code or model could make are taken from the present output."""
        earlier, names = files.load(self.path), label_fields(other.field)
        content = content_fields(pool, other.field)
        place = {key: row for row, key in enumerate(row_keys(earlier, content).tolist())}
        rows = np.array([place.get(key, -1) for key in row_keys(pool, content).tolist()])
        if (rows < 0).any() or not all(map(earlier.field, (names.label, names.source, names.confidence))):
            raise UsageError(
                f"{self.path} also holds the field {other.field}, and the rows have changed since. "
                f"Name another file with --out, or first run: {other.command('export')}"
            )
        multilabel = other.options["multilabel"]
        items = [None if is_blank(item[names.source]) else item for item in earlier.take(rows)]
        return Labelling(
            other.field,
            [None if item is None else _answer_in(item[names.label], multilabel) for item in items],
            [None if item is None else item[names.source] for item in items],
            [None if item is None else as_number(item[names.confidence]) for item in items],
            multilabel,
        )


def _can_label(other: Project) -> bool:
    if other.untrusted:
        note(f"To add the field {other.field} to the output, run: {other.command('export')}")
    return not other.untrusted and other.has_answers


def _answer_in(cell: Any, multilabel: bool) -> Any:
    return frozenset(() if is_blank(cell) else as_labels(cell, True)) if multilabel else cell
