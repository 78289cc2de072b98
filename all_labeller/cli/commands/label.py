from typing import Annotated

from typer import Exit

from all_labeller.cli.options import Answers, Files, Force, JournalPath, Out, TypedToBegin, Web, option
from all_labeller.errors import UsageError
from all_labeller.options import FILES, METHOD
from all_labeller.ui.terminal.console import say


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"all-label {version('all-label')}")
        raise Exit


def command(
    files: Files,
    *,
    typed: TypedToBegin,
    web: Web,
    out: Out = None,
    answers: Answers = None,
    journal: JournalPath = None,
    restart: Annotated[
        bool, option("--restart", section=FILES, help="Set the earlier answers aside, and begin again.")
    ] = False,
    merge_spellings: Annotated[
        bool,
        option(
            "--merge-spellings", section=FILES, help="Merge classes such as card_arrival and Card Arrival."
        ),
    ] = False,
    force: Force = False,
    reset_options: Annotated[
        bool,
        option(
            "--reset-options", section=METHOD, help="Forget the options of earlier runs. The answers stay."
        ),
    ] = False,
    version: Annotated[
        bool, option("--version", help="Show the version and exit.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Answer questions about a tenth of a file, and get the whole file back labelled.

    FILE is XML, CSV, xlsx, JSON, Parquet, text or NumPy, or a folder of those or of pictures. Each answer is
    saved at once, and the same command goes on where you stopped.

    \b
    Examples:
      all-label recipes.xml --labels dessert,other
      all-label tickets.csv --budget 200 --out labelled.xlsx
      all-label tickets.csv --web
      all-label audit tickets.csv
    """
    from all_labeller.cli import sitting
    from all_labeller.project.project import Project

    if answers is not None and web.is_wanted():
        raise UsageError("--answers asks nobody, so there is no page to open. Leave out one of the two.")
    if answers is not None:
        sitting.with_file(
            Project.afresh(files, typed.options), answers, out, force=force, merge=merge_spellings
        )
        return
    if restart:
        project = Project.afresh(files, typed.options, journal)
    else:
        project = Project.at(files, typed.options, journal, recall=not reset_options)
    sitting.with_person(project, out, web, restart=restart, force=force, merge=merge_spellings)
