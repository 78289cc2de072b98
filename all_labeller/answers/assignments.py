"""Who holds which open questions. It lives in memory alone, so a restart frees them all."""

from collections.abc import Callable

from all_labeller.answers.events import Author


class Assignments:
    def __init__(self) -> None:
        self._held: dict[Author, list[int]] = {}

    def of(self, by: Author) -> list[int]:
        """The person's own list, oldest first."""
        return self._held.setdefault(by, [])

    def all(self) -> list[int]:
        return [row for rows in self._held.values() for row in rows]

    def keep_only(self, is_due: Callable[[Author, int], bool]) -> None:
        for by, rows in self._held.items():
            rows[:] = [row for row in rows if is_due(by, row)]

    def release(self, by: Author) -> None:
        self._held.pop(by, None)

    def step_taken(self, by: Author, row: int) -> None:
        """Someone who works alone and turns to another row gets new questions afterwards."""
        if by is None and row not in self.of(by):
            self.release(by)
        self.keep_only(lambda _, held: held != row)

    def reserved(self, by: Author, row: int) -> int:
        """How many questions would still be held after this step, and so have a claim on the budget."""
        return 0 if row in (held := self.all()) else len(held) - len(self.of(by)) * (by is None)
