"""Labels more files from one file's answers."""

from pathlib import Path
from typing import Any

from all_labeller.batch import apply
from all_labeller.cli.work import Work
from all_labeller.ui.terminal.console import counted, say

_LISTED = 20


def run(
    source: Path,
    typed: dict[str, Any],
    journal: Path | None,
    more: list[Path],
    out: Path,
    scheduler: str | None,
) -> None:
    work = Work.meant([source], typed, journal)
    parts = apply(work.read(work.load_begun()).predictor(), more, out, scheduler=scheduler)
    parts = [part for part in parts if part.output]  # an empty partition has none
    for part in parts if len(parts) <= _LISTED else ():
        outcome = "already done" if part.skipped else counted(part.rows, "row")
        say(f"{part.source} → {part.output}: {outcome}")
    new = [part for part in parts if not part.skipped]
    rows, done = counted(sum(part.rows for part in new), "row"), len(parts) - len(new)
    say(f"Labelled {rows} in {counted(len(new), 'file')}{f'; {done:,} already done' * bool(done)}. See {out}")
