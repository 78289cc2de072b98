"""The main job: the questions, answered by a person or from a file, and then the labelled file."""

from pathlib import Path

from all_labeller import files
from all_labeller.cli import closing, serving
from all_labeller.cli.options import Web, consent
from all_labeller.data.labelling import BY_A_PERSON, Source
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.project.output import Output
from all_labeller.project.project import Project
from all_labeller.result import Result
from all_labeller.ui.findings import too_few
from all_labeller.ui.questioning import AUDIT_ROWS
from all_labeller.ui.terminal.console import remark, say
from all_labeller.ui.terminal.prompt import Prompt
from all_labeller.ui.wording import counted


def with_person(
    project: Project, out: Path | None, web: Web, *, restart: bool, force: bool, merge: bool
) -> None:
    project.check_trust()
    pool = project.load()
    output = Output(project, pool, out, consent(force))
    if restart:  # a refusal must leave the journal where it is
        output.check(pool)
    with project.open(pool, restart) as labeller:
        _introduce(project, labeller, merge)
        if asking := labeller.ask() is not None:
            output.check(pool, labeller)
        project.remember(labeller)
        if web.is_wanted(by_default=asking and serving.needs_browser(labeller)):
            serving.in_browser(project, labeller, output, web)
            return
        prompt = Prompt(labeller, project.name)
        while True:
            finished = not asking or prompt.label()
            if not finished:
                labeller.stop_suggestions()
            result = closing.write_output(labeller, output)
            choice = _offer(prompt, labeller, result) if finished else ""
            if not (asking := choice == "u"):
                break
            prompt.undo()
        if choice == "y":
            labeller.start_audit(AUDIT_ROWS)
            closing.audit(prompt, labeller, output)
        else:
            say(*closing.next_steps(output, labeller, result))


def with_file(project: Project, answers: Path, out: Path | None, *, force: bool, merge: bool) -> None:
    from all_labeller.simulation import read_answers, score

    labeller = project.read()
    output = Output(project, labeller.pool, out, consent(force), alone=True)
    if output.path.resolve() == answers.resolve():
        raise UsageError(
            f"{answers} holds the answers, and is never overwritten. Name another file with --out."
        )
    truth = read_answers(answers, labeller.pool, labeller.options.multilabel, project.field)
    _introduce(project, labeller, merge)
    while (item := labeller.ask()) is not None:  # unlike `run`, this allows for a file with few answers
        if truth[item.index] is None:
            labeller.skip(item)
        else:
            labeller.tell(item, truth[item.index])
    result = output.save(labeller)
    say(*result.summary())
    rest = [
        None if source in BY_A_PERSON else true for true, source in zip(truth, result.sources, strict=True)
    ]
    if Source.AUTO in result.sources and any(true is not None for true in rest):
        say(f"Against the rest of {answers.name}: {score(result.labels, rest)}")
        say(f"With the answered rows: {score(result.labels, truth)}")
    say(f"Wrote {output.path}")
    if advice := too_few(labeller, result):
        say(f"{advice} Run it again with a larger --budget, and --force.")


def _introduce(project: Project, labeller: Labeller, merge: bool) -> None:
    options = labeller.options
    spent = f", {labeller.spent:,} spent so far" if labeller.spent else ""
    budget = f"a budget of {counted(labeller.budget, 'answer')}{spent}"
    how = f" ({taken})" if (taken := files.how_read(labeller.pool)) else ""
    say(
        f"{project.name}: {counted(len(labeller.pool), 'row')}{how}, {budget}. Method: {options.method}.",
        f"Similarity: {options.similarity}" if options.similarity else f"Fields: {labeller.evidence}",
    )
    if sources := [*labeller.log.rows.suggesting, *filter(None, [options.chat_model])]:
        say(f"Suggestions: {', '.join(sources)}")
    if merge and (groups := labeller.spellings):
        labeller.merge_spellings()
        say(f"Merged the spellings of {counted(len(groups), 'class')}.")
    if not project.journal.header and "label_field" not in project.typed and project.journal.path:
        for other in project.others():
            remark(f"This begins the field {project.field}. To go on with {other.field}: {other.command()}")


def _offer(prompt: Prompt, labeller: Labeller, result: Result) -> str:
    measured = (result.audit and not result.audit.out_of_date) or (result.verdict and result.verdict.reached)
    if measured or labeller.options.target is not None or not (auto := result.sources.count(Source.AUTO)):
        return ""
    question = f"Audit {min(auto, AUDIT_ROWS)} auto labels now, to measure how right they are? [y/N]"
    if labeller.can_undo:
        return prompt.offer(f"{question} (u undoes the last answer)", "yu")
    return prompt.offer(question, "y")
