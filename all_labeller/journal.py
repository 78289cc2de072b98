"""The append-only record of answers: JSON Lines, a header and then an event a line (see docs/journal.md)."""

import json
import os
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from filelock import FileLock, Timeout

from all_labeller.errors import JournalError
from all_labeller.progress import note

Event: TypeAlias = dict[str, Any]

VERSION = 1
_OPENING = b'{"journal": "all-label"'
_writers: WeakValueDictionary[Path, "Journal"] = WeakValueDictionary()


class Journal:
    """With no path, or read-only, new events are kept in memory alone."""

    def __init__(
        self, path: str | os.PathLike[str] | None = None, *, restart: bool = False, read_only: bool = False
    ) -> None:
        self.path = None if path is None else Path(path).expanduser().resolve()
        self.header: Event = {}
        self.events: list[Event] = []
        self._file: FileIO | None = None
        self._lock: FileLock | None = None
        if self.path is None:
            return
        try:
            if read_only:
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

    def append(self, event: Event) -> None:
        """When this returns, the event is on disk."""
        self._write(event)
        self.events.append(event)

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
        if self._lock:
            self._lock.release()

    def __del__(self) -> None:
        self.close()

    def _open(self, path: Path, restart: bool) -> None:
        # Running a notebook's cell again makes a second labeller in one process. The newer one takes over.
        if earlier := _writers.get(path):
            earlier.close()
        self._lock = FileLock(f"{path}.lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise JournalError(f"Another process is using the journal {path}. Let it finish first.") from None
        if restart and self._contents(path):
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
        _writers[path] = self

    @staticmethod
    def _contents(path: Path) -> bytes:
        if not path.exists():
            return b""
        with path.open("rb") as file:
            start = file.read(len(_OPENING))
            if not _OPENING.startswith(start.rstrip(b"\0")):
                raise JournalError(f"{path} is not a journal of all-label. Name another file with --journal.")
            return start + file.read()

    def _read(self, path: Path) -> bytes:
        """Load the events, and return the file without a torn last line."""
        data = self._contents(path)
        lines = data.splitlines(keepends=True)
        while lines and not lines[-1].strip():
            lines.pop()
        for number, line in enumerate(lines, 1):
            try:
                event = json.loads(line)
                if not isinstance(event, dict) or (number > 1 and "event" not in event):
                    raise ValueError("not an event")
            except (ValueError, RecursionError):
                if number < len(lines):
                    raise self.damaged(number) from None
                note(f"The last line of {path.name} was cut short, and is left out.")
                return b"".join(lines[:-1])
            if number > 1:
                self.events.append(event)
            elif event.get("version") == VERSION:
                self.header = event
            else:
                raise JournalError(f"{path} was written by a newer all-label. Upgrade to open it.")
        return b"".join(lines)

    def damaged(self, line: int) -> JournalError:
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
        except OSError as error:
            with suppress(OSError):
                self._file.truncate(size)
            raise JournalError(
                f"Cannot write to the journal {self.path}: {error.strerror}. "
                "This answer was not stored; the earlier ones are safe."
            ) from error
