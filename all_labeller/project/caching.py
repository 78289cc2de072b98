"""The part of the cache that belongs to a project's rows, as this release reads and labels them."""

from pathlib import Path
from typing import Any

from xxhash import xxh3_128_digest

from all_labeller import files
from all_labeller.cache import Cache
from all_labeller.data.pool import Pool
from all_labeller.files.paths import input_files
from all_labeller.project.ownership import digest_of

_SIZE = 10**9  # bytes, for all projects together


def cache_for(pool: Pool, inputs: list[Path], reading: dict[str, Any]) -> Cache | None:
    """None if the files have changed since the pool was read from them."""
    try:
        contents = [(str(path), digest_of(path)) for path in input_files(inputs)[0]]
    except OSError:
        return None
    installed = max(path.stat().st_mtime_ns for path in Path(__file__).parents[1].rglob("*.py"))
    scope = xxh3_128_digest(ascii((contents, sorted(reading.items()), installed)).encode())
    return None if files.changed_since_read(pool) else Cache("labels", _SIZE, scope)
