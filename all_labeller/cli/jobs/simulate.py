"""Runs the loop against known labels."""

import json
from pathlib import Path
from typing import Any

from all_labeller import simulation
from all_labeller.cli.work import Work
from all_labeller.data.labels import class_names
from all_labeller.errors import UsageError
from all_labeller.files.atomic import check_writable
from all_labeller.ui.terminal.console import remark, say


def run(
    source: list[Path],
    typed: dict[str, Any],
    field: str | None,
    answers: Path | None,
    seeds: int,
    irrelevant: list[str],
    as_json: bool,
    plot: Path | None,
) -> None:
    if (field is None) == (answers is None):
        raise UsageError("Say where the true labels are, with either --truth FIELD or --answers FILE.")
    if plot:
        simulation.plot_format(plot)
        check_writable(plot)
    work = Work.on(source, typed, fresh=True)
    pool = work.load()
    truth = (
        simulation.read_answers(answers, pool, "multilabel" in typed, work.field) if answers else field or ""
    )
    unwanted = class_names("\n".join(irrelevant))
    found = simulation.simulate(
        pool, truth, seeds=seeds, irrelevant=unwanted, curves=bool(plot), **work.keywords()
    )
    say(*(json.dumps(found.as_dict(), indent=2) if as_json else str(found)).splitlines())
    if plot:
        found.plot(plot)
        (remark if as_json else say)(f"Wrote {plot}")
