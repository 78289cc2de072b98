"""Keeps the linear algebra between two questions on one thread.

The matrices are small, so more threads gain little. And when another program or the encoder holds a core,
every product would wait for the thread that was to run there.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock
from typing import Any

import scipy.linalg  # noqa: F401 (it has a BLAS of its own, which must be loaded to be found)
from threadpoolctl import ThreadpoolController

_lock, _limit, _holders = Lock(), ExitStack(), list[None]()


@contextmanager
def one_thread() -> Iterator[None]:
    """The limit is the whole process's, so it lasts until the last thread that asked for it is done."""
    with _lock:
        if not _holders:
            _limit.enter_context(_libraries().limit(limits=1, user_api="blas"))
        _holders.append(None)
    try:
        yield
    finally:
        with _lock:
            _holders.pop()
            if not _holders:
                _limit.close()


@cache
def _libraries() -> Any:
    return ThreadpoolController()
