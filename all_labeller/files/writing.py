"""The one path from a labelled pool to any format."""

import gzip
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, cast

import numpy as np

from all_labeller import progress
from all_labeller.data.labelling import Labelling
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError, UsageError
from all_labeller.files import formats
from all_labeller.files.atomic import check_writable, write_atomically
from all_labeller.files.input_file import Joined, Origin
from all_labeller.files.labelled import LabelledPart, file_parts, part_of
from all_labeller.files.paths import Inputs, PathName, would_be_read
from all_labeller.files.read_options import ReadOptions
from all_labeller.files.reading import changed_since_read, files_to_read, folders_of, no_rows, pools_of


def save(pool: Pool, labellings: Sequence[Labelling], path: PathName, *, format: str | None = None) -> None:
    """Write the pool with its labels, in the format of the path's extension or in another tool's `format`."""
    output = _Output.of(pool, path, format)
    parts = file_parts(pool, labellings)
    output.check(parts)
    output.write(parts)
    if changed := changed_since_read(pool):
        progress.note(f"{changed[0]} has changed. {output.path.name} holds its rows as they were first read.")


def check_output(
    pool: Pool, path: PathName, *, label_field: str = "label", format: str | None = None
) -> None:
    """Raise now what `save` would raise later about the path or the format."""
    output = _Output.of(pool, path, format)
    nothing = [None] * len(pool)
    output.check(file_parts(pool, [Labelling(label_field, nothing, nothing, nothing)]))
    check_writable(output.path)


def label_in_chunks(
    source: Inputs,
    path: PathName,
    label: Callable[[Pool], Sequence[Labelling]],
    rows: int = 10_000,
    *,
    format: str | None = None,
    **options: Any,
) -> int:
    """Label a source `rows` at a time into one output, and return how many rows it had.

    The `options` are those of `load`.
    """
    if rows < 1:
        raise UsageError("A chunk needs at least one row.")
    files = files_to_read(source, ReadOptions.of(**options))
    output = _Output(Path(path).expanduser(), format, [file.path for file in files], folders_of(source))
    done = 0

    def parts() -> Iterator[LabelledPart]:
        nonlocal done
        for chunk in pools_of(files, rows):
            chunk.places = np.arange(done, done := done + len(chunk))
            if len(chunk):
                part = part_of(chunk, label(chunk))
                output.check([part])
                yield part
        if not done:
            raise no_rows(source)

    output.write(parts())
    return done


@dataclass
class _Output:
    path: Path
    tool: str | None
    inputs: list[Path]
    folders: list[Path]

    @classmethod
    def of(cls, pool: Pool, path: PathName, tool: str | None) -> "_Output":
        return cls(Path(path).expanduser(), tool, *_files_and_folders(pool))

    def __post_init__(self) -> None:
        for file in self.inputs:
            with suppress(OSError):
                if self.path.samefile(file):
                    raise FileError(
                        f"{self.path} is the input, which is never overwritten. Choose another name."
                    )
        for folder in self.folders:
            if would_be_read(self.path, folder):
                raise FileError(f"{self.path} would become part of the input folder. Write it elsewhere.")
        self.format = formats.for_output(self.path, self.tool)

    def check(self, parts: list[LabelledPart]) -> None:
        if check := getattr(formats.module(self.format), "check", None):
            check(parts, self.path)

    def write(self, parts: Iterable[LabelledPart]) -> None:
        parts = list(self._noting_losses(parts)) if isinstance(parts, list) else self._noting_losses(parts)
        write = formats.module(self.format).write
        with write_atomically(self.path, mode=_as_private_as(self.inputs)) as file:
            if self.path.suffix.lower() != ".gz":
                write(parts, file, self.path)
                return
            with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as packed:
                write(parts, cast(IO[bytes], packed), self.path)

    def _noting_losses(self, parts: Iterable[LabelledPart]) -> Iterator[LabelledPart]:
        noted = set()
        for part in parts:
            lost = part.origin and part.origin.only_here
            if part.origin and lost and lost not in noted and part.origin.format != self.format:
                noted.add(lost)
                progress.note(f"{self.path.name} leaves out {lost}. The input's own format keeps them.")
            yield part


def permissions_for(pool: Pool) -> int:
    """Whatever holds the rows of a private file is private too."""
    return _as_private_as(_files_and_folders(pool)[0])


def _as_private_as(files: list[Path]) -> int:
    mode = 0o666
    for file in files:
        with suppress(OSError):
            if not file.stat().st_mode & 0o004:
                mode &= 0o660 if file.stat().st_mode & 0o040 else 0o600
    return mode


def _files_and_folders(pool: Pool) -> tuple[list[Path], list[Path]]:
    """The files and the folders that it was read from."""
    if isinstance(pool.origin, Joined):
        return list(pool.origin.stamps), pool.origin.folders
    return [pool.origin.path] if isinstance(pool.origin, Origin) else [], []
