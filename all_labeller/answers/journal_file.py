"""The journal on disk: held by one process, appended to durably, and put back if something replaces it."""

import os
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

from filelock import FileLock, Timeout

from all_labeller.errors import FileError, JournalError
from all_labeller.files import write_atomically
from all_labeller.progress import note

_holders: WeakValueDictionary[tuple[int, Path], "JournalFile"] = WeakValueDictionary()


class JournalFile:
    def __init__(self, path: Path, mode: int) -> None:
        """Take the lock. `mode` holds the most permissions that the file may have."""
        self._path, self._mode, self._process = path, mode, os.getpid()
        self._file: FileIO | None = None
        self._content = bytearray()  # what the file must hold
        self._waiting = b""
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
        # Running a notebook's cell again makes a second labeller in one process. The newer one takes over.
        if earlier := _holders.get((self._process, path)):
            earlier.release()
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise JournalError(f"Another process is using the journal {path}. Let it finish first.") from None
        _holders[self._process, path] = self

    def set_aside(self) -> Path:
        names = (self._path.with_name(f"{self._path.name}.{number}.old") for number in count(1))
        return self._path.rename(next(name for name in names if not name.exists()))

    def hold(self, content: bytes) -> None:
        """Make the file hold just this, and open it for more."""
        path = self._path
        if self._file:
            self._file.close()
        if not path.exists() or path.read_bytes() != content:
            try:
                with write_atomically(path, mode=self._mode) as file:
                    file.write(content)
            except FileError as error:
                raise JournalError(str(error)) from error
        with suppress(OSError):  # it may be someone else's
            path.chmod(path.stat().st_mode & self._mode)
        self._file, self._content = FileIO(path, "a"), bytearray(content)

    def append_later(self, lines: bytes) -> None:
        """They go to disk with the next lines that do, or when the file is let go."""
        self._waiting += lines

    def flush(self) -> None:
        if self._waiting:
            self.append(b"")

    def append(self, lines: bytes) -> None:
        """When this returns, the lines are on disk. If it raises, they are not."""
        try:
            self._restore()
            self._write(lines)
        except OSError as error:
            raise JournalError(
                f"Cannot write to the journal {self._path}: {error.strerror}. "
                "This answer was not stored; the earlier ones are safe."
            ) from error

    def close(self) -> None:
        try:
            if self._is_open and self._path.exists():
                self._restore()
        finally:
            self.release()

    def release(self) -> None:
        if self._is_open and self._waiting:
            with suppress(OSError):  # no answer ever waits
                self._write(b"")
        if self._file:
            self._file.close()
        if self._process == os.getpid():  # a forked child must not free its parent's lock
            self._lock.release()

    def __del__(self) -> None:
        self.release()

    @property
    def _is_open(self) -> bool:
        return self._file is not None and not self._file.closed and self._process == os.getpid()

    def _opened(self) -> FileIO:
        if self._file is None or self._file.closed:
            raise JournalError(f"The journal {self._path} is closed, or a newer labeller has taken it over.")
        return self._file

    def _restore(self) -> None:
        """Sync clients and editors replace a file by a copy, which may lack our latest lines."""
        with suppress(FileNotFoundError):
            found = self._path.stat()
            if os.path.samestat(found, os.fstat(self._opened().fileno())) and found.st_size == len(
                self._content
            ):
                return
            if not self._content.startswith(self._path.read_bytes()):
                aside = self.set_aside()
                note(f"Another program changed the journal during this run. Its version is kept as {aside}.")
        self._opened()
        self.hold(bytes(self._content))

    def _write(self, lines: bytes) -> None:
        file = self._opened()
        rest = lines = self._waiting + lines
        try:
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except BaseException:  # Ctrl-C too: the file must hold no more than the labeller knows
            with suppress(OSError):
                file.truncate(len(self._content))
            raise
        self._content += lines
        self._waiting = b""
