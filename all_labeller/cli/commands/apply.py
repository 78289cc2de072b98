from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

from all_labeller.cli.options import JournalPath, Typed, option
from all_labeller.errors import UsageError
from all_labeller.options import FLAGS, READING_FLAGS, Options
from all_labeller.ui.terminal.console import say

if TYPE_CHECKING:
    from all_labeller.learning.predictor import Predictor

_LISTED = 20


def command(
    file: Annotated[Path, Argument(metavar="FILE")],
    more: Annotated[list[Path], Argument(metavar="MORE...")],
    *,
    out: Annotated[Path, option("--out", "-o", value="FOLDER", help="Where the labelled files go.")],
    scheduler: Annotated[str | None, option(value="ADDRESS", help="Run on this Dask cluster.")] = None,
    typed: Typed,
    journal: JournalPath = None,
) -> None:
    """Label more files from the answers given on FILE, or with a saved model in its place.

    A second run skips the files that are finished.

    \b
    Examples:
      all-label apply january.csv february.csv march.csv --out labelled
      all-label apply january.csv.model april.csv --out labelled
    """
    from all_labeller.batch import apply
    from all_labeller.saved_model import is_model_file
    from all_labeller.ui.wording import counted

    if is_model_file(file.expanduser()) or file.suffix == ".model":
        predictor, reading = _saved(file, typed, journal)
    else:
        predictor, reading = _learned(file, typed, journal)
    parts = apply(predictor, more, out, scheduler=scheduler, **reading)
    parts = [part for part in parts if part.output]  # an empty partition has none
    for part in parts if len(parts) <= _LISTED else ():
        outcome = "already done" if part.skipped else counted(part.rows, "row")
        say(f"{part.source} → {part.output}: {outcome}")
    new = [part for part in parts if not part.skipped]
    rows, done = counted(sum(part.rows for part in new), "row"), len(parts) - len(new)
    say(f"Labelled {rows} in {counted(len(new), 'file')}{f'; {done:,} already done' * bool(done)}. See {out}")


def _learned(file: Path, typed: Typed, journal: Path | None) -> tuple["Predictor", dict[str, Any]]:
    project = typed.project([file], journal)
    # The sheet or the header of FILE says nothing of other files, unless it is typed again.
    reading = {
        name: value
        for name, value in project.reading.items()
        if name in (*typed.options, "lines", "pictures")
    }
    with project.read(project.load_begun()) as labeller:
        return labeller.predictor(), reading


def _saved(file: Path, typed: Typed, journal: Path | None) -> tuple["Predictor", dict[str, Any]]:
    from all_labeller.saved_model import load_model

    fixed = [name for name in typed.options if name not in (*READING_FLAGS, "model", "min_confidence")]
    flags = [(*FLAGS[name].names, f"--{name.replace('_', '-')}")[0] for name in fixed]
    if flags := flags + ["--journal"] * bool(journal):
        raise UsageError(f"A saved model is trained already, so it takes no {' or '.join(flags)}.")
    predictor = load_model(file, model=typed.options.get("model")).predictor
    if "min_confidence" in typed.options:
        least = Options(min_confidence=typed.options["min_confidence"]).min_confidence
        predictor = replace(predictor, min_confidence=least)
    reading = {name: value for name, value in typed.options.items() if name in READING_FLAGS}
    if reading.get("folder_labels"):
        reading["folder_labels"] = predictor.label_field
    return predictor, reading
