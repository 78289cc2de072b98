"""Where the truth comes from: a field of the pool, a list, or a file of answers."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, TypeAlias

from all_labeller import files
from all_labeller.data.given import Marks, given_labels
from all_labeller.data.keys import row_keys
from all_labeller.data.kinds import content_fields
from all_labeller.data.labelling import label_fields
from all_labeller.data.labels import (
    IRRELEVANT,
    Answer,
    Classes,
    Label,
    as_label,
    as_labels,
    as_written,
    class_key,
    is_blank,
)
from all_labeller.data.pool import Pool
from all_labeller.data.values import as_text
from all_labeller.errors import FileError, UsageError
from all_labeller.progress import note

# One entry a row; None where the truth is not known.
Truth: TypeAlias = list[Answer | None]

_WHOLE_NUMBER = re.compile(r"0*([0-9]+)(?:\.0*)?")


def as_answer(value: Any, multilabel: bool) -> Answer | None:
    """With several labels an item, an empty text or list is the empty set, and only a null is unknown."""
    if is_blank(value):
        return frozenset() if multilabel and isinstance(value, str | list | tuple) else None
    labels = as_labels(value, multilabel)
    return frozenset(labels) if multilabel else labels[0]


def labels_in(answer: Answer | None) -> list[Label]:
    return (
        sorted(answer, key=class_key) if isinstance(answer, frozenset) else [] if answer is None else [answer]
    )


def keys_of(answer: Answer | None) -> Classes | None:
    return None if answer is None else frozenset(map(class_key, labels_in(answer)))


def truth_in(pool: Pool, field: str, multilabel: bool) -> Truth:
    """The answers in a field. Where it is a run's output, the `auto` and unlabelled rows have none."""
    if (own := pool.field(field)) is None:
        raise UsageError(f"There is no field {field!r}. The fields are: {', '.join(pool.columns)}.")
    truth: Truth = [None] * len(pool)
    if pool.field(label_fields(own).source) is None:  # then an empty cell may be the answer "none"
        truth = [as_answer(cell, multilabel) if is_blank(cell) else None for cell in pool.columns[own]]
    # Every row of a truth is expected to have a label, so NA is a class there.
    for row, labels in given_labels(pool, own, multilabel, Marks(usual=frozenset())).labels.items():
        truth[row] = frozenset(labels) if multilabel else labels[0]
    return truth


def with_irrelevant(truth: Truth, irrelevant: Label | Iterable[Label]) -> Truth:
    """The truth as told by someone to whom these classes are irrelevant."""
    names = [as_label(name) for name in ([irrelevant] if isinstance(irrelevant, Label) else irrelevant)]
    classes = {class_key(label): label for answer in dict.fromkeys(truth) for label in labels_in(answer)}
    for name in names:
        if class_key(name) not in classes:
            raise UsageError(
                f"The truth has no class {name!r} to call irrelevant. "
                f"Its classes are: {_some(sorted(map(str, classes.values())), 30)}."
            )
    unwanted = set(map(class_key, names))

    def told(answer: Answer | None) -> Answer | None:
        if not isinstance(answer, frozenset):
            return IRRELEVANT if answer is not None and class_key(answer) in unwanted else answer
        kept = frozenset(label for label in answer if class_key(label) not in unwanted)
        return frozenset([IRRELEVANT]) if answer and not kept else kept

    return list(map(told, truth)) if names else truth


def read_answers(
    path: str | os.PathLike[str], pool: Pool, multilabel: bool = False, label_field: str = "label"
) -> Truth:
    """Each row's answer in a file with the columns `id` and `label` (or `label_field`)."""
    sheet = files.load(path)
    id_field = sheet.field(pool.id_field or "id") or sheet.id_field
    field = sheet.field(label_field) or sheet.field("label")
    if id_field is None or field is None:
        raise FileError(
            f"{path} needs the columns id and label. Its columns are: {_some(list(sheet.columns)) or 'none'}."
        )
    ids, own_ids = [as_text(cell).strip() for cell in sheet.columns[id_field]], _ids_of(pool)
    answers = truth_in(sheet, field, multilabel)
    if all(answer is None for answer in answers):
        raise FileError(f"{path} holds no answers.")
    ids = _as_spelled_in(own_ids, ids)
    # A file that was made row by row from the pool needs no matching, whatever ids it repeats.
    return answers if ids == own_ids else _matched(pool, own_ids, ids, answers, path)


def _ids_of(pool: Pool) -> list[str]:
    return [pool.id_of(row) for row in range(len(pool))]


def _as_spelled_in(own_ids: Sequence[str], ids: Sequence[str]) -> list[str]:
    """A spreadsheet saves the id 007 as 7, and a data frame as 7.0."""
    known = set(own_ids)
    if known.issuperset(ids):
        return list(ids)
    spellings = defaultdict(list)
    for own in known:
        spellings[_plain(own)].append(own)
    return [id_ if id_ in known or len(found := spellings[_plain(id_)]) != 1 else found[0] for id_ in ids]


def _plain(id_: str) -> str:
    return match[1] if (match := _WHOLE_NUMBER.fullmatch(id_)) else id_


def _matched(
    pool: Pool, own_ids: Sequence[str], ids: Sequence[str], answers: Truth, path: str | os.PathLike[str]
) -> Truth:
    rows_of: dict[str, list[int]] = defaultdict(list)
    for row, id_ in enumerate(own_ids):
        rows_of[id_].append(row)
    said: dict[str, list[Answer]] = defaultdict(list)
    for id_, answer in zip(ids, answers, strict=True):
        if answer is not None:
            said[id_].append(answer)
    strays = [id_ or "(blank)" for id_ in said if id_ not in rows_of]
    if len(strays) == len(said):
        raise FileError(f"No id in {path} ({_some(strays)}) is the id of a row ({_some(own_ids)}).")
    contents = cache(lambda: row_keys(pool, content_fields(pool, "label")))
    truth: Truth = [None] * len(pool)
    unclear = []
    for id_, rows in rows_of.items():
        if id_ not in said:
            continue
        first, *others = said[id_]
        if rivals := [other for other in others if keys_of(other) != keys_of(first)]:
            advice = "Keep one." if len(rows) == 1 else "Several rows have that id: give each its own."
            raise FileError(
                f"{path} answers id {id_!r} with both {as_written(first)!r} and "
                f"{as_written(rivals[0])!r}. {advice}"
            )
        if len(said[id_]) < len(rows) and len(set(contents()[rows])) > 1:
            unclear.append(id_)
            continue
        for row in rows:
            truth[row] = first
    if unclear:
        problem = (
            f"Different rows share an id ({_some(unclear)}), so {path} does not say which one it answers."
        )
        if all(answer is None for answer in truth):
            raise FileError(problem)
        note(f"{problem} They are skipped.")
    if strays:
        note(f"{len(strays):,} id(s) in {path} match no row ({_some(strays)}).")
    return truth


def _some(names: Sequence[str], most: int = 5) -> str:
    return ", ".join([*names[:most], *["..."] * (len(names) > most)])
