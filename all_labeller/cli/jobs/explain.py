"""Shows a row, its label, and the cases behind it."""

from pathlib import Path
from typing import Any

from all_labeller.cli.work import Work
from all_labeller.data.labels import as_written
from all_labeller.errors import UsageError
from all_labeller.ui.terminal.console import say
from all_labeller.ui.terminal.explanation import explanation

_ROWS = 10


def run(source: list[Path], typed: dict[str, Any], journal: Path | None, wanted: str, n: int) -> None:
    work = Work.meant(source, typed, journal)
    pool = work.load_begun()
    if not (rows := pool.rows_with_id(wanted)):
        some = ", ".join(map(pool.id_of, range(min(len(pool), 3))))
        raise UsageError(f"No row of {work.name} has the id {wanted!r}. Its first ids are {some}.")
    labeller = work.read(pool)
    result = labeller.predict(pool.take(rows[:_ROWS]))  # far quicker than labelling a large pool
    if rows[1:]:
        say(f"{len(rows):,} rows have this id{f'; these are the first {_ROWS}' * (len(rows) > _ROWS)}.", "")
    for row, label, origin, sure in zip(rows, result.labels, result.sources, result.confidence, strict=False):
        if origin == "given" and label != labeller.label_of(row):  # corrected or renamed since
            label, origin = labeller.label_of(row), "human"
        how = f"auto, confidence {sure:.3f}" if origin == "auto" else origin
        say(f"id {wanted}: " + ("unlabelled" if label is None else f"{as_written(label)} ({how})"), "")
        say(*explanation(labeller, pool[row], labeller.nearest(row, n, including=label)))
