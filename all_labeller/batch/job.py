"""Runs a job's parts, and keeps the books that let a second run skip the finished ones."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from xxhash import xxh3_128_hexdigest

from all_labeller.batch import cluster
from all_labeller.batch.parts import Draft, Part, PartJob, commit, prepare
from all_labeller.batch.plan import absolute, plan
from all_labeller.errors import FileError, LabellingError
from all_labeller.files.paths import Inputs
from all_labeller.files.read_options import ReadOptions
from all_labeller.learning.predictor import Predictor
from all_labeller.progress import note, track
from all_labeller.saved_model import SavedModel


def apply(
    predictor: Predictor | SavedModel,
    sources: Inputs,
    out: str | os.PathLike[str],
    *,
    scheduler: str | None = None,
    **options: Any,
) -> list[Part]:
    """Label files, or folders of them, into the folder `out`. `predictor` is `labeller.predictor()`,
    or what `load_model` gives.

    A part that fails does not stop the others: its error is raised when they are done.
    The `options` say how the files are read, as in `load`.
    """
    predictor = predictor.predictor if isinstance(predictor, SavedModel) else predictor
    out = absolute(Path(out))
    reading = ReadOptions.of(**options)
    outputs, books = plan(sources, out, reading), out / ".all-label"
    job = books / "drafts", _fingerprint(predictor, reading), tuple(options.items())
    tasks = [
        PartJob(source, output, books / _receipt_name(output.relative_to(out)), *job)
        for source, output in outputs.items()
    ]
    with ExitStack() as stack:
        client = None if scheduler is None else stack.enter_context(cluster.connected(scheduler))
        stack.enter_context(_holding(books))
        if client is None:
            return _finish(tasks, ((task, partial(prepare, task, predictor)) for task in tasks))
        return _finish(tasks, cluster.drafts(client, tasks, predictor))


def _finish(tasks: list[PartJob], drafts: Iterable[tuple[PartJob, Callable[[], Draft]]]) -> list[Part]:
    parts, errors = dict[PartJob, Part](), dict[PartJob, LabellingError]()
    for _, (task, draft) in zip(track(tasks, "Labelling files"), drafts, strict=True):
        try:
            parts[task] = commit(task, draft())
        except OSError as error:
            errors[task] = FileError(
                f"Cannot use {error.filename or task.output}: {error.strerror or error}."
            )
        except LabellingError as error:
            errors[task] = error
    if not errors:
        return [parts[task] for task in tasks]
    failed = [task for task in tasks if task in errors]
    first, *others = (f"{task.source} is not labelled. {errors[task]}" for task in failed)
    for message in others[:10]:
        note(message)
    tally = f" {len(parts):,} of the {len(tasks):,} files are done." if len(tasks) > 1 else ""
    raise type(errors[failed[0]])(first + tally) from errors[failed[0]]


@contextmanager
def _holding(books: Path) -> Iterator[None]:
    """Keep other jobs out of the folder. At the end, clear away all drafts, a killed job's too."""
    lock, drafts = FileLock(books / "lock"), books / "drafts"
    with ExitStack() as stack:
        try:
            books.mkdir(parents=True, exist_ok=True)
            stack.enter_context(lock.acquire(blocking=False))
            stack.callback(shutil.rmtree, drafts, ignore_errors=True)
            drafts.mkdir(exist_ok=True)
        except Timeout:
            raise FileError(f"Another job is writing to {books.parent}. Let it finish first.") from None
        except OSError as error:
            raise FileError(f"Cannot write to the folder {books.parent}: {error.strerror}.") from error
        yield


def _receipt_name(output: Path) -> str:
    return f"{xxh3_128_hexdigest(os.fsencode(output.as_posix()))}.json"


def _fingerprint(predictor: Predictor, reading: ReadOptions) -> str:
    """The same in every process for the same answers and settings, which a pickle is not.

    A similarity written in Python is known by the labels and confidences that it led to.
    """
    facts = (
        version("all-label"),
        predictor.fingerprint,
        reading,
        (predictor.label_field, predictor.multilabel, predictor.irrelevant_apart, predictor.min_confidence),
        (predictor.content, predictor.fields, sorted(predictor.spellings.items())),
        [
            (outcome.digest(keys), xxh3_128_hexdigest(outcome.confidence.data))
            for keys, outcome in predictor.known
        ],
    )
    return xxh3_128_hexdigest(ascii(facts).encode())
