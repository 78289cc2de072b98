from typing import Annotated

from all_labeller.cli.options import Files, Force, JournalPath, Out, Typed, consent, option
from all_labeller.ui.terminal.console import say


def command(
    files: Files,
    *,
    out: Out = None,
    tool: Annotated[
        str | None, option("--format", value="TOOL", help="Write for label-studio, doccano or prodigy.")
    ] = None,
    typed: Typed,
    journal: JournalPath = None,
    force: Force = False,
) -> None:
    """Write the labels as they stand, without any question.

    \b
    Examples:
      all-label export recipes.xml --out recipes.xlsx
      all-label export tickets.csv --format label-studio
    """
    from all_labeller.files import beside
    from all_labeller.project.output import Output
    from all_labeller.project.project import Project

    # Another tool's format holds one label field.
    project = typed.project(files, journal) if tool else Project.begun(files, typed.options, journal)[0]
    labeller = project.read()
    if tool and not out:
        out = beside(files, f".labelled.{tool}.{'json' if tool == 'label-studio' else 'jsonl'}")
    named = bool(journal) or "label_field" in typed.options
    output = Output(
        project,
        labeller.pool,
        out,
        consent(force, ask=False),
        format=tool,
        alone=bool(tool),
        every_field=not named,
    )
    say(*output.save(labeller).summary(), f"Wrote {output.path}")
