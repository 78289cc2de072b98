"""One question about one file: its rows, its journal, and the options that it was last run with."""

import os
import secrets
import shlex
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

from all_labeller import files
from all_labeller.answers.journal import Journal
from all_labeller.answers.log import AnswerLog
from all_labeller.answers.rows import PoolRows
from all_labeller.data.given import given_labels
from all_labeller.data.kinds import content_fields
from all_labeller.data.pool import Pool
from all_labeller.errors import JournalError, LabellingError, UsageError
from all_labeller.files.guide import names_a_file
from all_labeller.labeller import Labeller
from all_labeller.options import FLAGS, READING_FLAGS, Options
from all_labeller.progress import note, quietly
from all_labeller.project import journals
from all_labeller.project.caching import cache_for


@dataclass(frozen=True)
class Project:
    inputs: list[Path]
    journal_path: Path
    # Read-only, and as it stood when it was looked at. It is another file's if this project goes on from it.
    journal: Journal
    options: dict[str, Any]  # the remembered ones, and over them the typed ones
    typed: dict[str, Any]

    @classmethod
    def at(
        cls, inputs: list[Path], typed: dict[str, Any], journal: Path | None = None, *, recall: bool = True
    ) -> Self:
        """The project that the options name. Without `recall`, no option of an earlier run counts."""
        field = typed.get("label_field", Options.label_field)
        path = journal or journals.companion(inputs, field)
        own = cls._from(inputs, typed, path, Journal(path, read_only=True), recall)
        return own if journal else own._among_relatives(recall)

    @classmethod
    def afresh(cls, inputs: list[Path], typed: dict[str, Any], journal: Path | None = None) -> Self:
        """The same, as if no journal existed."""
        path = journal or journals.companion(inputs, typed.get("label_field", Options.label_field))
        return cls(inputs, path, Journal(), typed, typed)

    @classmethod
    def begun(cls, inputs: list[Path], typed: dict[str, Any], journal: Path | None) -> list[Self]:
        """The project that the options name or, if they name none, all that have been begun on the file."""
        if journal and not journal.expanduser().exists():
            raise JournalError(f"There is no journal {journal}.")
        found = [] if journal or "label_field" in typed else cls._all_on(inputs, typed)
        found = [one for one in found if one.has_answers] or found  # a run that was left at once is no job
        return [one._among_relatives() for one in found] or [cls.at(inputs, typed, journal)]

    @classmethod
    def meant(cls, inputs: list[Path], typed: dict[str, Any], journal: Path | None) -> Self:
        """The one project that a command is about."""
        first, *others = cls.begun(inputs, typed, journal)
        if others and first.journal_path != journals.companion(inputs, Options.label_field):
            names = ", ".join(project.field for project in (first, *others))
            raise UsageError(f"There are answers for several fields: {names}. Name one with --label-field.")
        return first

    @property
    def field(self) -> str:
        return str(self.options.get("label_field", Options.label_field))

    @property
    def name(self) -> str:
        first = self.inputs[0].name or self.inputs[0].resolve().name
        return first + (f" and {len(self.inputs) - 1} more" if self.inputs[1:] else "")

    @property
    def has_answers(self) -> bool:
        return bool(journals.answer_count(self.journal))

    @property
    def reading(self) -> dict[str, Any]:
        """The options as `load` takes them."""
        reading = {name: value for name, value in self.options.items() if name in READING_FLAGS}
        return reading | ({"folder_labels": self.field} if reading.get("folder_labels") else {})

    def keywords(self, pool: Pool) -> dict[str, Any]:
        """The options as `Labeller` takes them. A remembered one may name a field that has since gone."""
        keywords = {name: value for name, value in self.options.items() if name not in READING_FLAGS}
        for name in {"id_field", "fields", "ignore", "suggestions"} & keywords.keys() - self.typed.keys():
            value, flag = keywords[name], name.removesuffix("_field")
            is_list = isinstance(value, list)
            entries = (
                value if is_list else [value] if name == "id_field" or pool.field(value) else value.split(",")
            )
            if gone := [entry for entry in entries if not _names_field(entry, pool)]:
                heirs = self._renamed_to(pool, len(gone)) if name == "ignore" else []
                advice = f"{', '.join(heirs)} is ignored in its place." if heirs else ""
                note(
                    f"An earlier run named {', '.join(gone)} in --{flag}, and there is no such field now. "
                    + (advice or f"If it was renamed, type --{flag} again.")
                )
                kept = [entry for entry in entries if entry not in gone] + heirs
                keywords[name] = (kept if is_list else ",".join(kept)) or None
        return keywords

    @property
    def untrusted(self) -> list[str]:
        """Options that only the journal names, and that would run code, fetch a model or read a file."""
        risky = {
            "similarity": "similarity" in self.options,
            "strategy": not self.options.get("strategy", "own").isidentifier(),
            "model": self.options.get("model", "none") not in ("none", "small"),
            "guide": not self._is_beside(self.options.get("guide", "")),
        }
        return [name for name, is_risky in risky.items() if is_risky and name not in self.typed]

    def check_trust(self) -> None:
        if self.untrusted:
            again = " ".join(f"--{name} {_quoted(self.options[name])}" for name in self.untrusted)
            raise UsageError(
                f"These answers were given with {again}. Add that to the command if you trust it: "
                "a journal alone never runs code, fetches a model or reads a file from another folder."
            )

    def others(self) -> list[Self]:
        """The projects of the file's other label fields. What was typed here vouches for the same there."""
        return [
            replace(
                other,
                typed={name: value for name, value in self.typed.items() if other.options.get(name) == value},
            )
            for other in self._all_on(self.inputs, {}, but=self.journal_path)
        ]

    def load(self) -> Pool:
        pool = files.load(self.inputs, **self.reading)
        id_field = self.keywords(pool).get("id_field")
        return pool if id_field is None else pool.identified_by(id_field)

    def load_begun(self) -> Pool:
        """The same, for a command that needs something to have been labelled."""
        self.check_trust()
        pool = self.load()
        given = given_labels(pool, self.field, bool(self.options.get("multilabel")))
        is_suggested = "suggestions" in self.options or "chat_model" in self.options
        if not (self.has_answers or given.labels or given.auto or is_suggested):
            raise UsageError(
                f"{self.name} has no answers and no given labels yet. Begin with: {self.command()}"
            )
        return pool

    def answers(self) -> AnswerLog:
        """The answers alone. Nothing is learned from them, so no option needs to be trusted."""
        keywords = self.keywords(pool := self.load())
        options = Options(**{name: value for name, value in keywords.items() if name != "budget"})
        return AnswerLog(PoolRows(pool, options), self.journal.copy(), options)

    def read(self, pool: Pool | None = None) -> Labeller:
        """A labeller that stores no answer, so it works while another run is open."""
        self.check_trust()
        keywords = self.keywords(pool := self.load() if pool is None else pool)
        cache = cache_for(pool, self.inputs, self.reading) if self.journal.path else None
        return Labeller(pool, journal=self.journal.copy, cache=cache, **keywords)

    def open(self, pool: Pool, restart: bool = False) -> Labeller:
        """A labeller that holds the journal until it is closed."""
        self.check_trust()
        keywords, mode = self.keywords(pool), files.permissions_for(pool)
        journal = partial(Journal, self.journal_path, restart=restart, mode=mode, copy_of=self.journal)
        return Labeller(pool, journal=journal, cache=cache_for(pool, self.inputs, self.reading), **keywords)

    def remember(self, labeller: Labeller) -> None:
        """Call this once the options have been seen to work."""
        journal = labeller.journal
        if journal.recall("id") is None:  # an output is traced to its answers by this
            journal.remember("id", secrets.token_hex(8))
        journal.remember("options", _to_remember(self.options))
        if self.inputs[1:] or journal.recall("inputs"):
            journal.remember("inputs", journals.input_names(self.inputs, self.journal_path))

    def with_options(self, **options: Any) -> Self:
        return replace(self, options=self.options | options, typed=self.typed | options)

    def reopened(self) -> Self:
        """With the journal as it stands by now."""
        return replace(self, journal=Journal(self.journal_path, read_only=True))

    def companion(self, suffix: str) -> Path:
        return journals.companion(self.inputs, self.field, suffix)

    def command(self, name: str = "", *more: str) -> str:
        """What to type for a command on this same project."""
        words = [*map(str, self.inputs)]
        if self.journal_path != journals.companion(self.inputs, self.field):
            words += ["--journal", str(self.journal_path)]
        elif self.field != Options.label_field:
            words += ["--label-field", self.field]
        for option in replace(self, typed={}).untrusted:
            words += [f"--{option}", self.options[option]]
        return " ".join(filter(None, ["all-label", name, *map(_quoted, [*words, *more])]))

    @classmethod
    def _from(
        cls, inputs: list[Path], typed: dict[str, Any], path: Path, journal: Journal, recall: bool = True
    ) -> Self:
        options = _remembered(journal) if recall else {}
        if "find" in typed:  # they were set for another job
            outdated = {"target", "strategy"} | ({"budget"} if "recall" in typed.keys() - options else set())
            options = {name: value for name, value in options.items() if name not in outdated}
        if journal.header:
            options |= {"label_field": journal.header.label_field, "multilabel": journal.header.multilabel}
        return cls(inputs, path, journal, options | typed, typed)

    @classmethod
    def _all_on(cls, inputs: list[Path], typed: dict[str, Any], but: Path | None = None) -> list[Self]:
        paths = (path for path in journals.journals_beside(inputs) if path != but)
        found = (cls._from(inputs, typed, path, Journal(path, read_only=True)) for path in paths)
        return [
            one
            for one in found
            if one.journal.header and one.journal_path == journals.companion(inputs, one.field)
        ]

    def _renamed_to(self, pool: Pool, count: int) -> list[str]:
        """The new fields, if just so many have come and gone. An ignored one may give the answer away."""
        known = list(map(pool.field, self.journal.header.content)) if self.journal.header else []
        new = [name for name in content_fields(pool, self.field) if name not in known]
        return new if len(new) == known.count(None) == count else []

    def _is_beside(self, guide: str) -> bool:
        path, folder = Path(guide).expanduser(), self.journal_path.expanduser().resolve().parent
        return not names_a_file(guide) or (path.resolve().parent == folder and not path.name.startswith("."))

    def _among_relatives(self, recall: bool = True) -> Self:
        """A new project goes on from another journal about its rows. Any other such journal is named."""
        heir = None
        for relative in journals.relatives(self.inputs, self.field, but=self.journal_path):
            if not journals.has_other_answers(relative.journal, self.journal):
                continue
            if heir is None and not self.journal.header and (relative.is_part or relative.is_orphan):
                heir = quietly(self._going_on_from)(relative.journal, recall)
            if heir and heir.journal is relative.journal:
                note(f"Going on from the answers in {relative.journal.path}.")
            elif not relative.is_orphan:
                note(f"{relative.journal.path} holds other answers about these rows; see --journal.")
        return heir or self

    def _going_on_from(self, journal: Journal, recall: bool) -> Self | None:
        """This project with another's journal, if most of the rows answered there are found here."""
        with suppress(LabellingError):
            heir = self._from(self.inputs, self.typed, self.journal_path, journal, recall)
            state = heir.answers().state
            return heir if len(state.opinions) > len(state.lost) else None
        return None


def _remembered(journal: Journal) -> dict[str, Any]:
    options = journal.recall("options") or {}
    if not isinstance(options, dict) or not all(
        name in FLAGS and isinstance(value, FLAGS[name].kind) for name, value in options.items()
    ):
        raise JournalError(f"The options in {journal.path} are damaged. Go on with --reset-options.")
    return _to_remember(options)


def _to_remember(options: dict[str, Any]) -> dict[str, Any]:
    """Rows are sent only to a URL that was typed in this run."""
    return {name: value for name, value in options.items() if name != "chat_url"}


def _names_field(entry: str, pool: Pool) -> bool:
    """An entry may name a part of a nested field, and may end in a kind."""
    ends = (end for end, mark in enumerate(f"{entry}.") if mark in ".:")
    return any(pool.field(entry[:end].strip()) for end in ends)


def _quoted(word: str) -> str:
    return shlex.quote(word) if os.name == "posix" else f'"{word}"' if " " in word else word
