"""The one rule for whether a file is ours to replace: it must be, byte for byte, one that we wrote."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from xxhash import xxh3_128

from all_labeller.errors import FileError
from all_labeller.files import write_atomically

Write: TypeAlias = Callable[[Path], None]
# What an output was made from. It is noted under the output's digest.
Receipt: TypeAlias = dict[str, Any]

_KEPT_RECEIPTS = 5


@dataclass
class OutputFile:
    path: Path
    advice: str  # what to do if it may not be replaced
    # Why even a file of ours, with this receipt, should stay; None if there is no reason.
    objection: Callable[[Receipt], str | None] = lambda _: None
    consent: Callable[[str], bool] = lambda _: False  # whether the user overrules that reason
    receipts_at: Path | None = None  # by default, a hidden file beside the output
    older_receipts: Mapping[str, Receipt] = field(default_factory=dict)
    _agreed: set[str | None] = field(default_factory=lambda: {None})

    def receipt(self) -> Receipt | None:
        """That of the present file. None if there is no file, or it is not exactly as we wrote it."""
        receipts = dict(self.older_receipts) | dict(self._noted())
        found = receipts.get(digest_of(self.path) or "")
        if found is None and any(len(digest) == 64 for digest in receipts):  # as release 0.1 noted them
            found = receipts.get(digest_of(self.path, hashlib.sha256) or "")
        return found

    def check(self, write: Write | None = None) -> None:
        """Make sure that the file may be replaced later. It may if `write` gives the same bytes now."""
        if (present := digest_of(self.path)) in self._agreed:
            return
        receipt = self.receipt()
        reason = "has been edited, or came from other answers" if receipt is None else self.objection(receipt)
        if reason is None:
            return
        if write:
            with self._draft(write) as draft:
                self._agreed.add(digest_of(draft))
        if present not in self._agreed and not self.consent(f"{self.path} {reason}."):
            raise FileError(f"{self.path} {reason}. {self.advice}")
        self._agreed.add(present)

    def save(self, write: Write, receipt: Receipt | None) -> None:
        with self._draft(write) as draft:
            self.install(draft, receipt)

    def install(self, draft: Path, receipt: Receipt | None) -> None:
        """Put a finished draft in the file's place. Without a receipt, it will not be known as ours."""
        new, mode = digest_of(draft), draft.stat().st_mode & 0o777
        if has_changed := new != digest_of(self.path):
            self.check()
        # Noted first, so that a kill between the two steps leaves no output that we do not know.
        if receipt is not None and dict(noted := self._noted()).get(new or "") != receipt:
            with write_atomically(self._receipts_path, mode=mode) as file:
                file.write(json.dumps([*noted, (new, receipt)][-_KEPT_RECEIPTS:]).encode())
        if has_changed:
            with draft.open("rb") as source, write_atomically(self.path, mode=mode) as target:
                shutil.copyfileobj(source, target)

    @property
    def _receipts_path(self) -> Path:
        return self.receipts_at or self.path.with_name(f".{self.path.name}.all-label")

    def _noted(self) -> list[tuple[str, Receipt]]:
        with suppress(OSError, ValueError, TypeError, KeyError):
            noted = json.loads(self._receipts_path.read_bytes())
            if isinstance(noted, dict):  # as `apply` of release 0.1 noted them
                noted = [(noted[name], noted) for name in ("replaced", "output") if noted[name]]
            return [(str(digest), dict(receipt)) for digest, receipt in noted]
        return []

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


def digest_of(path: Path, algorithm: Any = xxh3_128) -> str | None:
    """None if there is nothing to lose there."""
    if not path.is_file() or not path.stat().st_size:
        return None
    with path.open("rb") as file:
        return str(hashlib.file_digest(file, algorithm).hexdigest())
