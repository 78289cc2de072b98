"""The append-only record of answers, in JSON Lines: a header, and then one event on each line."""

import json
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from all_labeller.answers.events import Event, JournalHeader, Noted
from all_labeller.answers.journal_file import JournalFile
from all_labeller.answers.migration import FromVersion1
from all_labeller.errors import JournalError
from all_labeller.progress import note

E = TypeVar("E", bound=Event)

VERSION = 2
_OPENING = b'{"journal": "all-label"'
_FIRST_PAGE = 4096
_NONSENSE = (LookupError, TypeError, ValueError, OverflowError, AttributeError, msgspec.ValidationError)


class Journal:
    """With no path, or read-only, new events are kept in memory alone."""

    def __init__(
        self,
        path: str | os.PathLike[str] | None = None,
        *,
        restart: bool = False,
        read_only: bool = False,
        mode: int = 0o666,
        copy_of: "Journal | None" = None,
    ) -> None:
        """`mode` limits the file's permissions. A journal that is new begins as a `copy_of` another."""
        self.path = None if path is None else Path(path).expanduser().resolve()
        self.header: JournalHeader | None = None
        self.events: list[Event] = []
        self._file: JournalFile | None = None
        self._count = 0  # the highest number that an event has
        self._lines: dict[int, int] = {}  # where each event stands in the file, by its `id()`
        if self.path is None:
            return
        try:
            _check_opening(self.path)
            if read_only:
                self._read(self.path)
                return
            self._file = JournalFile(self.path, mode)
            if restart and self.path.exists() and self.path.stat().st_size:
                note(f"The earlier answers are set aside in {self._file.set_aside()}.")
            content = self._read(self.path)
            self._file.hold(self._read(copy_of.path) if not content and copy_of and copy_of.path else content)
        except (OSError, JournalError) as error:
            self.close()
            if isinstance(error, JournalError):
                raise
            raise JournalError(f"Cannot open the journal {self.path}: {error.strerror}.") from error

    @property
    def is_stored(self) -> bool:
        return self._file is not None

    def copy(self) -> "Journal":
        """A read-only journal of the same events. What is added to it does not show here."""
        same = copy(self)
        same.events, same._file = list(self.events), None
        return same

    def begin(self, label_field: str, multilabel: bool, content: list[str]) -> JournalHeader:
        """Write the header, unless there is one."""
        if self.header is None:
            header = JournalHeader("all-label", VERSION, label_field, multilabel, content)
            self._write(header)
            self.header = header
        return self.header

    def append(self, event: E, *, later: bool = False) -> E:
        """Number the event and put it on disk or, with `later`, let it wait for the next one that is."""
        numbered: E = replace(event, n=self._count + 1)
        if later and self._file:
            self._file.append_later(_as_line(numbered))
        else:
            self._write(numbered)
        self.events.append(numbered)
        self._count += 1
        return numbered

    def flush(self) -> None:
        if self._file:
            self._file.flush()

    @contextmanager
    def reading(self, event: Event) -> Iterator[None]:
        """Turn an event that makes no sense into an error that names its line."""
        try:
            yield
        except _NONSENSE as error:
            raise self._damaged(self._lines.get(id(event), 1)) from error

    def remember(self, name: str, value: Any) -> None:
        """Keep a fact that is no answer, such as the options of the run."""
        if self.recall(name) != value:
            self.append(Noted(name, value))

    def recall(self, name: str) -> Any:
        notes = (event for event in reversed(self.events) if isinstance(event, Noted))
        return next((event.value for event in notes if event.name == name), None)

    def close(self) -> None:
        if self._file:
            self._file.close()

    def _read(self, path: Path) -> bytes:
        """Load the events, and return what the file should hold: whole lines, of the present version."""
        lines = path.read_bytes().splitlines(keepends=True) if path.exists() else []
        while lines and not lines[-1].strip():
            lines.pop()
        migration = None
        for number, line in enumerate(lines, 1):
            try:
                if number == 1:
                    migration = self._take_header(json.loads(line))
                elif line.strip():
                    # A line that was typed in by hand may have no number.
                    fields = {"n": -number} | json.loads(line)
                    for migrated in migration.lines(fields) if migration else [fields]:
                        self._take(msgspec.convert(migrated, Event), number)
            except (json.JSONDecodeError, UnicodeError, RecursionError):
                if number < len(lines):
                    raise self._damaged(number) from None
                note(f"The last line of {path.name} was cut short, and is left out.")
                lines.pop()
            except _NONSENSE:
                raise self._damaged(number) from None
        if migration:
            return b"".join(map(_as_line, [self.header, *self.events]))
        return b"".join(lines) + b"\n" * bool(lines and not lines[-1].endswith(b"\n"))

    def _take_header(self, fields: dict[str, Any]) -> FromVersion1 | None:
        if fields["version"] > VERSION:
            raise JournalError(f"{self.path} was written by a newer all-label. Upgrade to open it.")
        self.header = msgspec.convert(fields | {"version": VERSION}, JournalHeader)
        return FromVersion1() if fields["version"] == 1 else None

    def _take(self, event: Event, line: int) -> None:
        self._count = max(self._count, event.n)
        self._lines[id(event)] = line
        self.events.append(event)

    def _damaged(self, line: int) -> JournalError:
        return JournalError(
            f"Line {line} of the journal {self.path} is damaged. Mend it, or begin again with --restart."
        )

    def _write(self, entry: Event | JournalHeader) -> None:
        if self._file:
            self._file.append(_as_line(entry))


def _as_line(entry: Event | JournalHeader | None) -> bytes:
    # A lone surrogate has no UTF-8, and its backslash form is JSON's own escape for it.
    return (json.dumps(msgspec.to_builtins(entry), ensure_ascii=False) + "\n").encode(
        "utf-8", "backslashreplace"
    )


def _check_opening(path: Path) -> None:
    """Another file is never written to. A power cut may leave a journal's first line short, or as zeros."""
    if not path.exists():
        return
    with path.open("rb") as file:
        start = file.read(_FIRST_PAGE).removeprefix(BOM_UTF8)
        is_torn = _OPENING.startswith(start.rstrip(b"\0")) and not file.read(1)
    if not (start.startswith(_OPENING) or is_torn):
        raise JournalError(f"{path} is not a journal of all-label. Name another file with --journal.")
