"""One part of a job. A worker labels it into a draft, and the job alone puts the draft in its place."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from xxhash import xxh3_128_hexdigest

from all_labeller import files
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files.paths import input_files
from all_labeller.files.reading import no_rows
from all_labeller.learning.predictor import Predictor
from all_labeller.progress import note, quietly
from all_labeller.project.ownership import OutputFile, Receipt, digest_of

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


class Draft(NamedTuple):
    receipt: Receipt  # the input's path and digest, the predictor's fingerprint, and the rows
    path: Path | None  # None if the output is up to date


def prepare(task: PartJob, predictor: Predictor) -> Draft:
    """Label the part unless it is finished. Running this twice at once does no harm."""
    receipt = {
        "source": str(task.source),
        "input": _input_digest(task, predictor),
        "fingerprint": task.fingerprint,
    }
    output = _output(task, receipt)
    earlier = output.receipt()
    if earlier and all(earlier.get(name) == receipt[name] for name in ("input", "fingerprint")):
        return Draft(earlier, None)
    output.check()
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
    return Draft(receipt | {"rows": rows}, draft)


def commit(task: PartJob, draft: Draft) -> Part:
    output, rows = _output(task, draft.receipt), draft.receipt["rows"]
    if draft.path and rows:
        task.output.parent.mkdir(parents=True, exist_ok=True)
        output.install(draft.path, draft.receipt)
        draft.path.unlink()
    elif draft.path:
        output.check()
        task.output.unlink(missing_ok=True)
    return Part(task.source, task.output if rows else None, rows, draft.path is None)


def _output(task: PartJob, receipt: Receipt) -> OutputFile:
    def objection(earlier: Receipt) -> str | None:
        is_same = any(earlier.get(name) == receipt[name] for name in ("source", "input"))
        return None if is_same else f"holds the labels of {earlier.get('source')}"

    advice = "It is not replaced. Move it away, or choose another --out."
    return OutputFile(task.output, advice, objection, receipts_at=task.receipt)


def _with_folder_fields(chunk: Pool, source: Path, predictor: Predictor) -> Pool:
    """A file under `country=de/` has that field, though it does not hold it."""
    pairs = (unquote(folder).split("=", 1) for folder in source.parent.parts if "=" in folder)
    wanted = {name.casefold() for name in predictor.content}
    whole = chunk.without()
    for name, value in pairs:
        if name.casefold() in wanted and chunk.field(name) is None:
            whole.columns[name] = [None if value == _HIVE_NULL else value] * len(chunk)
    return whole


def _input_digest(task: PartJob, predictor: Predictor) -> str | None:
    path, options = task.source, dict(task.options)
    if predictor.evidence.of_kind("picture"):  # a picture may change while its table does not
        with suppress(FileError):
            pool = quietly(files.load)(path, **options)
            digests = [(os.path.relpath(file, path), own) for file, own in files.digests_of(pool, digest_of)]
            return xxh3_128_hexdigest(ascii(digests).encode())
    if not path.is_dir():
        return digest_of(path)
    inside = input_files(path, options.get("pictures"))[0]
    documents = [(file.relative_to(path).as_posix(), digest_of(file)) for file in inside]
    return xxh3_128_hexdigest(ascii(documents).encode())
