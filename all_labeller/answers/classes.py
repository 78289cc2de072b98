"""The classes, and how each is spelled."""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping

from all_labeller.data.labels import IRRELEVANT, Label, class_key


class ClassList:
    """Both tables go from a `class_key` to its label."""

    def __init__(self, given_spellings: dict[str, Label]) -> None:
        self.current: dict[str, Label] = {IRRELEVANT: IRRELEVANT}  # in the order that they came
        self.retired: dict[str, Label] = {}  # renamed or dropped
        self.respelled: set[str] = set()  # renamed to another spelling of the same class
        self._successors: dict[str, str] = {}
        self._given_spellings = given_spellings

    @property
    def spellings(self) -> Mapping[str, Label]:
        """Of every class that a row or an old audit may show."""
        return ChainMap(self.current, self.retired, self._given_spellings)

    def successor(self, key: str) -> str:
        """The class that this one has been renamed to, or merged into, if it has."""
        return key if key in self.current else self._successors.get(key, key)

    def new_among(self, labels: Iterable[Label]) -> dict[str, Label]:
        new: dict[str, Label] = {}
        for label in labels:
            if (key := class_key(label)) not in self.current:
                new.setdefault(key, label)
        return new

    def add(self, new: dict[str, Label]) -> None:
        self.current |= new
        for key in new:
            self.retired.pop(key, None)

    def replace(self, old: str, new: Label | None) -> None:
        """A renamed class keeps its place."""

        def respelled() -> Iterator[tuple[str, Label]]:
            for key, label in self.current.items():
                if key != old:
                    yield key, label
                elif new is not None and (class_key(new) == old or class_key(new) not in self.current):
                    yield class_key(new), new

        if new is not None and class_key(new) == old:
            self.respelled.add(old)
        self.retired[old] = self.current.get(old, old)
        self.current = dict(respelled())
        if new is not None:
            heirs = {key: heir for key, heir in self._successors.items() if heir == old} | {old: old}
            self._successors |= dict.fromkeys(heirs, class_key(new))
            self.add({class_key(new): self.current.get(class_key(new), new)})
