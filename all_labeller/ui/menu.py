"""What can be answered: a digit for each class, a key for each command, and names matched as typed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache

from all_labeller.data.labels import Label, class_key

DIGITS = "1234567890"
# A second letter that comes within this many seconds makes `s` the start of `soup`, and not a skip.
NEXT_LETTER_WAIT = 0.45


class Command(Enum):
    """Each command has a key, a word that can be typed instead, and a line of help."""

    KEEP = "k", "keep", "leave this label as it is"
    IRRELEVANT = "i", "irrelevant", "answer that the item belongs in no class"
    SKIP = "s", "skip", "pass over the item, at no cost to the budget"
    UNDO = "u", "undo", "take back the last step; press it again to go further back"
    NEW = "+", "new class", "add a class, and give it to this item"
    SEARCH = "/", "search", "find items by words or meaning, and answer them"
    PAST = "<", "answers", "find an earlier answer by its id, class or words, and change it"
    EDIT = ":", "classes", "rename, merge or drop a class"
    PAGE = "#", "twelve", "switch between one item at a time and a page of twelve"
    HELP = "?", "help", "show this help and the nearest answered cases"
    QUIT = "q", "quit", "save and quit"

    def __init__(self, key: str, word: str, help: str) -> None:
        self.key, self.word, self.help = key, word, help


@dataclass(frozen=True)
class Menu:
    classes: Sequence[Label]
    digits: Mapping[str, Label]
    counts: Mapping[Label, int]  # empty during an audit
    commands: Sequence[Command]
    multilabel: bool

    @property
    def crowded(self) -> bool:
        """Whether some class can only be had by typing its name."""
        return len(self.digits) < len(self.classes)

    @cached_property
    def listed(self) -> list[tuple[str, Label]]:
        """Each class with its digit, if it has one. The others follow by name."""
        keyed = {class_key(label): digit for digit, label in self.digits.items()}
        own = [(keyed[class_key(label)], label) for label in self.classes if class_key(label) in keyed]
        rest = sorted((label for label in self.classes if class_key(label) not in keyed), key=_natural)
        return [*own, *(("", label) for label in rest)]

    @cached_property
    def _names(self) -> tuple[str, ...]:
        return tuple(map(str, self.classes))

    def command(self, key: str) -> Command | None:
        return next((command for command in self.commands if command.key == key), None)

    def named(self, text: str) -> Label | None:
        return next((label for label in self.classes if class_key(label) == class_key(text)), None)

    def begins(self, text: str) -> bool:
        """Whether this may be the start of a class's name or, if names must be typed, of a word in one."""
        return _any_fits(text, self._names, _WORD_START if self.crowded else _START)

    def waits(self, command: Command) -> bool:
        """Whether the command's key needs Enter, because it may be the first letter of a name."""
        return self.crowded and self.begins(command.key)

    def may_begin_name(self, command: Command) -> bool:
        """Whether the command's key must be held for `NEXT_LETTER_WAIT`, to see if a name follows."""
        return not self.crowded and self.begins(command.key)

    def continues_name(self, held: str, key: str) -> bool:
        """Whether a held key and the next one are part of a name. Enter counts as the empty text."""
        return self.begins(held + key) if key else self.named(held) is not None

    def matches(self, text: str) -> list[Label | Command]:
        """What the text may mean, best first: a class of exactly that name, then a command with that key."""
        fits: dict[int, list[Label | Command]] = {}
        for _, label in self.listed:
            fits.setdefault(_fit(text, str(label)), []).append(label)
        for command in self.commands:
            if text in (command.key, command.word):
                fits.setdefault(_KEY, []).append(command)
            elif command.word.startswith(text):
                fits.setdefault(_WORD_START, []).append(command)
        return [entry for fit in sorted(fits) if fit != _NO_FIT for entry in fits[fit]]


def with_digits(classes: Sequence[Label], earlier: Mapping[str, str]) -> dict[str, Label]:
    """A class keeps the digit that it had, and a renamed one takes over the digit that has just come free.

    A digit that begins a class's name is given to no other class. If it could be the start of several names,
    or of a longer number, it is given to none.
    """
    keys = {class_key(label): label for label in classes}
    digits, free = {}, []
    for digit in DIGITS:
        rivals = [key for key in keys if key.startswith(digit)]
        if not rivals:
            free.append(digit)
        elif len(rivals) == 1 and not re.match(r"\d[\d.,]", rivals[0]):
            digits[digit] = rivals[0]
    for digit in free:
        if str(earlier.get(digit)) in keys and earlier[digit] not in digits.values():
            digits[digit] = earlier[digit]
    free = sorted((digit for digit in free if digit not in digits), key=lambda digit: digit not in earlier)
    waiting = [key for key in keys if key not in digits.values() and key[0] not in DIGITS]
    digits.update(zip(free, waiting, strict=False))
    return {digit: keys[key] for digit, key in digits.items()}


def matching(text: str, names: Sequence[str]) -> list[int]:
    """The places of the names that fit, the best first."""
    fits = [_fit(text, name) if text.strip() else _SAME for name in names]
    return sorted((place for place, fit in enumerate(fits) if fit != _NO_FIT), key=fits.__getitem__)


_SAME, _KEY, _START, _WORD_START, _INSIDE, _NO_FIT = range(6)


@lru_cache(64)
def _any_fits(text: str, names: tuple[str, ...], worst: int) -> bool:
    return any(_fit(text, name) <= worst for name in names)


def _fit(text: str, name: str) -> int:
    (text, parts), (name, words) = _words(text), _words(name)
    if name.startswith(text):
        return _SAME if name == text else _START
    if parts and all(any(word.startswith(part) for word in words) for part in parts):
        return _WORD_START
    return _INSIDE if text in name else _NO_FIT


@lru_cache(4096)
def _words(text: str) -> tuple[str, list[str]]:
    return class_key(text), re.findall(r"[^\W_]+", class_key(text))


@lru_cache(4096, typed=True)
def _natural(label: Label) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), class_key(label))
