"""How much a file may hold. Each check runs before the memory is spent."""

from pathlib import Path

from all_labeller.errors import FileError

MAX_BYTES = 4 * 10**9
MAX_ROWS = 20_000_000
# In one JSON or XML document, which is parsed whole before its rows are known.
MAX_NODES = 20_000_000
MAX_FIELDS = 100_000
MAX_CELL = 50_000_000
MAX_DEPTH = 256
MAX_EMPTY_CELLS = 100_000_000
# A packed file may always grow to FREELY_UNPACKED bytes, and past that to MAX_RATIO times its size.
FREELY_UNPACKED = 250 * 10**6
MAX_RATIO = 200


def check(where: object, count: int, limit: int, what: str) -> None:
    if count > limit:
        raise FileError(f"{where} is past the limit of {limit:,} {what}.")


def check_unpacked(path: Path, size: int, *, whole: bool = True) -> None:
    """`whole`: all of the file is to be held in memory at once."""
    if size > FREELY_UNPACKED and size > MAX_RATIO * path.stat().st_size:
        raise FileError(
            f"{path} unpacks to over {MAX_RATIO} times its size, which is the limit. "
            "If you trust it, unpack it or save it as plain CSV first."
        )
    if whole:
        check(path, size, MAX_BYTES, "bytes")
