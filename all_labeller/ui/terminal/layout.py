"""The parts that the pages of the full screen are made of."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from all_labeller.data.labels import IRRELEVANT, Label
from all_labeller.ui.items import ShownCase
from all_labeller.ui.menu import Command, Menu
from all_labeller.ui.terminal.item_layout import case_lines
from all_labeller.ui.terminal.text import (
    Line,
    clipped,
    columns,
    flowed,
    length,
    plain,
    spread,
    styled,
    wrapped,
)
from all_labeller.ui.views import Question

_MAIN_KEYS = (Command.KEEP, Command.SKIP, Command.UNDO, Command.HELP, Command.QUIT)


def header(title: str, question: Question | None, width: int) -> Line:
    left, right = styled("faint", title), []
    if question:
        heading = styled("alert", f"{question.heading}  ") if question.heading else []
        left = heading + styled("faint", f"id {question.item.id} · {title}")
        if question.progress:
            done, total = question.progress
            size = width // 4 if width > 40 else 0
            filled = min(size, size * done // max(total, 1))
            right = styled("good", "━" * filled) + styled("faint", "─" * (size - filled))
            right += styled("", f" {done:,}/{total:,}")
    return spread(left, right, width)


def rule(text: str, width: int, style: str = "faint") -> Line:
    left = styled("faint", "──") + styled(style, f" {text} " if text else "")
    return clipped(left, width) + styled("faint", "─" * (width - length(left)))


def sparkline(curve: Sequence[float]) -> str:
    return "".join("▁▂▃▄▅▆▇█"[round(7 * share)] for share in curve[::5])


def hints(*pairs: tuple[str, str]) -> list[Line]:
    return [styled("key", key) + styled("faint", f" {meaning}") for key, meaning in pairs]


def keys(menu: Menu, width: int) -> list[Line]:
    """The commands' keys. A narrow terminal shows only the main ones."""
    for commands in (menu.commands, _MAIN_KEYS):
        pairs = [
            (f"{command.key} Enter" if menu.waits(command) else command.key, command.word)
            for command in commands
            if command in menu.commands and command != Command.IRRELEVANT
        ]
        lines = flowed(hints(*[("Enter", "done")] * menu.multilabel, *pairs), width, 2)
        if len(lines) <= 2:
            break
    return lines


def classes(menu: Menu, chosen: Sequence[Label], width: int, most: int) -> list[Line]:
    """The classes with their digits and counts, on at most `most` lines."""
    shown = menu.listed[: most * max(width // 5, 1)]
    cells = [_class_cell(menu, digit, label, chosen) for digit, label in shown]
    last = _class_cell(menu, "i Enter" if menu.waits(Command.IRRELEVANT) else "i", IRRELEVANT, ())
    lines = flowed([*cells, last], width)
    if len(lines) > 1 and len(aligned := columns([*cells, last], width)) <= most:
        lines = aligned
    if len(lines) <= most and len(shown) == len(menu.classes):
        return lines + [styled("faint", "Type a few letters of a name, then Enter.")] * menu.crowded
    fitting = len(cells)
    while len(lines := flowed(cells[:fitting], width)) > max(most - 1, 1):
        fitting = min(fitting - 1, fitting * (most + 1) // len(lines))
    more = styled("faint", f"{len(menu.classes) - fitting} more: type a few letters")
    return lines + flowed([last, more], width)


def matches(menu: Menu, entries: Sequence[Label | Command], chosen: Sequence[Label]) -> list[Line]:
    return [
        styled("", entry.word) + styled("faint", f"  {entry.help}")
        if isinstance(entry, Command)
        else _class_cell(menu, "", entry, chosen)
        for entry in entries
    ]


def pick_list(entries: Sequence[Line], selected: int, room: int) -> list[Line]:
    """The part of the list that holds the selected entry."""
    first = max(selected, 0) // room * room
    return [
        styled("key", "› ") + styled("chosen", plain(entry))
        if place == selected
        else styled("", "  ") + entry
        for place, entry in enumerate(entries[first : first + room], first)
    ]


def cases(nearest: Sequence[ShownCase], width: int) -> list[Line]:
    return [rule("Nearest answered cases", width), *case_lines(nearest, width)] if nearest else []


def help_page(question: Question, guide: str, width: int) -> Iterator[Line]:
    menu = question.menu
    yield styled("strong", question.item.brief)
    if guide:
        yield rule("Guide", width)
        yield from wrapped(guide, width)
    yield from cases(question.help or (), width)
    yield rule("Keys", width)
    verb = "switch a class on or off; Enter gives the answer" if menu.multilabel else "answer with that class"
    pairs = [("1-0", verb), ("a-z", "type a few letters of a name, then Enter; Space begins any name")]
    pairs += [(command.key, command.help) for command in menu.commands]
    for key, meaning in [*pairs, ("↑ ↓", "scroll; also Page Up, Page Down and Home")]:
        for place, line in enumerate(wrapped(meaning, width - 5)):
            yield styled("key", f"{'' if place else key:5}") + line
    if menu.crowded:
        yield rule("Classes", width)
        yield from columns([_class_cell(menu, digit, label, ()) for digit, label in menu.listed], width)


def window(lines: Iterable[Line], top: int, room: int) -> tuple[list[Line], int, bool]:
    """Returns the lines in sight, the top line (which cannot go past the end), and whether more follows."""
    seen = list(islice(lines, top + room + 1))
    top = max(min(top, len(seen) - room), 0)
    return seen[top : top + room], top, len(seen) > top + room


def _class_cell(menu: Menu, key: str, label: Label, chosen: Sequence[Label]) -> Line:
    count = styled("faint", f" ({menu.counts[label]:,})") if menu.counts.get(label) else []
    name = styled("chosen", f"✓ {label}") if label in chosen else styled("", label)
    return styled("key", f"{key} " if key else "") + name + count
