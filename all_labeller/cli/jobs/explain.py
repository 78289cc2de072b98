"""Shows a row, its label, and the cases behind it."""

from itertools import islice
from pathlib import Path
from shutil import get_terminal_size
from typing import Any

from all_labeller.cli.console import say
from all_labeller.cli.prompt.items import Items, rows_with_id
from all_labeller.cli.prompt.text import plain
from all_labeller.cli.work import Work
from all_labeller.errors import UsageError
from all_labeller.labels import as_written

_ROWS, _ITEM_LINES = 10, 30


def run(source: list[Path], typed: dict[str, Any], journal: Path | None, wanted: str, n: int) -> None:
    work = Work.meant(source, typed, journal)
    pool = work.load_begun()
    if not (rows := rows_with_id(pool, wanted)):
        some = ", ".join(map(pool.id_of, range(min(len(pool), 3))))
        raise UsageError(f"No row of {work.name} has the id {wanted!r}. Its first ids are {some}.")
    labeller = work.read(pool)
    result = labeller.predict(pool.take(rows[:_ROWS]))  # far quicker than labelling a large pool
    items, width = Items(labeller), get_terminal_size((101, 24)).columns - 1
    if rows[1:]:
        say(f"{len(rows):,} rows have this id{f'; these are the first {_ROWS}' * (len(rows) > _ROWS)}.", "")
    for row, label, origin, sure in zip(rows, result.labels, result.sources, result.confidence, strict=False):
        if origin == "given" and label != labeller.label_of(row):  # corrected or renamed since
            label, origin = labeller.label_of(row), "human"
        how = f"auto, confidence {sure:.3f}" if origin == "auto" else origin
        say(f"id {wanted}: " + ("unlabelled" if label is None else f"{as_written(label)} ({how})"), "")
        say(*(plain(line).rstrip() for line in islice(items.lines(pool[row], width), _ITEM_LINES)), "")
        if cases := items.cases(labeller.nearest(row, n, including=label), width):
            say("Nearest answered cases:", *map(plain, cases), "")
