"""One part of a job. A worker labels it into a draft, and the job alone puts the draft in its place."""

import json
import secrets
import shutil
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from xxhash import xxh3_128

from all_labeller import files
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files.paths import input_files
from all_labeller.files.reading import no_rows
from all_labeller.learning.predictor import Predictor
from all_labeller.progress import note

_HIVE_NULL = "__HIVE_DEFAULT_PARTITION__"


class Part(NamedTuple):
    source: Path
    output: Path | None  # None if the source has no rows
    rows: int
    skipped: bool  # an earlier run had finished it


class PartJob(NamedTuple):
    source: Path
    output: Path
    receipt: Path
    drafts: Path  # a folder that the job empties, so a killed worker leaves nothing behind
    fingerprint: str  # of the predictor and the options
    options: tuple[tuple[str, Any], ...]  # how the source is read


class Receipt(NamedTuple):
    """What an output was made from. The files are given by their digests."""

    source: str
    fingerprint: str
    input: str
    output: str | None
    replaced: str | None  # ours too: the receipt is written first, and a crash may leave the older output
    rows: int


class Draft(NamedTuple):
    receipt: Receipt
    path: Path | None  # None if the output is up to date


def prepare(task: PartJob, predictor: Predictor) -> Draft:
    """Label the part unless it is finished. Running this twice at once does no harm."""
    source, present, earlier = _source_digest(task.source), _digest(task.output), _read_receipt(task.receipt)
    if source is None:
        raise FileError(f"There is no file {task.source}.")
    if earlier and (earlier.fingerprint, earlier.input, earlier.output) == (
        task.fingerprint,
        source,
        present,
    ):
        return Draft(earlier, None)
    if present is not None:
        if earlier is None:
            raise _kept(task, "was not written by apply")
        if present not in (earlier.output, earlier.replaced):
            raise _kept(task, "has been edited")
        if earlier.source != str(task.source) and earlier.input != source:
            raise _kept(task, f"holds the labels of {earlier.source}")
    draft = task.drafts / secrets.token_hex(8) / task.output.name
    draft.parent.mkdir()
    try:
        rows = files.label_in_chunks(
            task.source,
            draft,
            lambda chunk: [predictor(_with_folder_fields(chunk, task.source, predictor))],
            **dict(task.options),
        )
    except FileError as error:
        if error.args != no_rows(task.source).args:
            raise
        note(f"{task.source} has no rows, so it has no output.")
        rows = 0
    return Draft(Receipt(str(task.source), task.fingerprint, source, _digest(draft), present, rows), draft)


def commit(task: PartJob, draft: Draft) -> Part:
    receipt = draft.receipt
    if draft.path is not None:
        if _digest(task.output) not in (None, receipt.replaced):
            raise _kept(task, "changed while its input was being labelled")
        with files.write_atomically(task.receipt) as file:
            file.write(json.dumps(receipt._asdict()).encode())
        if receipt.output is None:
            task.output.unlink(missing_ok=True)
        else:
            task.output.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                shutil.copymode(task.output, draft.path)
            draft.path.replace(task.output)
    return Part(task.source, task.output if receipt.output else None, receipt.rows, draft.path is None)


def _with_folder_fields(chunk: Pool, source: Path, predictor: Predictor) -> Pool:
    """A file under `country=de/` has that field, though it does not hold it."""
    pairs = (unquote(folder).split("=", 1) for folder in source.parent.parts if "=" in folder)
    wanted = {name.casefold() for name in predictor.content}
    whole = chunk.without()
    for name, value in pairs:
        if name.casefold() in wanted and chunk.field(name) is None:
            whole.columns[name] = [None if value == _HIVE_NULL else value] * len(chunk)
    return whole


def _kept(task: PartJob, reason: str) -> FileError:
    return FileError(f"{task.output} {reason}, so it is not replaced. Move it away, or choose another --out.")


def _source_digest(path: Path) -> str | None:
    if not path.is_dir():
        return _digest(path)
    documents = [(file.relative_to(path).as_posix(), _digest(file)) for file in input_files(path)[0]]
    return xxh3_128(ascii(documents).encode()).hexdigest()


def _digest(path: Path) -> str | None:
    if not path.exists():
        return None
    if not path.is_file():
        raise FileError(f"{path} is not a regular file.")
    with path.open("rb") as file:
        return file_digest(file, xxh3_128).hexdigest()


def _read_receipt(path: Path) -> Receipt | None:
    try:
        return Receipt(**json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return None
