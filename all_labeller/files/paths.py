"""Which files a source means, and what its output and companions are called."""

import hashlib
import os
import re
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import TypeAlias

from all_labeller.errors import FileError, UsageError
from all_labeller.files import formats
from all_labeller.files.input_file import InputFile

PathName: TypeAlias = str | os.PathLike[str]
Inputs: TypeAlias = PathName | Sequence[PathName]

# Hidden files, Excel's locks, and what we write ourselves.
_NEVER_INPUT = (".*", "~$*", "__MACOSX", "*.journal.jsonl*", "*.labelled.*", "*.report.html")


def named_paths(source: Inputs) -> list[Path]:
    names = source if isinstance(source, Sequence) and not isinstance(source, str) else [source]
    if not names or not all(isinstance(name, str | os.PathLike) and name != "" for name in names):
        raise UsageError("Name a file, a folder or several files. For rows in memory, use Pool().")
    return [Path(name).expanduser() for name in names]


def input_files(source: Inputs) -> tuple[list[Path], list[Path]]:
    """The files to read, each once, and those in the folders that are of no known format."""
    files: dict[Path, Path] = {}
    unknown = []
    for path in named_paths(source):
        found = [path]
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            inside = _files_in(path)
            found = [file for file in inside if formats.suffix_of(file) in formats.BY_SUFFIX]
            unknown += [file for file in inside if formats.suffix_of(file) not in formats.BY_SUFFIX]
            if not found:
                raise FileError(f"The folder {path} holds no file of a known format.")
        for file in found:
            files.setdefault(_real(file), file)
    return list(files.values()), unknown


def would_be_read(path: Path, folder: Path) -> bool:
    """Whether loading the folder would read a file at this path."""
    path, folder = _real(path), _real(folder)
    return path.is_relative_to(folder) and not any(map(_is_skipped, path.relative_to(folder).parts))


def default_output(source: Inputs) -> Path:
    """`recipes.xml` gives `recipes.labelled.xml`. A folder's output stands beside the folder."""
    paths = named_paths(source)
    files, _ = input_files(source)
    # The kinds of a big folder's files are told by one file for each extension.
    kinds = {formats.suffix_of(file): file for file in files}.values()
    suffixes = {formats.output_suffix(InputFile(file, chunk_rows=1)) for file in kinds}
    suffix = suffixes.pop() if len(suffixes) == 1 else ".jsonl"
    if len(paths) > 1 or paths[0].is_dir():
        return beside(source, f".labelled{suffix}")
    packed = paths[0].suffix.lower() == ".gz"
    stem = Path(paths[0].stem).stem if packed else paths[0].stem
    packed = packed and formats.BY_SUFFIX[suffix] not in formats.BINARY
    return paths[0].with_name(f"{stem}.labelled{suffix}{'.gz' * packed}")


def beside(source: Inputs, suffix: str) -> Path:
    """A companion of the input, such as its journal. It is the same however the files are named."""
    first, *others = sorted(set(map(_real, named_paths(source))))
    name = first.name
    if others:
        rest = b"\0".join(os.fsencode(os.path.relpath(other, first.parent)) for other in others)
        name += f"+{len(others)}-{hashlib.sha256(rest).hexdigest()[:8]}"
    return first.parent / f"{name}{suffix}"


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _is_skipped(name: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in _NEVER_INPUT)


def _files_in(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise FileError(f"Cannot read {error.filename}: {error.strerror}.") from error

    files = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not _is_skipped(name)]
        files += [Path(parent, name) for name in names if not _is_skipped(name)]
    # As people count: part2 before part10.
    return sorted(files, key=lambda file: (re.sub(r"\d+", lambda n: n[0].zfill(20), file.as_posix()), file))
