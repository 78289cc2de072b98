"""Writes the labels as they stand."""

from pathlib import Path
from typing import Any

from all_labeller import files
from all_labeller.cli.output import Output
from all_labeller.cli.work import Work
from all_labeller.ui.terminal.console import say


def run(
    source: list[Path],
    typed: dict[str, Any],
    journal: Path | None,
    out: Path | None,
    tool: str | None,
    force: bool,
) -> None:
    # Another tool's format holds one question.
    work = Work.meant(source, typed, journal) if tool else Work.begun(source, typed, journal)[0]
    work.check_trust()
    pool = work.load()
    if tool and not out:
        out = files.beside(source, f".labelled.{tool}.{'json' if tool == 'label-studio' else 'jsonl'}")
    named = bool(journal) or "label_field" in typed
    output = Output(work, pool, out, force, format=tool, alone=bool(tool), every_field=not named, ask=False)
    result = work.read(pool).result()
    output.save(result)
    say(*result.summary(), f"Wrote {output.path}")
