"""Keeps what other code prints off the full screen."""

import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any

from all_labeller.ui.terminal import console

_KEPT_LINES = 200


class CapturedOutput:
    """Stands in for the terminal. Notes, warnings and progress bars from any thread arrive here."""

    def __init__(self, on_write: Callable[[], None]) -> None:
        self.unread = deque(console.notes, 5)  # the screen covers the notes that were printed before it
        self.unfinished = ""  # the line that is being written, such as a progress bar
        self._stderr = sys.stderr
        self._lines: deque[str] = deque(maxlen=_KEPT_LINES)
        self._on_write = on_write

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stderr, name)

    def write(self, text: str) -> int:
        *finished, last = re.split(r"\r?\n", self.unfinished + text)
        lines = [shown for line in finished if (shown := line.rpartition("\r")[2].rstrip())]
        self.unfinished = last.rpartition("\r")[2]
        self.unread.extend(lines)
        self._lines.extend(lines)
        self._on_write()
        return len(text)

    @contextmanager
    def capturing(self) -> Iterator[None]:
        """Afterwards, the lines are printed after all."""
        try:
            with redirect_stderr(self), redirect_stdout(self if sys.stdout.isatty() else sys.stdout):
                yield
        finally:
            console.notes.clear()
            if self._lines:
                with suppress(OSError):  # the terminal may be gone
                    console.remark(*self._lines)
