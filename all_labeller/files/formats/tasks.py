"""What the formats of other labelling tools share: a text to show, and labels as a list of names."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO, Any

from all_labeller.data.labelling import BY_A_PERSON, label_fields
from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import recipes
from all_labeller.files.cells import as_json, cell_text
from all_labeller.files.formats.json_text import write_records
from all_labeller.files.input_file import Origin
from all_labeller.files.labelled import LabelledPart, as_cell


@dataclass
class Choice:
    field: str
    labels: list[str]
    source: str | None
    confidence: float | None
    auto: str | None

    @property
    def is_settled(self) -> bool:
        return self.source in BY_A_PERSON


@dataclass
class Task:
    text: str
    # The row's other fields.
    fields: dict[str, Any]
    choices: list[Choice]
    origin: Origin | None


def tasks_of(parts: Iterable[LabelledPart]) -> Iterator[Task]:
    for part in parts:
        names = list(part.changes)
        texts = _shown_texts(Pool.from_columns(part.original).without(*names))
        for row, (text, record) in enumerate(zip(texts, part.records(), strict=True)):
            cells, choices = (record.pop(name) for name in names), []
            for field, labels in part.answers.items():
                cell, source, confidence, auto = islice(cells, len(label_fields(field)))
                shown = _label_names(cell if labels[row] is None else as_cell(labels[row])) if source else []
                choices.append(Choice(field, shown, source, confidence, auto))
            record.pop("text", None)
            yield Task(text, record, choices, part.origin)


def check_one_label_field(parts: list[LabelledPart], path: Path) -> None:
    if any(len(part.answers) != 1 for part in parts):
        raise FileError(f"Cannot write {path}: this format holds one label field. Export each on its own.")


def write_tasks(records: Iterable[dict[str, Any]], file: IO[bytes], *, in_lines: bool) -> None:
    write_records(map(as_json, records), file, in_lines=in_lines)


def _label_names(cell: Any) -> list[str]:
    return [cell_text(one) for one in (cell if isinstance(cell, list) else [cell]) if not is_blank(one)]


def _shown_texts(pool: Pool) -> list[str]:
    """What the tool shows of each row: its text, its recipe, or else all of its fields."""
    if field := pool.field("text"):
        return list(map(cell_text, pool.columns[field]))
    if (texts := recipes.as_texts(pool)) is not None:
        return texts
    shown = pool.without(pool.id_field) if pool.id_field and len(pool.columns) > 1 else pool
    if len(shown.columns) == 1:
        return list(map(cell_text, *shown.columns.values()))
    return ["\n".join(f"{name}: {cell_text(cell)}" for name, cell in item.items()) for item in shown]
