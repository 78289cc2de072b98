"""Traces an output to the journals that made it, and to the answers that it holds."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from all_labeller.answers.events import Noted
from all_labeller.answers.journal import Journal
from all_labeller.labeller import Labeller
from all_labeller.project.ownership import OutputFile, Receipt

_ADVICE = (
    "It is left as it is, and no answer is lost. "
    "Name another file with --out, or replace this one with --force."
)
# The key, in a receipt, of the answered rows that were not found. No field can have this name.
_LOST = ""


class _Maker(NamedTuple):
    journal: Journal
    lost: list[int]  # the journal's numbers of the answered rows that were not found


class Makers:
    """The journals that an output's label fields come from. A receipt holds each one's id."""

    def __init__(self) -> None:
        self._by_field: dict[str, _Maker] = {}

    def know(self, field: str, journal: Journal, labeller: Labeller | None = None) -> None:
        self._by_field[field] = _Maker(journal, sorted(labeller.log.state.lost) if labeller else [])

    def guard(self, path: Path, consent: Callable[[str], bool]) -> OutputFile:
        # A journal of version 1 held its outputs' receipts itself.
        notes = (
            event
            for maker in self._by_field.values()
            for event in maker.journal.events
            if isinstance(event, Noted)
        )
        older = {
            one.name.removeprefix("output "): one.value
            for one in notes
            if one.name.startswith("output ") and isinstance(one.value, dict)
        }
        return OutputFile(path.expanduser(), _ADVICE, self._objection, consent, older_receipts=older)

    def receipt(self, fields: list[str]) -> Receipt:
        makers = {field: self._by_field[field] for field in fields}
        lost = {field: maker.lost for field, maker in makers.items() if maker.lost}
        return {field: maker.journal.recall("id") for field, maker in makers.items()} | {_LOST: lost}

    def _objection(self, receipt: Receipt) -> str | None:
        ids = [None, *(maker.journal.recall("id") for maker in self._by_field.values())]
        if any(field != _LOST and maker not in ids for field, maker in receipt.items()):
            return "came from other answers"
        lost = sum(
            len(set(maker.lost).difference(receipt.get(_LOST, {}).get(field, ())))
            for field, maker in self._by_field.items()
            if field in receipt
        )
        return f"holds {lost:,} answer(s) whose rows are no longer found in the input" if lost else None
