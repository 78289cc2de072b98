"""doccano's JSON Lines. It has no predictions, so the source goes into each example's metadata.

Its exports are ordinary JSON Lines with a list in `label`, and need no reader of their own.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from all_labeller.data.labelling import label_fields
from all_labeller.files.formats.tasks import Task, check_one_label_field, tasks_of, write_tasks
from all_labeller.files.labelled import LabelledPart, replayable

check = check_one_label_field


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    with replayable(parts) as parts:
        blank = dict.fromkeys((name for task in tasks_of(parts) for name in _example(task)), "")
        write_tasks((blank | _example(task) for task in tasks_of(parts)), file, in_lines=True)


def _example(task: Task) -> dict[str, Any]:
    (choice,) = task.choices
    ours = dict(
        zip(
            label_fields("label"), (choice.labels, choice.source, choice.confidence, choice.auto), strict=True
        )
    )
    others = {f"data_{name}" if name in ours else name: cell for name, cell in task.fields.items()}
    # doccano imports nothing if any example has a null, or lacks a key that another has.
    return {"text": task.text} | {
        name: "" if cell is None or (isinstance(cell, float) and cell != cell) else cell
        for name, cell in (others | ours).items()
    }
