from pathlib import Path
from typing import Annotated

from typer import Argument

from all_labeller.cli.options import JournalPath, Typed, option
from all_labeller.ui.terminal.console import say

_LISTED = 20


def command(
    file: Annotated[Path, Argument(metavar="FILE")],
    more: Annotated[list[Path], Argument(metavar="MORE...")],
    *,
    out: Annotated[Path, option("--out", "-o", value="FOLDER", help="Where the labelled files go.")],
    scheduler: Annotated[str | None, option(value="ADDRESS", help="Run on this Dask cluster.")] = None,
    typed: Typed,
    journal: JournalPath = None,
) -> None:
    """Label more files from the answers given on FILE.

    A second run skips the files that are finished.

    \b
    Example:
      all-label apply january.csv february.csv march.csv --out labelled
    """
    from all_labeller.batch import apply
    from all_labeller.ui.wording import counted

    project = typed.project([file], journal)
    # The sheet or the header of FILE says nothing of other files, unless it is typed again.
    reading = {
        name: value for name, value in project.reading.items() if name in typed.options or name == "lines"
    }
    parts = apply(project.read(project.load_begun()).predictor(), more, out, scheduler=scheduler, **reading)
    parts = [part for part in parts if part.output]  # an empty partition has none
    for part in parts if len(parts) <= _LISTED else ():
        outcome = "already done" if part.skipped else counted(part.rows, "row")
        say(f"{part.source} → {part.output}: {outcome}")
    new = [part for part in parts if not part.skipped]
    rows, done = counted(sum(part.rows for part in new), "row"), len(parts) - len(new)
    say(f"Labelled {rows} in {counted(len(new), 'file')}{f'; {done:,} already done' * bool(done)}. See {out}")
