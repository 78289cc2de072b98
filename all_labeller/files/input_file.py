"""A file to read, and what a pool remembers of it."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias, TypeVar, cast

from all_labeller.data.picture_cells import SUFFIXES
from all_labeller.data.pool import Column, Pool
from all_labeller.errors import FileError
from all_labeller.files import limits
from all_labeller.files.read_options import ReadOptions

T = TypeVar("T")
# Each file's size, time of change and inode just before it was read. None if it was not there.
Stamps: TypeAlias = dict[Path, tuple[int, int, int] | None]

_BLOCK = 1 << 20
_GZIP = b"\x1f\x8b"
_DECLARATION = re.compile(rb"\A\s*<\?xml[^>]*>|<meta[^>]*charset[^>]*>", re.I)
# How much text is enough to tell an encoding.
_TELLING_BYTES = 200_000
# Encodings that almost nobody uses, and that a few accents in Windows-1252 are easily taken for.
_RARE_ENCODINGS = (
    *("cp437", "cp852", "cp860", "cp861", "cp862", "cp863", "cp865"),
    *("iso8859-3", "iso8859-15", "mac-latin2", "hp-roman8", "hz", "utf-7"),
)


class Finding(NamedTuple):
    """One way in which a file was not read as the plainest of its kind would be."""

    phrase: str
    # If this is a guess that may be wrong, the option that overrules it.
    option: str | None = None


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
    # Fields of the pool that are in none of the file's records, such as the file's name.
    added: dict[str, Column] = field(default_factory=dict)
    # The control and the object that each label field has in Label Studio, if the file came from there.
    controls: dict[str, tuple[str, str]] = field(default_factory=dict)
    format: str = ""
    findings: list[Finding] = field(default_factory=list)
    stamps: Stamps = field(default_factory=dict)


@dataclass
class Joined:
    """The origin of a pool that was read from several files."""

    pools: list[Pool]
    folders: list[Path]
    findings: list[Finding]
    stamps: Stamps
    pictures: bool | None = None  # the option that chose among the folders' files


class _Survey(NamedTuple):
    size: int
    lines: int
    # The lines that are not plain ASCII, since all others are the same in any encoding.
    telling: bytes


@dataclass
class InputFile:
    path: Path
    options: ReadOptions = field(default_factory=ReadOptions)
    # How many rows to read at a time, where the format allows it. None for all at once.
    chunk_rows: int | None = None
    # What its rows are said to come from, if it is one of several files: its path inside their folder.
    name: str | None = None
    in_folder: bool = False
    # Whether most text files beside it are documents, so that it is one even if it looks like a table.
    among_documents: bool = False
    findings: list[Finding] = field(default_factory=list)

    @property
    def is_picture(self) -> bool:
        """By its name, so that a broken picture still has its row."""
        return self.options.pictures is not False and self.path.name.lower().endswith(SUFFIXES)

    def read_as(self, phrase: str, option: str | None = None) -> None:
        if Finding(phrase, option) not in self.findings:
            self.findings.append(Finding(phrase, option))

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
        telling = self._survey.telling
        name = self.options.encoding or (_detected_encoding(telling) if telling else "utf-8")
        if name is None:
            raise FileError(f"{self.path} is not text. If it is, name its encoding with --encoding.")
        name = codecs.lookup(name).name
        if not name.startswith("utf-8"):
            certain = self.options.encoding or name.startswith("utf")
            self.read_as(_usual_name(name), None if certain else "--encoding")
        return name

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
                cause = f"it is cut off, or not all in {_usual_name(encoding)}. --encoding names another"
                raise self.error(self._undecodable_line(), cause) from error
            except UnicodeError as error:
                raise FileError(f"{self.path} cannot be read as {encoding}: {error}.") from error

    @cached_property
    def opening(self) -> str:
        """Enough of the text to tell its layout."""
        with self.text(errors="replace") as text:
            return text.read(_BLOCK // 4)

    def whole_text(self) -> str:
        """The text of a file that is one row, with plain line ends."""
        with self.text() as text:
            whole = text.read(min(self.size, limits.MAX_CELL) + 1)
        limits.check(self.path, len(whole), limits.MAX_CELL, "characters in a document")
        return whole.replace("\r\n", "\n").replace("\r", "\n")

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
            if line[0] in " \r\n" and not line.strip(" \r\n"):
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

    def error(self, line: int, cause: str) -> FileError:
        return FileError(f"{self.path}, line {line}: {cause}.")

    @cached_property
    def _survey(self) -> _Survey:
        """One quick pass in constant memory, so that a file past a limit is refused before it is parsed."""
        whole = self.chunk_rows is None
        size, lines, telling = 0, 0, b""
        with self.binary() as file:
            limits.check_unpacked(self.path, self.path.stat().st_size, whole=whole)
            try:
                while block := file.read1(_BLOCK):  # type: ignore[attr-defined]
                    if len(telling) < _TELLING_BYTES:
                        telling += _telling_lines(block)
                    size, lines = size + len(block), lines + (block.count(b"\n") or block.count(b"\r"))
                    limits.check_unpacked(self.path, size, whole=whole)
            except EOFError as error:
                raise self.error(lines + 1, "the file is cut off") from error
        if telling and (declaration := _DECLARATION.search(self.head)):
            telling = declaration[0] + telling
        return _Survey(size, lines, telling)

    def _undecodable_line(self) -> int:
        with self.text(errors="replace") as text:
            return next((number for number, line in enumerate(text, 1) if "\ufffd" in line), 1)


def _telling_lines(block: bytes) -> bytes:
    if b"\0" in block:  # in UTF-16, a line break is not one byte
        return block
    lines = [] if block.isascii() else block.splitlines(keepends=True)
    return b"".join(line for line in lines if not line.isascii())


def decoded(content: bytes) -> str | None:
    """A short file's text, or None if it is none."""
    if b"\0" not in content:
        with suppress(UnicodeDecodeError):
            return content.decode("utf-8-sig")
    encoding = _detected_encoding(content)
    return encoding and content.decode(encoding, "replace").removeprefix("\ufeff")


def _detected_encoding(text: bytes) -> str | None:
    import chardet

    return chardet.detect(
        text, max_bytes=len(text), prefer_superset=True, compat_names=False, exclude_encodings=_RARE_ENCODINGS
    )["encoding"]


def _usual_name(codec: str) -> str:
    return f"Windows-{codec[2:]}" if codec.startswith("cp125") else codec.upper().replace("_", "-")
