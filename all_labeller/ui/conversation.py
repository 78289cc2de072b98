"""What each reply does to the labeller, and what is shown next. It never waits for the person."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from all_labeller.answers.events import Author
from all_labeller.data.labels import IRRELEVANT, Answer, Label, as_written, class_key
from all_labeller.data.pool import Item
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.ui.editing import ClassEditor, spellings_notice
from all_labeller.ui.items import ItemFormatter
from all_labeller.ui.menu import Command, Menu, with_digits
from all_labeller.ui.past import past_answers
from all_labeller.ui.replies import EnterText, GiveLabels, GoBack, PickClass, PickEntry, Reply, RunCommand
from all_labeller.ui.views import Ending, ListRequest, Message, Question, TextRequest, View

# Every question has these.
BASIC_COMMANDS = frozenset({Command.IRRELEVANT, Command.SKIP, Command.NEW, Command.HELP, Command.QUIT})
# A named person may only answer, skip, and undo their own steps.
_OWNER_ONLY = frozenset({Command.NEW, Command.SEARCH, Command.PAST, Command.EDIT})
_HITS = 20
_STOPPED = Ending(complete=False)


@dataclass
class Asked:
    """The question in hand. It stays while a text request or a list covers it."""

    item: Item
    question: Question
    then: Callable[[], None]  # follows once the question has been answered or left


class Conversation(ABC):
    """Show `view`, pass the person's answer to `reply`, and repeat until the view is an `Ending`.

    A subclass decides which questions come. Several people can share a labeller if each has a conversation
    with their name in `by`.
    """

    def __init__(self, labeller: Labeller, by: Author = None, *, undo_first: bool = False) -> None:
        self.labeller, self.by, self._items = labeller, by, ItemFormatter(labeller)
        self.view: View = _STOPPED
        self._message = Message()
        self._asked: Asked | None = None
        self._held: list[Item] = []  # the labeller's own questions among those in sight
        self._on_text: Callable[[str], None]
        self._on_entry: Sequence[Callable[[], None]] = ()
        self._digits: tuple[list[Label], dict[str, Label]] | None = None
        self._passed = 0  # how many of the subclass's questions are behind us
        self._steps: list[int] = []  # what `_passed` was at each step that can be undone
        if undo_first:
            self._undo()
        else:
            self._begin()
            if self._asked and Command.EDIT in self._asked.question.menu.commands:
                self._message = Message(spellings_notice(labeller), alert=bool(labeller.spellings))
        self.view = replace(self.view, message=self._message)

    def reply(self, reply: Reply) -> None:
        """Carry out a reply, and change `view`. One that cannot be carried out leaves a message there."""
        self._message = Message()
        try:
            self._carry_out(reply)
        except UsageError as error:
            if self.view is _STOPPED:  # the step was taken, and it is the next question that failed
                raise
            self._message = Message(str(error), alert=True)
            if self._asked:
                self._go_back()
        self.view = replace(self.view, message=self._message)

    def catch_up(self) -> None:
        """Take in what other people have done meanwhile, and hold this person's questions again."""
        waits = isinstance(self.view, Ending) and self.view.waits
        if waits or (self._held and len(self.labeller.hold(self._held, self.by)) < len(self._held)):
            self._stop()
            self._ask_next()
        elif (asked := self._asked) and isinstance(self.view, Question):
            question, classes = asked.question, self.labeller.classes
            if question.menu.classes != classes:
                chosen = [label for label in question.chosen if label in classes]
                self._amend(asked, menu=self._menu(question.menu.commands), chosen=chosen)

    def _carry_out(self, reply: Reply) -> None:
        match self.view, reply:
            case Question(), _ if self._asked:
                self._on_question(self._asked, reply)
            case TextRequest(), EnterText(text):
                self._on_text(text.strip())
            case ListRequest(), PickEntry(place) if 0 <= place < len(self._on_entry):
                self._on_entry[place]()
            case TextRequest() | ListRequest(), GoBack():
                self._go_back()
            case Ending(notice=notice), RunCommand(Command.UNDO) if notice:
                self._undo()
            case Ending(complete), GoBack():
                self.view = Ending(complete)
            case _:
                raise UsageError("That cannot be done here.")

    # What a subclass decides

    @abstractmethod
    def _ask_next(self) -> None:
        """Call `_ask` with the next question, or `_end`."""

    def _begin(self) -> None:
        self._ask_next()

    def _may_undo(self) -> bool:
        return bool(self._steps)

    # Changing the view

    def _ask(
        self,
        item: Item,
        commands: Collection[Command],
        then: Callable[[], None] | None = None,
        **details: Any,
    ) -> None:
        self.view = Question(self._items.whole(item), self._menu(commands), **details)
        self._asked = Asked(item, self.view, then or self._pass_on)

    def _ask_again(self, item: Item, commands: Collection[Command], remark: str = "", **details: Any) -> None:
        """Ask about an item that has a label, and show that label beside the nearest answered cases."""
        answer = self.labeller.label_of(item)  # None if people's answers are tied
        status = "No label stands" if answer is None else f"Labelled {as_written(answer)}"
        self._ask(
            item,
            commands if answer is None else {*commands, Command.KEEP},
            aside=f"{status} · {remark}" if remark else status,
            stressed=True,
            cases=self._items.cases(self.labeller.nearest(item)),
            chosen=list(answer) if isinstance(answer, frozenset) else [],
            optional=True,
            **details,
        )

    def _amend(self, asked: Asked, **changes: Any) -> None:
        self.view = asked.question = replace(asked.question, **changes)

    def _ask_text(
        self, request: str, then: Callable[[str], None], hint: str = "", *, may_be_empty: bool = False
    ) -> None:
        self.view = TextRequest(request, hint, self._asked.question if self._asked else None)
        self._on_text = lambda text: then(text) if text or may_be_empty else self._go_back()

    def _offer_list(self, request: str, entries: Sequence[tuple[str, Callable[[], None]]]) -> None:
        self.view = ListRequest(request, [text for text, _ in entries])
        self._on_entry = [action for _, action in entries]

    def _end(self, notice: str = "") -> None:
        """With a notice, there is a last screen on which the last step can be undone."""
        self._stop()
        self.view = Ending(complete=True, notice=notice if self._steps else "")

    def _wait(self, notice: str = "Other people hold all the questions that are left.") -> None:
        self._stop()
        self.view = Ending(complete=False, notice=notice, waits=True)

    def _stop(self) -> None:
        self.view, self._asked, self._held = _STOPPED, None, []

    def _pass_on(self) -> None:
        self._passed += 1
        self._ask_next()

    def _go_back(self) -> None:
        if self._asked:
            self.view = self._asked.question
        elif isinstance(self.view, ListRequest):
            self._ask_next()
        else:
            self._stop()

    # Replies to a question

    def _on_question(self, asked: Asked, reply: Reply) -> None:
        question, menu = asked.question, asked.question.menu
        match reply:
            case PickClass(label) if menu.multilabel:
                others = [other for other in question.chosen if other != label]
                self._amend(asked, chosen=others if label in question.chosen else [*others, label])
            case PickClass(label):
                self._answer(asked, [label])
            case GiveLabels(labels) if menu.multilabel or len(labels) == 1:
                self._answer(asked, labels)
            case RunCommand(command, text) if command in menu.commands:
                self._run(asked, command, text)
            case GoBack() if question.help is not None:
                self._amend(asked, help=None)
            case GoBack() if question.optional:
                asked.then()
            case _:
                raise UsageError("That cannot be done here.")

    def _run(self, asked: Asked, command: Command, text: str) -> None:
        labeller = self.labeller
        match command:
            case Command.IRRELEVANT:
                self._answer(asked, [IRRELEVANT])
            case Command.KEEP:
                labeller.keep(asked.item, self.by)
                self._done_with(asked, "Kept")
            case Command.SKIP if asked.question.optional and asked.item not in self._held:
                asked.then()
            case Command.SKIP:
                labeller.skip(asked.item, self.by)
                self._done_with(asked, "Skipped")
            case Command.UNDO:
                self._undo()
            case Command.NEW if text:
                self._add_class(asked, text)
            case Command.NEW:
                self._ask_text("New class", partial(self._add_class, asked))
            case Command.SEARCH if text:
                self._search(text)
            case Command.SEARCH:
                self._ask_text("Search", self._search, "Type words that the items hold, or what they mean.")
            case Command.PAST if text:
                self._find_answer(text)
            case Command.PAST:
                hint = "Type an id, a class or some words. Leave it empty to list the latest answers."
                self._ask_text("Find an answer", self._find_answer, hint, may_be_empty=True)
            case Command.EDIT:
                ClassEditor(labeller, self._ask_text, self._offer_list, self._classes_changed).begin()
            case Command.HELP:
                # Other people's answers are not for a named person to see, nor a first opinion for anyone.
                is_blind = labeller.auditing or self.by is not None or self._is_second_opinion(asked.item)
                self._amend(asked, help=[] if is_blind else self._items.cases(labeller.nearest(asked.item)))
            case Command.QUIT:
                self._quit()

    def _quit(self) -> None:
        self.labeller.release(self.by)
        self._stop()

    def _is_second_opinion(self, item: Item) -> bool:
        return item in self._held and self.labeller.label_of(item) is not None

    def _answer(self, asked: Asked, labels: Sequence[Label]) -> None:
        if self.by is not None and not set(labels) <= {*self.labeller.classes, IRRELEVANT}:
            raise UsageError("Only the owner can add a class.")
        if len(labels) > 1:  # a class that is switched on overrules an earlier "irrelevant"
            labels = [label for label in labels if label != IRRELEVANT]
        answer: Answer = frozenset(labels) if self.labeller.options.multilabel else labels[0]
        if Command.KEEP in asked.question.menu.commands and answer == self.labeller.label_of(asked.item):
            self._run(asked, Command.KEEP, "")
        else:
            self.labeller.tell(asked.item, answer, self.by)
            self._done_with(asked, as_written(answer))

    def _done_with(self, asked: Asked, outcome: str) -> None:
        self._steps.append(self._passed)
        self._go_on(f"{outcome} ← {asked.question.item.brief[:100]}", asked.then)

    def _classes_changed(self, how: str) -> None:
        self._steps.append(self._passed)
        self._go_on(f"{how} Press u to undo that.", self._ask_next)

    def _go_on(self, message: str, then: Callable[[], None]) -> None:
        self._message = Message(message)
        self._stop()  # should `then` fail, the old question must not be answered twice
        then()

    def _undo(self) -> None:
        if not self._may_undo():
            raise UsageError("There is nothing to undo here.")
        item = self.labeller.undo(self.by)
        self._passed = self._steps.pop() if self._steps else 0
        what = "the change to the classes" if item is None else self._items.brief(item)
        self._go_on(f"Undone: {what}", self._ask_next)

    def _add_class(self, asked: Asked, name: str) -> None:
        self.labeller.add_class(name)
        menu, chosen = self._menu(asked.question.menu.commands), asked.question.chosen
        label = menu.named(name)
        if label is None or not menu.multilabel:
            self._answer(asked, [name if label is None else label])
        else:
            self._amend(asked, menu=menu, chosen=chosen if label in chosen else [*chosen, label])

    def _search(self, query: str) -> None:
        if not (hits := self.labeller.search(query, _HITS)):
            raise UsageError(f"No unanswered item matches “{query}”.")
        self._offer_hits(hits)

    def _offer_hits(self, hits: Sequence[Item]) -> None:
        labeller = self.labeller
        left = [hit for hit in hits if labeller.label_of(hit) is None]
        progress = labeller.spent, labeller.budget
        if not left or labeller.spent >= labeller.budget:
            self._ask_next()
            return
        self._asked = None  # a hit may change what is asked next
        ask = partial(self._ask, heading="Found", progress=progress, optional=True)
        back = partial(self._offer_hits, left)
        entries = [(self._items.brief(hit), partial(ask, hit, BASIC_COMMANDS, back)) for hit in left]
        self._offer_list("Answer which", entries)

    def _find_answer(self, query: str) -> None:
        if not (found := past_answers(self.labeller, query)):
            raise UsageError(f"No answer matches “{query}”." if query else "There are no answers yet.")
        ask = partial(self._ask_again, commands=BASIC_COMMANDS, heading="Past answer", then=self._ask_next)
        if len(found) == 1:
            ask(found[0])
            return
        entries = [
            (f"id {item.id} · {self._written(item)} · {self._items.brief(item)}", partial(ask, item))
            for item in found
        ]
        self._offer_list("Change which", entries)

    def _written(self, item: Item) -> str:
        return "unlabelled" if (answer := self.labeller.label_of(item)) is None else as_written(answer)

    def _menu(self, commands: Collection[Command]) -> Menu:
        labeller, classes = self.labeller, self.labeller.classes
        if self._digits is None or self._digits[0] != classes:
            # The journal remembers the digits, so that dropping or merging a class moves no other's digit.
            earlier = labeller.journal.recall("digits")
            digits = with_digits(classes, earlier if isinstance(earlier, dict) else {})
            labeller.journal.remember("digits", {digit: class_key(label) for digit, label in digits.items()})
            self._digits = list(classes), digits
        if self.by is not None:
            commands = set(commands) - _OWNER_ONLY
        return Menu(
            classes,
            self._digits[1],
            {} if labeller.auditing else labeller.counts,
            [command for command in Command if command in commands],
            labeller.options.multilabel,
        )
