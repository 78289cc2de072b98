"""The one thread that touches the labeller, so that requests take their turns in the order that they came."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from threading import RLock
from typing import TypeVar

from all_labeller import progress

T = TypeVar("T")


class Worker(progress.Watcher):
    """Notes and progress still reach whoever was watching when it was made."""

    def __init__(self) -> None:
        self.turn = RLock()
        self.step: tuple[str, float] | None = (
            None  # the long step under way, and the share of it that is done
        )
        self._thread, self._maker = ThreadPoolExecutor(1, "all-label"), copy_context()

    def submit(self, work: Callable[[], T]) -> Future[T]:
        def in_turn() -> T:
            with self.turn, progress.watched_by(self):
                return work()

        return self._thread.submit(in_turn)

    def note(self, message: str) -> None:
        self._maker.copy().run(progress.note, message)

    def advance(self, task: str, done: int, total: int, *, in_bytes: bool = False) -> None:
        self.step = (task, done / total) if done < total else None
        self._maker.copy().run(progress.advance, task, done, total, in_bytes=in_bytes)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
