"""Embeddings kept on disk, so that a text is embedded once, even across an interrupted run."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from all_labeller.progress import note

_KEYS_AT_ONCE = 500


class VectorCache:
    """Holds hashes and vectors, never a text. Without a working disk it holds nothing, and says so once."""

    def __init__(self, name: str) -> None:
        self._path = (
            Path(os.environ.get("ALL_LABEL_CACHE") or user_cache_path("all-label")) / f"{name}.sqlite"
        )
        self._warned = False

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        with self._database() as database:
            for start in range(0, len(keys), _KEYS_AT_ONCE):
                some = keys[start : start + _KEYS_AT_ONCE]
                marks = ",".join("?" * len(some))
                found.update(
                    database.execute(f"SELECT key, vector FROM vectors WHERE key IN ({marks})", some)
                )
        return found

    def put(self, vectors: Mapping[bytes, bytes]) -> None:
        with self._database() as database, database:
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", vectors.items())

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """A connection of its own for each use: threads and other processes use the cache too."""
        with closing(self._connect()) as database:
            try:
                yield database
            except sqlite3.Error as error:
                self._warn(error)

    def _connect(self) -> sqlite3.Connection:
        table = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)"
        try:
            self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
            database = sqlite3.connect(self._path, timeout=30)
            database.executescript(f"PRAGMA page_size = 16384; PRAGMA synchronous = NORMAL; {table}")
        except (OSError, sqlite3.Error) as error:
            self._warn(error)
            database = sqlite3.connect(":memory:")
            database.execute(table)
        return database

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            note(f"Embeddings are not being kept for next time: {self._path}: {error}.")
        self._warned = True
