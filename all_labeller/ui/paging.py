"""Labelling by the page: twelve questions under the labels that we expect, and one key to confirm them."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from all_labeller.answers.events import Author
from all_labeller.data.labels import IRRELEVANT, Answer, Label, as_labels, as_written
from all_labeller.data.pool import Item
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.ui.conversation import BASIC_COMMANDS, Asked
from all_labeller.ui.menu import Command
from all_labeller.ui.questioning import LAST_QUESTION, LabelConversation
from all_labeller.ui.replies import ConfirmPage, FlipCard, PickEntry, Reply, RunCommand
from all_labeller.ui.views import CARD_KEYS, Card, CardPage, Message
from all_labeller.ui.wording import counted

_PAGE_COMMANDS = (Command.UNDO, Command.PAGE, Command.QUIT)


@dataclass(frozen=True)
class _Slot:
    item: Item
    expected: Answer | None
    outcome: str | None = None


_Slots: TypeAlias = tuple[_Slot, ...]


class PagedConversation(LabelConversation):
    """For a front end that can show a `CardPage`. An audit's rows always come one at a time."""

    _commands = frozenset(Command) - {Command.KEEP}

    def __init__(self, labeller: Labeller, by: Author = None, *, paged: bool = False) -> None:
        self.paged = paged
        self._slots: _Slots = ()
        # For each of the latest steps on pages: the page before it, and how many answers it gave.
        self._before: list[tuple[_Slots, int]] = []
        super().__init__(labeller, by)

    def catch_up(self) -> None:
        if not self._are_current(self._slots):
            self._slots = ()
            self._ask_next()
        super().catch_up()

    def _carry_out(self, reply: Reply) -> None:
        view = self.view
        match view, reply:
            case CardPage(), ConfirmPage():
                self._give({slot: slot.expected for slot in self._open() if slot.expected is not None})
            case CardPage(cards), FlipCard(place) | PickEntry(place) if 0 <= place < len(cards):
                slot = self._slots[place]
                if slot.outcome is not None:
                    raise UsageError("That card is done. Press u to take back your last step.")
                if isinstance(reply, FlipCard) and (other := self._other(slot)) is not None:
                    self._give({slot: other})
                else:
                    self._open_card(slot)
            case CardPage(), RunCommand(Command.UNDO):
                self._undo()
            case CardPage(), RunCommand(Command.QUIT):
                self._quit()
            case CardPage(), RunCommand(Command.PAGE):
                self._switch()
            case _:
                super()._carry_out(reply)

    def _run(self, asked: Asked, command: Command, text: str) -> None:
        if command is Command.PAGE:
            self._switch()
        else:
            super()._run(asked, command, text)

    def _switch(self) -> None:
        self.paged, self._slots, self._before = not self.paged, (), []
        if not self.paged:  # the rest of the page would grow stale, and be kept from other people
            self.labeller.release(self.by)
        self._go_on("", self._ask_next)
        if self.paged and not self._slots:
            self._message = Message("The pages will begin as soon as there are labels to expect.")

    def _ask_next(self) -> None:
        left = [slot.item for slot in self._open()]
        if left and self._are_current(self._slots) and len(self.labeller.hold(left, self.by)) == len(left):
            self._show_page()
        else:
            self._slots = ()
            super()._ask_next()

    def _ask_about(self, item: Item) -> None:
        if self.paged:
            self._slots = self._new_page()
        if self._slots:
            self._show_page()
        else:
            super()._ask_about(item)

    def _last_notice(self) -> str:
        return LAST_QUESTION

    def _new_page(self) -> _Slots:
        """There is no page until the answers show a choice."""
        labeller = self.labeller
        if sum(map(bool, labeller.counts.values())) < 2 and not labeller.log.state.given:
            return ()
        items = labeller.ask_many(len(CARD_KEYS), self.by)
        slots = list(map(_Slot, items, labeller.expected(items)))
        if all(slot.expected is None for slot in slots):
            return ()
        return tuple(sorted(slots, key=lambda slot: self._places(slot.expected)))

    def _places(self, answer: Answer | None) -> list[int]:
        """Where its classes stand among all, so that the groups keep their order from page to page."""
        classes = [*self.labeller.classes, IRRELEVANT]
        if answer is None:
            return [len(classes)]
        return sorted(map(classes.index, as_labels(answer, self.labeller.options.multilabel)))

    def _show_page(self) -> None:
        left = self._open()
        self._held = [slot.item for slot in left]
        if all(slot.expected is None for slot in left):
            self._ask(left[0].item, BASIC_COMMANDS | set(_PAGE_COMMANDS), **self._standing())
            return
        cards = [
            Card(
                self._items.whole(slot.item),
                None if slot.expected is None else as_written(slot.expected),
                None if slot.expected is None else sum(self._places(slot.expected)),
                None if (other := self._other(slot)) is None else as_written(other),
                slot.outcome,
            )
            for slot in self._slots
        ]
        self.view, self._asked = CardPage(cards, _PAGE_COMMANDS, **self._standing()), None

    def _open_card(self, slot: _Slot) -> None:
        self._ask(
            slot.item,
            BASIC_COMMANDS,
            progress=(self.labeller.spent, self.labeller.budget),
            aside="" if slot.expected is None else f"We expected {as_written(slot.expected)}",
            chosen=list(slot.expected) if isinstance(slot.expected, frozenset) else [],
            optional=True,
        )

    def _give(self, answers: dict[_Slot, Answer | Label]) -> None:
        """Should one of them fail, those before it stand, and the page shows that."""
        before, given = self._slots, 0
        try:
            for slot, answer in answers.items():
                self.labeller.tell(slot.item, answer, self.by)
                self._mark(slot.item, as_written(answer))
                given += 1
        finally:
            if given:
                self._before.append((before, given))
                self._steps += [self._passed] * given
                last = f"{as_written(answer)} ← {self._items.brief(slot.item)[:100]}"
                self._go_on(
                    last if len(answers) == 1 else f"Confirmed {counted(given, 'label')}", self._ask_next
                )

    def _done_with(self, asked: Asked, outcome: str) -> None:
        if any(slot.item == asked.item for slot in self._open()):
            self._before.append((self._slots, 1))
            self._mark(asked.item, outcome)
        else:
            self._before.clear()
        super()._done_with(asked, outcome)

    def _classes_changed(self, how: str) -> None:
        self._before.clear()
        super()._classes_changed(how)

    def _undo(self) -> None:
        """What one key confirmed, one key takes back, and the page returns as it was."""
        if not self._before:
            if self._may_undo():
                self._slots = ()
            super()._undo()
            return
        slots, count = self._before[-1]
        for _ in range(count):
            self.labeller.undo(self.by)
            self._steps.pop()
        self._before.pop()
        self.labeller.release(self.by)
        self._slots = slots
        self._go_on(f"Undone: {counted(count, 'answer')}", self._ask_next)

    def _open(self) -> list[_Slot]:
        return [slot for slot in self._slots if slot.outcome is None]

    def _mark(self, item: Item, outcome: str) -> None:
        self._slots = tuple(
            replace(slot, outcome=outcome) if slot.item == item else slot for slot in self._slots
        )

    def _other(self, slot: _Slot) -> Label | None:
        others = [label for label in self.labeller.classes if label != slot.expected]
        is_pair = len(self.labeller.classes) == 2 and not self.labeller.options.multilabel
        return others[0] if is_pair and len(others) == 1 else None

    def _are_current(self, slots: _Slots) -> bool:
        """Whether all the classes that they expect still exist."""
        classes, multilabel = {*self.labeller.classes, IRRELEVANT}, self.labeller.options.multilabel
        expected = (slot.expected for slot in slots if slot.expected is not None)
        return all(classes.issuperset(as_labels(answer, multilabel)) for answer in expected)
