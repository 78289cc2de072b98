"""All that the command prints passes through here, so that users' text stays text."""

import io
import os
import re
import sys
import time
from threading import RLock
from typing import TYPE_CHECKING, Any, NoReturn, TextIO

from all_labeller.progress import Watcher

if TYPE_CHECKING:
    from tqdm import tqdm

# Control characters, bidirectional overrides and lone surrogates.
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SPACE = re.compile("\r\n|[\t\n\r\u2028\u2029]")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f]")
_PLAIN_GLYPHS = str.maketrans("━─·•…›→←↑↓“”✓▁▂▃▄▅▆▇█", '=-.*~>><^v""x__..--^^')
_QUICK = 0.5  # seconds that a step may take without a progress bar
_SHARE_BAR = "{desc}: {percentage:3.0f}% |{bar:20}| {remaining} left"
_BYTES_BAR = "{desc}: {percentage:3.0f}% |{bar:20}| {n_fmt}B of {total_fmt}B, {remaining} left"

_writing = RLock()  # notes and bars may come from any thread
_bars: dict[str, "tqdm[NoReturn]"] = {}
# Notes that the prompt has yet to show, because it covers the screen that they were printed on.
notes: list[str] = []


def printable(text: object) -> str:
    """The text on one line, with escapes for characters that would steer the terminal or that it lacks."""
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
    _print(lines, sys.stdout)


def remark(*lines: object) -> None:
    """Questions, notes and errors, on standard error."""
    _print(lines, sys.stderr)


def prepare_streams() -> None:
    if sys.stdin is None:
        sys.stdin = io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            stream.reconfigure(errors="backslashreplace")


def is_terminal() -> bool:
    """Whether a person can be asked, key by key."""
    return sys.stdin.isatty() and _can_draw()


class Reporter(Watcher):
    """Prints each note once, and shows a progress bar for a step that lasts."""

    def __init__(self) -> None:
        self._began: dict[str, float] = {}
        self._noted: set[str] = set()

    def note(self, message: str) -> None:
        if message not in self._noted:
            self._noted.add(message)
            remark(f"Note: {message}")
            notes.append(f"Note: {message}")

    def advance(self, task: str, done: int, total: int, *, in_bytes: bool = False) -> None:
        with _writing:
            if done >= total:
                self._began.pop(task, None)
                if task in _bars:
                    _bars.pop(task).close()
            elif task in _bars:
                if task == list(_bars)[-1]:  # there is one line for bars, and the newest has it
                    _bars[task].total = total
                    _bars[task].update(done - _bars[task].n)
            elif time.monotonic() - self._began.setdefault(task, time.monotonic()) > _QUICK and _can_draw():
                _clear_bars()
                _bars[task] = _new_bar(task, done, total, in_bytes)


class _CurrentStderr:
    """Follows `sys.stderr`, which the full screen replaces while it is open."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.stderr, name)


def _new_bar(task: str, done: int, total: int, in_bytes: bool) -> "tqdm[NoReturn]":
    from tqdm import tqdm  # most runs are too quick to need it

    tqdm.set_lock(_writing)
    return tqdm(
        desc=printable(task),
        initial=done,
        total=total,
        file=_CurrentStderr(),
        bar_format=_BYTES_BAR if in_bytes else _SHARE_BAR,
        unit_scale=True,
        dynamic_ncols=True,
        miniters=1,
        position=0,
        leave=False,
    )


def _clear_bars() -> None:
    for shown in _bars.values():
        shown.clear()


def _print(lines: tuple[object, ...], stream: TextIO) -> None:
    with _writing:
        _clear_bars()
        print("\n".join(map(printable, lines)), file=stream, flush=True)


def _can_draw() -> bool:
    return sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
