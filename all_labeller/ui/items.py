"""Which fields of an item a person sees, in which order, and as what text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np

from all_labeller.data.labelling import label_columns, label_fields
from all_labeller.data.labels import as_written, is_blank
from all_labeller.data.picture_cells import Picture, has_pictures
from all_labeller.data.pool import Item
from all_labeller.labeller import Labeller
from all_labeller.learning.neighbours import Neighbour

_ENCODED = re.compile(r"(data:[\w/+.-]{1,40};base64,)?(?:[A-Za-z0-9+/=]{60,}\s*)+")


@dataclass(frozen=True)
class ShownField:
    name: str
    text: str
    entries: Sequence[str]  # the parts of the text, if the value is a list
    compared: bool  # whether rows are compared by this field
    is_picture: bool = False  # the text is then its path


@dataclass(frozen=True)
class ShownItem:
    index: int  # in the pool
    id: str
    title: str
    fields: Sequence[ShownField]  # those that are not blank, the compared ones first
    captioned: bool  # whether the fields need their names, which a lone text does not
    brief: str  # the item in one line


@dataclass(frozen=True)
class ShownCase:
    """An answered item that is like the one in question."""

    index: int
    id: str
    brief: str
    label: str
    source: str
    similarity: float


class ItemFormatter:
    """It never shows the label field, its companions or suggestions, because an audit must not see them."""

    def __init__(self, labeller: Labeller) -> None:
        pool, evidence = labeller.pool, labeller.evidence
        labels = set(map(pool.field, label_fields(labeller.options.label_field)))
        unseen = labels | set(labeller.log.rows.suggesting)
        hidden = {pool.id_field, *unseen}
        for name in label_columns(pool, labeller.options.label_field):
            # Another label field is shown, but not what we wrote beside it.
            hidden.update(map(pool.field, label_fields(name)[1:]))
        names = [name for name in pool.columns if name not in hidden]
        names = names or [name for name in pool.columns if name not in unseen]
        titles = [
            evidence.recipe and evidence.recipe.title,
            *map(pool.field, ("title", "subject", "headline")),
        ]
        self._title = next((name for name in titles if name in names), None)
        self._compared = set(evidence.fields)
        texts = evidence.of_kind("text")
        self._names = sorted(
            (name for name in names if name != self._title),
            key=lambda name: (name not in self._compared, name not in texts),
        )

    def whole(self, item: Item) -> ShownItem:
        fields = [
            ShownField(
                name, text, _entries(item[name]), name in self._compared, isinstance(item[name], Picture)
            )
            for name in self._names
            if (text := _text(item[name]))
        ]
        title = _text(item[self._title]) if self._title else ""
        return ShownItem(item.index, item.id, title, fields, len(self._names) > 1, self.brief(item))

    def brief(self, item: Item) -> str:
        titled = self._title is not None and not is_blank(item[self._title])
        values = (item[name] for name in ([self._title or ""] if titled else self._names))
        texts = (_text(value[:300] if isinstance(value, str) else value)[:300] for value in values)
        return " · ".join(" ".join(text.split()) for text in islice(filter(None, texts), 12))

    def cases(self, neighbours: Sequence[Neighbour]) -> list[ShownCase]:
        return [
            ShownCase(
                case.item.index,
                case.item.id,
                self.brief(case.item),
                as_written(case.label),
                str(case.source),
                case.similarity,
            )
            for case in neighbours
        ]


def picture_fields(labeller: Labeller) -> list[str]:
    """Those that rows are judged by. A similarity function of the user's may look at any."""
    if labeller.options.similarity is None:
        return list(labeller.evidence.of_kind("picture"))
    return [name for name, cells in labeller.pool.columns.items() if has_pictures(cells)]


def _entries(value: Any) -> list[str]:
    is_list = isinstance(value, list | tuple) and not _is_vector(value)
    return list(filter(None, map(_text, value))) if is_list else []


def _is_vector(value: Any) -> bool:
    return len(value) > 8 and all(isinstance(part, Real) for part in value[:9])


def _text(value: Any) -> str:
    if isinstance(value, bytes):
        return f"({len(value):,} bytes)"
    if isinstance(value, Mapping):
        return ", ".join(f"{name}: {text}" for name, part in value.items() if (text := _text(part)))
    if isinstance(value, list | tuple | np.ndarray):
        if _is_vector(value):
            return f"{len(value):,} numbers: {' '.join(f'{float(part):.3g}' for part in value[:6])} …"
        return ", ".join(filter(None, map(_text, value)))
    return "" if is_blank(value) else _ENCODED.sub(_encoded, str(value).strip())


def _encoded(found: re.Match[str]) -> str:
    """A long run of capitals alone is more likely a gene than a picture."""
    is_data = found[1] or (len(found[0]) > 200 and not found[0].isupper() and any(map(str.isdigit, found[0])))
    return f"({len(found[0]) * 3 // 4:,} bytes in base64) " if is_data else found[0]
