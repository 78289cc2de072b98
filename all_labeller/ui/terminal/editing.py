"""Renaming, merging and dropping a class in the prompt."""

from all_labeller.data.labels import IRRELEVANT, Label, class_key
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.ui.terminal.console import counted
from all_labeller.ui.terminal.face import Face


def edit_classes(labeller: Labeller, face: Face) -> bool:
    """Whether a class was changed."""
    if not labeller.classes:
        raise UsageError("There are no classes yet. Add one with +.")
    if (label := _choose(face, "Edit which class", labeller.classes)) is None:
        return False
    answers = counted(labeller.counts[label], "answer")
    fate = "take it out of" if labeller.options.multilabel else "ask again for"
    action = face.choose(
        str(label), ["rename", "merge into another class", f"drop, and {fate} its {answers}"]
    )
    others = [other for other in labeller.classes if other != label]
    others += [IRRELEVANT] * (not labeller.options.multilabel)
    if action == 0 and (name := face.text(f"Rename {label} to")):
        labeller.rename(label, name)
        done = f"Merged {label} into" if class_key(name) in map(class_key, others) else f"Renamed {label} to"
        face.tell(f"{done} {name}. u undoes it.")
    elif action == 1 and (into := _choose(face, f"Merge {label} into", others)) is not None:
        labeller.merge(label, into)
        face.tell(f"Merged {label} into {into}. u undoes it.")
    elif action == 2:
        labeller.drop(label)
        face.tell(f"Dropped {label}. u undoes it.")
    else:
        return False
    return True


def _choose(face: Face, request: str, labels: list[Label]) -> Label | None:
    place = face.choose(request, list(map(str, labels)))
    return None if place is None else labels[place]
