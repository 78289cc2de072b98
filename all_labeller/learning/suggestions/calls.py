"""Gets a language model's suggestions in the background, several at a time."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import chain
from math import ceil
from pathlib import Path
from threading import Condition, Thread
from typing import Any

from all_labeller import files
from all_labeller.answers.log import AnswerLog
from all_labeller.cache import cache_folder
from all_labeller.data.keys import text_key
from all_labeller.data.labels import Classes
from all_labeller.data.pool import Rows
from all_labeller.data.values import as_text
from all_labeller.errors import UsageError
from all_labeller.learning.suggestions.chat import Chat, ChatError, shown_url
from all_labeller.learning.suggestions.replies import Replies
from all_labeller.options import Options
from all_labeller.progress import advance, note

_AT_ONCE = 4
_FAILURES = 8  # in a row, after which the server counts as down
_PATIENCE = 45.0  # seconds without a reply, when we are waiting for one
_LONGEST = 4000  # characters of a field
_AT_RANDOM, _ANSWERED = 0.3, 0.2  # of a limited number of calls
_TASK = "Waiting for the language model"


class ChatCalls:
    """`values` has a cell for each row of the pool, which is filled in when its reply comes."""

    def __init__(
        self, log: AnswerLog, options: Options, guide: str, read: Callable[[Any], Classes | None]
    ) -> None:
        self._log, self._read, self.name = log, read, str(options.chat_model)
        rows, self._limit = log.rows, options.chat_budget
        self._fields = [name for name in rows.compared_by if name not in rows.evidence.of_kind("picture")]
        self._seed = text_key(f"{self.name}\0{guide}")
        self._replies = Replies(_replies_path(log), files.permissions_for(rows.pool))
        self.values: list[list[str] | None] = [None] * len(rows.pool)
        self._sent = {row for row in rows.order.tolist() if self._replies.said and self._recall(row)}
        self.count, self._kept = len(self._sent), len(self._sent)  # replies by now, and from earlier runs
        self._queue, self._changed = deque[int](), Condition()
        self._running = self._failures = self._of_answered = 0
        self._trouble, self._chat, self._url = (
            "",
            None,
            shown_url(options.chat_url) if options.chat_url else "",
        )
        if not options.chat_url:
            if not self.count:
                raise UsageError(
                    "--chat-model needs --chat-url. A URL is never remembered, so type it each time."
                )
            note(f"Using {self.count:,} earlier replies of {self.name}. No row is sent without --chat-url.")
        elif len(log.classes) < (1 if options.multilabel else 2):
            raise UsageError("--chat-model needs the classes' names. Give them with --labels.")
        elif not self._fields:
            raise UsageError("--chat-model reads text, and these rows have only pictures.")
        else:
            self._chat = Chat(self.name, options.chat_url, log.classes, guide, options.multilabel)

    def send(self, progress: float, by_doubt: Callable[[], Rows]) -> None:
        """Start the calls that are due when this share of the answers has been given.

        A limited number go first to random rows, which the others are learned from. Then they go to answered
        rows, which show how far to trust them, and to the rows that are most in doubt.
        """
        self._report()
        rows = self._log.rows
        if self._chat is None or len(self._sent) >= (most := self._most()):
            return
        if len(self._sent) == self._kept:
            fields = ", ".join(self._fields[:8]) + ", ..." * (len(self._fields) > 8)
            note(f"Sending {most - self._kept:,} rows ({fields}) to {self.name} at {self._url}.")
        at_random = most if most == len(rows.order) else ceil(_AT_RANDOM * most)
        self._start(map(int, rows.order), at_random)
        if (before := len(self._sent)) < (due := round(at_random + (most - at_random) * progress**2)):
            room = round(_ANSWERED * most * progress) - self._of_answered
            self._start(reversed(self._log.state.answers), min(due, before + room))
            self._of_answered += len(self._sent) - before
            self._start(map(int, chain(by_doubt(), rows.order)), due)

    def wait(self) -> None:
        with self._changed:
            while self._running and self._chat:
                advance(_TASK, self.count - self._kept, len(self._sent) - self._kept + 1)
                if not self._changed.wait(_PATIENCE):
                    self._give_up(f"has not replied for {_PATIENCE:.0f} seconds.")
        advance(_TASK, 1, 1)
        self._report()

    def stop(self) -> None:
        with self._changed:
            self._chat = None

    def _most(self) -> int:
        return min(
            len(self._log.rows.order), len(self._log.rows.order) if self._limit is None else self._limit
        )

    def _start(self, rows: Iterable[int], until: int) -> None:
        with self._changed:
            for row in rows:
                if len(self._sent) >= until:
                    break
                if row not in self._sent:
                    self._sent.add(row)
                    self._queue.append(row)
            for _ in range(min(_AT_ONCE - self._running, len(self._queue))):
                self._running += 1
                Thread(target=self._work, daemon=True).start()  # a stalled call must not hold up the exit

    def _work(self) -> None:
        while True:
            with self._changed:
                if not (self._queue and (chat := self._chat)):
                    self._running -= 1
                    self._changed.notify_all()
                    return
                row = self._queue.popleft()
            try:
                self._keep(row, self._read(chat.ask(self._shown(row))))
            except ChatError as error:
                self._failed(str(error), error.is_lasting)
            except OSError as error:
                self._failed(f"is not asked further, since {self._replies.path}: {error.strerror}.", True)

    def _keep(self, row: int, classes: Classes | None) -> None:
        """A reply that comes after the stop is kept for the next run, so that the labels hold still."""
        with self._changed:
            self._replies.keep(self._hash(row), None if classes is None else sorted(classes))
            if self._chat:
                self.count, self._failures = self.count + self._recall(row), 0
            self._changed.notify_all()

    def _failed(self, reason: str, is_lasting: bool) -> None:
        with self._changed:
            self._failures += 1
            if is_lasting or self._failures >= _FAILURES or not (self._queue or self._running > 1):
                self._give_up(reason)
            self._changed.notify_all()

    def _give_up(self, reason: str) -> None:
        if self._chat:
            self._chat = None
            self._trouble = f"The server {self._url} {reason} Labelling goes on with {self.count:,} replies."

    def _report(self) -> None:
        if self._trouble:
            note(self._trouble)
            self._trouble = ""

    def _recall(self, row: int) -> bool:
        self.values[row] = self._replies.said.get(sent := self._hash(row))
        return sent in self._replies.said

    def _shown(self, row: int) -> dict[str, str]:
        columns = self._log.rows.pool.columns
        texts = {name: as_text(columns[name][row])[:_LONGEST] for name in self._fields}
        return {name: text.encode("utf-8", "replace").decode() for name, text in texts.items()}

    def _hash(self, row: int) -> str:
        return f"{text_key(chr(0).join(self._shown(row).values()), self._seed):016x}"


def _replies_path(log: AnswerLog) -> Path:
    journal = log.journal.path
    return journal.with_name(f"{journal.name}.replies") if journal else cache_folder() / "replies"
