"""Passes notes and the progress of long steps to whoever is watching. With no watcher, notes are logged."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Watcher:
    def note(self, message: str) -> None:
        """Something that the user should know, in one line."""
        logging.getLogger("all_labeller").warning(message)

    def advance(self, task: str, done: int, total: int, *, in_bytes: bool = False) -> None:
        """`task` has come this far. It is over when `done` reaches `total`. Any thread may call this."""


_watcher: ContextVar[Watcher] = ContextVar("watcher", default=Watcher())  # noqa: B039 (it has no state)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


class _Deaf(Watcher):
    def note(self, message: str) -> None:
        pass


def quietly(work: Callable[P, T]) -> Callable[P, T]:
    """The same work without its notes and progress, for work that nobody is waiting for."""
    return watched_by(_Deaf())(work)


def note(message: str) -> None:
    _watcher.get().note(message)


def advance(task: str, done: int, total: int, *, in_bytes: bool = False) -> None:
    _watcher.get().advance(task, done, total, in_bytes=in_bytes)


def track(steps: Sequence[T], task: str) -> Iterator[T]:
    try:
        for done, step in enumerate(steps):
            advance(task, done, len(steps))
            yield step
    finally:
        advance(task, len(steps), len(steps))
