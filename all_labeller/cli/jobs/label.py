"""The main job: questions, and then the labelled file."""

from pathlib import Path
from typing import Any

from all_labeller.cli import closing
from all_labeller.cli.output import Output
from all_labeller.cli.work import Work
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.result import Result
from all_labeller.ui.terminal.console import counted, remark, say
from all_labeller.ui.terminal.prompt import Prompt

_AUDIT = 50


def ask_person(
    source: list[Path],
    typed: dict[str, Any],
    journal: Path | None,
    out: Path | None,
    *,
    restart: bool,
    force: bool,
    recall: bool,
) -> None:
    work = Work.on(source, typed, journal, fresh=restart, recall=recall)
    work.check_trust()
    pool = work.load()
    output = Output(work, pool, out, force)
    if restart:  # a refusal must leave the journal where it is
        output.check()
    with work.open(pool, restart) as labeller:
        _introduce(work, labeller)
        asking = labeller.ask() is not None
        if asking:
            output.check(labeller)
        work.remember(labeller)
        dialogue = Prompt(labeller, work.name)
        while True:
            finished = not asking or dialogue.label()
            result = closing.save(labeller, output)
            choice = _offer(dialogue, labeller, result) if finished else ""
            if not (asking := choice == "u"):
                break
            dialogue.undo()
        if choice == "y":
            labeller.start_audit(_AUDIT)
            closing.audit(dialogue, labeller, output)
        else:
            say(*closing.next_steps(output, labeller, result))


def ask_file(
    source: list[Path], typed: dict[str, Any], answers: Path, out: Path | None, *, force: bool
) -> None:
    from all_labeller.simulation import read_answers, score

    work = Work.on(source, typed, fresh=True)
    pool = work.load()
    output = Output(work, pool, out, force, alone=True)
    if output.path.resolve() == answers.resolve():
        raise UsageError(
            f"{answers} holds the answers, and is never overwritten. Name another file with --out."
        )
    labeller = work.read(pool)
    truth = read_answers(answers, pool, labeller.options.multilabel, work.field)
    _introduce(work, labeller)
    result = labeller.run(lambda item: truth[item.index])
    output.save(result)
    say(*result.summary())
    rest = [
        None if source in ("human", "given") else true
        for true, source in zip(truth, result.sources, strict=True)
    ]
    if "auto" in result.sources and any(true is not None for true in rest):
        say(f"Against the rest of {answers.name}: {score(result.labels, rest)}")
        say(f"With the answered rows: {score(result.labels, truth)}")
    say(f"Wrote {output.path}")
    if advice := closing.too_few(labeller, result):
        say(f"{advice} Run it again with a larger --budget, and --force.")


def _introduce(work: Work, labeller: Labeller) -> None:
    options = labeller.options
    spent = f", {labeller.spent:,} spent so far" if labeller.spent else ""
    budget = f"a budget of {counted(labeller.budget, 'answer')}{spent}"
    say(
        f"{work.name}: {counted(len(labeller.pool), 'row')}, {budget}. Method: {options.method}.",
        f"Similarity: {options.similarity}" if options.similarity else f"Fields: {labeller.evidence}",
    )
    if not work.journal.header and "label_field" not in work.typed and work.journal.path:
        for other in Work.all_on(work.source, {}, but=work.path):
            remark(f"This begins the field {work.field}. To go on with {other.field}: {other.command()}")


def _offer(dialogue: Prompt, labeller: Labeller, result: Result) -> str:
    measured = result.audit and not result.audit.out_of_date
    if measured or labeller.options.target is not None or not (auto := result.sources.count("auto")):
        return ""
    question = f"Audit {min(auto, _AUDIT)} auto labels now, to measure how right they are? [y/N]"
    if labeller.can_undo:
        return dialogue.offer(f"{question} (u undoes the last answer)", "yu")
    return dialogue.offer(question, "y")
