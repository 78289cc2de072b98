"""What the dialogue needs of a way to talk to the person."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias

from all_labeller.data.labels import Label
from all_labeller.data.pool import Item
from all_labeller.learning.neighbours import Neighbour
from all_labeller.ui.terminal.menu import Command, Menu

# Entered while the person reads.
Idle: TypeAlias = Callable[[], AbstractContextManager[Any]]


@dataclass
class Question:
    item: Item
    heading: str = ""  # what kind of question this is, unless it is an ordinary one
    progress: tuple[int, int] | None = None
    aside: str = ""  # what is known of the item, or of the labels
    cases: Sequence[Neighbour] = ()  # shown beside the item
    chosen: list[Label] = field(default_factory=list)  # with several labels an item, those that are on
    stressed: bool = False  # the aside matters
    optional: bool = False  # it was looked up, so a skip only leaves it
    help: Sequence[Neighbour] | None = None  # while the help is open, the cases in it


class Reply(NamedTuple):
    command: Command | None  # None for an answer
    labels: Sequence[Label] = ()
    text: str = ""  # what was typed after the command


class Face(Protocol):
    def opened(self) -> AbstractContextManager[None]:
        """Questions are asked inside this."""

    def ask(self, question: Question, menu: Menu, idle: Idle = nullcontext) -> Reply: ...

    def text(self, request: str, hint: str = "") -> str | None:
        """None if the person backs out."""

    def choose(self, request: str, entries: Sequence[str]) -> int | None: ...

    def tell(self, message: str, alert: bool = False) -> None: ...

    def offer(self, question: str, choices: str) -> str:
        """Outside `opened`: one of the keys in `choices`, or "" for no."""
