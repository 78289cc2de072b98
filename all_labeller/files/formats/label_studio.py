"""Label Studio's tasks: answers are annotations, and auto labels are predictions."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from all_labeller.data.labelling import Source, label_fields
from all_labeller.data.pool import Column, Pool
from all_labeller.files.columns import from_records
from all_labeller.files.formats.tasks import Choice, Task, tasks_of, write_tasks
from all_labeller.files.input_file import InputFile
from all_labeller.files.labelled import LabelledPart

# The columns that Label Studio's CSV and JSON-MIN exports put beside the data.
_BOOKKEEPING = ("annotator", "lead_time", "annotation_id", "created_at", "updated_at", "agreement")


def set_bookkeeping_aside(pool: Pool) -> None:
    """In one of Label Studio's flat exports, keep who annotated and when for the output alone."""
    if not pool.columns.keys() >= {"annotator", "lead_time"}:
        return
    for name in [name for name in _BOOKKEEPING if name in pool.columns]:
        pool.origin.as_written.setdefault(name, pool.columns.pop(name))
    for name, cells in pool.columns.items():
        if isinstance(cells, list) and (choices := list(map(_choices_in, cells))) != cells:
            pool.origin.as_written.setdefault(name, cells)
            pool.columns[name] = choices


def _choices_in(cell: Any) -> Any:
    """A cell with several labels is written `{"choices": ["a", "b"]}`."""
    value = cell
    if isinstance(cell, str) and cell.startswith('{"choices"'):
        with suppress(ValueError, RecursionError):
            value = json.loads(cell)
    return value["choices"] if isinstance(value, dict) and isinstance(value.get("choices"), list) else cell


def is_export(records: list[dict[str, Any]]) -> bool:
    return all(isinstance(record.get("data"), dict) for record in records) and any(
        "annotations" in record or "predictions" in record for record in records
    )


def split(
    source: InputFile, tasks: list[dict[str, Any]]
) -> tuple[dict[str, Column], dict[str, Column], dict[str, tuple[str, str]]]:
    """The tasks' data with their labels, the tool's own bookkeeping, and each label field's control."""
    chosen = list(map(_chosen, tasks))
    controls = _controls(tasks, "annotations") or _controls(tasks, "predictions") or {"label": "text"}
    # A project with one question has one label, whatever its control is called.
    lone = len(controls) == 1
    rows, bookkeeping = [], []
    for task, choices in zip(tasks, chosen, strict=True):
        ours = {field for name in task if label_fields(name)[1] in task for field in label_fields(name)}
        ours |= {name for name in task if name.endswith(("_source", "_confidence", "_auto"))}
        row = {"id": task["id"]} if "id" in task else {}
        row |= {
            "data_label" if lone and name == "label" else name: cell for name, cell in task["data"].items()
        }
        row |= {name: cell for name, cell in task.items() if name in ours}
        for control in () if choices is None else controls:
            labels = (choices or {}).get(control, [])
            names = label_fields("label" if lone else control)
            row[names.label] = labels[0] if len(labels) == 1 else labels
            # It was annotated since we labelled it, or the annotation is the answer "none of these".
            if row.get(names.source) == Source.AUTO or not labels:
                row[names.source] = Source.GIVEN.value
        rows.append(row)
        bookkeeping.append(
            {f"task_{name}": cell for name, cell in task.items() if name not in {"data", *ours}}
        )
    fields = {"label" if lone else control: (control, shown) for control, shown in controls.items()}
    return from_records(source.path, rows), from_records(source.path, bookkeeping), fields


def _controls(tasks: list[dict[str, Any]], key: str) -> dict[str, str]:
    """The name of each `<Choices>` in the project's set-up, and that of the object which it is about."""
    return {
        str(result.get("from_name", "label")): str(result.get("to_name", "text"))
        for task in tasks
        for one in _objects_in(task.get(key))
        for result in _choice_results(one)
    }


def _choice_results(annotation: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        result
        for result in _objects_in(annotation.get("result"))
        if isinstance(result.get("value"), dict) and isinstance(result["value"].get("choices"), list)
    ]


def _chosen(task: dict[str, Any]) -> dict[str, list[Any]] | None:
    """The choices of the ground-truth annotation, or else of the last one that was not skipped."""
    done = [one for one in _objects_in(task.get("annotations")) if not one.get("was_cancelled")]
    done.sort(key=lambda one: bool(one.get("ground_truth")))
    if not done:
        return None
    return {str(one.get("from_name", "label")): one["value"]["choices"] for one in _choice_results(done[-1])}


def _objects_in(value: Any) -> list[dict[str, Any]]:
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    write_tasks(map(_annotated_task, tasks_of(parts)), file, in_lines=False)


def _annotated_task(task: Task) -> dict[str, Any]:
    settled = [choice for choice in task.choices if choice.is_settled]
    predicted = [choice for choice in task.choices if choice.source == Source.AUTO]
    scores = [choice.confidence for choice in predicted if choice.confidence is not None]
    prediction = {"model_version": "all-label", "result": [_result(task, one) for one in predicted]}
    return {
        "data": {"text": task.text} | task.fields,
        "annotations": [{"result": [_result(task, one) for one in settled]}] if settled else [],
        "predictions": [prediction | ({"score": min(scores)} if scores else {})] if predicted else [],
    }


def _result(task: Task, choice: Choice) -> dict[str, Any]:
    controls = task.origin.controls if task.origin else {}
    shown = next((name for _, name in controls.values()), "text")
    control, shown = controls.get(choice.field, (choice.field, shown))
    return {"from_name": control, "to_name": shown, "type": "choices", "value": {"choices": choice.labels}}
