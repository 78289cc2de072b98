"""Phrases that every front end uses."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from all_labeller.labeller import Labeller


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 'es' if thing.endswith('s') else 's'}"


def settling(labeller: "Labeller") -> str:
    """Says how many labels the latest answers changed."""
    state = labeller.settling
    if not any(state.history):
        return ""
    last = "answer" if state.answers == 1 else f"{state.answers} answers"
    changes = f"the last {last} changed {counted(state.changed, 'label')}"
    changes += ", some of them several times" * (state.changed > state.rows)
    return f"The labels have settled: {changes}" if state.settled else changes.capitalize()
