"""Goes through doubtful answers, or those that the user asks for."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from all_labeller.cli import closing
from all_labeller.cli.output import Output
from all_labeller.cli.work import Work
from all_labeller.data.pool import Item
from all_labeller.errors import UsageError
from all_labeller.quality.review import Suspect
from all_labeller.ui.terminal.console import say
from all_labeller.ui.terminal.prompt import Prompt


def run(
    source: list[Path],
    typed: dict[str, Any],
    journal: Path | None,
    n: int | None,
    find: str | None,
    out: Path | None,
    force: bool,
) -> None:
    work = Work.meant(source, typed, journal)
    pool = work.load_begun()
    output = Output(work, pool, out, force)
    with work.open(pool) as labeller:
        dialogue = Prompt(labeller, work.name)
        suspects: Sequence[Suspect | Item] = (
            labeller.review() if find is None else dialogue.past(find.strip())
        )
        if not suspects and find is not None:
            raise UsageError(f"No answer matches “{find}”.")
        if not suspects:
            say("There is nothing to review: every answer has been reviewed, or they show only one class.")
            return
        output.check(labeller)
        work.remember(labeller)
        dialogue.review(suspects[:n])
        closing.save(labeller, output)
