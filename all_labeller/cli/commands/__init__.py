"""A module for each command. Each loads the library only when it runs, so that `--help` is quick."""

from all_labeller.cli.commands import apply, audit, explain, export, report, review, simulate, status

COMMANDS = {
    module.__name__.rpartition(".")[2]: module.command
    for module in (status, audit, review, explain, export, report, apply, simulate)
}
