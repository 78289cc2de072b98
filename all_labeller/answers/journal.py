"""The append-only record of answers: JSON Lines, a header and then an event a line (see docs/journal.md)."""

import json
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from itertools import count
from operator import index
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from filelock import FileLock, Timeout

from all_labeller.errors import JournalError
from all_labeller.progress import note

Event: TypeAlias = dict[str, Any]

VERSION = 1
_OPENING = b'{"journal": "all-label"'
_FIRST_PAGE = 4096
_writers: WeakValueDictionary[tuple[int, Path], "Journal"] = WeakValueDictionary()


class Journal:
    """With no path, or read-only, new events are kept in memory alone."""

    def __init__(
        self, path: str | os.PathLike[str] | None = None, *, restart: bool = False, read_only: bool = False
    ) -> None:
        self._file: FileIO | None = None
        self._lock: FileLock | None = None
        self._process = os.getpid()
        self._count = 0  # the highest number that an event has
        self._lines: dict[int, int] = {}  # where each event stands in the file, by its `id()`
        self.path = None if path is None else Path(path).expanduser().resolve()
        self.header: Event = {}
        self.events: list[Event] = []
        if self.path is None:
            return
        try:
            if read_only:
                _check_opening(self.path)
                self._read(self.path)
            else:
                self._open(self.path, restart)
        except (OSError, JournalError) as error:
            self.close()
            if isinstance(error, JournalError):
                raise
            raise JournalError(f"Cannot open the journal {self.path}: {error.strerror}.") from error

    def begin(self, **header: Any) -> None:
        """Write the header, unless there is one."""
        if not self.header:
            header = {"journal": "all-label", "version": VERSION, **header}
            self._write(header)
            self.header = header

    def append(self, event: Event) -> Event:
        """Number the event. When this returns it, it is on disk."""
        event = {"n": self._count + 1, **event}
        self._write(event)
        self.events.append(event)
        self._count += 1
        return event

    @contextmanager
    def reading(self, event: Event) -> Iterator[None]:
        """Turn an event that makes no sense into an error that names its line."""
        try:
            yield
        except (LookupError, TypeError, ValueError, OverflowError) as error:
            raise self._damaged(self._lines.get(id(event), 1)) from error

    def remember(self, name: str, value: Any) -> None:
        """Keep a fact that is no answer, such as the options of the run."""
        if self.recall(name) != value:
            self.append({"event": "note", "name": name, "value": value})

    def recall(self, name: str) -> Any:
        notes = (event for event in reversed(self.events) if event["event"] == "note")
        return next((event.get("value") for event in notes if event.get("name") == name), None)

    def close(self) -> None:
        if self._file:
            self._file.close()
        if self._lock and self._process == os.getpid():  # a forked child must not free its parent's
            self._lock.release()

    def __del__(self) -> None:
        self.close()

    def _open(self, path: Path, restart: bool) -> None:
        _check_opening(path)
        # Running a notebook's cell again makes a second labeller in one process. The newer one takes over.
        if earlier := _writers.get((self._process, path)):
            earlier.close()
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise JournalError(f"Another process is using the journal {path}. Let it finish first.") from None
        if restart and path.exists() and path.stat().st_size:
            names = (path.with_name(f"{path.name}.{number}.old") for number in count(1))
            aside = path.rename(next(name for name in names if not name.exists()))
            note(f"The earlier answers are set aside in {aside}.")
        whole = self._read(path)
        self._file = FileIO(path, "a")
        self._file.truncate(len(whole))
        if whole and not whole.endswith(b"\n"):
            self._file.write(b"\n")
        if os.name == "posix":  # a new file's name is on disk only once its folder is
            folder = os.open(path.parent, os.O_RDONLY)
            with suppress(OSError):
                os.fsync(folder)
            os.close(folder)
        _writers[self._process, path] = self

    def _read(self, path: Path) -> bytes:
        """Load the events, and return the file without a torn last line."""
        lines = path.read_bytes().splitlines(keepends=True) if path.exists() else []
        while lines and not lines[-1].strip():
            lines.pop()
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    self._take(json.loads(line), number)
            except (json.JSONDecodeError, UnicodeError, RecursionError):
                if number < len(lines):
                    raise self._damaged(number) from None
                note(f"The last line of {path.name} was cut short, and is left out.")
                return b"".join(lines[:-1])
            except (LookupError, TypeError, ValueError):
                raise self._damaged(number) from None
        return b"".join(lines)

    def _take(self, event: Any, line: int) -> None:
        if line == 1:
            if event["version"] > VERSION:
                raise JournalError(f"{self.path} was written by a newer all-label. Upgrade to open it.")
            self.header = event
            return
        if not isinstance(event["event"], str):
            raise TypeError("not an event")
        # A line that was typed in by hand may have no number.
        self._count = max(self._count, index(event.setdefault("n", -line)))
        self._lines[id(event)] = line
        self.events.append(event)

    def _damaged(self, line: int) -> JournalError:
        return JournalError(
            f"Line {line} of the journal {self.path} is damaged. Mend it, or begin again with --restart."
        )

    def _write(self, event: Event) -> None:
        if self._file is None:
            return
        if self._file.closed:
            raise JournalError(f"The journal {self.path} is closed, or a newer labeller has taken it over.")
        # A lone surrogate has no UTF-8, and its backslash form is JSON's own escape for it.
        line = (json.dumps(event, ensure_ascii=False) + "\n").encode("utf-8", "backslashreplace")
        size = os.fstat(self._file.fileno()).st_size
        try:
            while line:
                line = line[self._file.write(line) :]
            os.fsync(self._file.fileno())
        except BaseException as error:  # Ctrl-C too: the file must hold no more than the labeller knows
            with suppress(OSError):
                self._file.truncate(size)
            if not isinstance(error, OSError):
                raise
            raise JournalError(
                f"Cannot write to the journal {self.path}: {error.strerror}. "
                "This answer was not stored; the earlier ones are safe."
            ) from error


def _check_opening(path: Path) -> None:
    """Another file is never written to. A power cut may leave a journal's first line short, or as zeros."""
    if not path.exists():
        return
    with path.open("rb") as file:
        start = file.read(_FIRST_PAGE).removeprefix(BOM_UTF8)
        is_torn = _OPENING.startswith(start.rstrip(b"\0")) and not file.read(1)
    if not (start.startswith(_OPENING) or is_torn):
        raise JournalError(f"{path} is not a journal of all-label. Name another file with --journal.")
