from typing import Annotated

from all_labeller.cli.options import Files, Force, JournalPath, Out, Typed, Web, consent, option


def command(
    files: Files,
    *,
    n: Annotated[int, option("-n", value="N", min=1, help="How many rows to check. Default: 50.")] = 50,
    out: Out = None,
    typed: Typed,
    web: Web,
    journal: JournalPath = None,
    force: Force = False,
) -> None:
    """Measure how right the auto labels are.

    You label a random sample of them, unseen. The answers correct their own rows, and are outside the budget.

    \b
    Example:
      all-label audit recipes.xml -n 100
    """
    from all_labeller.cli import closing, serving
    from all_labeller.project.output import Output
    from all_labeller.ui.questioning import Job
    from all_labeller.ui.terminal.prompt import Prompt

    project = typed.project(files, journal)
    pool = project.load_begun()
    output = Output(project, pool, out, consent(force))
    with project.with_options(target=None).open(pool) as labeller:  # a target would draw audits of its own
        output.check(pool, labeller)
        labeller.start_audit(n)
        project.remember(labeller)
        if web.is_wanted(by_default=serving.needs_browser(labeller)):
            serving.in_browser(project, labeller, output, web, Job.AUDIT)
        else:
            closing.audit(Prompt(labeller, project.name), labeller, output)
