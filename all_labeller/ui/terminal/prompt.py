"""The conversation with the person: which question comes, and what each reply does to the labeller."""

from collections.abc import Callable, Iterable, Sequence

from all_labeller.data.labels import IRRELEVANT, Answer, Label, as_labels, as_written, class_key, class_names
from all_labeller.data.pool import Item
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.options import Options
from all_labeller.quality.review import Suspect
from all_labeller.ui.terminal import console
from all_labeller.ui.terminal.console import counted
from all_labeller.ui.terminal.editing import edit_classes
from all_labeller.ui.terminal.face import Face, Question, Reply
from all_labeller.ui.terminal.items import Items
from all_labeller.ui.terminal.lines import Lines
from all_labeller.ui.terminal.menu import Command, Menu, with_digits

_BASICS = {Command.IRRELEVANT, Command.SKIP, Command.NEW, Command.HELP, Command.QUIT}
_AUDITING = _BASICS | {Command.UNDO}
_LABELLING = set(Command) - {Command.KEEP}
_HITS, _PAST = 20, 200


class _Quit(Exception):
    pass


class Prompt:
    """`label`, `audit` and `review` each return whether they ran to their end."""

    def __init__(self, labeller: Labeller, name: str) -> None:
        self._labeller, self._items = labeller, Items(labeller)
        self.face: Face = Lines(self._items)
        if console.is_terminal():
            from all_labeller.ui.terminal.screen import Screen

            field, method = labeller.options.label_field, labeller.options.method
            about = name if field == Options.label_field else f"{name}: {field}"
            self.face = Screen(f"{about} · {method}", self._items)
        self._keyed: tuple[tuple[Label, ...], dict[str, Label]] | None = None
        self._steps = 0  # that this dialogue has taken, and not undone

    def label(self) -> bool:
        def questions() -> None:
            if not labeller.classes and not labeller.answers:
                self._name_classes()
            while (item := labeller.ask()) is not None:
                if labeller.auditing:
                    self._put(Question(item, "Audit", labeller.auditing), _AUDITING)
                else:
                    progress, settled = (labeller.spent, labeller.budget), labeller.settling.settled
                    self._put(Question(item, "", progress, settling(labeller), stressed=settled), _LABELLING)

        labeller = self._labeller
        return self._hold(questions)

    def audit(self) -> bool:
        """Go through the audit that the labeller has started."""

        def questions() -> None:
            while (progress := labeller.auditing) and (item := labeller.ask()) is not None:
                # Undo stops where this began: further back, the frozen labels might change.
                self._put(Question(item, "Audit", progress), _AUDITING, may_undo=self._steps > before)

        labeller, before = self._labeller, self._steps
        return self._hold(questions)

    def review(self, suspects: Sequence[Suspect | Item]) -> bool:
        def questions() -> None:
            place = 0
            while place < len(suspects):
                suspect, earlier = suspects[place], self._steps
                question = self._second_look(suspect if isinstance(suspect, Item) else suspect.item, "Review")
                question.progress = place, len(suspects)
                if not isinstance(suspect, Item) and suspect.suggestion != suspect.label:
                    question.aside += f" · the other cases suggest {as_written(suspect.suggestion)}"
                commands = _BASICS | {Command.KEEP, Command.UNDO, Command.PAST}
                command = self._put(question, commands, may_undo=earlier > 0)
                if command == Command.UNDO:
                    place = places.pop() if self._steps < earlier else place
                else:
                    places.extend([place] * (self._steps - earlier))
                    place += command != Command.PAST

        places: list[int] = []  # where each step that can be undone was taken
        return self._hold(questions)

    def undo(self) -> None:
        if not self._labeller.can_undo:
            raise UsageError("There is nothing to undo.")
        item = self._labeller.undo()
        self._steps -= 1
        self.face.tell(f"Undone: {'the change to the classes' if item is None else self._items.brief(item)}")

    def offer(self, question: str, choices: str) -> str:
        """Below what has been printed: one of the keys in `choices`, or "" for no."""
        return self.face.offer(question, choices)

    def past(self, query: str) -> list[Item]:
        """The labelled items with this id or class, or that match these words. With no words, the latest."""
        labeller = self._labeller
        latest = labeller.answers[::-1]
        if not query:
            return [item for item, _ in latest[:_PAST]]
        pool, multilabel = labeller.pool, labeller.options.multilabel
        found = [pool[row] for row in pool.rows_with_id(query) if _label_of(labeller, pool[row]) is not None]
        in_class = [
            item
            for item, answer in latest
            if class_key(query) in map(class_key, as_labels(answer, multilabel))
        ]
        return list(dict.fromkeys(found + in_class)) or labeller.search(query, _HITS, answered=True)

    def _hold(self, questions: Callable[[], None]) -> bool:
        try:
            with self.face.opened():
                questions()
        except _Quit:
            return False
        except KeyboardInterrupt:
            raise KeyboardInterrupt(
                "Your answers are saved, and the same command goes on from here."
            ) from None
        return True

    def _put(self, question: Question, commands: Iterable[Command], may_undo: bool = True) -> Command | None:
        """Ask until a reply has been carried out, and return its command."""
        while True:
            reply = self.face.ask(question, self._menu(set(commands)), self._labeller.thinking)
            try:
                if reply.command == Command.UNDO and not may_undo:
                    raise UsageError("There is nothing to undo here.")
                if self._carry_out(reply, question):
                    return reply.command
            except UsageError as error:
                self.face.tell(str(error), alert=True)

    def _carry_out(self, reply: Reply, question: Question) -> bool:
        """Whether the question is done with."""
        match reply.command:
            case None:
                self._answer(question.item, reply.labels)
            case Command.IRRELEVANT:
                self._answer(question.item, [IRRELEVANT])
            case Command.KEEP:
                self._keep(question.item)
            case Command.SKIP if not question.optional:
                self._labeller.skip(question.item)
                self._stepped("Skipped", question.item)
            case Command.UNDO:
                self.undo()
            case Command.NEW:
                return self._new_class(question, reply.text or self.face.text("New class"))
            case Command.SEARCH:
                self._search(
                    reply.text or self.face.text("Search", "Words that the items hold, or what they mean.")
                )
            case Command.PAST:
                hint = "An id, a class or some words; nothing for the latest."
                self._change_past(reply.text or self.face.text("Find an answer", hint))
            case Command.EDIT:
                self._steps += edit_classes(self._labeller, self.face)
            case Command.HELP:
                if question.help is None:
                    question.help = () if self._labeller.auditing else self._labeller.nearest(question.item)
                else:
                    question.help = None
                return False
            case Command.QUIT:
                raise _Quit
        return True

    def _answer(self, item: Item, labels: Sequence[Label]) -> None:
        if len(labels) > 1:  # a class that is switched on overrules an earlier "irrelevant"
            labels = [label for label in labels if label != IRRELEVANT]
        answer: Answer = frozenset(labels) if self._labeller.options.multilabel else labels[0]
        if answer == self._labeller.label_of(item):
            self._keep(item)
        else:
            self._labeller.tell(item, answer)
            self._stepped(as_written(answer), item)

    def _keep(self, item: Item) -> None:
        self._labeller.keep(item)
        self._stepped("Kept", item)

    def _stepped(self, what: str, item: Item) -> None:
        self._steps += 1
        self.face.tell(f"{what} ← {self._items.brief(item)[:100]}")

    def _name_classes(self) -> None:
        names = self.face.text("Class names", "With commas between them. You can add more later, with +.")
        if names is None or names == Command.QUIT.key:
            raise _Quit
        for name in class_names(names):
            self._labeller.add_class(name)

    def _new_class(self, question: Question, name: str | None) -> bool:
        if not name:
            return False
        self._labeller.add_class(name)
        label = self._menu(set()).named(name)
        if label is None or not self._labeller.options.multilabel:
            self._answer(question.item, [name if label is None else label])
            return True
        question.chosen += [label] * (label not in question.chosen)
        return False

    def _search(self, query: str | None) -> None:
        if not query:
            return
        labeller = self._labeller
        if not (hits := labeller.search(query, _HITS)):
            raise UsageError(f"No unanswered item matches “{query}”.")
        while hits and labeller.spent < labeller.budget:
            if (place := self.face.choose("Answer which", [self._items.brief(hit) for hit in hits])) is None:
                break
            progress = labeller.spent, labeller.budget
            if self._put(Question(hits[place], "Found", progress, optional=True), _BASICS) != Command.SKIP:
                del hits[place]

    def _change_past(self, query: str | None) -> None:
        if query is None:
            return
        if not (found := self.past(query)):
            raise UsageError(f"No answer matches “{query}”." if query else "There are no answers yet.")
        entries = [f"id {item.id} · {self._written(item)} · {self._items.brief(item)}" for item in found]
        if (place := self.face.choose("Change which", entries) if found[1:] else 0) is not None:
            self._put(self._second_look(found[place], "Past answer"), _BASICS | {Command.KEEP})

    def _second_look(self, item: Item, heading: str) -> Question:
        answer = self._labeller.label_of(item)
        chosen = list(answer) if isinstance(answer, frozenset) else []
        aside, cases = f"Labelled {self._written(item)}", self._labeller.nearest(item)
        return Question(item, heading, None, aside, cases, chosen, stressed=True, optional=True)

    def _written(self, item: Item) -> str:
        return "unlabelled" if (answer := self._labeller.label_of(item)) is None else as_written(answer)

    def _menu(self, commands: set[Command]) -> Menu:
        labeller = self._labeller
        return Menu(
            labeller.classes,
            self._digits(tuple(labeller.classes)),
            {} if labeller.auditing else labeller.counts,
            [command for command in Command if command in commands],
            labeller.options.multilabel,
        )

    def _digits(self, classes: tuple[Label, ...]) -> dict[str, Label]:
        """The journal remembers them, since a dropped or merged class must not move the others' digits."""
        journal = self._labeller.journal
        if self._keyed is None or self._keyed[0] != classes:
            earlier = journal.recall("digits")
            digits = with_digits(classes, earlier if isinstance(earlier, dict) else {})
            journal.remember("digits", {digit: class_key(label) for digit, label in digits.items()})
            self._keyed = classes, digits
        return self._keyed[1]


def _label_of(labeller: Labeller, item: Item) -> Answer | None:
    try:
        return labeller.label_of(item)
    except UsageError:  # a blank row
        return None


def settling(labeller: Labeller) -> str:
    state = labeller.settling
    if not any(state.history):
        return ""
    last = "answer" if state.answers == 1 else f"{state.answers} answers"
    changes = f"the last {last} changed {counted(state.changed, 'label')}"
    changes += ", some of them several times" * (state.changed > state.rows)
    return f"The labels have settled: {changes}" if state.settled else changes.capitalize()


def confirm(question: str) -> bool:
    """Whether a person at a terminal says yes. Keys that were hit before the question do not count."""
    if not console.is_terminal():
        return False
    from all_labeller.ui.terminal.terminal import Terminal

    return Terminal().ask_key(f"{question} [y/N]", "y", fresh=True) == "y"
