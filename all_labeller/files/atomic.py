"""Writing a file so that it is either whole or as it was."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from all_labeller.errors import FileError


@contextmanager
def write_atomically(path: str | os.PathLike[str], *, mode: int = 0o666) -> Iterator[IO[bytes]]:
    """A binary file that takes the path's place, on disk, when the block ends without an error.

    A new file gets the permissions `mode`, less the umask. A replaced one keeps its own.
    """
    with _draft(Path(path), mode) as (file, draft, target):
        yield file
        file.flush()
        os.fsync(file.fileno())
        file.close()
        draft.replace(target)
        with suppress(OSError):  # Windows and some network drives cannot sync a folder
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def check_writable(path: Path) -> None:
    with _draft(path, 0o600):
        pass


@contextmanager
def _draft(path: Path, mode: int) -> Iterator[tuple[IO[bytes], Path, Path]]:
    target = Path(os.path.realpath(path.expanduser()))
    draft = target.parent / f".all-label-{secrets.token_hex(6)}.tmp"
    try:
        if replacing := target.exists():
            if not target.is_file():
                raise FileError(f"Cannot write {path}: it is a {'folder' if target.is_dir() else 'device'}.")
            target.open("r+b").close()  # fails if it is read-only, or open in Excel
            mode = target.stat().st_mode & 0o777
        elif not target.parent.is_dir():
            raise FileError(f"Cannot write {path}: the folder {path.parent} does not exist.")
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if replacing:
                draft.chmod(mode)
            yield file, draft, target
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
