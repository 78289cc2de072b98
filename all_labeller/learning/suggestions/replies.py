"""A language model's replies, kept on disk so that none is paid for twice. They hold no row's text."""

import json
import os
from contextlib import suppress
from pathlib import Path

from all_labeller.errors import FileError


class Replies:
    """JSON Lines, each with the hash of what was sent and the classes that came back, or null."""

    def __init__(self, path: Path, mode: int) -> None:
        self.path, self._mode = path, mode
        self.said: dict[str, list[str] | None] = {}
        try:
            lines = path.read_bytes().splitlines() if path.exists() else []
        except OSError as error:
            raise FileError(f"Cannot read {path}: {error.strerror}.") from error
        for line in lines:
            with suppress(ValueError, LookupError, TypeError):  # a line that a crash cut short
                reply = json.loads(line)
                self.said[reply["sent"]] = (
                    None if reply["labels"] is None else list(map(str, reply["labels"]))
                )

    def keep(self, sent: str, labels: list[str] | None) -> None:
        """A line begins with its line break, so that one which was cut short spoils no other."""
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with open(self.path, "ab", opener=lambda path, flags: os.open(path, flags, self._mode)) as file:
            file.write(b"\n" + json.dumps({"sent": sent, "labels": labels}).encode())
        self.said[sent] = labels
