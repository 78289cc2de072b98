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

    def keep_only(self, is_due: Callable[[int], bool]) -> None:
        for rows in self._held.values():
            rows[:] = filter(is_due, rows)

    def release(self, by: Author) -> None:
        self._held.pop(by, None)

    def step_taken(self, by: Author, row: int) -> None:
        """Someone who turns to a row that they were not asked about gets new questions afterwards."""
        if row not in self.of(by):
            self.release(by)
        self.keep_only(lambda held: held != row)
