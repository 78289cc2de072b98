"""Who may come in. The journal keeps a digest of each link's token, so links outlast the server."""

import secrets
from hashlib import sha256
from typing import NamedTuple

import msgspec

from all_labeller.answers.checks import checked_author
from all_labeller.answers.events import Author
from all_labeller.answers.journal import Journal
from all_labeller.errors import UsageError

_FACT = "access"
_LONGEST_NAME = 60
_OWNER_LINKS = 5


class Visitor(NamedTuple):
    name: Author  # None for the owner
    digest: str

    @property
    def seat(self) -> str:
        """The folder of their page. Each has its own cookie, so one browser can hold several links."""
        return self.digest[:12]


class _Stored(msgspec.Struct, frozen=True):
    port: int | None = None
    owner: list[str] = []  # more than one only after a server was killed, so that an open page can go on
    people: dict[str, str] = {}


class Access:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        try:
            self._stored = msgspec.convert(journal.recall(_FACT), _Stored)
        except msgspec.ValidationError:
            self._stored = _Stored()

    @property
    def port(self) -> int | None:
        """The one that the links name."""
        return self._stored.port

    @property
    def invited(self) -> list[str]:
        return list(self._stored.people)

    def visitor(self, token: str) -> Visitor | None:
        return next(
            (one for one in self._visitors() if secrets.compare_digest(one.digest, _digest(token))), None
        )

    def admits(self, visitor: Visitor) -> bool:
        return visitor in self._visitors()

    def open(self, port: int) -> str:
        """Returns the owner's link, without the server's address."""
        digest, link = _new_link()
        self._store(port=port, owner=[*self._stored.owner, digest][-_OWNER_LINKS:])
        return link

    def close(self) -> None:
        self._store(owner=[])

    def invite(self, name: str) -> str:
        """A new link, which replaces this person's earlier one."""
        person = checked_author(name) if isinstance(name, str) and name.strip() else None
        if person is None or len(person) > _LONGEST_NAME or not person.replace("\u200c", "").isprintable():
            raise UsageError(f"A person needs a name of 1 to {_LONGEST_NAME} printable characters.")
        digest, link = _new_link()
        self._store(people=self._stored.people | {person: digest})
        return link

    def withdraw(self, name: str) -> None:
        if name not in self._stored.people:
            raise UsageError(f"{name!r} has no link.")
        self._store(people={other: digest for other, digest in self._stored.people.items() if other != name})

    def _visitors(self) -> list[Visitor]:
        stored = self._stored
        return [
            *(Visitor(None, digest) for digest in stored.owner),
            *map(Visitor._make, stored.people.items()),
        ]

    def _store(self, **changes: object) -> None:
        changed = msgspec.structs.replace(self._stored, **changes)
        self._journal.remember(_FACT, msgspec.to_builtins(changed))
        self._stored = changed


def _new_link() -> tuple[str, str]:
    token = secrets.token_hex(24)
    digest = _digest(token)
    return digest, f"{Visitor(None, digest).seat}/?token={token}"


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
