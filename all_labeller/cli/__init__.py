"""The `all-label` command. It drives the library, and has no learning logic of its own."""

import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches


def main(arguments: Sequence[str] | None = None) -> None:
    from all_labeller.cli.commands import COMMANDS, label
    from all_labeller.cli.parsing import run

    words = list(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    if words[0] in COMMANDS:
        run(COMMANDS[words[0]], f"all-label {words[0]}", words[1:])
    elif (
        words[1:]
        and not os.path.lexists(words[0])
        and (near := get_close_matches(words[0], COMMANDS, 1, 0.75))
    ):
        sys.exit(f"Error: There is no file or command {words[0]!r}. Did you mean: all-label {near[0]}")
    else:
        run(label.command, "all-label", words, others=COMMANDS)
