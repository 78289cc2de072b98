"""Prodigy's JSON Lines. Only an accepted task has a label: "reject" says what a row is not."""

from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from all_labeller.data.labelling import Source
from all_labeller.data.pool import Column
from all_labeller.files.formats.tasks import Task, check_one_label_field, tasks_of, write_tasks
from all_labeller.files.labelled import LabelledPart, replayable

check = check_one_label_field

_ANSWERS = ("accept", "reject", "ignore")
_BOOKKEEPING = (
    *("label", "answer", "accept", "options", "config", "score", "priority", "spans", "tokens", "meta"),
    *("_input_hash", "_task_hash", "_view_id", "_timestamp", "_annotator_id", "_session_id"),
)
# In a yes-or-no task `label` is the question, so our label needs another key.
_NEW_LABEL = "new_label"


def is_export(records: list[dict[str, Any]]) -> bool:
    return all(record.get("answer") in (*_ANSWERS, None) for record in records) and any(
        map(_is_task, records)
    )


def _is_task(record: dict[str, Any]) -> bool:
    if "_view_id" in record or "_task_hash" in record or {_NEW_LABEL, "answer"} <= record.keys():
        return True
    # With a source beside it, `label` is ours, and `answer` is just a field.
    return bool(record.get("answer")) and (
        "accept" in record or ("label" in record and "label_source" not in record)
    )


def split(columns: dict[str, Column]) -> tuple[dict[str, Column], dict[str, Column], dict[str, str]]:
    """The content with its labels, the tool's bookkeeping, and the keys that our fields are written to."""
    missing = [None] * len(next(iter(columns.values())))
    asked, answers, accepted, ours, sources = (
        columns.get(name, missing) for name in ("label", "answer", "accept", _NEW_LABEL, "label_source")
    )
    labels, new_sources = [], []
    for question, answer, options, our, source in zip(asked, answers, accepted, ours, sources, strict=True):
        label = options[0] if isinstance(options, list) and len(options) == 1 else options or question
        label = label if answer == "accept" else None
        # Accepted with nothing ticked is the answer "none of these", which only its source can show.
        is_none = answer == "accept" and label is None and options == []
        labels.append([] if is_none else our if label is None else label)
        new_sources.append(
            Source.GIVEN.value if is_none or (label is not None and source == Source.AUTO) else source
        )
    content = {name: column for name, column in columns.items() if name not in (*_BOOKKEEPING, _NEW_LABEL)}
    content |= {"label": labels} | (
        {"label_source": new_sources} if "label_source" in columns or any(new_sources) else {}
    )
    bookkeeping = {f"task_{name.lstrip('_')}": columns[name] for name in _BOOKKEEPING if name in columns}
    return content, bookkeeping, {"label": _NEW_LABEL}


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    with replayable(parts) as parts:
        classes = sorted({label for task in tasks_of(parts) for label in task.choices[0].labels})
        options = [{"id": name, "text": name} for name in classes]
        write_tasks((_choice_task(task, options) for task in tasks_of(parts)), file, in_lines=True)


def _choice_task(task: Task, options: list[dict[str, str]]) -> dict[str, Any]:
    """An auto label is ticked but has no `answer`: it is there to be reviewed."""
    (choice,) = task.choices
    others = {f"data_{name}" if name in _BOOKKEEPING else name: cell for name, cell in task.fields.items()}
    record = (
        {"text": task.text} | others | {"options": options, "accept": choice.labels, "_view_id": "choice"}
    )
    record["meta"] = {"source": choice.source, "score": choice.confidence}
    return record | ({"answer": "accept"} if choice.is_settled else {})
