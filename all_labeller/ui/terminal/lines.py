"""The front end without a terminal: it prints each view, and reads one reply a line."""

import re
import sys
from itertools import islice

from all_labeller.data.labels import Label, class_key
from all_labeller.ui.conversation import Conversation
from all_labeller.ui.menu import Command, Menu, matching
from all_labeller.ui.replies import EnterText, GiveLabels, GoBack, PickEntry, Reply, RunCommand
from all_labeller.ui.terminal.console import remark
from all_labeller.ui.terminal.item_layout import case_lines, item_lines
from all_labeller.ui.terminal.text import flowed, plain, styled
from all_labeller.ui.views import Ending, ListRequest, Question, TextRequest

_WIDTH, _ITEM_LINES = 100, 60
_NONE = ("-", ":-")


class LinePrompt:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._legend: list[str] = []

    def run(self) -> None:
        conversation = self._conversation
        while True:
            view = conversation.view
            if view.message.text:
                remark(view.message.text)
            match view:
                case Question():
                    conversation.reply(self._ask(view))
                case TextRequest(request, hint):
                    remark(f"{request}: {hint}")
                    conversation.reply(GoBack() if (line := _read()) is None else EnterText(line))
                case ListRequest():
                    conversation.reply(_choose(view))
                case Ending():
                    return

    def _ask(self, question: Question) -> Reply:
        menu = question.menu
        self._show(question, menu)
        while True:
            with self._conversation.labeller.thinking():
                line = _read()
            if line is None:
                return RunCommand(Command.QUIT)
            if reply := _understood(line, menu):
                return reply
            near = [str(entry) for entry in menu.matches(line) if not isinstance(entry, Command)]
            guess = f" It could be: {', '.join(near[:8])}." if line and near else ""
            remark(
                f"“{line[:80]}” is not one key or class.{guess} Answer again; +NAME adds a class, ? helps."
            )

    def _show(self, question: Question, menu: Menu) -> None:
        progress = question.progress and f"{question.progress[0]:,}/{question.progress[1]:,}"
        head = [question.heading, progress, f"id {question.item.id}", question.aside]
        body = [plain(line).rstrip() for line in islice(item_lines(question.item, _WIDTH), _ITEM_LINES + 1)]
        body[_ITEM_LINES:] = ["…"] * (len(body) > _ITEM_LINES)
        remark("", f"[{' · '.join(filter(None, head))}]", *body, *filter(None, [question.outlook]))
        if cases := question.help or question.cases:
            remark("Nearest answered cases:", *map(plain, case_lines(cases, _WIDTH)))
        if question.help is not None:
            if guide := self._conversation.labeller.guide:
                remark("Guide:", *guide.splitlines())
            remark(*(f"{_key(command, menu):>6}  {command.help}" for command in menu.commands))
        legend = [f"{digit} {label}".strip() for digit, label in menu.listed]
        if (
            len(legend) <= 10 or legend != self._legend or question.help is not None
        ):  # a long list is not repeated
            counts = [
                f" ({menu.counts[label]:,})" if menu.counts.get(label) else "" for _, label in menu.listed
            ]
            remark(
                *map(plain, flowed([styled("", a + b) for a, b in zip(legend, counts, strict=True)], _WIDTH))
            )
        self._legend = legend
        several = ["several with commas", f"{_NONE[bool(menu.named(_NONE[0]))]} none"] * menu.multilabel
        keys = [f"{_key(command, menu)} {command.word}" for command in menu.commands]
        remark(*map(plain, flowed([styled("", key) for key in several + keys], _WIDTH, 2)))


def _choose(view: ListRequest) -> Reply:
    entries = view.entries
    numbered = not any(entry.isdigit() for entry in entries)
    numbers = {str(place + 1): place for place in range(len(entries) * numbered)}
    listed = [f"{f'{place}.' * numbered:>4} {entry}"[:_WIDTH] for place, entry in enumerate(entries, 1)]
    remark(*listed, f"{view.request} (an empty line goes back):")
    while line := _read():
        found = matching(line, entries)
        if line in numbers:
            return PickEntry(numbers[line])
        if found and class_key(entries[found[0]]) == class_key(line):
            return PickEntry(found[0])
        if line == Command.QUIT.key:
            break
        if len(found) == 1:
            return PickEntry(found[0])
        remark(f"“{line[:80]}” is not one of these.")
    return GoBack()


def _read() -> str | None:
    line = sys.stdin.readline()
    return line.lstrip("\ufeff").strip() if line else None


def _key(command: Command, menu: Menu) -> str:
    """A class's name always means the class. A colon before a key always means the command."""
    return command.key if menu.named(command.key) is None else f":{command.key}"


def _understood(line: str, menu: Menu) -> Reply | None:
    if not line:
        return RunCommand(Command.KEEP) if Command.KEEP in menu.commands else None
    if (label := _exactly(line, menu)) is not None:
        return GiveLabels([label])
    for command in menu.commands:
        if line.lower() in (command.key, command.word, f":{command.key}", f":{command.word}"):
            return RunCommand(command)
    if (taking := menu.command(line[0])) and taking in (Command.NEW, Command.SEARCH, Command.PAST):
        return RunCommand(taking, line[1:].strip())
    if menu.multilabel and line in _NONE:
        return GiveLabels([])
    parts = [line]
    if menu.multilabel:
        parts = re.split(r"[,|]", line) if re.search(r"[,|]", line) or _label(line, menu) else line.split()
    labels = [_label(part.strip(), menu) for part in parts if part.strip()]
    known = [label for label in labels if label is not None]
    return GiveLabels(known) if known and len(known) == len(labels) else None


def _exactly(text: str, menu: Menu) -> Label | None:
    return menu.digits.get(text) if (label := menu.named(text)) is None else label


def _label(text: str, menu: Menu) -> Label | None:
    """A key, a name, or the first few letters of just one name."""
    if (label := _exactly(text, menu)) is not None or len(text) < 3 or text.isdigit():
        return label
    found = [label for label in menu.classes if class_key(label).startswith(class_key(text))]
    return found[0] if len(found) == 1 else None
