"""Rows with their labels, ready for a writer. This decides which cells change."""

import pickle
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from typing import IO, Any

import numpy as np

from all_labeller.data.labelling import (
    BY_A_PERSON,
    NO_LABELS,
    Extra,
    Labelling,
    Source,
    label_columns,
    label_fields,
)
from all_labeller.data.labels import SEPARATOR, Answer, class_key, classes_in, is_blank
from all_labeller.data.pool import Column, Pool
from all_labeller.errors import FileError, UsageError
from all_labeller.files.cells import cell_text
from all_labeller.files.columns import plain_cells, row_count
from all_labeller.files.input_file import Joined, Origin

# In place of a new value: the cell stays as the user wrote it.
KEEP: Any = ...


@dataclass
class LabelledPart:
    """One file of a pool, or one chunk of a file."""

    original: dict[str, Column]
    # A new value or KEEP for each row: all the `label_fields` of each labelling in turn, then any extras.
    changes: dict[str, list[Any]]
    origin: Origin | None
    # Each label field's labels, in the result's spelling.
    answers: dict[str, Sequence[Answer | None]]

    def __len__(self) -> int:
        return row_count(self.original)

    @property
    def kept(self) -> Any:
        return self.origin and self.origin.kept

    @property
    def added(self) -> dict[str, Column]:
        return self.origin.added if self.origin else {}

    @property
    def names(self) -> list[str]:
        return list(self.original | self.changes)

    def changes_by_row(self) -> Iterator[dict[str, Any]]:
        for row in range(len(self)):
            yield {name: cells[row] for name, cells in self.changes.items() if cells[row] is not KEEP}

    def columns(self, *, lists: bool = True) -> dict[str, Column]:
        """Every field of the output. Without `lists`, a row's several labels are joined into one text."""
        columns = dict(self.original)
        for name, cells in self.changes.items():
            before = plain_cells(self.original.get(name, [None] * len(self)))
            after = [old if new is KEEP else new for old, new in zip(before, cells, strict=True)]
            columns[name] = after if lists else list(map(flat, after))
        return columns

    def records(self, *, lists: bool = True) -> Iterator[dict[str, Any]]:
        columns = self.columns(lists=lists)
        for row in zip(*columns.values(), strict=True):
            yield dict(zip(columns, row, strict=True))


def flat(cell: Any) -> Any:
    """A label cell for a format without lists."""
    return SEPARATOR.join(map(cell_text, cell)) if isinstance(cell, list | tuple) else cell


def file_parts(pool: Pool, labellings: Sequence[Labelling]) -> list[LabelledPart]:
    """A part for each file that the pool was read from."""
    _check_lengths(pool, labellings)
    if not isinstance(pool.origin, Joined):
        return [part_of(pool, labellings)]
    parts, start = [], 0
    for file in pool.origin.pools:
        rows = slice(start, start := start + len(file))
        parts.append(part_of(file, [_cut(one, rows) for one in labellings]))
    return parts


def _cut(one: Labelling, rows: slice) -> Labelling:
    extras = {extra: cells[rows] for extra, cells in one.extras.items()}
    return replace(
        one,
        labels=one.labels[rows],
        sources=one.sources[rows],
        confidence=one.confidence[rows],
        extras=extras,
    )


def part_of(pool: Pool, labellings: Sequence[Labelling]) -> LabelledPart:
    _check_lengths(pool, labellings)
    origin = pool.origin if isinstance(pool.origin, Origin) else None
    changes: dict[str, list[Any]] = {}
    for labelling in labellings:
        names = [pool.field(name) or name for name in label_fields(labelling.field)]
        if not changes.keys().isdisjoint(names):
            raise UsageError(f"Two results would both be written to the field {labelling.field!r}.")
        changes |= zip(names, _new_cells(pool, labelling, names), strict=True)
    for labelling in labellings:
        changes |= _extra_cells(pool, labelling)
    answers = {pool.field(one.field) or one.field: one.labels for one in labellings}
    return LabelledPart(pool.columns | (origin.as_written if origin else {}), changes, origin, answers)


def _check_lengths(pool: Pool, labellings: Sequence[Labelling]) -> None:
    for one in labellings:
        if {len(one.labels), len(one.sources), len(one.confidence)} != {len(pool)}:
            raise UsageError(
                f"The result for {one.field!r} does not have one entry for each of {len(pool)} rows."
            )


def _new_cells(pool: Pool, labelling: Labelling, names: list[str]) -> tuple[list[Any], ...]:
    old_labels, old_sources, *others = (plain_cells(pool.columns.get(n, [None] * len(pool))) for n in names)
    _check_ours(pool, names, old_sources, others)
    in_lists, present = any(isinstance(cell, list) for cell in old_labels), names[0] in pool.columns
    repeated = cache(lambda label: cell_text(flat(as_cell(label))) or NO_LABELS)
    cells, sources, autos = [], [], []
    for label, source, old, was in zip(
        labelling.labels, labelling.sources, old_labels, old_sources, strict=True
    ):
        if label is None:
            cell = KEEP if present and (was != Source.AUTO or is_blank(old)) else None
        elif source in BY_A_PERSON and _says(old, label, labelling.renamed):
            cell, source = KEEP, was if was == Source.HUMAN else source
        else:
            cell = as_cell(label)
            cell = [cell] if in_lists and not isinstance(cell, list) else cell
        cells.append(cell)
        sources.append(source)
        autos.append(repeated(label) if source == Source.AUTO else None)
    confidence = [
        None if sure is None or sure != sure else round(float(sure), 4) for sure in labelling.confidence
    ]
    return cells, sources, confidence, autos


def _extra_cells(pool: Pool, labelling: Labelling) -> Iterator[tuple[str, list[Any]]]:
    """A given label keeps the name that an earlier run wrote beside it."""
    for extra, cells in labelling.extras.items():
        name = pool.field(extra.field(labelling.field))
        if name and name not in label_columns(pool, labelling.field):
            raise _own_values(name)
        kept = (bool(name) and extra is Extra.BY and source == Source.GIVEN for source in labelling.sources)
        new = [KEEP if keep else cell for keep, cell in zip(kept, cells, strict=True)]
        yield name or extra.field(labelling.field), new


def _says(cell: Any, label: Answer, renamed: frozenset[str]) -> bool:
    """Whether the user's cell holds this label already, however it is spelled."""
    return (
        not is_blank(cell)
        and (classes := classes_in(cell)) == classes_in(label)
        and classes.isdisjoint(renamed)
    )


def as_cell(label: Any) -> Any:
    if isinstance(label, frozenset):
        return sorted(label, key=class_key)
    return label.item() if isinstance(label, np.generic) else label


def _check_ours(pool: Pool, names: list[str], sources: Sequence[Any], others: list[Sequence[Any]]) -> None:
    """Columns with our names are written over only if we wrote them."""
    ours = list(Source)
    for name, cells in zip(names[1:], (sources, *others), strict=True):
        if name in pool.columns and any(
            source not in ours and not is_blank(cell) for source, cell in zip(sources, cells, strict=True)
        ):
            raise _own_values(name)


def _own_values(field: str) -> FileError:
    return FileError(
        f"The field {field!r} holds values of your own, which would be overwritten. "
        "Rename it, or choose another label field."
    )


@contextmanager
def replayable(parts: Iterable[LabelledPart]) -> Iterator[Iterable[LabelledPart]]:
    """For a writer that must see every part before it writes the first. Chunks wait on disk."""
    if isinstance(parts, list):
        yield parts
        return
    with tempfile.TemporaryFile() as file:
        for part in parts:
            pickle.dump(part, file, pickle.HIGHEST_PROTOCOL)
        yield _Spool(file, file.tell())


@dataclass
class _Spool:
    file: IO[bytes]
    size: int

    def __iter__(self) -> Iterator[LabelledPart]:
        position = 0
        while position < self.size:
            self.file.seek(position)
            part = pickle.load(self.file)
            position = self.file.tell()
            yield part
