"""Arranges each view on the screen: a header, the item, the classes, the keys and the message."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from all_labeller.data.labels import as_written
from all_labeller.ui.menu import matching
from all_labeller.ui.terminal import layout
from all_labeller.ui.terminal.item_layout import item_lines
from all_labeller.ui.terminal.text import Line, flowed, styled, wrapped
from all_labeller.ui.views import Ending, ListRequest, Message, Question, TextRequest, View

_FRAME = 8  # lines that the header, the rule, the message and the keys may take


@dataclass
class Page:
    """The text box, if there is one, stands between `above` and `below`, after its `request`."""

    above: list[Line]
    below: list[Line] = field(default_factory=list)
    request: Line = field(default_factory=list)


class Pages:
    def __init__(self, title: str, guide: str) -> None:
        self._title, self._guide, self._width, self._height = title, guide, 0, 0
        self._scrolled: object = None  # the item or the help that `_top` is a line of
        self._item_lines: list[Line] = []  # as far down as can be in sight
        self._top = 0
        self._tallest = 0  # the classes stay where they are while items of different lengths go by

    def scroll(self, lines: int | None) -> None:
        """None goes back to the top."""
        self._top = 0 if lines is None else max(self._top + lines, 0)

    def page(self, view: View, width: int, height: int, typed: str | None, selected: int) -> Page:
        """`typed` is the text in the box, if it is open, and `selected` is a place among its matches."""
        self._width, self._height = width, height
        message = self._message(view.message)
        if isinstance(shown := view.under if isinstance(view, TextRequest) else view, Question):
            self._follow(shown)
        match view:
            case Question() if typed is None:
                return self._question(view, message)
            case Question():
                return self._naming(view, typed or "", selected)
            case TextRequest(request, hint, under):
                below = [*wrapped(hint, width, "faint"), *self._box_keys("done"), *message]
                return Page(self._above(under, len(below) + 1), below, _request(request))
            case ListRequest():
                return self._list(view, typed or "", selected, message)
            case Ending(notice=notice):
                keys = flowed(layout.hints(("Enter", "finish"), ("u", "undo the last step")), width, 2)
                return Page(self._above(None), [*wrapped(notice, width, "strong"), [], *keys, *message])
        raise NotImplementedError("A page of cards needs a browser.")

    def _question(self, question: Question, message: list[Line]) -> Page:
        menu, width, height = question.menu, self._width, self._height
        spare = 0 if question.cases or question.help is not None else height - self._tallest - _FRAME
        below = layout.classes(menu, question.chosen, width, max(height // 4, spare, 2))
        if menu.multilabel and menu.crowded:
            below.append(styled("strong", f"Chosen: {as_written(frozenset(question.chosen))}"))
        below += layout.keys(menu, width) + message
        return Page(self._above(question, len(below)), below)

    def _naming(self, question: Question, typed: str, selected: int) -> Page:
        menu, found = question.menu, question.menu.matches(typed)
        room = min(max(self._height // 3, 2), len(menu.classes) + 1)
        entries = layout.pick_list(layout.matches(menu, found, question.chosen), selected, room)
        entries = entries or [styled("alert", "  No class matches. Press + to add this one.")]
        more = [("↑ ↓", f"move among {len(found)}")] * (len(found) > 1)
        below = _filled(entries, room) + self._box_keys("choose", *more)
        return Page(self._above(question, len(below) + 1), below, _request("Class"))

    def _list(self, view: ListRequest, typed: str, selected: int, message: list[Line]) -> Page:
        above, found = self._above(None), matching(typed, view.entries)
        foot = [layout.rule(f"{len(found):,} of {len(view.entries):,}", self._width)]
        foot += self._box_keys("choose", ("↑ ↓", "move"), ("a-z", "narrow down")) + message
        entries = [styled("", view.entries[place]) for place in found]
        room = max(self._height - len(above + foot) - 1, 1)
        return Page(above, layout.pick_list(entries, selected, room) + foot, _request(view.request))

    def _above(self, question: Question | None, taken: int = 0) -> list[Line]:
        """The header, and the item in the room that is left when `taken` lines follow it."""
        width, height = self._width, self._height
        head = _filled([layout.header(self._title, question, width)], 1 + (height > 12))
        if question is None:
            return head
        lines: Iterable[Line] = self._item_lines
        if question.help is not None:
            lines, cases = layout.help_page(question, self._guide, width), []
        else:
            cases = layout.cases(question.cases[: max(height - 10, 0) // 3], width)
        # A search's sentence is too long to stand in the rule.
        sentence = question.aside if question.curve else question.outlook
        foot = list(islice(wrapped(sentence, width, "faint"), 2 * bool(sentence and height > 12)))
        aside = layout.sparkline(question.curve) or question.aside
        room = max(height - len(head + cases + foot) - taken - 1, 1)
        body, self._top, more = layout.window(lines, self._top, room)
        notes = " · ".join(filter(None, ["↓ more" * more, "↑ more" * bool(self._top), aside]))
        rule = layout.rule(notes, width, "alert" if more or question.stressed else "faint")
        return [*head, *_filled(body, min(self._tallest, room)), *cases, rule, *foot]

    def _follow(self, question: Question) -> None:
        """Lay out the item. A new one, or the help, starts at its top."""
        if (shown := (question.item, question.help is None)) != self._scrolled:
            self._scrolled, self._top = shown, 0
        self._item_lines = list(islice(item_lines(question.item, self._width), self._top + self._height))
        self._tallest = max(self._tallest, min(len(self._item_lines), self._height) + 1)

    def _box_keys(self, enter: str, *more: tuple[str, str]) -> list[Line]:
        return flowed(layout.hints(("Enter", enter), *more, ("Esc", "back")), self._width, 2)

    def _message(self, message: Message) -> list[Line]:
        if message.alert:
            return list(islice(wrapped(message.text, self._width, "alert"), self._height // 4))
        return [styled("good", message.text)]


def _request(text: str) -> Line:
    return styled("key", f"{text} › ")


def _filled(lines: Sequence[Line], height: int) -> list[Line]:
    return [*lines, *([] for _ in range(height - len(lines)))]
