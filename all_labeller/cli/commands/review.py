from typing import Annotated

from all_labeller.cli.options import Files, Force, JournalPath, Out, Typed, Web, consent, option
from all_labeller.errors import UsageError
from all_labeller.ui.terminal.console import say


def command(
    files: Files,
    *,
    n: Annotated[int | None, option("-n", value="N", min=1, help="Stop after this many.")] = None,
    find: Annotated[
        str | None, option(value="TEXT", help="Go through the answers with this id, class or words instead.")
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
    """
    from all_labeller.cli import closing, serving
    from all_labeller.project.output import Output
    from all_labeller.ui.past import past_answers
    from all_labeller.ui.questioning import Job
    from all_labeller.ui.terminal.prompt import Prompt

    project = typed.project(files, journal)
    pool = project.load_begun()
    output = Output(project, pool, out, consent(force))
    with project.open(pool) as labeller:
        suspects = labeller.review() if find is None else past_answers(labeller, find.strip())
        if not suspects and find is not None:
            raise UsageError(f"No answer matches “{find}”.")
        if not suspects:
            say("There is nothing to review: every answer has been reviewed, or they show only one class.")
            return
        output.check(pool, labeller)
        project.remember(labeller)
        if web.is_wanted(by_default=serving.needs_browser(labeller)):
            serving.in_browser(project, labeller, output, web, Job.REVIEW, suspects[:n])
        else:
            Prompt(labeller, project.name).review(suspects[:n])
            closing.write_output(labeller, output)
