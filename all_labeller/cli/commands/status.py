from typing import TYPE_CHECKING

from all_labeller.cli.options import Files, JournalPath, Typed
from all_labeller.options import Options, answers_allowed
from all_labeller.ui.terminal.console import say

if TYPE_CHECKING:
    from all_labeller.project.project import Project

_CLASSES = 20


def command(files: Files, *, typed: Typed, journal: JournalPath = None) -> None:
    """Say where the work stands.

    \b
    Example:
      all-label status recipes.xml
    """
    from all_labeller.project.project import Project

    for place, project in enumerate(Project.begun(files, typed.options, journal)):
        say(*[""] * bool(place), *_lines(project))


def _lines(project: "Project") -> list[str]:
    from all_labeller.quality.agreement import agreement
    from all_labeller.quality.settling import Settling
    from all_labeller.ui.wording import counted

    labeller = None if project.untrusted else project.read()
    log, is_new = labeller.log if labeller else project.answers(), not project.journal.header
    rows, state, answers = len(log.rows.pool), log.state, log.answers()
    budget = answers_allowed(project.options.get("budget"), rows, project.options.get("recall"))
    method = project.options.get("method", Options.method)
    lines = [f"{project.name}: {counted(rows, 'row')}. Field: {project.field}. Method: {method}."]
    if given := len(log.rows.given):
        lines.append(f"Given labels: {given:,}.")
    if not is_new:
        more = f", and {outside:,} outside it" if (outside := len(answers) - state.spent) > 0 else ""
        lines.append(f"Answers: {state.spent:,} of a budget of {budget:,}{more}.")
    if answers:
        counts = sorted(log.counts().items(), key=lambda pair: -pair[1])
        shown = [f"{label} {n:,}" for label, n in counts if n or label in log.classes]
        rest = f" and {len(shown) - _CLASSES} more" * (len(shown) > _CLASSES)
        lines.append(f"Answers by class: {', '.join(shown[:_CLASSES])}{rest}.")
    if changes := str(Settling.of(log)):
        lines.append(f"{changes}.")
    if labeller and (finds := labeller.finds):
        lines.append(str(finds))
    if found := agreement(state.opinions.values()):
        lines.append(str(found))
    if not state.samples:
        lines += ["Accuracy is not measured: that takes an audit."] * bool(state.spent or given)
    elif labeller is None:
        lines.append(f"There is an audit. To see how it stands: {project.command('status')}")
    else:
        result = labeller.result()
        lines.append(str(result.audit or f"An audit has begun. To finish it: {project.command('audit')}"))
        lines += result.audit.details() if result.audit else []
    verdict = labeller.verdict if labeller and (state.samples or labeller.finds) else None
    lines += [str(verdict)] if verdict else []
    if log.rows.earlier and not (state.samples or state.answers):
        audit = project.command("audit")
        lines.append(
            f"The file holds {counted(len(log.rows.earlier), 'auto label')}. To measure them: {audit}"
        )
    if is_new:
        return [*lines, f"No answers yet. To begin: {project.command()}"]
    return [
        *lines,
        f"Journal: {project.journal.path}",
        *[f"To go on: {project.command()}"] * (state.spent < budget and not (verdict and verdict.is_shown)),
    ]
