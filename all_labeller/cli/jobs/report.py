"""Writes the HTML report."""

from pathlib import Path
from typing import Any

from all_labeller.cli.guard import Guard
from all_labeller.cli.work import Work
from all_labeller.errors import UsageError
from all_labeller.files.atomic import check_writable
from all_labeller.options import Options
from all_labeller.ui.report import write_report
from all_labeller.ui.terminal.console import say


def run(
    source: list[Path], typed: dict[str, Any], journal: Path | None, out: Path | None, force: bool
) -> None:
    work = Work.meant(source, typed, journal)
    path = out or work.companion(".report.html")
    if path.suffix.lower() not in (".html", ".htm") or path.resolve() in map(Path.resolve, source):
        raise UsageError(f"A report is a web page of its own, so it cannot be {path}. End its name in .html.")
    pool = work.load_begun()
    check_writable(path)
    result = work.read(pool).result()
    title = work.name if work.field == Options.label_field else f"{work.name}: {work.field}"
    Guard(path, {work.field: work.journal}, force).save(
        lambda to: write_report(result, to, title), [work.field]
    )
    say(f"Wrote {path}")
