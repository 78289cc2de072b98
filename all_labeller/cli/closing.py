"""How a sitting ends: the file is written, and the person learns where the work stands and how to go on."""

from all_labeller.data.labelling import Source
from all_labeller.labeller import Labeller
from all_labeller.project.output import Output
from all_labeller.result import Result
from all_labeller.ui.findings import findings, too_few
from all_labeller.ui.terminal.console import say
from all_labeller.ui.terminal.prompt import Prompt
from all_labeller.ui.wording import counted


def write_output(labeller: Labeller, output: Output) -> Result:
    result = output.save(labeller)
    say(*findings(result), f"Wrote {output.path}")
    return result


def audit(prompt: Prompt, labeller: Labeller, output: Output) -> None:
    finished = prompt.audit()
    write_output(labeller, output)
    if not finished:
        say(f"To finish the audit: {output.command('audit')}")


def next_steps(output: Output, labeller: Labeller, result: Result) -> list[str]:
    if result.verdict and result.verdict.reached:
        return []
    more = output.command("", "--budget", str(min(max(2 * labeller.budget, 20), len(labeller.pool))))
    left = labeller.budget - labeller.spent
    going_on = left > 0 and labeller.ask() is not None
    if advice := too_few(labeller, result):
        if going_on:
            return [f"{advice} In the prompt, / searches for an example.", f"To go on: {output.command()}"]
        return [f"{advice} To go on: {more}" if left <= 0 else advice]
    if going_on:
        return [f"{counted(left, 'answer')} left in the budget. To go on: {output.command()}"]
    if Source.AUTO not in result.sources:
        return []
    measured = result.audit and not result.audit.out_of_date
    return [f"To measure the accuracy: {output.command('audit')}"] * (not measured) + [
        f"To label more: {more}"
    ] * (left <= 0)
