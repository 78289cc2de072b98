from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from all_labeller.cli.options import Files, Force, JournalPath, Out, Typed, Web, consent, option
from all_labeller.errors import UsageError
from all_labeller.ui.terminal.console import say

if TYPE_CHECKING:
    from all_labeller.project.project import Project


def command(
    files: Files,
    *,
    n: Annotated[int | None, option("-n", value="N", min=1, help="Stop after this many.")] = None,
    find: Annotated[
        str | None, option(value="TEXT", help="Go through the answers with this id, class or words instead.")
    ] = None,
    listing: Annotated[
        Path | None,
        option(
            "--list", value="FILE", help="Ask nothing, and write the labels with their doubts to a table."
        ),
    ] = None,
    out: Out = None,
    typed: Typed,
    web: Web,
    journal: JournalPath = None,
    force: Force = False,
) -> None:
    """Keep or change the answers that look like slips.

    The answers and given labels that the other cases contradict most come first.

    \b
    Examples:
      all-label review recipes.xml -n 10
      all-label review recipes.xml --find "apple pie"
      all-label review tickets.csv --list suspects.csv
    """
    from all_labeller.cli import closing, serving
    from all_labeller.project.output import Output
    from all_labeller.ui.past import past_answers
    from all_labeller.ui.questioning import NOTHING_TO_REVIEW, Job
    from all_labeller.ui.terminal.prompt import Prompt

    project = typed.project(files, journal)
    if listing is not None:
        if find is not None or out is not None or web.is_wanted():
            raise UsageError("--list only writes a table, so it does not go with --find, --out or --web.")
        _write_list(project, listing, n, force)
        return
    pool = project.load_begun()
    output = Output(project, pool, out, consent(force))
    with project.open(pool) as labeller:
        suspects = labeller.review() if find is None else past_answers(labeller, find.strip())
        if not suspects and find is not None:
            raise UsageError(f"No answer matches “{find}”.")
        if not suspects:
            say(NOTHING_TO_REVIEW)
            return
        output.check(pool, labeller)
        project.remember(labeller)
        if web.is_wanted(by_default=serving.needs_browser(labeller)):
            serving.in_browser(project, labeller, output, web, Job.REVIEW, suspects, n)
        else:
            Prompt(labeller, project.name).review(suspects, n)
            closing.write_output(labeller, output)


def _write_list(project: "Project", path: Path, most: int | None, force: bool) -> None:
    from all_labeller.project.suspects import write_suspects
    from all_labeller.quality.review import outlook
    from all_labeller.ui.questioning import NOTHING_TO_REVIEW

    if path.expanduser().resolve() == project.journal_path.expanduser().resolve():
        raise UsageError(f"{path} is the journal. Name another file with --list.")
    with project.read(project.load_begun()) as labeller:
        if suspects := labeller.review():
            write_suspects(labeller, suspects[:most], path, consent(force))
            say(outlook(suspects), f"Wrote {path}")
        else:
            say(NOTHING_TO_REVIEW)
