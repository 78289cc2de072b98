"""What is kept on disk only to save time. It is bounded in size, and losing it loses nothing else."""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path
from xxhash import xxh3_64_digest

from all_labeller.progress import note

_CHECKSUM = 8  # bytes


def cache_folder() -> Path:
    return Path(os.environ.get("ALL_LABEL_CACHE") or user_cache_path("all-label"))


class Cache:
    """Bytes by key, for any thread or process. Past `size` bytes, the oldest entries go.

    A damaged entry counts as absent. Without a working disk the cache holds nothing, and says so once.
    """

    def __init__(self, name: str, size: int, scope: bytes = b"") -> None:
        """Entries are shared only with caches of the same `scope`."""
        self._scope = scope
        self._folder, self._size, self._warned = cache_folder() / name, size, False

    def get(self, keys: Iterable[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        with self._forgiving():
            for key in keys:
                entry = self._entries.get(self._scope + key)
                if isinstance(entry, bytes) and entry[:_CHECKSUM] == xxh3_64_digest(entry[_CHECKSUM:]):
                    found[key] = entry[_CHECKSUM:]
        return found

    def put(self, values: Mapping[bytes, bytes]) -> None:
        with self._forgiving(), self._entries.transact():
            for key, value in values.items():
                self._entries.set(self._scope + key, xxh3_64_digest(value) + value)

    @cached_property
    def _entries(self) -> Any:
        import diskcache

        self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        self._folder.mkdir(0o700, exist_ok=True)
        return diskcache.Cache(self._folder, size_limit=self._size)

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        from diskcache import Timeout

        try:
            yield
        except (OSError, sqlite3.Error, Timeout) as error:
            if type(error) is sqlite3.DatabaseError:  # it is damaged, so the next run begins a new one
                shutil.rmtree(self._folder, ignore_errors=True)
            if not self._warned:
                note(f"The cache {self._folder} cannot be used, so this run may be slower: {error}.")
            self._warned = True
