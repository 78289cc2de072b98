"""A sitting in the browser: the command waits while the page is in use, and then writes the labelled file."""

import os
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from all_labeller.cli import closing
from all_labeller.cli.options import Web
from all_labeller.data.pool import Item
from all_labeller.labeller import Labeller
from all_labeller.project.output import Output
from all_labeller.project.project import Project
from all_labeller.quality.review import Suspect
from all_labeller.ui.items import picture_fields
from all_labeller.ui.questioning import Job
from all_labeller.ui.terminal.console import is_terminal, say
from all_labeller.ui.wording import title_of


def needs_browser(labeller: Labeller) -> bool:
    """Whether a person is about to be asked about pictures, which a terminal cannot show."""
    return bool(picture_fields(labeller)) and is_terminal()


def in_browser(
    project: Project,
    labeller: Labeller,
    output: Output,
    web: Web,
    job: Job = Job.LABEL,
    suspects: Sequence[Suspect | Item] = (),
    most: int | None = None,
) -> None:
    from all_labeller.ui.web.room import Room
    from all_labeller.ui.web.server import Server

    room = Room(labeller, title_of(labeller, project.name), output, job, suspects, most)
    with Server(room, web.host, web.port, web.public_url) as server, TemporaryDirectory() as private:
        say(f"Open this link, and keep it to yourself: {server.url}", "Press Ctrl-C here when you are done.")
        if is_terminal() and _has_desktop():
            _open(server.url, Path(private))
        with suppress(KeyboardInterrupt):
            server.wait()
    if job is Job.LABEL and labeller.spent < labeller.budget:
        labeller.stop_suggestions()
    result = closing.write_output(labeller, output)
    if job is Job.LABEL:
        say(*closing.next_steps(output, labeller, result))
    elif job is Job.AUDIT and labeller.auditing:
        say(f"To finish the audit: {output.command('audit')}")


def _has_desktop() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    return sys.platform in ("darwin", "win32") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )


def _open(url: str, private: Path) -> None:
    """The link goes by way of a private file, because every user can read a program's arguments."""
    page, link = private / "open.html", escape(url)
    page.write_text(f'<meta http-equiv="refresh" content="0;url={link}"><a href="{link}">Open</a>', "utf-8")
    Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
