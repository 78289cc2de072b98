"""All that the command prints passes through here, so that users' text stays text."""

import io
import os
import re
import sys
import time
from shutil import get_terminal_size

from all_labeller.progress import Watcher

# Control characters, bidirectional overrides and lone surrogates.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SPACE = re.compile("\r\n|[\t\n\r\u2028\u2029]")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f]")
_PLAIN_GLYPHS = str.maketrans("━─·•…›→←↑↓“”✓", '=-.*~>><^v""x')
_QUICK = 0.5  # seconds that a step may take without a progress bar


def printable(text: object) -> str:
    """One line that can only be read: what would steer a terminal, or what it lacks, is spelled out."""
    line = str(text)
    if line.isascii() and line.isprintable():
        return line
    line = _DIRECTION_MARKS.sub("", _SPACE.sub(" ", line))
    line = _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), line)
    encoding = sys.stderr.encoding or "utf-8"
    if encoding.lower().startswith("utf"):
        return line
    return line.translate(_PLAIN_GLYPHS).encode(encoding, "backslashreplace").decode(encoding)


def say(*lines: object) -> None:
    """A command's findings, on standard output."""
    print("\n".join(map(printable, lines)), flush=True)


def remark(*lines: object) -> None:
    """Questions, notes and errors, on standard error."""
    print("\n".join(map(printable, lines)), file=sys.stderr, flush=True)


def prepare_streams() -> None:
    if sys.stdin is None:
        sys.stdin = io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            stream.reconfigure(errors="backslashreplace")


def is_terminal() -> bool:
    """Whether a person can be asked, key by key."""
    return sys.stdin.isatty() and _can_draw()


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 'es' if thing.endswith('s') else 's'}"


def bar(done: int, total: int, width: int) -> tuple[str, str]:
    """The filled part and the rest."""
    filled = min(width, width * done // max(total, 1))
    return "━" * filled, "─" * (width - filled)


class Reporter(Watcher):
    """Prints each note once, and a progress bar for a step that lasts."""

    def __init__(self) -> None:
        self._began: dict[str, tuple[float, int]] = {}
        self._drawn_task, self._drawn_at, self._drawn_width = "", 0.0, 0
        self._noted: set[str] = set()

    def note(self, message: str) -> None:
        if message not in self._noted:
            self._noted.add(message)
            self._draw("")
            remark(f"Note: {message}")
            notes.append(message)

    def advance(self, task: str, done: int, total: int) -> None:
        if done >= total:
            self._began.pop(task, None)
            if task == self._drawn_task:  # a quick step inside a long one leaves the long one's bar
                self._draw("")
            return
        now = time.monotonic()
        began, done_before = self._began.setdefault(task, (now, done))
        if now - began > _QUICK and now - self._drawn_at > 0.1 and _can_draw():
            self._drawn_task, self._drawn_at = task, now
            left = (now - began) * (total - done) / max(done - done_before, 1)
            wait = f"{left:.0f} s" if left < 100 else f"{left / 60:.0f} min"
            self._draw(f"{task}  {''.join(bar(done, total, 20))}  {done / total:.0%}, {wait} left")

    def _draw(self, text: str) -> None:
        """On the cursor's line, which the prompt keeps free for it."""
        if text or self._drawn_width:
            line = printable(text)[: get_terminal_size().columns - 1]
            print(f"{line:{self._drawn_width}}", end="\r", file=sys.stderr, flush=True)
            self._drawn_width = len(line)


# Notes that the prompt has yet to show: it covers the screen that they were printed on.
notes: list[str] = []


def _can_draw() -> bool:
    return sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
