import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from all_labeller.cli.options import Files, Force, JournalPath, Out, Typed, consent, option
from all_labeller.ui.terminal.console import say

if TYPE_CHECKING:
    from all_labeller.project.project import Project


def command(
    files: Files,
    *,
    out: Out = None,
    tool: Annotated[
        str | None,
        option(
            "--format", value="NAME", help="Write for label-studio, doccano or prodigy, or save the model."
        ),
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
      all-label export tickets.csv --format model
    """
    if tool == "model":
        _save_model(typed.project(files, journal), out)
        return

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


def _save_model(project: "Project", out: Path | None) -> None:
    from all_labeller.files import permissions_for
    from all_labeller.saved_model import save_model

    pool, path = project.load_begun(), out or project.companion(".model")
    with project.read(pool) as labeller:
        save_model(labeller.predictor(), path, mode=permissions_for(pool))
    recipes = "the foods and title words of recipes, " * bool(labeller.evidence.recipe)
    say(
        f"Wrote {path} ({path.expanduser().stat().st_size / 1e6:,.1f} MB). It holds a hash and the label of "
        f"each row that it learned from, the values of categories, {recipes}and "
        "the vectors of up to a few thousand rows. Their numbers can be read back from those, and their "
        "words guessed, so share it only as you would the rows.",
        f"Label more files with: all-label apply {shlex.quote(str(path))} MORE --out FOLDER",
    )
