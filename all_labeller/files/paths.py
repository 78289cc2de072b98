"""Which files a source means, and what its output and companions are called."""

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fnmatch import translate
from pathlib import Path
from typing import TypeAlias

from all_labeller.data.picture_cells import SUFFIXES
from all_labeller.errors import FileError, UsageError
from all_labeller.files import formats
from all_labeller.files.formats.detection import detect, output_suffix, output_suffix_by_name
from all_labeller.files.input_file import InputFile
from all_labeller.files.read_options import ReadOptions

PathName: TypeAlias = str | os.PathLike[str]
Inputs: TypeAlias = PathName | Sequence[PathName]

# Hidden files, Excel's locks, and what we write ourselves.
_NEVER_INPUT = (".*", "~$*", "__MACOSX", "*.journal.jsonl*", "*.labelled.*", "*.report.html")
_is_skipped = re.compile("|".join(map(translate, _NEVER_INPUT))).match
_is_about_the_folder = re.compile(r"(?i)(readme|licen[cs]e|copying)(\.(txt|md|markdown|html))?").fullmatch
# How many of a folder's text files are looked at to tell whether it holds documents or tables.
_JUDGED_FILES = 25


def named_paths(source: Inputs) -> list[Path]:
    names = source if isinstance(source, Sequence) and not isinstance(source, str) else [source]
    if not names or not all(isinstance(name, str | os.PathLike) and name != "" for name in names):
        raise UsageError("Name a file, a folder or several files. For rows in memory, use Pool().")
    return [Path(name).expanduser() for name in names]


def input_files(source: Inputs, pictures: bool | None = None) -> tuple[list[Path], list[Path]]:
    """The paths of `find_inputs`."""
    files, others = find_inputs(source, ReadOptions(pictures=pictures))
    return [file.path for file in files], others


def find_inputs(source: Inputs, options: ReadOptions) -> tuple[list[InputFile], list[Path]]:
    """The files to read, each once, and those in the folders that hold no data of a known format."""
    paths = named_paths(source)
    files: dict[str, InputFile] = {}
    others: list[Path] = []
    for path in paths:
        found = [InputFile(path, options)]
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            found, rest = _inputs_in_folder(path, options)
            others += rest
        for file in found:
            files.setdefault(os.path.realpath(file.path), file)
    inputs = list(files.values())
    if len(inputs) > 1 or inputs[0].in_folder:
        _name_apart(inputs, [file.absolute() if file.is_dir() else file.absolute().parent for file in paths])
    return inputs, others


def _inputs_in_folder(folder: Path, options: ReadOptions) -> tuple[list[InputFile], list[Path]]:
    inside = _files_in(folder)
    candidates = [file for file in inside if file.parent != folder or not _is_about_the_folder(file.name)]
    data = [file for file in candidates if formats.suffix_of(file) in formats.BY_SUFFIX]
    pictures = [file for file in candidates if file.name.lower().endswith(SUFFIXES)]
    if options.pictures and not pictures:
        raise FileError(f"The folder {folder} holds no JPEG, PNG or WebP picture.")
    if options.pictures or (options.pictures is None and _are_the_rows(len(pictures), len(data))):
        files, chosen = [InputFile(file, options, in_folder=True) for file in pictures], set(pictures)
        return files, [file for file in candidates if file not in chosen]
    # Mail and news archives often have no extensions.
    data = data or [file for file in candidates if not file.suffix.strip(".0123456789")]
    if not data:
        raise FileError(f"The folder {folder} holds no file of a known format.")
    files = [InputFile(file, options, in_folder=True) for file in data]
    texts = [file for file in files if formats.BY_SUFFIX.get(formats.suffix_of(file.path)) in ("text", None)]
    among_documents = are_mostly_documents(texts)
    for file in texts:
        file.among_documents = among_documents
    chosen = set(data)
    return files, [file for file in inside if file not in chosen]


def _are_the_rows(pictures: int, others: int) -> bool:
    """A few notes may lie among pictures, and documents may each have a few illustrations."""
    return pictures > (2 if others <= 3 else 10) * others


def are_mostly_documents(files: Sequence[InputFile]) -> bool:
    judged, documents = files[:: len(files) // _JUDGED_FILES + 1], 0
    for file in judged:
        with suppress(FileError):
            documents += detect(replace(file, chunk_rows=1, findings=[])) == "documents"
    return 2 * documents > len(judged)


def _name_apart(files: list[InputFile], folders: list[Path]) -> None:
    """Name each file by its path inside the folder that holds them all."""
    try:
        start = len(Path(os.path.commonpath(folders)).parts)
    except ValueError:  # they are on different drives
        start = 0
    for file in files:
        name = "/".join(file.path.absolute().parts[start:])
        file.name = os.fsencode(name).decode(errors="replace")


def would_be_read(path: Path, folder: Path) -> bool:
    """Whether loading the folder would read a file at this path."""
    path, folder = _without_links(path), _without_links(folder)
    return path.is_relative_to(folder) and not any(map(_is_skipped, path.relative_to(folder).parts))


def default_output(source: Inputs, pictures: bool | None = None) -> Path:
    """`recipes.xml` gives `recipes.labelled.xml`. A folder's output stands beside the folder."""
    paths = named_paths(source)
    files, _ = find_inputs(source, ReadOptions(pictures=pictures))
    by_suffix: dict[str, list[InputFile]] = {}
    for file in files:
        by_suffix.setdefault(formats.suffix_of(file.path), []).append(file)
    suffixes = {_output_suffix(suffix, alike) for suffix, alike in by_suffix.items()}
    suffix = suffixes.pop() if len(suffixes) == 1 else ".jsonl"
    if len(paths) > 1 or paths[0].is_dir():
        return beside(source, f".labelled{suffix}")
    packed = paths[0].suffix.lower() == ".gz"
    stem = Path(paths[0].stem).stem if packed else paths[0].stem
    packed = packed and formats.BY_SUFFIX[suffix] not in formats.BINARY
    return paths[0].with_name(f"{stem}.labelled{suffix}{'.gz' * packed}")


def _output_suffix(suffix: str, files: list[InputFile]) -> str:
    """The first readable file speaks for all that share its extension."""
    for file in files[:_JUDGED_FILES]:
        with suppress(FileError):
            return output_suffix(replace(file, chunk_rows=1))
    return output_suffix_by_name(suffix)


def beside(source: Inputs, suffix: str) -> Path:
    """A companion of the input, such as its journal. It is the same however the files are named."""
    first, *others = sorted(set(map(_without_links, named_paths(source))))
    name = first.name
    if others:
        rest = b"\0".join(os.fsencode(os.path.relpath(other, first.parent)) for other in others)
        name += f"+{len(others)}-{hashlib.sha256(rest).hexdigest()[:8]}"
    return first.parent / f"{name}{suffix}"


def _without_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _files_in(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise FileError(f"Cannot read {error.filename}: {error.strerror}.") from error

    files = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not _is_skipped(name)]
        files += [Path(parent, name) for name in names if not _is_skipped(name)]
    # As people count: part2 before part10.
    return sorted(files, key=lambda file: (re.sub(r"\d+", lambda n: n[0].zfill(20), file.as_posix()), file))
