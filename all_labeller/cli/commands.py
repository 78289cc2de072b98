"""The commands and their help. Each loads its job only when it runs, so that `--help` is quick."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from all_labeller.cli.options import (
    FILES,
    METHOD,
    Answers,
    Budget,
    Files,
    Force,
    JournalPath,
    Labels,
    Out,
    Settings,
    flag,
    option,
)
from all_labeller.ui.terminal.console import say


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"all-label {version('all-label')}")
        raise Exit


def label(
    files: Files,
    *,
    labels: Labels = None,
    budget: Budget = None,
    out: Out = None,
    answers: Answers = None,
    settings: Settings,
    journal: JournalPath = None,
    restart: Annotated[
        bool, flag("--restart", "Set the earlier answers aside, and begin again.", FILES)
    ] = False,
    force: Force = False,
    reset_options: Annotated[
        bool, flag("--reset-options", "Forget the options of earlier runs. The answers stay.", METHOD)
    ] = False,
    version: Annotated[
        bool, flag("--version", "Show the version and exit.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Answer questions about a tenth of a file, and get the whole file back labelled.

    FILE is XML, CSV, xlsx, JSON, Parquet, text or NumPy, or a folder of them. Each answer is saved at once,
    and the same command goes on where you stopped.

    \b
    Examples:
      all-label recipes.xml --labels dessert,other
      all-label tickets.csv --budget 200 --out labelled.xlsx
      all-label audit tickets.csv
    """
    from all_labeller.cli.jobs import label

    typed = settings.typed(budget, labels)
    if answers is None:
        label.ask_person(files, typed, journal, out, restart=restart, force=force, recall=not reset_options)
    else:
        label.ask_file(files, typed, answers, out, force=force)


def status(files: Files, *, settings: Settings, journal: JournalPath = None) -> None:
    """Say where the work stands.

    \b
    Example:
      all-label status recipes.xml
    """
    from all_labeller.cli.jobs import status

    status.run(files, settings.typed(), journal)


def audit(
    files: Files,
    *,
    n: Annotated[int, option("-n", value="N", min=1, help="How many rows to check. Default: 50.")] = 50,
    out: Out = None,
    settings: Settings,
    journal: JournalPath = None,
    force: Force = False,
) -> None:
    """Measure how right the auto labels are.

    You label a random sample of them, unseen. The answers correct their own rows, and are outside the budget.

    \b
    Example:
      all-label audit recipes.xml -n 100
    """
    from all_labeller.cli.jobs import audit

    audit.run(files, settings.typed(), journal, n, out, force)


def review(
    files: Files,
    *,
    n: Annotated[int | None, option("-n", value="N", min=1, help="Stop after this many.")] = None,
    find: Annotated[
        str | None, option(value="TEXT", help="Go through the answers with this id, class or words instead.")
    ] = None,
    out: Out = None,
    settings: Settings,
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
    from all_labeller.cli.jobs import review

    review.run(files, settings.typed(), journal, n, find, out, force)


def explain(
    files: Files,
    row: Annotated[str, Argument(metavar="ID")],
    *,
    n: Annotated[int, option("-n", value="N", min=1, help="How many cases to show. Default: 5.")] = 5,
    settings: Settings,
    journal: JournalPath = None,
) -> None:
    """Show the answered cases behind a row's label.

    A row with no id has its row number, from 1.

    \b
    Example:
      all-label explain recipes.xml 42
    """
    from all_labeller.cli.jobs import explain

    explain.run(files, settings.typed(), journal, row, n)


def export(
    files: Files,
    *,
    out: Out = None,
    format: Annotated[
        str | None, option(value="TOOL", help="Write for label-studio, doccano or prodigy.")
    ] = None,
    settings: Settings,
    journal: JournalPath = None,
    force: Force = False,
) -> None:
    """Write the labels as they stand, without any question.

    \b
    Examples:
      all-label export recipes.xml --out recipes.xlsx
      all-label export tickets.csv --format label-studio
    """
    from all_labeller.cli.jobs import export

    export.run(files, settings.typed(), journal, out, format, force)


def report(
    files: Files,
    *,
    out: Annotated[
        Path | None, option("--out", "-o", value="FILE", help="The page to write. Default: FILE.report.html.")
    ] = None,
    settings: Settings,
    journal: JournalPath = None,
    force: Force = False,
) -> None:
    """Write one HTML page about the labels and their quality.

    \b
    Example:
      all-label report recipes.xml
    """
    from all_labeller.cli.jobs import report

    report.run(files, settings.typed(), journal, out, force)


def apply(
    file: Annotated[Path, Argument(metavar="FILE")],
    more: Annotated[list[Path], Argument(metavar="MORE...")],
    *,
    out: Annotated[Path, option("--out", "-o", value="FOLDER", help="Where the labelled files go.")],
    scheduler: Annotated[str | None, option(value="ADDRESS", help="Run on this Dask cluster.")] = None,
    settings: Settings,
    journal: JournalPath = None,
) -> None:
    """Label more files from the answers given on FILE.

    A second run skips the files that are finished.

    \b
    Example:
      all-label apply january.csv february.csv march.csv --out labelled
    """
    from all_labeller.cli.jobs import apply

    apply.run(file, settings.typed(), journal, more, out, scheduler)


def simulate(
    files: Files,
    *,
    truth: Annotated[str | None, option(value="FIELD", help="The field that holds the true labels.")] = None,
    answers: Answers = None,
    budget: Budget = None,
    seeds: Annotated[int, option(value="N", min=1, help="How many runs. Default: 5.")] = 5,
    irrelevant: Annotated[
        list[str] | None, option(value="A,B,...", help="Answer irrelevant for these classes.")
    ] = None,
    as_json: Annotated[bool, flag("--json", "Print the figures as JSON.")] = False,
    plot: Annotated[Path | None, option(value="FILE", help="Draw the learning curves.")] = None,
    labels: Labels = None,
    settings: Settings,
) -> None:
    """Try a method on a file whose labels are known.

    It runs the real loop over several seeds, beside random selection.

    \b
    Examples:
      all-label simulate tickets.csv --truth topic --plot curves.png
      all-label simulate recipes.xml --answers desserts.csv --method knn
    """
    from all_labeller.cli.jobs import simulate

    simulate.run(
        files, settings.typed(budget, labels), truth, answers, seeds, irrelevant or [], as_json, plot
    )


COMMANDS = {job.__name__: job for job in (status, audit, review, explain, export, report, apply, simulate)}
