from typing import Annotated

from typer import Argument

from all_labeller.cli.options import Files, JournalPath, Typed, option
from all_labeller.errors import UsageError
from all_labeller.ui.terminal.console import say

_ROWS = 10


def command(
    files: Files,
    wanted: Annotated[str, Argument(metavar="ID")],
    *,
    n: Annotated[int, option("-n", value="N", min=1, help="How many cases to show. Default: 5.")] = 5,
    typed: Typed,
    journal: JournalPath = None,
) -> None:
    """Show the answered cases behind a row's label.

    A row with no id has its row number, from 1.

    \b
    Example:
      all-label explain recipes.xml 42
    """
    from all_labeller.data.labelling import Source
    from all_labeller.data.labels import as_written
    from all_labeller.ui.terminal.explanation import explanation

    project = typed.project(files, journal)
    labeller = project.read(project.load_begun())
    pool = labeller.pool
    if not (rows := pool.rows_with_id(wanted)):
        some = ", ".join(map(pool.id_of, range(min(len(pool), 3))))
        raise UsageError(f"No row of {project.name} has the id {wanted!r}. Its first ids are {some}.")
    if rows[1:]:
        say(f"{len(rows):,} rows have this id{f'; these are the first {_ROWS}' * (len(rows) > _ROWS)}.", "")
    result = labeller.result()
    for row in rows[:_ROWS]:
        label, source = result.labels[row], result.sources[row]
        how = f"auto, confidence {result.confidence[row]:.3f}" if source == Source.AUTO else source
        say(f"id {wanted}: " + ("unlabelled" if label is None else f"{as_written(label)} ({how})"), "")
        say(*explanation(labeller, pool[row], result.explain(row, n)))
