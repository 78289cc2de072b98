"""Links the rows that a journal numbers to the rows of the pool as it is now."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from all_labeller.answers.events import ContentChanged, JournalHeader, RowSeen
from all_labeller.answers.journal import Journal
from all_labeller.answers.rows import PoolRows
from all_labeller.data.fingerprints import Fingerprinter
from all_labeller.data.matching import Matcher, Sought


class _Sighting(NamedTuple):
    event: RowSeen
    content: tuple[str, ...]  # the fields that its key is of


class Register:
    def __init__(self, rows: PoolRows, journal: Journal, header: JournalHeader) -> None:
        self._rows, self._journal = rows, journal
        self._fingerprinter = Fingerprinter(rows.pool, rows.twins, rows.compared_by)
        self._twins_by = cache(rows.twins.by)
        self._content = tuple(header.content)
        self._sightings: dict[int, list[_Sighting]] = defaultdict(list)
        self._indexes: dict[int, int] = {}
        for event in journal.events:
            if isinstance(event, ContentChanged):
                self._content = tuple(event.fields)
            elif isinstance(event, RowSeen):
                self._sightings[event.row].append(_Sighting(event, self._content))
        for number, sightings in self._sightings.items():
            with journal.reading(sightings[-1].event):
                if (index := self._exactly(sightings)) is not None:
                    self._indexes[number] = index
        self.loose = self._match_loosely()  # the rows that were found although they have changed
        self._numbers = {rows.row_of(index): number for number, index in self._indexes.items()}
        self._own_numbers = {index: number for number, index in self._indexes.items()}

    def index(self, number: int) -> int:
        return self._indexes[number]

    def row(self, number: int) -> int | None:
        """None if the row is gone, or blank by now."""
        if number not in self._sightings:
            raise LookupError("a row that the journal never introduced")
        index = self._indexes.get(number)
        return None if index is None or self._rows.blank[index] else self._rows.row_of(index)

    def number(self, index: int) -> int:
        """The journal's number for a row. A new one is written with the event that needs it."""
        if (row := self._rows.row_of(index)) not in self._numbers:
            self._numbers[row] = number = len(self._sightings) + 1
            while number in self._sightings:  # lines were removed by hand
                self._numbers[row] = number = number + 1
            self._see(number, index)
        return self._own_numbers.get(index, self._numbers[row])

    def refresh(self) -> None:
        """Record how the rows that have changed look now, so that the next change is followed from here."""
        for number, index in self._indexes.items() if self._journal.is_stored else ():
            seen = self._sightings[number][-1].event
            if not seen.fingerprint or (seen.key, seen.id) != (
                self._rows.twins.name(index),
                self._rows.pool.id_of(index),
            ):
                self._see(number, index)
        self._journal.flush()

    def _see(self, number: int, index: int) -> None:
        pool, twins, journal = self._rows.pool, self._rows.twins, self._journal
        if self._content != tuple(twins.fields):
            self._content = tuple(journal.append(ContentChanged(twins.fields), later=True).fields)
        fingerprint = self._fingerprinter.of(index) if journal.is_stored else None
        event = journal.append(RowSeen(number, twins.name(index), pool.id_of(index), fingerprint), later=True)
        self._sightings[number].append(_Sighting(event, self._content))
        self._indexes[number] = index

    def _exactly(self, sightings: list[_Sighting]) -> int | None:
        """A row that says what this one once said. Among several, the id picks one."""
        pool = self._rows.pool
        for event, content in reversed(sightings):
            twins = self._twins_by(content)
            if (index := twins.row(event.key)) is not None:
                if event.id is None or pool.id_of(index) == event.id:
                    return index
                same = np.flatnonzero(twins.first_of == index).tolist()
                return next((twin for twin in same if pool.id_of(twin) == event.id), index)
        return None

    def _match_loosely(self) -> set[int]:
        pool = self._rows.pool
        sought = {
            number: Sought(event.id, event.fingerprint, self._indexes.get(number))
            for number, sightings in self._sightings.items()
            if (event := sightings[-1].event).id is not None and event.fingerprint
        }
        if all(
            row.exact is not None and (pool.id_field is None or pool.id_of(row.exact) == row.id)
            for row in sought.values()
        ):
            return set()
        with self._journal.reading(self._sightings[next(iter(sought))][-1].event):
            found = Matcher(pool, self._rows.twins, list(sought.values())).matches()
        loose = {
            number: index
            for number, index in zip(sought, found, strict=True)
            if index not in (None, sought[number].exact)
        }
        self._indexes |= {number: index for number, index in loose.items() if index is not None}
        return set(loose)
