"""Holds a conversation on the full screen or line by line, whichever the streams allow."""

import threading
from collections.abc import Sequence

from all_labeller.data.pool import Item
from all_labeller.labeller import Labeller
from all_labeller.quality.review import Suspect
from all_labeller.ui.conversation import Conversation
from all_labeller.ui.questioning import AuditConversation, LabelConversation, ReviewConversation
from all_labeller.ui.terminal import console
from all_labeller.ui.terminal.lines import LinePrompt
from all_labeller.ui.views import Ending
from all_labeller.ui.wording import title_of


class Prompt:
    """`label`, `audit` and `review` each return whether the person went through to the end."""

    def __init__(self, labeller: Labeller, name: str) -> None:
        self._labeller, self._title = labeller, f"{title_of(labeller, name)} · {labeller.options.method}"
        self._reopened: Conversation | None = None

    def label(self) -> bool:
        conversation, self._reopened = self._reopened or LabelConversation(self._labeller), None
        return self._hold(conversation)

    def audit(self) -> bool:
        """Go through the audit that the labeller has started."""
        return self._hold(AuditConversation(self._labeller))

    def review(self, suspects: Sequence[Suspect | Item], most: int | None) -> bool:
        return self._hold(ReviewConversation(self._labeller, suspects, most))

    def undo(self) -> None:
        """Take back the last step. The next `label` opens by saying so."""
        self._reopened = LabelConversation(self._labeller, undo_first=True)

    def offer(self, question: str, choices: str) -> str:
        """Ask below what has been printed. Returns one of the keys in `choices`, or "" for no.

        Without a terminal the answer is no, since a line that is left over must not spend past the budget.
        """
        if not console.is_terminal():
            return ""
        from all_labeller.ui.terminal.application import ask_key

        return ask_key(question, choices)

    def _hold(self, conversation: Conversation) -> bool:
        try:
            if console.is_terminal():
                from all_labeller.ui.terminal.screen import Screen

                Screen(conversation, self._title).run()
            else:
                LinePrompt(conversation).run()
        except KeyboardInterrupt:
            raise KeyboardInterrupt(
                "Your answers are saved, and the same command goes on from here."
            ) from None
        return isinstance(conversation.view, Ending) and conversation.view.complete


def confirm(question: str) -> bool:
    """Whether a person at a terminal says yes. Keys that were hit before the question do not count."""
    # Another thread works for someone in a browser, who would not see the question.
    if not console.is_terminal() or threading.current_thread() is not threading.main_thread():
        return False
    from all_labeller.ui.terminal.application import ask_key

    return ask_key(f"{question} [y/N]", "y", drop_early_keys=True) == "y"
