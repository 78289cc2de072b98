"""The prompt in a terminal: one keypress answers."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import islice

from prompt_toolkit.keys import Keys

from all_labeller.data.labels import Label, as_written
from all_labeller.ui.terminal import console, layout
from all_labeller.ui.terminal.face import Idle, Question, Reply
from all_labeller.ui.terminal.items import Items
from all_labeller.ui.terminal.menu import Command, Menu, matching
from all_labeller.ui.terminal.terminal import (
    BACKSPACE,
    END_OF_INPUT,
    ENTER,
    ESCAPE,
    TAB,
    Key,
    Paste,
    Terminal,
)
from all_labeller.ui.terminal.text import Line, flowed, styled, wrapped

# Seconds in which a second letter makes `s` the start of `soup` and not a skip.
_NEXT_LETTER = 0.45
_FRAME = 8  # lines that the header, the rule, the message and the keys may take
_MOVES: dict[str, int] = {
    Keys.Up: -1,
    Keys.Down: 1,
    Keys.BackTab: -1,
    TAB: 1,
    Keys.PageUp: -10,
    Keys.PageDown: 10,
}


@dataclass
class _Box:
    """Text being typed, and the selected one among the entries that it matches."""

    text: str = ""
    selected: int = 0

    def press(self, key: Key, entries: int = 0) -> None:
        before = self.text
        if isinstance(key, Paste):
            self.text += key.text.strip()
        elif key in _MOVES:
            self.selected = max(min(self.selected + _MOVES[key], entries - 1), 0)
        elif key == BACKSPACE:
            self.text = self.text[:-1]
        elif key == Keys.ControlW:
            self.text = self.text.rstrip().rpartition(" ")[0]
        elif key == Keys.ControlU:
            self.text = ""
        elif _is_letter(key):
            self.text += key
        if self.text != before:
            self.selected = 0


class Screen:
    def __init__(self, title: str, items: Items) -> None:
        self._title, self._items, self._terminal = title, items, Terminal()
        self._message: tuple[str, str] = "", ""
        self._question: Question | None = None  # the one that a text box stands under
        self._top = 0
        self._tallest = 0  # the classes stay where they are while items of different lengths go by

    def opened(self) -> AbstractContextManager[None]:
        return self._terminal.full_screen()

    def tell(self, message: str, alert: bool = False) -> None:
        self._message = "alert" if alert else "good", message

    def offer(self, question: str, choices: str) -> str:
        return self._terminal.ask_key(question, choices)

    def ask(self, question: Question, menu: Menu, idle: Idle = nullcontext) -> Reply:
        self._question, self._top = question, 0
        width, height = self._terminal.size
        needed = sum(1 for _ in islice(self._items.lines(question.item, width), height))
        self._tallest = max(self._tallest, needed + 1)
        while True:
            key = self._terminal.key(partial(self._asking, question, menu), idle)
            if reply := self._on_key(key, question, menu):
                self.tell("")
                return reply

    def text(self, request: str, hint: str = "") -> str | None:
        box = _Box()

        def picture() -> list[Line]:
            width, _ = self._terminal.size
            below = [layout.text_box(f"{request} ", box.text, width), *wrapped(hint, width, "faint")]
            return self._page(below + _keys(width, "done") + self._messages())

        while (key := self._terminal.key(picture)) != ENTER:
            if key in (ESCAPE, END_OF_INPUT):
                return None
            box.press(key)
        return box.text.strip()

    def choose(self, request: str, entries: Sequence[str]) -> int | None:
        box = _Box()

        def picture() -> list[Line]:
            width, height = self._terminal.size
            above = [
                layout.header(self._title, None, width),
                [],
                layout.text_box(f"{request} ", box.text, width),
            ]
            below = [layout.rule(f"{len(found):,} of {len(entries):,}", width)]
            below += _keys(width, "choose", ("↑ ↓", "move"), ("a-z", "narrow down")) + self._messages()
            lines = [styled("", entries[place]) for place in found]
            return above + layout.pick_list(lines, box.selected, max(height - len(above + below), 1)) + below

        while True:
            found = matching(box.text, entries)
            key = self._terminal.key(picture)
            if key in (ESCAPE, END_OF_INPUT) or (key == ENTER and found):
                self.tell("")
                return found[box.selected] if key == ENTER else None
            box.press(key, len(found))

    def _on_key(self, key: Key, question: Question, menu: Menu) -> Reply | None:
        if isinstance(key, Paste):
            self.tell("Pasted text is no answer. To paste a name, press Space first.", alert=True)
        elif key in _MOVES or key == Keys.Home:
            self._top = max(self._top + _MOVES.get(key, -self._top), 0)
        elif key == END_OF_INPUT:
            return Reply(Command.QUIT)
        elif key == ESCAPE and question.help is not None:
            return Reply(Command.HELP)
        elif key == ENTER and menu.multilabel:
            return Reply(None, question.chosen)
        elif key == ENTER and Command.KEEP in menu.commands:
            return Reply(Command.KEEP)
        elif key == ESCAPE and question.optional:
            return Reply(Command.SKIP)
        elif key in menu.digits:
            return self._picked(menu.digits[key], question, menu)
        elif (command := menu.command(key)) and not self._begins_name(command, menu):
            return Reply(command)
        elif key.isdigit() and not menu.begins(key):
            self.tell(f"No class has the key {key}.", alert=True)
        elif _is_letter(key):
            return self._type_name(_Box(key.strip()), question, menu)
        return None

    def _begins_name(self, command: Command, menu: Menu) -> bool:
        if menu.crowded or not menu.begins(command.key):
            return menu.waits(command)
        after = self._terminal.peek(_NEXT_LETTER)
        if after == ENTER:
            return menu.named(command.key) is not None
        return isinstance(after, str) and _is_letter(after) and menu.begins(command.key + after)

    def _type_name(self, box: _Box, question: Question, menu: Menu) -> Reply | None:
        while True:
            found = menu.matches(box.text)
            key = self._terminal.key(partial(self._typing, box, found, question, menu))
            if key == ENTER and found:
                entry = found[box.selected]
                return Reply(entry) if isinstance(entry, Command) else self._picked(entry, question, menu)
            if key == "+" and not found and Command.NEW in menu.commands:
                return Reply(Command.NEW, text=box.text)
            if key == ENTER:
                self.tell(f"No class matches “{box.text}”.", alert=True)
            box.press(key, len(found))
            if key in (ENTER, ESCAPE, END_OF_INPUT) or (key == BACKSPACE and not box.text):
                return None

    def _picked(self, label: Label, question: Question, menu: Menu) -> Reply | None:
        if not menu.multilabel:
            return Reply(None, [label])
        (question.chosen.remove if label in question.chosen else question.chosen.append)(label)
        return None

    def _asking(self, question: Question, menu: Menu) -> list[Line]:
        width, height = self._terminal.size
        spare = 0 if question.cases or question.help is not None else height - self._tallest - _FRAME
        below = layout.classes(menu, question.chosen, width, max(height // 4, spare, 2))
        if menu.multilabel and menu.crowded:
            below.append(styled("strong", f"Chosen: {as_written(frozenset(question.chosen))}"))
        return self._page(below + layout.keys(menu, width) + self._messages(), menu)

    def _typing(self, box: _Box, found: list[Label | Command], question: Question, menu: Menu) -> list[Line]:
        width, height = self._terminal.size
        room = min(max(height // 3, 2), len(menu.classes) + 1)
        entries = layout.pick_list(layout.matches(menu, found, question.chosen), box.selected, room)
        entries = entries or [styled("alert", "  No class matches. Press + to add this one.")]
        more = [("↑ ↓", f"move among {len(found)}")] * (len(found) > 1)
        below = [
            layout.text_box("Class ", box.text, width),
            *entries,
            *[[] for _ in range(room - len(entries))],
        ]
        return self._page(below + _keys(width, "choose", *more), menu)

    def _page(self, below: list[Line], menu: Menu | None = None) -> list[Line]:
        """The item takes the room that is left above these lines."""
        (width, height), question = self._terminal.size, self._question
        above = [layout.header(self._title, question, width), *[[] for _ in range(height > 12)]]
        if question is None:
            return above + below
        if menu and question.help is not None:
            lines, cases = layout.help_page(question, menu, self._items, width), []
        else:
            lines = self._items.lines(question.item, width)
            cases = layout.cases(question.cases[: max(height - 10, 0) // 3], self._items, width)
        room = max(height - len(above + cases + below) - 1, 1)
        body, self._top, more = layout.window(lines, self._top, room)
        body += [[] for _ in range(min(self._tallest, room) - len(body))]
        notes = " · ".join(filter(None, ["↓ more" * more, "↑ more" * bool(self._top), question.aside]))
        style = "alert" if more or question.stressed else "faint"
        return [*above, *body, *cases, layout.rule(notes, width, style), *below]

    def _messages(self) -> list[Line]:
        if console.notes:
            self.tell(" ".join(console.notes), alert=True)
            console.notes.clear()
        (style, message), (width, height) = self._message, self._terminal.size
        return (list(wrapped(message, width, style))[: height // 4] if style == "alert" else []) or [
            styled(style, message)
        ]


def _keys(width: int, enter: str, *more: tuple[str, str]) -> list[Line]:
    return flowed(layout.hints(("Enter", enter), *more, ("Esc", "back")), width, 2)


def _is_letter(key: str) -> bool:
    return len(key) == 1 and key >= " "
