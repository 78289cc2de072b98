"""Writes an output, and never replaces unasked one that was edited or that came from other answers."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from all_labeller import files
from all_labeller.answers.journal import Journal
from all_labeller.errors import FileError
from all_labeller.ui.terminal.prompt import confirm

Write: TypeAlias = Callable[[Path], None]
# For each label field in an output, the id of the journal that it came from; None if there was none.
Makers: TypeAlias = dict[str, str | None]


class Guard:
    """Knows our own outputs by their digests. `journals` are by label field, and hold the digests."""

    def __init__(self, path: Path, journals: dict[str, Journal], force: bool, ask: bool = True) -> None:
        self.path, self.journals, self._force, self._ask = path.expanduser(), journals, force, ask
        self._agreed: set[str | None] = {None}  # what may be replaced, besides our own
        # A command that only reads the journals notes its digests here instead.
        self._slip = self.path.with_name(f".{self.path.name}.all-label")

    def makers(self) -> Makers | None:
        """Whose answers the present file holds. None if it is not exactly as we wrote it."""
        return self._makers_of(_digest(self.path))

    def check(self, write: Write | None = None) -> None:
        """Make sure that the file may be replaced later. It may if `write` gives the same bytes now."""
        present = _digest(self.path)
        if write and not self._may_replace(present):
            with self._draft(write) as draft:
                self._agreed.add(_digest(draft))
        self._clear(present)

    def save(self, write: Write, fields: list[str], journal: Journal | None = None) -> None:
        """`journal` is one that is open for writing."""
        with self._draft(write) as draft:
            new, present = _digest(draft), _digest(self.path)
            if new != present:
                self._clear(present)
            # Noted first, so that a kill between the two steps leaves no output that we do not know.
            self._note(new, {field: self.journals[field].recall("id") for field in fields}, journal)
            if new != present:
                mode = draft.stat().st_mode & 0o777
                with draft.open("rb") as source, files.write_atomically(self.path, mode=mode) as target:
                    shutil.copyfileobj(source, target)

    def _may_replace(self, digest: str | None) -> bool:
        if self._force or digest in self._agreed:
            return True
        ids = [None, *(journal.recall("id") for journal in self.journals.values())]
        makers = self._makers_of(digest)
        return makers is not None and all(maker in ids for maker in makers.values())

    def _clear(self, digest: str | None) -> None:
        if self._may_replace(digest):
            return
        trouble = f"{self.path} has been edited, or came from other answers."
        if self._ask and confirm(f"{trouble} Replace it?"):
            self._agreed.add(digest)
            return
        raise FileError(
            f"{trouble} It is left as it is, and no answer is lost. "
            "Name another file with --out, or replace this one with --force."
        )

    def _makers_of(self, digest: str | None) -> Makers | None:
        found = [self._noted().get(digest or "")]
        found += [journal.recall(f"output {digest}") for journal in self.journals.values()]
        return next((makers for makers in reversed(found) if isinstance(makers, dict)), None)

    def _noted(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, TypeError):
            return dict(json.loads(self._slip.read_bytes()))
        return {}

    def _note(self, digest: str | None, makers: Makers, journal: Journal | None) -> None:
        if journal:
            journal.remember(f"output {digest}", makers)
        elif makers and self._makers_of(digest) != makers:
            with files.write_atomically(self._slip) as file:
                file.write(json.dumps([*self._noted().items(), (digest, makers)][-5:]).encode())

    @contextmanager
    def _draft(self, write: Write) -> Iterator[Path]:
        try:
            folder = TemporaryDirectory(prefix=".all-label-", dir=self.path.parent)
        except OSError as error:
            raise FileError(f"Cannot write {self.path}: {error.strerror}.") from error
        with folder:
            draft = Path(folder.name, self.path.name)
            try:
                write(draft)
            except FileError as error:
                raise FileError(str(error).replace(str(draft), str(self.path))) from error
            yield draft


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
