"""What a front end can pass to a conversation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from all_labeller.data.labels import Label
from all_labeller.ui.menu import Command


@dataclass(frozen=True)
class PickClass:
    """Answers with this class. If an item can have several, it switches the class on or off."""

    label: Label


@dataclass(frozen=True)
class GiveLabels:
    """Answers with exactly these classes."""

    labels: Sequence[Label]


@dataclass(frozen=True)
class RunCommand:
    """A command that needs a text, such as a search, asks for it unless it is given here."""

    command: Command
    text: str = ""


@dataclass(frozen=True)
class EnterText:
    text: str


@dataclass(frozen=True)
class PickEntry:
    place: int  # among a list's entries or a page's cards, from 0


@dataclass(frozen=True)
class FlipCard:
    """Answers a card with the other one of two classes."""

    place: int


@dataclass(frozen=True)
class ConfirmPage:
    """Answers each card that is left with the label that it stands under."""


@dataclass(frozen=True)
class GoBack:
    """Closes the help, a text request, a list, an item that was looked up, or the last screen."""


Reply: TypeAlias = (
    PickClass | GiveLabels | RunCommand | EnterText | PickEntry | FlipCard | ConfirmPage | GoBack
)
