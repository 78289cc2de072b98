"""The part of the cache that belongs to a project's rows, as this release reads and labels them."""

from pathlib import Path
from typing import Any

from xxhash import xxh3_128_digest

from all_labeller import files
from all_labeller.cache import Cache
from all_labeller.data.pool import Pool
from all_labeller.project.ownership import digest_of

_SIZE = 10**9  # bytes, for all projects together


def cache_for(pool: Pool, inputs: list[Path], reading: dict[str, Any]) -> Cache | None:
    """None if the files have changed since the pool was read from them."""
    try:
        contents = files.digests_of(pool, digest_of)
    except OSError:
        return None
    installed = max(path.stat().st_mtime_ns for path in Path(__file__).parents[1].rglob("*.py"))
    named = [path.absolute() for path in inputs]  # a row's `file` depends on the folder that was named
    scope = xxh3_128_digest(ascii((named, contents, sorted(reading.items()), installed)).encode())
    return None if files.changed_since_read(pool) else Cache("labels", _SIZE, scope)
