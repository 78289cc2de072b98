"""The lines of a journal. docs/journal.md describes them."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from all_labeller.data.fingerprints import Fingerprint
from all_labeller.data.labels import Label

# A person's name. None is whoever works without one, as at the terminal.
Author: TypeAlias = str | None


class AuditKind(StrEnum):
    PLAIN = "plain"  # outside the budget
    TARGET = "target"  # paid from the budget
    RECALL = "recall"  # an ordinary answer, to a row that was drawn at random from the unread


class JournalHeader(Struct, frozen=True):
    journal: str
    version: int
    label_field: str
    multilabel: bool
    content: list[str]


class _Event(Struct, frozen=True, kw_only=True, tag_field="event", omit_defaults=True):
    n: int = 0  # the journal numbers it


class RowSeen(_Event, frozen=True, tag="row"):
    """Gives a row the number that other events call it by. A later one says how the row looks by then."""

    row: int
    key: str
    id: str | None = None
    fingerprint: Fingerprint | None = None


class ContentChanged(_Event, frozen=True, tag="content"):
    fields: list[str]


class Forecast(Struct, frozen=True):
    """The label that a row drawn at random would have had, before its answer was known."""

    labels: list[str]
    cases: int  # how many it was made from
    rank: float  # the share of the open rows whose labels were less sure


class Answered(_Event, frozen=True, tag="answer"):
    row: int
    id: str
    labels: list[Label]
    by: Author = None
    audit: AuditKind | None = None
    forecast: Forecast | None = None


class Changed(_Event, frozen=True, tag="change"):
    row: int
    id: str
    labels: list[Label]
    by: Author = None
    given: list[str] | None = None  # the file's label that it replaces


class Skipped(_Event, frozen=True, tag="skip"):
    row: int
    id: str
    by: Author = None
    audit: AuditKind | None = None


class Kept(_Event, frozen=True, tag="keep"):
    row: int
    id: str
    by: Author = None


class ClassesAdded(_Event, frozen=True, tag="classes"):
    labels: list[Label]


class Renamed(_Event, frozen=True, tag="rename"):
    pairs: list[tuple[Label, Label]]  # each old name with its new one


class Dropped(_Event, frozen=True, tag="drop"):
    old: Label


class Undone(_Event, frozen=True, tag="undo"):
    of: list[int]


class SetAside(_Event, frozen=True, tag="set_aside"):
    """None of this person's steps count, until an event with `restored` says that they do."""

    by: str
    restored: bool = False


class Look(Struct, frozen=True):
    """What was fixed before a target's audit was drawn."""

    risk: float  # its share of the chance of a false claim
    doubt: float  # the share of wrong auto labels that their confidence led one to expect
    budget: int


# A row, its auto labels, and how many twins it stands for.
Drawn: TypeAlias = tuple[int, list[str], int]


class AuditDrawn(_Event, frozen=True, tag="audit"):
    rows: list[Drawn]
    state: str  # a digest of the labels that were frozen
    population: int  # the auto labels
    total: int  # all labelled rows
    seed: int
    look: Look | None = None  # None for a plain audit


class AuditExtended(_Event, frozen=True, tag="audit_more"):
    rows: list[Drawn]


class LabelsMoved(_Event, frozen=True, tag="moved"):
    answer: int  # the number of the event
    labels: int
    rare: list[str] = []


class Noted(_Event, frozen=True, tag="note"):
    name: str
    value: object = None


RowEvent: TypeAlias = Answered | Changed | Skipped | Kept
Event: TypeAlias = (
    RowSeen
    | ContentChanged
    | RowEvent
    | ClassesAdded
    | Renamed
    | Dropped
    | Undone
    | SetAside
    | AuditDrawn
    | AuditExtended
    | LabelsMoved
    | Noted
)
