"""Phrases that every front end uses."""

from all_labeller.labeller import Labeller
from all_labeller.options import Options


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 'es' if thing.endswith('s') else 's'}"


def title_of(labeller: Labeller, name: str) -> str:
    field = labeller.options.label_field
    return name if field == Options.label_field else f"{name}: {field}"
