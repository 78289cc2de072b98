"""One question about one file: its journal, and the options that it was last run with."""

import glob
import os
import secrets
import shlex
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args, get_type_hints
from urllib.parse import quote

from all_labeller import files
from all_labeller.answers.journal import Journal
from all_labeller.cli.options import Settings
from all_labeller.data.given import given_labels
from all_labeller.data.labels import class_key
from all_labeller.data.pool import Pool
from all_labeller.errors import JournalError, UsageError
from all_labeller.labeller import Labeller
from all_labeller.options import Options

_JOURNAL = ".journal.jsonl"


@dataclass(frozen=True)
class Work:
    source: list[Path]
    journal: Journal  # as it stood when it was looked at; read-only
    path: Path  # the journal's
    options: dict[str, Any]  # the remembered ones, and over them the typed ones
    typed: dict[str, Any]

    @classmethod
    def on(
        cls,
        source: list[Path],
        typed: dict[str, Any],
        path: Path | None = None,
        *,
        fresh: bool = False,
        recall: bool = True,
    ) -> "Work":
        """With `fresh`, the journal is not looked at."""
        path = path or _beside(source, typed.get("label_field", Options.label_field))
        journal = Journal(None if fresh else path, read_only=True)
        options = _remembered(journal) if recall else {}
        options |= {
            name: journal.header[name] for name in ("label_field", "multilabel") if name in journal.header
        }
        return cls(source, journal, path, options | typed, typed)

    @classmethod
    def begun(cls, source: list[Path], typed: dict[str, Any], path: Path | None) -> list["Work"]:
        """The question that the options name or, if they name none, all that have been begun on the file."""
        if path and not path.expanduser().exists():
            raise JournalError(f"There is no journal {path}.")
        named = path or "label_field" in typed
        return (not named and cls.all_on(source, typed)) or [cls.on(source, typed, path)]

    @classmethod
    def meant(cls, source: list[Path], typed: dict[str, Any], path: Path | None) -> "Work":
        """The one question that a command is about."""
        first, *others = cls.begun(source, typed, path)
        if others and first.path != _beside(source, Options.label_field):
            names = ", ".join(work.field for work in (first, *others))
            raise UsageError(f"There are answers for several fields: {names}. Name one with --label-field.")
        return first

    @classmethod
    def all_on(cls, source: list[Path], typed: dict[str, Any], but: Path | None = None) -> list["Work"]:
        """The questions whose journals stand beside the file."""
        stem = files.beside(source, "")
        paths = [
            *stem.parent.glob(f"{glob.escape(stem.name)}{_JOURNAL}"),
            *sorted(stem.parent.glob(f"{glob.escape(stem.name)}.*{_JOURNAL}")),
        ]
        found = (cls.on(source, typed, path) for path in paths if path != but)
        return [work for work in found if work.journal.header and work.path == _beside(source, work.field)]

    @property
    def field(self) -> str:
        return str(self.options.get("label_field", Options.label_field))

    @property
    def name(self) -> str:
        first = self.source[0].name or self.source[0].resolve().name
        return first + (f" and {len(self.source) - 1} more" if self.source[1:] else "")

    @property
    def has_answers(self) -> bool:
        return any(event["event"] in ("answer", "change") for event in self.journal.events)

    @property
    def untrusted(self) -> list[str]:
        """Options that only the journal names, and that would run code or fetch a model."""
        risky = {
            "similarity": "similarity" in self.options,
            "strategy": not self.options.get("strategy", "own").isidentifier(),
            "model": self.options.get("model", "none") != "none",
        }
        return [name for name, is_risky in risky.items() if is_risky and name not in self.typed]

    def check_trust(self) -> None:
        if self.untrusted:
            again = " ".join(f"--{name} {_quoted(self.options[name])}" for name in self.untrusted)
            raise UsageError(
                f"These answers were given with {again}. Add that to the command if you trust it: "
                "a journal alone never runs code or fetches a model."
            )

    def load(self) -> Pool:
        return files.load(self.source, sheet=self.options.get("sheet"), record=self.options.get("record"))

    def load_begun(self) -> Pool:
        """The same, for a command that needs something to have been labelled."""
        self.check_trust()
        pool = self.load()
        if (
            not self.has_answers
            and not given_labels(pool, self.field, bool(self.options.get("multilabel"))).labels
        ):
            raise UsageError(
                f"{self.name} has no answers and no given labels yet. Begin with: {self.command()}"
            )
        return pool

    def companion(self, suffix: str) -> Path:
        return _beside(self.source, self.field, suffix)

    def keywords(self) -> dict[str, Any]:
        """The options as `Labeller` takes them."""
        self.check_trust()
        return {name: value for name, value in self.options.items() if name not in ("sheet", "record")}

    def read(self, pool: Pool | None = None) -> Labeller:
        """A labeller that stores nothing, so it works while another run is open."""
        keywords = self.keywords()
        return Labeller(self.load() if pool is None else pool, journal=self.journal, **keywords)

    def open(self, pool: Pool, restart: bool = False) -> Labeller:
        """A labeller that holds the journal until it is closed."""
        labeller = Labeller(pool, journal=self.path, restart=restart, **self.keywords())
        if labeller.journal.recall("id") is None:  # an output is traced to its answers by this
            labeller.journal.remember("id", secrets.token_hex(8))
        return labeller

    def remember(self, labeller: Labeller) -> None:
        """Call this once the options have been seen to work."""
        labeller.journal.remember("options", self.options)

    def overruled(self, **options: Any) -> "Work":
        return replace(self, options=self.options | options, typed=self.typed | options)

    def command(self, name: str = "", *more: str) -> str:
        """What to type for a command on this same work."""
        words = [*map(str, self.source)]
        if self.path != _beside(self.source, self.field):
            words += ["--journal", str(self.path)]
        elif self.field != Options.label_field:
            words += ["--label-field", self.field]
        for option in replace(self, typed={}).untrusted:
            words += [f"--{option}", self.options[option]]
        return " ".join(filter(None, ["all-label", name, *map(_quoted, [*words, *more])]))


def _beside(source: list[Path], field: str, suffix: str = _JOURNAL) -> Path:
    """Each label field has its own companions."""
    key = class_key(field)
    name = "".join(letter if letter.isalnum() else quote(letter, "", errors="replace") for letter in key)
    return files.beside(source, suffix if key == Options.label_field else f".{name}{suffix}")


def _remembered(journal: Journal) -> dict[str, Any]:
    kinds = {name: get_args(hint)[0] for name, hint in get_type_hints(Settings).items()}
    kinds |= {"budget": str, "labels": list}
    options = journal.recall("options") or {}
    if not isinstance(options, dict) or not all(
        isinstance(value, kinds.get(name, ())) for name, value in options.items()
    ):
        raise JournalError(f"The options in {journal.path} are damaged. Go on with --reset-options.")
    return dict(options)


def _quoted(word: str) -> str:
    return shlex.quote(word) if os.name == "posix" else f'"{word}"' if " " in word else word
