"""The steps of renaming, merging and dropping a class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from all_labeller.data.labels import IRRELEVANT, Label, class_key
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.ui.wording import counted


def spellings_notice(labeller: Labeller) -> str:
    """Offers to merge the classes whose names differ only in spelling, if there are any."""
    if not (groups := labeller.spellings):
        return ""
    return f"Press : and then Enter to merge the classes that differ only in spelling: {_listed(groups)}."


def _listed(groups: Sequence[Sequence[Label]]) -> str:
    more = f", and {counted(len(groups) - 1, 'more group')}" if len(groups) > 1 else ""
    return " / ".join(map(str, groups[0])) + more


@dataclass(frozen=True)
class ClassEditor:
    """It asks through the conversation's functions, and calls `changed` with a message once it is done."""

    labeller: Labeller
    ask_text: Callable[[str, Callable[[str], None]], None]
    offer_list: Callable[[str, Sequence[tuple[str, Callable[[], None]]]], None]
    changed: Callable[[str], None]

    def begin(self) -> None:
        if not self.labeller.classes:
            raise UsageError("There are no classes yet. Add one with +.")
        entries: list[tuple[str, Callable[[], None]]] = []
        if groups := self.labeller.spellings:
            entries.append(
                (f"merge all spellings of the same class: {_listed(groups)}", self._merge_spellings)
            )
        entries += [(str(label), partial(self._offer_actions, label)) for label in self.labeller.classes]
        self.offer_list("Edit which class", entries)

    def _offer_actions(self, label: Label) -> None:
        answers = counted(self.labeller.counts[label], "answer")
        fate = "take it out of" if self.labeller.options.multilabel else "ask again for"
        targets = [(str(into), partial(self._merge, label, into)) for into in self._others(label)]
        actions: list[tuple[str, Callable[[], None]]] = [
            ("rename", lambda: self.ask_text(f"Rename {label} to", partial(self._rename, label))),
            ("merge into another class", lambda: self.offer_list(f"Merge {label} into", targets)),
            (f"drop, and {fate} its {answers}", lambda: self._drop(label)),
        ]
        self.offer_list(str(label), actions)

    def _rename(self, label: Label, name: str) -> None:
        is_taken = class_key(name) in map(class_key, self._others(label))
        self.labeller.rename(label, name)
        self.changed(f"Merged {label} into {name}." if is_taken else f"Renamed {label} to {name}.")

    def _merge(self, label: Label, into: Label) -> None:
        self.labeller.merge(label, into)
        self.changed(f"Merged {label} into {into}.")

    def _merge_spellings(self) -> None:
        count = len(self.labeller.spellings)
        self.labeller.merge_spellings()
        self.changed(f"Merged the spellings of {counted(count, 'class')}.")

    def _drop(self, label: Label) -> None:
        self.labeller.drop(label)
        self.changed(f"Dropped {label}.")

    def _others(self, label: Label) -> list[Label]:
        others = [other for other in self.labeller.classes if other != label]
        return others if self.labeller.options.multilabel else [*others, IRRELEVANT]
