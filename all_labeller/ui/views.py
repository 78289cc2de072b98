"""What a conversation has to show, as plain data. Its texts are the user's own: a front end escapes them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from all_labeller.data.labels import Label
from all_labeller.ui.items import ShownCase, ShownItem
from all_labeller.ui.menu import Command, Menu
from all_labeller.ui.replies import (
    ConfirmPage,
    FlipCard,
    GiveLabels,
    GoBack,
    PickClass,
    PickEntry,
    Reply,
    RunCommand,
)

# Keys have the names that a browser gives them. Any other key is named by its character.
ENTER, ESCAPE = "Enter", "Escape"
CARD_KEYS = "abcdefghijkl"


@dataclass(frozen=True)
class Message:
    """What became of the last reply."""

    text: str = ""
    alert: bool = False


@dataclass(frozen=True)
class _WithMessage:
    message: Message = field(default=Message(), kw_only=True)


@dataclass(frozen=True)
class Question(_WithMessage):
    item: ShownItem
    menu: Menu
    heading: str = ""  # what kind of question this is, unless it is an ordinary one
    progress: tuple[int, int] | None = None  # how many are done, and how many there are
    aside: str = ""  # what is known about the item, or about the labels
    stressed: bool = False  # whether the aside should catch the eye
    curve: Sequence[float] = ()  # the share of the finds that had been made, at even steps of the reading
    outlook: str = ""  # whether going on is worth it
    cases: Sequence[ShownCase] = ()  # shown beside the item
    chosen: Sequence[Label] = ()  # the classes that are switched on, if an item can have several
    optional: bool = False  # the person may leave it, and that does not count as a skip
    help: Sequence[ShownCase] | None = None  # while the help is open, the cases in it

    def meaning_of(self, key: str) -> Reply | Command | Message | None:
        """What a key does where names can be typed too. With None, a letter begins a name.

        A `Command` is held back for a moment, in case the rest of a name follows. A `Message` is a refusal.
        """
        menu, command = self.menu, self.menu.command(key)
        if command and menu.may_begin_name(command):
            return command
        if (reply := self.reply_to(key)) and not (command and menu.waits(command)):
            return reply
        if key.isdigit() and not menu.begins(key):
            return Message(f"No class has the key {key}.", alert=True)
        return None

    def reply_to(self, key: str) -> Reply | None:
        """What a key means by itself."""
        menu = self.menu
        if self.help is not None and key in (ESCAPE, Command.HELP.key):
            return GoBack()
        if key == ESCAPE:
            return GoBack() if self.optional else None
        if key == ENTER and menu.multilabel:
            return GiveLabels(self.chosen)
        if key in menu.digits:
            return PickClass(menu.digits[key])
        command = menu.command(Command.KEEP.key if key == ENTER else key)
        return None if command is None else RunCommand(command)


@dataclass(frozen=True)
class Card:
    item: ShownItem
    expected: str | None
    number: int | None  # of its group, which is the same on every page if that is one class
    other: str | None  # the class that flipping it gives, if there are just two
    outcome: str | None  # what the person has done with it


@dataclass(frozen=True)
class CardPage(_WithMessage):
    """Several questions at once. Cards with the same expected label are next to each other."""

    cards: Sequence[Card]
    commands: Sequence[Command]
    progress: tuple[int, int]
    aside: str = ""
    stressed: bool = False
    curve: Sequence[float] = ()

    def reply_to(self, key: str) -> Reply | None:
        """A card's letter flips it if it can be flipped. Otherwise, or as a capital, it opens the card."""
        if key == ENTER:
            return ConfirmPage()
        for place, (letter, card) in enumerate(zip(CARD_KEYS, self.cards, strict=False)):
            if key.lower() == letter:
                return FlipCard(place) if key == letter and card.other else PickEntry(place)
        return next((RunCommand(command) for command in self.commands if command.key == key), None)


@dataclass(frozen=True)
class TextRequest(_WithMessage):
    request: str
    hint: str = ""
    under: Question | None = None  # the question that stays in sight meanwhile


@dataclass(frozen=True)
class ListRequest(_WithMessage):
    request: str
    entries: Sequence[str]


@dataclass(frozen=True)
class Ending(_WithMessage):
    """There are no more questions. With a `notice`, the person can still undo the last step from here."""

    complete: bool  # False if the person quit early
    notice: str = ""
    waits: bool = False  # whether questions may yet come, once other people have done something

    def reply_to(self, key: str) -> Reply | None:
        if key == Command.UNDO.key:
            return RunCommand(Command.UNDO)
        return GoBack() if key in (ENTER, ESCAPE, Command.QUIT.key) else None


View: TypeAlias = Question | CardPage | TextRequest | ListRequest | Ending
