"""The three conversations, which differ in where their questions come from."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import Any

from all_labeller.data.labels import IRRELEVANT, Answer, as_labels, as_written, class_key, class_names
from all_labeller.data.pool import Item
from all_labeller.labeller import Labeller
from all_labeller.quality.finds import Finds
from all_labeller.quality.review import Suspect, outlook
from all_labeller.ui.conversation import BASIC_COMMANDS, Conversation
from all_labeller.ui.menu import Command

_AUDIT_COMMANDS = BASIC_COMMANDS | {Command.UNDO}
_CURVE_STEPS = 60
AUDIT_ROWS = 50  # in an audit that is offered at the end
NOTHING_TO_REVIEW = "There is nothing to review: every answer has been reviewed, or they show only one class."
LAST_QUESTION = "That was the last question."


class Job(StrEnum):
    LABEL = "label"
    AUDIT = "audit"
    REVIEW = "review"


class LabelConversation(Conversation):
    """Asks what the labeller wants to know, including the audits that a target draws."""

    _commands = frozenset(Command) - {Command.KEEP, Command.PAGE}

    def _begin(self) -> None:
        labeller = self.labeller
        if self.by is None and labeller.options.find is not None and not labeller.options.multilabel:
            self._add_other_class()
        if self.by is not None or labeller.classes or labeller.answers:
            self._ask_next()
        else:
            hint = "Type them with commas in between. You can add more later with +."
            self._ask_text("Class names", self._name_classes, hint, may_be_empty=True)

    def _add_other_class(self) -> None:
        if len(classes := self.labeller.classes) == 1:
            self.labeller.add_class("the rest" if class_key(classes[0]) == "other" else "other")

    def _name_classes(self, names: str) -> None:
        if names == Command.QUIT.key:
            self._go_back()
            return
        for name in class_names(names):
            self.labeller.add_class(name)
        self._ask_next()

    def _ask_next(self) -> None:
        labeller = self.labeller
        if self.by is not None and not labeller.classes:
            self._wait("The owner has yet to name the classes.")
        elif (item := labeller.ask(self.by)) is not None:
            self._held = [item]
            if progress := labeller.auditing:
                self._ask(item, _AUDIT_COMMANDS, heading="Audit", progress=progress)
            else:
                self._ask_about(item)
        elif labeller.held:
            self._wait()
        else:
            self._end(self._last_notice())

    def _ask_about(self, item: Item) -> None:
        self._ask(item, self._commands, **self._standing())

    def _standing(self) -> dict[str, Any]:
        """Where the work stands, as a view takes it."""
        labeller, settling = self.labeller, self.labeller.settling
        progress = labeller.spent, labeller.budget
        if finds := labeller.finds:
            return {"progress": progress, "aside": str(finds), "curve": _curve(finds)}
        return {"progress": progress, "aside": str(settling), "stressed": settling.settled}

    def _last_notice(self) -> str:
        options = self.labeller.options
        return "" if options.target is None and options.recall is None else LAST_QUESTION

    def _may_undo(self) -> bool:
        return self.labeller.steps_of(self.by) > 0


class AuditConversation(Conversation):
    """Goes through the audit that the labeller has started.

    Undo stops where this conversation began, because an earlier step could change the labels under audit.
    """

    def _ask_next(self) -> None:
        if (progress := self.labeller.auditing) and (item := self.labeller.ask(self.by)) is not None:
            self._held = [item]
            self._ask(item, _AUDIT_COMMANDS, heading="Audit", progress=progress)
        elif progress:
            self._wait()
        else:
            self._end("That was the last row of the audit.")


class ReviewConversation(Conversation):
    """Shows labelled items one by one, for the person to keep or change their labels."""

    def __init__(
        self, labeller: Labeller, suspects: Sequence[Suspect | Item], most: int | None = None
    ) -> None:
        """It stops after the `most` first. Those beyond still count for the outlook."""
        self._suspects, self._count = suspects, len(suspects[:most])
        self._changed: dict[int, bool] = {}  # by place in the list
        super().__init__(labeller)

    def _ask_next(self) -> None:
        if self._passed == self._count:
            self._end(f"That was the last label to review. {self._outlook()}".strip())
            return
        suspect = self._suspects[self._passed]
        item = suspect.item if isinstance(suspect, Suspect) else suspect
        self._ask_again(
            item,
            BASIC_COMMANDS | {Command.UNDO, Command.PAST, Command.EDIT},
            self._suggestion(suspect) if isinstance(suspect, Suspect) else "",
            heading="Review",
            progress=(self._passed, self._count),
            then=partial(self._judged, item, self.labeller.label_of(item)),
            outlook=self._outlook(),
        )

    def _judged(self, item: Item, before: Answer | None) -> None:
        self._changed[self._passed] = self.labeller.label_of(item) != before
        self._pass_on()

    def _outlook(self) -> str:
        suspects = [one for one in self._suspects if isinstance(one, Suspect)]
        changed = [self._changed[place] for place in range(self._passed)]
        return str(outlook(suspects, changed)) if self._passed < len(suspects) else ""

    def _suggestion(self, suspect: Suspect) -> str:
        """The suggestion is left out if it agrees with the label, or if its class has been edited since."""
        labeller, log = self.labeller, self.labeller.log
        opinions = log.state.opinions.get(log.rows.row_of(suspect.item.index), ())
        if len({one.classes for one in opinions}) > 1:
            return ", ".join(
                f"{one.by or 'you'} said {as_written(log.spell(one.classes))}" for one in opinions
            )
        suggested = as_labels(suspect.suggestion, labeller.options.multilabel)
        is_current = set(suggested) <= {*labeller.classes, IRRELEVANT}
        if not is_current or suspect.suggestion == labeller.label_of(suspect.item):
            return f"doubt {suspect.doubt:.0%}"
        return f"the other cases suggest {as_written(suspect.suggestion)} · doubt {suspect.doubt:.0%}"


def _curve(finds: Finds) -> list[float]:
    reads = (finds.read * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    return [bisect_right(finds.curve, read) / len(finds.curve) for read in reads] if finds.curve else []
