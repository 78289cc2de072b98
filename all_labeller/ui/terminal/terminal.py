"""Keys in and styled lines out, on any console that prompt_toolkit knows."""

import asyncio
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cache
from typing import NamedTuple, TypeAlias

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output
from prompt_toolkit.styles import Attrs, Style

from all_labeller.ui.terminal import console
from all_labeller.ui.terminal.face import Idle
from all_labeller.ui.terminal.text import Line, clipped

ENTER, ESCAPE, BACKSPACE, TAB, END_OF_INPUT = (
    Keys.ControlM,
    Keys.Escape,
    Keys.ControlH,
    Keys.ControlI,
    Keys.ControlD,
)

# The terminal's own palette and a middle grey, which suit a light background as well as a dark one.
_STYLE = Style.from_dict(
    {
        "strong": "bold",
        "faint": "#8a8a8a",
        "key": "ansicyan bold",
        "good": "ansigreen",
        "alert": "ansiyellow",
        "chosen": "reverse",
    }
)
_ESCAPE_WAIT = 0.05  # seconds until a lone escape byte is taken for the Esc key
_RESIZE_WAIT = 0.25


class Paste(NamedTuple):
    """Pasted text may fill a text box, and never acts as keys."""

    text: str


Key: TypeAlias = str | Paste  # a character, a member of `Keys`, or a paste


@cache
def _attributes(style: str) -> Attrs:
    return _STYLE.get_attrs_for_style_str(f"class:{style}")


class Terminal:
    def __init__(self) -> None:
        self._input, self._output = create_input(sys.stdin), create_output(sys.stderr)
        self._keys: deque[Key] = deque()
        self._screen = ExitStack()

    @property
    def size(self) -> tuple[int, int]:
        """The columns and lines to draw in. The last of each stays free, so that nothing scrolls."""
        lines, columns = self._output.get_size()
        return max(columns - 1, 8), max(lines - 1, 5)

    @contextmanager
    def full_screen(self) -> Iterator[None]:
        try:
            self._enter()
            yield
        finally:
            with suppress(OSError):  # the terminal may be gone
                self._screen.close()

    def draw(self, lines: list[Line]) -> None:
        output, (width, height) = self._output, self.size
        depth = output.get_default_color_depth()
        output.cursor_goto(0, 0)
        for line in lines[:height]:
            output.erase_end_of_line()
            for style, text in clipped(line, width):
                if style:
                    output.set_attributes(_attributes(style), depth)
                output.write(text)
                if style:
                    output.reset_attributes()
            output.write("\r\n")
        output.erase_down()
        output.flush()

    def key(self, picture: Callable[[], list[Line]], idle: Idle = nullcontext) -> Key:
        """Show the picture and wait for a key."""
        while True:
            size = self.size
            self.draw(picture())
            with nullcontext() if self._keys else idle():
                while self.peek(_RESIZE_WAIT) is None and self.size == size:
                    pass
            key = self._take() if self._keys else Keys.ControlL
            if key == Keys.ControlZ:
                self._suspend()
            elif key != Keys.ControlL:
                return key

    def peek(self, seconds: float) -> Key | None:
        """The next key, if it comes in this time. It stays to be read."""
        if not self._keys:
            self._wait(seconds)
            if not self._read():
                self._wait(_ESCAPE_WAIT)
                self._read(flush=True)
        return self._keys[0] if self._keys else None

    def ask_key(self, question: str, choices: str, *, fresh: bool = False) -> str:
        """Ask below what has been printed. Returns one of the choices, or "" for no.

        Other keys may be left from the last question, and are passed over. With `fresh`, all early ones are.
        """
        with self._input.raw_mode():
            if fresh:
                self._discard()
            console.remark(question)
            while True:
                if self.peek(60) is not None and not isinstance(key := self._take(), Paste):
                    if key in (ENTER, ESCAPE, END_OF_INPUT, *"nNq"):
                        return ""
                    if key.lower() in list(choices):
                        return key.lower()

    def _enter(self) -> None:
        output = self._output
        self._screen.enter_context(self._input.raw_mode())
        self._screen.callback(output.flush)
        for begin, end in [
            (output.enter_alternate_screen, output.quit_alternate_screen),
            (output.enable_bracketed_paste, output.disable_bracketed_paste),
            (output.disable_autowrap, output.enable_autowrap),
            (output.hide_cursor, output.show_cursor),
        ]:
            self._screen.callback(end)
            begin()
        self._discard()

    def _suspend(self) -> None:
        if sys.platform != "win32":
            self._screen.close()
            os.kill(0, signal.SIGTSTP)  # the whole job, as the terminal would
            self._enter()

    def _discard(self) -> None:
        """Keys that were hit before a question was shown are no answer to it."""
        while self._wait(0.001):
            self._read()
        self._read(flush=True)
        self._keys.clear()

    def _take(self) -> Key:
        key = self._keys.popleft()
        if key == Keys.ControlC:
            raise KeyboardInterrupt
        return ENTER if key == Keys.ControlJ else key

    def _read(self, flush: bool = False) -> bool:
        presses = self._input.read_keys()
        if flush and not presses:
            presses = self._input.flush_keys()
        if self._input.closed:
            sys.exit(129)  # as for a hang-up
        for press in presses:
            self._keys.append(Paste(press.data) if press.key == Keys.BracketedPaste else press.key)
        return bool(presses)

    def _wait(self, seconds: float) -> bool:
        """Whether input came in time. An event loop is how prompt_toolkit waits on every system."""

        async def readable() -> bool:
            ready = asyncio.Event()
            with self._input.attach(ready.set), suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await ready.wait()
            return ready.is_set()

        return asyncio.run(readable())
