"""The front end for a terminal: it turns keys into replies, and has prompt_toolkit draw each view."""

import asyncio
from contextlib import ExitStack
from dataclasses import replace
from threading import RLock

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput, Processor, Transformation, TransformationInput
from prompt_toolkit.styles import Style

from all_labeller.ui.conversation import Conversation
from all_labeller.ui.menu import NEXT_LETTER_WAIT, Command, matching
from all_labeller.ui.replies import EnterText, GoBack, PickClass, PickEntry, Reply, RunCommand
from all_labeller.ui.terminal.application import key_of, new_application, run_application
from all_labeller.ui.terminal.capture import CapturedOutput
from all_labeller.ui.terminal.console import printable
from all_labeller.ui.terminal.pages import Page, Pages
from all_labeller.ui.terminal.text import Line, clipped, styled
from all_labeller.ui.views import ENTER, Ending, ListRequest, Message, Question, TextRequest

# The terminal's own palette and a middle grey, which suit a light background as well as a dark one.
_STYLE = {
    "strong": "bold",
    "faint": "#8a8a8a",
    "key": "ansicyan bold",
    "good": "ansigreen",
    "alert": "ansiyellow",
    "chosen": "reverse",
}
_MOVES: dict[str, int] = {
    Keys.Up: -1,
    Keys.Down: 1,
    Keys.BackTab: -1,
    Keys.Tab: 1,
    Keys.PageUp: -10,
    Keys.PageDown: 10,
}


class Screen:
    def __init__(self, conversation: Conversation, title: str) -> None:
        self._conversation, self._view = conversation, conversation.view
        self._pages, self._page = Pages(title, conversation.labeller.guide), Page([])
        self._naming = False  # whether a class's name is being typed under the question
        self._selected = 0  # among the entries that match what has been typed
        self._held: tuple[Command, asyncio.TimerHandle] | None = None
        self._thinking: ExitStack | None = None
        self._replying, self._drawing = False, RLock()
        self._output = CapturedOutput(self._on_output)
        self._box = Buffer(multiline=False, on_text_changed=lambda _: self._select(0))
        request = BeforeInput(lambda: self._fragments([self._page.request]))
        self._box_window = Window(
            BufferControl(self._box, [_Printable(), request]), height=lambda: int(self._typing())
        )
        self._item_window = Window(
            FormattedTextControl(lambda: self._fragments(self._page.above), show_cursor=False),
            height=lambda: len(self._page.above),
        )
        below = Window(FormattedTextControl(self._below))
        self._application = new_application(
            Layout(HSplit([self._item_window, self._box_window, below])),
            self._bindings(),
            full_screen=True,
            style=Style.from_dict(_STYLE),
            before_render=lambda _: self._lay_out(),
            after_render=lambda _: self._think(),
        )

    def run(self) -> None:
        if self._is_over():
            return
        self._close_box()
        with self._output.capturing():
            try:
                run_application(self._application, drop_early_keys=True)
            finally:
                self._stop_thinking()

    # Keys

    def _bindings(self) -> KeyBindings:
        """In the text box, the keys that are not bound here edit the text as they do in a shell."""
        bindings, typing, box = KeyBindings(), Condition(self._typing), self._box
        leaves_nothing = Condition(lambda: self._naming and len(box.text) <= box.cursor_position <= 1)
        is_new_name = Condition(lambda: self._naming and not self._matches())
        bindings.add(Keys.Any, filter=~typing, eager=True)(self._on_key)
        for key in _MOVES:
            bindings.add(key, filter=typing)(
                lambda event: self._select(self._selected + _MOVES[key_of(event)])
            )
        for key in ("enter", "c-j"):
            bindings.add(key, filter=typing)(lambda _: self._accept())
        for key in ("escape", "c-d"):
            bindings.add(key, filter=typing, eager=True)(lambda _: self._back_out())
        bindings.add("backspace", filter=leaves_nothing)(lambda _: self._back_out())
        bindings.add("+", filter=is_new_name)(
            lambda _: self._reply(RunCommand(Command.NEW, box.text.strip()))
        )
        bindings.add(Keys.BracketedPaste, filter=typing)(
            lambda event: box.insert_text(", ".join(event.data.strip().splitlines()))
        )
        return bindings

    def _on_key(self, event: KeyPressEvent) -> None:
        """A key that is pressed while no text box is open."""
        key, view = key_of(event), self._view
        if self._held:
            self._release(key)
            event.key_processor.feed(event.key_sequence[0], first=True)
        elif key == Keys.ControlL:
            self._application.renderer.clear()
        elif isinstance(view, Ending):
            if reply := view.reply_to(ENTER if key == Keys.ControlD else key):
                self._reply(reply)
        elif key == Keys.BracketedPaste:
            self._alert("Pasted text is no answer. To paste a name, press Space first.")
        elif key in _MOVES or key == Keys.Home:
            self._pages.scroll(_MOVES.get(key))
        elif key == Keys.ControlD:
            self._reply(RunCommand(Command.QUIT))
        elif isinstance(view, Question):
            meaning = view.meaning_of(key)
            if isinstance(meaning, Command):
                self._held = meaning, asyncio.get_running_loop().call_later(NEXT_LETTER_WAIT, self._release)
            elif isinstance(meaning, Message):
                self._alert(meaning.text)
            elif meaning:
                self._reply(meaning)
            elif _is_letter(key):
                self._begin_name(key.strip())

    def _release(self, next_key: str = Keys.Ignore) -> None:
        """Decide whether the held key was a command or the first letter of a name."""
        assert self._held and isinstance(self._view, Question)
        (command, timer), self._held = self._held, None
        timer.cancel()
        more = "" if next_key == ENTER else next_key
        if (not more or _is_letter(more)) and self._view.menu.continues_name(command.key, more):
            self._begin_name(command.key)
        else:
            self._reply(RunCommand(command))
        self._application.invalidate()

    def _reply(self, reply: Reply) -> None:
        self._stop_thinking()
        self._replying = True
        try:
            self._conversation.reply(reply)
        finally:
            with self._drawing:
                self._replying = False
        self._view = self._conversation.view
        self._close_box()
        if self._is_over() and not self._application.is_done:
            self._application.exit()

    def _is_over(self) -> bool:
        return isinstance(self._view, Ending) and not self._view.notice

    def _alert(self, text: str) -> None:
        self._view = replace(self._view, message=Message(text, alert=True))

    # The text box

    def _typing(self) -> bool:
        return self._naming or isinstance(self._view, TextRequest | ListRequest)

    def _begin_name(self, start: str) -> None:
        self._naming, self._box.document = True, Document(start)
        self._application.layout.focus(self._box_window)

    def _close_box(self) -> None:
        """Empty the box. It stays in sight if the view asks for a text or a list's entry."""
        self._naming, self._selected, self._box.document = False, 0, Document()
        self._application.layout.focus(self._box_window if self._typing() else self._item_window)

    def _matches(self) -> list[Reply]:
        """What Enter may do with the text in the box, the best match first."""
        view, text = self._view, self._box.text
        if isinstance(view, ListRequest):
            return [PickEntry(place) for place in matching(text, view.entries)]
        if isinstance(view, Question):
            found = view.menu.matches(text)
            return [RunCommand(entry) if isinstance(entry, Command) else PickClass(entry) for entry in found]
        return [EnterText(text)]

    def _select(self, place: int) -> None:
        self._selected = place and max(min(place, len(self._matches()) - 1), 0)

    def _accept(self) -> None:
        if matches := self._matches():
            self._reply(matches[self._selected])
        elif self._naming:
            self._alert(f"No class matches “{self._box.text}”.")
            self._close_box()

    def _back_out(self) -> None:
        if self._naming:
            self._close_box()
        else:
            self._reply(GoBack())

    # Drawing

    def _size(self) -> tuple[int, int]:
        """The last column stays free so that nothing wraps, and the last line is for a progress bar."""
        lines, columns = self._application.output.get_size()
        return max(columns - 1, 8), max(lines - 1, 5)

    def _lay_out(self) -> None:
        if unread := self._output.unread:
            self._alert(" ".join([unread.popleft() for _ in range(len(unread))]))
        typed = self._box.text if self._typing() else None
        self._page = self._pages.page(self._view, *self._size(), typed, self._selected)

    def _below(self) -> StyleAndTextTuples:
        return self._fragments([*self._page.below, styled("faint", self._output.unfinished)])

    def _fragments(self, lines: list[Line]) -> StyleAndTextTuples:
        width, _ = self._size()
        ended = [piece for line in lines for piece in (*clipped(line, width), ("", "\n"))]
        return [(style and f"class:{style}", text) for style, text in ended[:-1]]

    def _on_output(self) -> None:
        """Any thread may call this. While a reply holds up the event loop, that thread draws the bar."""
        with self._drawing:
            if self._replying:
                self._replying = False  # whatever is printed while drawing must not draw again
                self._application.render_counter += 1
                keys = self._application.key_processor
                pressed, keys.key_buffer = keys.key_buffer, []  # or the key in hand is drawn at the cursor
                self._application.renderer.render(self._application, self._application.layout)
                keys.key_buffer = pressed
                self._replying = True
        self._application.invalidate()

    def _think(self) -> None:
        """Once a question is on the screen, the labeller works ahead until the reply comes."""
        if self._thinking is None and isinstance(self._view, Question) and not self._application.is_done:
            self._thinking = ExitStack()
            self._thinking.enter_context(self._conversation.labeller.thinking())

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.close()
        self._thinking = None


class _Printable(Processor):
    """Shows the text in the box as `printable` spells it."""

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        text = "".join(fragment[1] for fragment in transformation_input.fragments)
        return Transformation([("class:strong", printable(text))], lambda place: len(printable(text[:place])))


def _is_letter(key: str) -> bool:
    return len(key) == 1 and key >= " "
