"""Runs the site on uvicorn, in a thread of its own."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import escape
from socket import socket
from threading import Event, Thread
from typing import Self
from weakref import WeakValueDictionary

import uvicorn

from all_labeller.errors import JournalError, UsageError
from all_labeller.labeller import Labeller
from all_labeller.progress import note
from all_labeller.ui.web.address import listen
from all_labeller.ui.web.room import Room
from all_labeller.ui.web.site import Site
from all_labeller.ui.web.worker import Worker
from all_labeller.ui.wording import title_of

_servers: "WeakValueDictionary[object, Server]" = WeakValueDictionary()


def serve(
    labeller: Labeller,
    *,
    host: str | None = None,
    port: int | None = None,
    public_url: str | None = None,
    title: str = "Labels",
) -> "Server":
    """Let people answer in a browser, and return at once. Without `host`, only this computer can connect."""
    if not isinstance(labeller, Labeller):
        raise UsageError("serve needs a Labeller, such as Labeller(load(path), journal=...).")
    if not labeller.journal.is_stored:
        note("This labeller has no journal, so the answers last only as long as this program.")
    # Running a notebook's cell again serves the same answers again. The newer server takes over.
    answers = labeller.journal.path or labeller
    if earlier := _servers.get(answers):
        earlier.close()
    server = _servers[answers] = Server(Room(labeller, title_of(labeller, title)), host, port, public_url)
    return server


class Server:
    """A page that is being served. `url` is the owner's link."""

    def __init__(self, room: Room, host: str | None, port: int | None, public_url: str | None) -> None:
        self._room, self._worker, self._finished = room, Worker(), Event()
        access = room.access
        listener, self._address = listen(host, port, public_url, access.port)
        if access.invited:
            moved = access.port != self._address.port and public_url is None
            how = f"must now name the port {self._address.port}" if moved else "still work"
            note(f"The links of {', '.join(access.invited)} {how}.")
        try:
            self.url = self._address.for_owner + access.open(self._address.port)
        except JournalError:
            listener.close()
            raise
        app = Site(room, self._worker, self._address, self._finished).app()
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                app,
                loop="asyncio",
                ws="none",
                lifespan="off",
                log_config=None,
                log_level="error",  # a log of requests would hold the tokens
                proxy_headers=False,
                server_header=False,
                timeout_keep_alive=75,
                timeout_graceful_shutdown=5,
            )
        )
        self._thread = Thread(target=self._run, args=[listener], name="all-label page", daemon=True)
        self._thread.start()

    def invite(self, name: str) -> str:
        """A link with which this person can answer. It replaces any link that they had."""
        with self.paused():
            return self._address.for_others + self._room.access.invite(name)

    def withdraw(self, name: str) -> None:
        """End this person's link. Their answers stay."""
        with self.paused():
            self._room.withdraw(name)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Hold back people's replies, so that your own code can use the labeller meanwhile."""
        with self._worker.turn:
            yield

    def wait(self) -> None:
        """Block until the page is closed."""
        while not self._finished.wait(0.5):  # Windows cannot interrupt a wait that has no end
            pass

    def close(self) -> None:
        """Stop serving. The labeller stays open, and the team's links work again when it is next served."""
        if self._uvicorn.should_exit:
            return
        self._uvicorn.should_exit = True
        self._thread.join()
        self._worker.close()
        self._room.close()
        with suppress(JournalError):  # the labeller may have been closed first
            self._room.access.close()
        self._finished.set()

    def _run(self, listener: socket) -> None:
        """As a method, it keeps the server alive for as long as it serves."""
        self._uvicorn.run([listener])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return "The page is closed." if self._uvicorn.should_exit else f"Label at {self.url}"

    def _repr_html_(self) -> str:
        if self._uvicorn.should_exit:
            return f"<p>{self!r}</p>"
        return (
            f'<p><a href="{escape(self.url)}" target="_blank" rel="noopener">Open the page to label</a></p>'
        )
