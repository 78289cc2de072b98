"""How long steps and remarks reach whoever is watching. Without a watcher, remarks are logged."""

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

    def advance(self, task: str, done: int, total: int) -> None:
        """`task` has come this far. It is over when `done` reaches `total`."""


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
    """The same work, for the background: it says nothing over what is on the screen."""
    return watched_by(_Deaf())(work)


def note(message: str) -> None:
    _watcher.get().note(message)


def advance(task: str, done: int, total: int) -> None:
    _watcher.get().advance(task, done, total)


def track(steps: Sequence[T], task: str) -> Iterator[T]:
    try:
        for done, step in enumerate(steps):
            advance(task, done, len(steps))
            yield step
    finally:
        advance(task, len(steps), len(steps))
