from pathlib import Path
from typing import Annotated

from all_labeller.cli.options import Files, Force, JournalPath, Typed, consent, option
from all_labeller.errors import UsageError
from all_labeller.options import Options
from all_labeller.ui.terminal.console import say


def command(
    files: Files,
    *,
    out: Annotated[
        Path | None, option("--out", "-o", value="FILE", help="The page to write. Default: FILE.report.html.")
    ] = None,
    typed: Typed,
    journal: JournalPath = None,
    force: Force = False,
) -> None:
    """Write one HTML page about the labels and their quality.

    \b
    Example:
      all-label report recipes.xml
    """
    from all_labeller.files.atomic import check_writable
    from all_labeller.project.makers import Makers
    from all_labeller.ui.report.page import page_writer

    project = typed.project(files, journal)
    path = out or project.companion(".report.html")
    if path.suffix.lower() not in (".html", ".htm") or path.resolve() in map(Path.resolve, files):
        raise UsageError(f"A report is a web page of its own, so it cannot be {path}. End its name in .html.")
    labeller, makers = project.read(project.load_begun()), Makers()
    check_writable(path)
    makers.know(project.field, labeller.journal)
    title = project.name if project.field == Options.label_field else f"{project.name}: {project.field}"
    makers.guard(path, consent(force)).save(
        page_writer(labeller.result(), title), makers.receipt([project.field])
    )
    say(f"Wrote {path}")
