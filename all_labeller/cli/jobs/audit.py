"""Measures the auto labels on a random sample."""

from pathlib import Path
from typing import Any

from all_labeller.cli import closing
from all_labeller.cli.output import Output
from all_labeller.cli.work import Work
from all_labeller.ui.terminal.prompt import Prompt


def run(
    source: list[Path], typed: dict[str, Any], journal: Path | None, n: int, out: Path | None, force: bool
) -> None:
    work = Work.meant(source, typed, journal)
    pool = work.load_begun()
    output = Output(work, pool, out, force)
    # A target would draw audits of its own.
    with work.overruled(target=None).open(pool) as labeller:
        output.check(labeller)
        labeller.start_audit(n)
        work.remember(labeller)
        closing.audit(Prompt(labeller, work.name), labeller, output)
