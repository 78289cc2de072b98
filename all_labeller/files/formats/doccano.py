"""doccano's JSON Lines. It has no predictions, so the source goes into each example's metadata.

Its exports are ordinary JSON Lines with a list in `label`, and need no reader of their own.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from all_labeller.data.labelling import label_fields
from all_labeller.files.formats.tasks import Task, check_one_label_field, tasks_of, write_tasks
from all_labeller.files.labelled import LabelledPart

check = check_one_label_field


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    write_tasks(map(_record, tasks_of(parts)), file, in_lines=True)


def _record(task: Task) -> dict[str, Any]:
    (choice,) = task.choices
    ours = dict(
        zip(
            label_fields("label"), (choice.labels, choice.source, choice.confidence, choice.auto), strict=True
        )
    )
    others = {f"data_{name}" if name in ours else name: cell for name, cell in task.fields.items()}
    return {"text": task.text} | others | ours
