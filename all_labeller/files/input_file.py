"""A file to read, and what a pool remembers of it."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar, cast

from all_labeller import progress
from all_labeller.data.pool import Column, Pool
from all_labeller.errors import FileError
from all_labeller.files import limits

T = TypeVar("T")

_BLOCK = 1 << 20
_GZIP = b"\x1f\x8b"
# From the first byte past ASCII to the end of a whole character on the same line.
_BEYOND_ASCII = re.compile(rb"[\x80-\xff][^\n]{0,256}[\x80-\xff]*")
_XML_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf|iso-8859-1["'])([\w.-]+)""", re.I)


@dataclass
class Origin:
    """What gives a file back whole."""

    path: Path
    # The format's own record of the file: its tree, its lines, its layout.
    kept: Any = None
    # Fields that the pool shows otherwise than the file has them, or not at all.
    as_written: dict[str, Column] = field(default_factory=dict)
    # What only the file's own format can hold.
    only_here: str | None = None


@dataclass
class Joined:
    """The origin of a pool that was read from several files."""

    pools: list[Pool]
    folders: list[Path]


class _Survey(NamedTuple):
    size: int
    lines: int
    beyond_ascii: bytes


@dataclass
class InputFile:
    path: Path
    sheet: str | int | None = None
    record: str | None = None
    # How many rows to read at a time, where the format allows it. None for all at once.
    chunk_rows: int | None = None

    @contextmanager
    def binary(self) -> Iterator[IO[bytes]]:
        """The file's bytes, unpacked if it is gzipped."""
        try:
            with self.path.open("rb") as file:
                yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if file.peek(2)[:2] == _GZIP else file
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise FileError(f"{self.path} is cut off or damaged: {error}.") from error
        except OSError as error:
            raise FileError(f"Cannot read {self.path}: {error.strerror or error}.") from error

    @cached_property
    def head(self) -> bytes:
        with self.binary() as file:
            return file.read(4096)

    @cached_property
    def encoding(self) -> str:
        if not self._survey.beyond_ascii:
            return "utf-8"
        from bs4 import UnicodeDammit

        declared = [name.decode() for name in _XML_ENCODING.findall(self.head)[:1]]
        sample = self._survey.beyond_ascii + b"    "
        found = UnicodeDammit(sample, user_encodings=["utf-8", *declared, "cp1252", "latin-1"])
        return codecs.lookup(found.detector.sniffed_encoding or str(found.original_encoding)).name

    @contextmanager
    def text(self, errors: str = "strict") -> Iterator[IO[str]]:
        """The file's text, with its line ends as they are and no byte-order mark."""
        encoding = self.encoding
        with self.binary() as file, io.TextIOWrapper(file, encoding, errors, newline="") as text:
            try:
                if text.read(1) != "\ufeff":
                    text.seek(0)
                yield text
            except UnicodeDecodeError as error:
                raise self.error(
                    self._undecodable_line(), f"it is cut off, or not all in {encoding}"
                ) from error

    @cached_property
    def opening(self) -> str:
        """Enough of the text to tell its layout."""
        with self.text(errors="replace") as text:
            opening = text.read(_BLOCK // 4)
        if opening[:100].count("\0") > len(opening[:100]) // 4:
            raise FileError(
                f"{self.path} is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8."
            )
        return opening

    def blocks(self) -> Iterator[str]:
        with self.text() as text:
            while block := text.read(_BLOCK):
                yield block

    @property
    def size(self) -> int:
        """In bytes, unpacked."""
        return self._survey.size

    def lines(self) -> Iterator[str]:
        if self.chunk_rows is None:
            limits.check(self.path, self._survey.lines, limits.MAX_ROWS, "lines")
        with self.text() as text:
            while line := text.readline(limits.MAX_CELL + 1):
                if len(line) > limits.MAX_CELL:
                    limits.check(self.path, len(line), limits.MAX_CELL, "characters in a line")
                yield line

    def lines_to_last_filled(self) -> Iterator[str]:
        """The same without the empty lines at the end, which editors leave there and which are no rows."""
        empty: list[str] = []
        for line in self.lines():
            if line[0] in "\r\n":
                empty.append(line)
                continue
            if empty:
                yield from empty
                empty.clear()
            yield line

    def chunks(self, rows: Iterable[T]) -> Iterator[list[T]]:
        """The rows, `chunk_rows` at a time. No rows make one empty chunk."""
        rows = iter(rows)
        yield list(islice(rows, self.chunk_rows))
        while chunk := list(islice(rows, self.chunk_rows)):
            yield chunk

    def check_encoding(self) -> None:
        """Any bytes pass for Windows-1252, but no Western language writes whole words in accented letters."""
        if self.encoding not in ("cp1252", "iso8859-1"):
            return
        runs = re.findall(r"[^\x00-\x7f]+", self.opening)
        words = "".join(run for run in runs if len(run) > 2)
        if len(set(words)) > 7 and 2 * len(words) > sum(map(len, runs)):
            raise FileError(
                f"{self.path} is in an old encoding other than Windows-1252, so its letters cannot be told. "
                "Save it as UTF-8 (in Excel: CSV UTF-8)."
            )
        progress.note(f"{self.path} was read as Windows-1252. If letters look wrong, save it as UTF-8.")

    def error(self, line: int, cause: str) -> FileError:
        return FileError(f"{self.path}, line {line}: {cause}.")

    @cached_property
    def _survey(self) -> _Survey:
        """One quick pass in constant memory, so that a file past a limit is refused before it is parsed."""
        whole = self.chunk_rows is None
        size, lines, sample = 0, 0, b""
        with self.binary() as file:
            limits.check_unpacked(self.path, self.path.stat().st_size, whole=whole)
            try:
                while block := file.read1(_BLOCK):  # type: ignore[attr-defined]
                    if not sample and not block.isascii():
                        block += file.read(4096)
                        sample = next(_BEYOND_ASCII.finditer(block))[0]
                    size, lines = size + len(block), lines + (block.count(b"\n") or block.count(b"\r"))
                    limits.check_unpacked(self.path, size, whole=whole)
            except EOFError as error:
                raise self.error(lines + 1, "the file is cut off") from error
        return _Survey(size, lines, sample)

    def _undecodable_line(self) -> int:
        with self.text(errors="replace") as text:
            return next((number for number, line in enumerate(text, 1) if "\ufffd" in line), 1)
