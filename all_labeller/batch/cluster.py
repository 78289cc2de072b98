"""Prepares a job's parts on a Dask cluster. A worker that dies has its part given to another."""

import logging
import pickle
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Any, cast

from all_labeller.batch.parts import Draft, PartJob, prepare
from all_labeller.errors import FileError, LabellingError, UsageError
from all_labeller.learning.predictor import Predictor
from all_labeller.progress import Watcher, note, watched_by

_CONNECT_SECONDS = 5


@contextmanager
def connected(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError:
        raise UsageError("--scheduler needs Dask. Install it with: pip install 'dask[distributed]'") from None
    if not address.strip():
        raise UsageError("Cannot reach a Dask scheduler without its address.")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot reach a Dask scheduler at {address}: {error}.") from error
    # Dask logs a traceback for a lost scheduler, which the job reports in its own words.
    with distributed.utils.silence_logging_cmgr(logging.CRITICAL), client:
        yield client


def drafts(
    client: Any, tasks: Sequence[PartJob], predictor: Predictor
) -> Iterator[tuple[PartJob, Callable[[], Draft]]]:
    """Each task as it ends, with a function that gives its draft or raises its error."""
    import cloudpickle  # type: ignore[import-untyped]
    from distributed import as_completed

    try:
        pickled = cloudpickle.dumps(predictor)
    except (pickle.PicklingError, TypeError) as error:
        raise UsageError(f"The similarity cannot be sent to a cluster: {error}.") from error
    if not client.nthreads():
        note("The cluster has no workers yet. Waiting for one.")
    with warnings.catch_warnings():
        # Scattered data dies with its workers, but the scheduler can remake a task's result.
        warnings.filterwarnings("ignore", "Sending large graph")
        shared = client.submit(bytes, pickled, pure=False)
    futures = {
        client.submit(_on_worker, tuple(task), shared, version("all-label"), pure=False): task
        for task in tasks
    }
    for future in as_completed(futures, loop=client.loop):  # type: ignore[no-untyped-call]
        yield futures[future], partial(_collect, future)


class _Notes(Watcher):
    def __init__(self) -> None:
        self.messages: list[str] = []

    def note(self, message: str) -> None:
        self.messages.append(message)


def _on_worker(fields: tuple[Any, ...], pickled: bytes, wanted: str) -> tuple[Draft, list[str]]:
    task, notes = PartJob(*fields), _Notes()
    if version("all-label") != wanted:
        raise UsageError(f"A worker has all-label {version('all-label')}, and needs {wanted}.")
    if not task.drafts.is_dir():
        raise FileError(f"A worker cannot see {task.drafts}. Workers need the same files at the same paths.")
    with watched_by(notes):
        return prepare(task, pickle.loads(pickled)), notes.messages


def _collect(future: Any) -> Draft:
    from distributed import KilledWorker

    try:
        draft, notes = future.result()
    except KilledWorker as error:
        raise LabellingError("Every worker that tried it died. They may need more memory.") from error
    except CancelledError as error:
        raise LabellingError(
            "The scheduler was lost, or cancelled the job. Run it again to go on."
        ) from error
    except (ImportError, RuntimeError) as error:
        raise LabellingError(
            f"The cluster could not run it: {error} (The scheduler and the workers need all-label, "
            "and whatever the similarity imports.)"
        ) from error
    for message in notes:
        note(message)
    return cast("Draft", draft)
