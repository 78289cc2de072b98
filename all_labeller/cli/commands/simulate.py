import json
from pathlib import Path
from typing import Annotated

from all_labeller.cli.options import Answers, Files, TypedToBegin, option
from all_labeller.errors import UsageError
from all_labeller.ui.terminal.console import remark, say


def command(
    files: Files,
    *,
    field: Annotated[
        str | None, option("--truth", value="FIELD", help="The field that holds the true labels.")
    ] = None,
    answers: Answers = None,
    seeds: Annotated[int, option(value="N", min=1, help="How many runs. Default: 5.")] = 5,
    irrelevant: Annotated[
        list[str] | None, option(value="A,B,...", help="Answer irrelevant for these classes.")
    ] = None,
    as_json: Annotated[bool, option("--json", help="Print the figures as JSON.")] = False,
    plot: Annotated[Path | None, option(value="FILE", help="Draw the learning curves.")] = None,
    typed: TypedToBegin,
) -> None:
    """Try a method on a file whose labels are known.

    It runs the real loop over several seeds, beside random selection.

    \b
    Examples:
      all-label simulate tickets.csv --truth topic --plot curves.png
      all-label simulate recipes.xml --answers desserts.csv --method knn
    """
    from all_labeller import simulation
    from all_labeller.data.labels import class_names
    from all_labeller.files.atomic import check_writable
    from all_labeller.project.project import Project

    if (field is None) == (answers is None):
        raise UsageError("Say where the true labels are, with either --truth FIELD or --answers FILE.")
    if plot:
        simulation.plot_format(plot)
        check_writable(plot)
    project = Project.afresh(files, typed.options)
    pool = project.load()
    truth = (
        simulation.read_answers(answers, pool, "multilabel" in typed.options, project.field)
        if answers
        else field or ""
    )
    unwanted = class_names("\n".join(irrelevant or ()))
    found = simulation.simulate(
        pool, truth, seeds=seeds, irrelevant=unwanted, curves=bool(plot), **project.keywords(pool)
    )
    say(*(json.dumps(found.as_dict(), indent=2) if as_json else str(found)).splitlines())
    if plot:
        found.plot(plot)
        (remark if as_json else say)(f"Wrote {plot}")
