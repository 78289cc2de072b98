"""Label Studio's tasks: answers are annotations, and auto labels are predictions."""

from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from all_labeller.data.labelling import Source, label_fields
from all_labeller.data.pool import Column
from all_labeller.files.columns import from_records
from all_labeller.files.formats.tasks import Choice, Task, tasks_of, write_tasks
from all_labeller.files.input_file import InputFile
from all_labeller.files.labelled import LabelledPart


def is_export(records: list[dict[str, Any]]) -> bool:
    return all(isinstance(record.get("data"), dict) for record in records) and any(
        "annotations" in record or "predictions" in record for record in records
    )


def split(source: InputFile, tasks: list[dict[str, Any]]) -> tuple[dict[str, Column], dict[str, Column]]:
    """The tasks' data with their labels, and apart from that the tool's own bookkeeping."""
    chosen = list(map(_chosen, tasks))
    controls = dict.fromkeys(control for choices in chosen for control in choices or ()) or {"label": None}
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
    return from_records(source.path, rows), from_records(source.path, bookkeeping)


def _chosen(task: dict[str, Any]) -> dict[str, list[Any]] | None:
    """The choices of the ground-truth annotation, or else of the last one that was not skipped."""
    done = [one for one in _objects(task.get("annotations")) if not one.get("was_cancelled")]
    done.sort(key=lambda one: bool(one.get("ground_truth")))
    if not done:
        return None
    return {
        str(result.get("from_name", "label")): result["value"]["choices"]
        for annotation in done[-1:]
        for result in _objects(annotation.get("result"))
        if isinstance(result.get("value"), dict) and isinstance(result["value"].get("choices"), list)
    }


def _objects(value: Any) -> list[dict[str, Any]]:
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    write_tasks(map(_record, tasks_of(parts)), file, in_lines=False)


def _record(task: Task) -> dict[str, Any]:
    settled = [choice for choice in task.choices if choice.is_settled]
    predicted = [choice for choice in task.choices if choice.source == Source.AUTO]
    scores = [choice.confidence for choice in predicted if choice.confidence is not None]
    prediction = {"model_version": "all-label", "result": list(map(_result, predicted))}
    return {
        "data": {"text": task.text} | task.fields,
        "annotations": [{"result": list(map(_result, settled))}] if settled else [],
        "predictions": [prediction | ({"score": min(scores)} if scores else {})] if predicted else [],
    }


def _result(choice: Choice) -> dict[str, Any]:
    return {
        "from_name": choice.field,
        "to_name": "text",
        "type": "choices",
        "value": {"choices": choice.labels},
    }
