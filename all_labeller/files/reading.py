"""The one path from any format to a pool."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from all_labeller import progress
from all_labeller.data.picture_cells import Picture, as_pictures, digests, has_pictures
from all_labeller.data.pool import FILE_FIELD, Pool
from all_labeller.errors import FileError
from all_labeller.files import columns, formats, limits, recipes
from all_labeller.files.formats import documents, label_studio
from all_labeller.files.formats.detection import detect
from all_labeller.files.input_file import Finding, InputFile, Joined, Origin, Stamps
from all_labeller.files.paths import Inputs, find_inputs, input_files, named_paths
from all_labeller.files.read_options import ReadOptions

# How many of the files that could not be read are named with their cause.
_NAMED_FAULTS = 10
_LEFT_OUT = Finding("left out")


def load(
    source: Inputs,
    *,
    sheet: str | int | None = None,
    record: str | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    header: str | int | None = None,
    quoting: str | None = None,
    lines: bool = False,
    pictures: bool | None = None,
    folder_labels: bool | str = False,
) -> Pool:
    """Read a file, a folder or several files as one pool. Each option overrules what would be guessed.

    `sheet` picks a workbook's sheet, by name or by number from 1. `record` names the XML element, or the
    JSON key, that holds the rows. `encoding` is a name such as "windows-1250". `separator` is a character,
    or a name such as "tab". `header` is the header's line, counting from 1, a range such as "1-3", or "none".
    `quoting` is "double", "single", "backslash" or "none". With `lines`, each line of a document is a row.
    `pictures` says whether a folder's pictures are its rows; if False, no picture is ever opened. With
    `folder_labels`, a picture or a document has its subfolder's name in "label", or in the field so named.
    """
    options = ReadOptions.of(
        sheet=sheet,
        record=record,
        encoding=encoding,
        separator=separator,
        header=header,
        quoting=quoting,
        lines=lines,
        pictures=pictures,
        folder_labels=folder_labels,
    )
    files = files_to_read(source, options)
    stamps = _stamps(file.path.absolute() for file in files)
    pools: list[Pool] = []
    rows = 0
    for pool in pools_of(files):
        pools.append(pool)
        limits.check(pool.origin.path, rows := rows + len(pool), limits.MAX_ROWS, "rows")
    if not rows:
        raise no_rows(source)
    if files[0].name is None:
        pools[0].origin.findings, pools[0].origin.stamps = files[0].findings, stamps
        return pools[0]
    filled = [pool for pool in pools if len(pool)]
    origin = Joined(filled, folders_of(source), _findings(files), stamps, options.pictures)
    joined = Pool.from_columns(columns.joined(recipes.named_alike(filled)), origin)
    content = {name for pool in filled for name in pool.columns.keys() - pool.bookkeeping}
    joined.bookkeeping = frozenset(joined.columns.keys() - content)
    return joined


def how_read(pool: Pool) -> str:
    """What was taken for the file's encoding, layout and so on. It is empty if the file was plain."""
    findings = pool.origin.findings if isinstance(pool.origin, Origin | Joined) else []
    return ", ".join(finding.phrase for finding in findings)


def changed_since_read(pool: Pool) -> list[Path]:
    """The pool's files that were edited, replaced or removed since, and any new ones in its folders."""
    if not isinstance(pool.origin, Origin | Joined):
        return []
    before = pool.origin.stamps
    paths = dict.fromkeys(before)
    if isinstance(pool.origin, Joined):
        for folder in pool.origin.folders:
            with suppress(FileError):
                found = input_files(folder, pool.origin.pictures)[0]
                paths |= {path: None for path in found if path not in before and not path.is_symlink()}
    return [path for path, stamp in _stamps(paths).items() if stamp != before.get(path)]


def digests_of(pool: Pool, digest_of_file: Callable[[Path], str | None]) -> list[tuple[str, str | None]]:
    """Each file that the pool was read from, and each picture that it names, with a hash of its bytes."""
    if not isinstance(pool.origin, Origin | Joined):
        raise FileNotFoundError("The pool was not read from files.")
    found: dict[Path, str | None] = {}
    for cells in filter(has_pictures, pool.columns.values()):
        found |= {cell.path: own for cell, own in zip(cells, digests(cells), strict=True) if own}
    found |= {path: digest_of_file(path) for path in pool.origin.stamps if path not in found}
    return [(str(path), digest) for path, digest in found.items()]


def _stamps(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(paths)
    for path in stamps:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_size, status.st_mtime_ns, status.st_ino
    return stamps


def files_to_read(source: Inputs, options: ReadOptions) -> list[InputFile]:
    files, others = find_inputs(source, options)
    if others and files[0].is_picture:
        progress.note(f"Files that are no JPEG, PNG or WebP pictures were left out: {_first_of(others)}.")
    elif others:
        progress.note(f"Files that hold no known kind of data were left out: {_first_of(others)}.")
    return files


def _first_of(paths: list[Path]) -> str:
    return f"{paths[0]} ({len(paths):,} in all)"


def folders_of(source: Inputs) -> list[Path]:
    return [path.absolute() for path in named_paths(source) if path.is_dir()]


def pools_of(files: list[InputFile], chunk_rows: int | None = None) -> Iterator[Pool]:
    """A pool for each file, chunk or run of documents. A folder's unreadable files are left out."""
    faults: list[FileError] = []
    waiting: list[dict[str, Any]] = []

    def waiting_files() -> Iterator[Pool]:
        if waiting:
            yield _pool_of_files(files[0], waiting.copy())
            waiting.clear()

    for file in progress.track(files, "Reading") if len(files) > 1 and chunk_rows is None else files:
        source, started = replace(file, chunk_rows=chunk_rows), False  # a copy, so that its text is not kept
        try:
            name = detect(source)
            if name == "pictures":
                waiting.append({FILE_FIELD: Picture(source.name or source.path.name, source.path.absolute())})
                source.read_as("a row for each picture")
            elif name == "documents":
                waiting.append(documents.record_of(source))
                source.read_as("a row for each document", "--lines" * _may_be_lines(source) or None)
            else:
                for pool in _file_pools(source, name, with_name=len(files) > 1):
                    started = True
                    yield from waiting_files()
                    yield pool
        except FileError as error:
            if started or not file.in_folder:
                raise
            faults.append(error)
            file.findings[:] = [_LEFT_OUT]
        if len(waiting) == chunk_rows:
            yield from waiting_files()
    if len(faults) == len(files):
        raise faults[0]
    yield from waiting_files()
    _note_faults(faults, files)
    _note_guesses(files)


def _pool_of_files(first: InputFile, records: list[dict[str, Any]]) -> Pool:
    pool = documents.pool_of(first.path.absolute(), records)
    names = pool.columns[FILE_FIELD]
    if isinstance(names[0], Picture):
        pool.bookkeeping = frozenset()
        pool.origin.as_written[FILE_FIELD] = list(map(str, names))
    if field := first.options.folder_labels:
        own = pool.columns.get(field, [None] * len(pool))
        pool.columns[field] = [
            Path(name).parent.name or label for name, label in zip(names, own, strict=True)
        ]
    return pool


def _find_pictures(pool: Pool, source: InputFile) -> None:
    for name, cells in pool.columns.items() if source.options.pictures is not False else ():
        if (pictures := as_pictures(cells, [source.path.parent, Path()])) is not cells:
            pool.origin.as_written.setdefault(name, cells)
            pool.columns[name] = pictures


def _may_be_lines(source: InputFile) -> bool:
    return formats.suffix_of(source.path) == ".txt"


def _file_pools(source: InputFile, name: str, *, with_name: bool) -> Iterator[Pool]:
    try:
        for pool in formats.module(name).read(source):
            pool.origin.path = source.path.absolute()  # the working folder may change before it is saved
            pool.origin.format = name
            label_studio.set_bookkeeping_aside(pool)
            recipes.gather_parts(pool)
            _find_pictures(pool, source)
            if with_name:
                field = FILE_FIELD if pool.field(FILE_FIELD) is None else "source_file"
                field = columns.unique(field, pool.columns)
                pool.columns[field] = pool.origin.added[field] = [source.name] * len(pool)
                pool.bookkeeping |= {field}
            yield pool
    except MemoryError as error:
        raise FileError(f"{source.path} does not fit in memory.") from error


def _note_faults(faults: list[FileError], files: list[InputFile]) -> None:
    for fault in faults[:_NAMED_FAULTS]:
        progress.note(f"A file was left out. {fault}")
    if rest := [str(file.name) for file in files if _LEFT_OUT in file.findings][_NAMED_FAULTS:]:
        progress.note(f"{len(rest):,} more files could not be read, and were left out: {', '.join(rest)}.")


def _note_guesses(files: list[InputFile]) -> None:
    guesses = [finding for finding in _findings(files) if finding.option]
    if guesses:
        what = files[0].path if len(files) == 1 else "the files"
        phrases, options = (
            ", ".join(one.phrase for one in guesses),
            dict.fromkeys(one.option for one in guesses),
        )
        progress.note(
            f"Read {what} with a guess: {phrases}. If that is wrong, use {' or '.join(map(str, options))}."
        )


def _findings(files: list[InputFile]) -> list[Finding]:
    """How the files were read. What holds for only some of them says for how many."""
    read = [file for file in files if _LEFT_OUT not in file.findings]
    counts = Counter(finding.phrase for file in read for finding in file.findings)
    options = {one.phrase: one.option for file in read for one in file.findings if one.option}
    findings = [
        Finding(phrase if count == len(read) else f"{phrase} in {_file_count(count)}", options.get(phrase))
        for phrase, count in counts.items()
    ]
    return findings + [Finding(f"{_file_count(len(files) - len(read))} left out")] * (len(read) < len(files))


def _file_count(count: int) -> str:
    return f"{count:,} {'file' if count == 1 else 'files'}"


def no_rows(source: Inputs) -> FileError:
    return FileError(f"There are no rows in {', '.join(map(str, named_paths(source)))}: it is empty.")
