"""Suggestions from a user's function of an item, plain or async."""

import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from all_labeller.data.keys import Keys
from all_labeller.data.pool import Item, Pool
from all_labeller.errors import UsageError
from all_labeller.progress import note, track
from all_labeller.similarity.user_code import describe

_AT_ONCE, _BATCH = 16, 128  # calls of an async function


@dataclass
class SuggestingFunction:
    """It is called once for each distinct row. A row that it fails on has no suggestion."""

    name: str
    function: Callable[[Item], Any]
    _said: dict[int, Any] = field(default_factory=dict)  # by the row's key
    _has_worked: bool = False

    def values(self, pool: Pool, keys: Keys) -> list[Any]:
        rows = dict(zip(keys.tolist(), range(len(pool)), strict=True))
        new, failures = [(key, row) for key, row in rows.items() if key not in self._said], list[Exception]()
        for start in track(range(0, len(new), _BATCH), "Getting the suggestions"):
            batch = new[start : start + _BATCH]
            said = _awaited([self._called(pool[row]) for _, row in batch])
            failures += [value for value in said if isinstance(value, Exception)]
            self._has_worked |= not all(isinstance(value, Exception) for value in said)
            if not self._has_worked:
                raise UsageError(f"The suggestions' function raised {describe(failures[0])}") from failures[0]
            for (key, _), value in zip(batch, said, strict=True):
                self._said[key] = None if isinstance(value, Exception) else value
        if failures:
            note(f"{len(failures):,} rows have no suggestion, as {self.name} raised {describe(failures[0])}")
        return [self._said[key] for key in keys.tolist()]

    def _called(self, item: Item) -> Any:
        try:
            return self.function(item)
        except Exception as error:
            return error


def _awaited(values: list[Any]) -> list[Any]:
    """In a thread of their own, since a notebook's thread is running an event loop already."""
    if not any(map(inspect.isawaitable, values)):
        return values
    import asyncio

    async def gathered() -> list[Any]:
        turns = asyncio.Semaphore(_AT_ONCE)

        async def one(value: Any) -> Any:
            async with turns:
                return await value if inspect.isawaitable(value) else value

        return list(await asyncio.gather(*map(one, values), return_exceptions=True))

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, gathered()).result()
