"""One person's conversation, made safe for a connection that may repeat a reply or fall silent."""

from dataclasses import replace
from hashlib import sha256
from time import monotonic

from all_labeller.errors import UsageError
from all_labeller.ui.conversation import Conversation
from all_labeller.ui.paging import PagedConversation
from all_labeller.ui.questioning import Job
from all_labeller.ui.views import CardPage, Ending, ListRequest, Message, Question, TextRequest, View
from all_labeller.ui.web import wire
from all_labeller.ui.web.wire import Json, SentReply

LEASE = 60.0  # seconds of silence after which a person's rows go back. A page that is in use is never silent


class Desk:
    """All of a person's tabs share it."""

    def __init__(self, conversation: Conversation, job: Job) -> None:
        self.conversation, self._job = conversation, job
        self.seen_rows: set[int] = set()  # whose pictures they may load
        self._heard = monotonic()

    @property
    def is_present(self) -> bool:
        return monotonic() - self._heard < LEASE

    @property
    def has_quit(self) -> bool:
        view = self.conversation.view
        return isinstance(view, Ending) and not (view.complete or view.waits)

    def look(self) -> Json:
        self._arrive()
        return self._state(self.conversation.view)

    def reply(self, stamp: str, sent: SentReply) -> Json:
        """A reply counts only for the view that it was made to, so one that comes twice counts once."""
        self._arrive()
        conversation = self.conversation
        if stamp != self._stamp():
            return self._state(conversation.view) | {"stale": True}
        try:
            reply = wire.reply_from(sent, conversation.view)
        except UsageError as error:
            return self._state(replace(conversation.view, message=Message(str(error), alert=True)))
        conversation.reply(reply)
        return self._state(conversation.view)

    def _arrive(self) -> None:
        self._heard = monotonic()
        self.conversation.catch_up()

    def _state(self, view: View) -> Json:
        conversation, rows = self.conversation, _rows(view)
        cases = [*view.cases, *(view.help or ())] if isinstance(view, Question) else []
        self.seen_rows.update(rows, (case.index for case in cases))
        return {
            "view": wire.shown(view),
            "stamp": self._stamp(),
            "steps": self._steps(),
            "job": self._job,
            "rows": rows,
            "paged": isinstance(conversation, PagedConversation) and conversation.paged,
        }

    def _steps(self) -> int:
        return self.conversation.labeller.steps_of(self.conversation.by)

    def _stamp(self) -> str:
        """It follows from the journal and from what is asked, so it means the same to a restarted server."""
        view = self.conversation.view
        return sha256(ascii((self._steps(), _rows(view), _essence(view))).encode()).hexdigest()[:16]


def _rows(view: View | None) -> list[int]:
    match view:
        case Question():
            return [view.item.index]
        case CardPage():
            return [card.item.index for card in view.cards]
        case TextRequest():
            return _rows(view.under)
    return []


def _essence(view: View) -> object:
    """What a reply depends on. It leaves out the figures that other people's answers change."""
    match view:
        case Question():
            return view.heading, view.optional, sorted(map(str, view.chosen)), view.help is None
        case CardPage():
            return [(card.expected, card.other, card.outcome) for card in view.cards]
        case TextRequest():
            return view.request
        case ListRequest():
            return view.request, view.entries
        case Ending():
            return view.complete, view.notice
