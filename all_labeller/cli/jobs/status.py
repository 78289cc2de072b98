"""Says where the work stands. It learns nothing unless an audit's standing calls for it."""

from pathlib import Path
from typing import Any

from all_labeller.cli.work import Work
from all_labeller.data.given import given_labels
from all_labeller.ui.terminal.console import counted, say
from all_labeller.ui.wording import settling

_CLASSES = 20


def run(source: list[Path], typed: dict[str, Any], journal: Path | None) -> None:
    for place, work in enumerate(Work.begun(source, typed, journal)):
        say(*[""] * bool(place), *_lines(work))


def _lines(work: Work) -> list[str]:
    is_new = not work.journal.header
    stand_ins = {"similarity": _never_called, "strategy": None, "model": "none"}
    labeller = work.overruled(**{name: stand_ins[name] for name in work.untrusted}).read()
    pool, spent, budget = labeller.pool, labeller.spent, labeller.budget
    lines = [
        f"{work.name}: {counted(len(pool), 'row')}. Field: {work.field}. Method: {labeller.options.method}."
    ]
    if given := len(given_labels(pool, work.field, labeller.options.multilabel).labels):
        lines.append(f"Given labels: {given:,}.")
    if not is_new:
        outside = len(labeller.answers) - spent
        more = f", and {outside:,} outside it" if outside > 0 else ""
        lines.append(f"Answers: {spent:,} of a budget of {budget:,}{more}.")
    if labeller.answers:
        counts = sorted(labeller.counts.items(), key=lambda pair: -pair[1])
        shown = [f"{label} {n:,}" for label, n in counts if n or label in labeller.classes]
        rest = f" and {len(shown) - _CLASSES} more" * (len(shown) > _CLASSES)
        lines.append(f"By class: {', '.join(shown[:_CLASSES])}{rest}.")
    if changes := settling(labeller):
        lines.append(f"{changes}.")
    if not any(event["event"] == "audit" for event in work.journal.events):
        lines += ["Accuracy is not measured: that takes an audit."] * bool(spent or given)
    elif work.untrusted:
        lines.append(f"There is an audit. To see how it stands: {work.command('status')}")
    else:
        result = labeller.result()
        lines.append(str(result.audit or f"An audit has begun. To finish it: {work.command('audit')}"))
        lines += [str(result.verdict)] if result.verdict else []
    if is_new:
        return [*lines, f"No answers yet. To begin: {work.command()}"]
    return [*lines, f"Journal: {work.path}", *[f"To go on: {work.command()}"] * (spent < budget)]


def _never_called(*_: object) -> float:
    raise AssertionError("status compares no items")
