"""Runs networks on ONNX Runtime: one run on each core."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Batch = TypeVar("Batch")
Vectors = TypeVar("Vectors")

_NICENESS = 5


def session_of(network: bytes, external_weights: Mapping[str, Any] | None = None) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads, settings.log_severity_level = 1, 4
    if external_weights:
        values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, external_weights.values()))
        settings.add_external_initializers(list(external_weights), values)
    return onnxruntime.InferenceSession(network, settings, ["CPUExecutionProvider"])


@contextmanager
def on_every_core(run: Callable[[Batch], Vectors], batches: Sequence[Batch]) -> Iterator[Iterator[Vectors]]:
    """The results, in order. Leaving early drops the batches that have not been started."""
    if len(batches) == 1:  # somebody is waiting for it
        yield map(run, batches)
        return
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = ThreadPoolExecutor(cores, initializer=_give_way)
    try:
        yield workers.map(run, batches)
    finally:
        workers.shutdown(cancel_futures=True)


def _give_way() -> None:
    """The next question comes first. Only on Linux does this apply to one thread and not to the process."""
    if sys.platform == "linux":
        os.nice(_NICENESS)
