"""The `all-label` command. It drives the library, and has no learning logic of its own."""

import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> None:
    from all_labeller.cli.commands import COMMANDS, label
    from all_labeller.cli.parsing import run

    words = list(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    if words[0] in COMMANDS:
        run(COMMANDS[words[0]], f"all-label {words[0]}", words[1:])
    else:
        run(label, "all-label", words, others=COMMANDS)
