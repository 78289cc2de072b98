"""An item as a person reads it: whole, or in one line."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np

from all_labeller.data.labelling import label_fields
from all_labeller.data.labels import as_written, is_blank
from all_labeller.data.pool import Item
from all_labeller.labeller import Labeller
from all_labeller.learning.neighbours import Neighbour
from all_labeller.ui.terminal.text import Line, columns, length, spread, styled, width_of, wrapped

_ENCODED = re.compile(r"(data:[\w/+.-]{1,40};base64,)?(?:[A-Za-z0-9+/=]{60,}\s*)+")
_SHORT = 30  # characters of a value that can stand beside others
_READABLE = 100  # columns; longer lines are hard to follow


class Items:
    """Shows the fields that rows are compared by first, and never the label: an audit must not see it."""

    def __init__(self, labeller: Labeller) -> None:
        pool, evidence = labeller.pool, labeller.evidence
        hidden = {pool.id_field, *map(pool.field, label_fields(labeller.options.label_field))}
        for name in pool.columns:  # the source and confidence of another question's labels
            if all(companions := list(map(pool.field, label_fields(name)[1:3]))):
                hidden.update(companions, [pool.field(label_fields(name).auto)])
        names = [name for name in pool.columns if name not in hidden] or list(pool.columns)
        titles = [
            evidence.recipe and evidence.recipe.title,
            *map(pool.field, ("title", "subject", "headline")),
        ]
        self._title = next((name for name in titles if name in names), None)
        self._evidence = [name for name in names if name != self._title and name in evidence.kinds]
        self._rest = [name for name in names if name != self._title and name not in evidence.kinds]
        self._captions = len(self._evidence) + len(self._rest) > 1
        # The screen is drawn anew at each key, and a long text is slow to look through.
        self._texts = lru_cache(1)(lambda item: {name: _text(item[name]) for name in names})

    def lines(self, item: Item, width: int) -> Iterator[Line]:
        if self._title and (title := self._texts(item)[self._title]):
            yield from wrapped(title, width, "strong")
            yield []
        for place, block in enumerate(self._blocks(item, width)):
            yield from [[]] * bool(place)
            yield from block

    def brief(self, item: Item) -> str:
        titled = self._title is not None and not is_blank(item[self._title])
        values = (item[name] for name in ([self._title or ""] if titled else self._evidence + self._rest))
        texts = (_text(value[:300] if isinstance(value, str) else value)[:300] for value in values)
        return " · ".join(" ".join(text.split()) for text in islice(filter(None, texts), 12))

    def cases(self, neighbours: Sequence[Neighbour], width: int) -> list[Line]:
        labels = [as_written(case.label) for case in neighbours]
        room = max(map(len, labels), default=0)
        return [
            spread(
                styled("good", f"{label:{room}}  ") + styled("", self.brief(case.item)),
                styled(
                    "faint", f"id {case.item.id[:20]} · {case.source} · {case.similarity:.2f}" * (width > 60)
                ),
                min(width, _READABLE),
            )
            for label, case in zip(labels, neighbours, strict=True)
        ]

    def _blocks(self, item: Item, width: int) -> Iterator[Iterator[Line]]:
        """Short values go first and side by side, so that a long text does not hide them."""
        for names in (self._evidence, self._rest):
            texts = {name: text for name in names if (text := self._texts(item)[name])}
            short = {name: text for name, text in texts.items() if len(text) <= _SHORT and self._captions}
            if short:
                room = max(map(width_of, short))
                cells = [
                    styled("faint", f"{name:{room}} ") + styled("", text) for name, text in short.items()
                ]
                yield _in_columns(cells, width)
            for name in texts:
                if name not in short:
                    yield self._field(name, item[name], texts[name], width)

    def _field(self, name: str, value: Any, text: str, width: int) -> Iterator[Line]:
        if self._captions:
            yield styled("faint", name)
        if isinstance(value, list | tuple) and not _is_vector(value):
            entries = [entry for part in value if (entry := _text(part))]
            yield from _bulleted(entries, width)
        else:
            yield from wrapped(text, min(width, _READABLE))


def _in_columns(cells: list[Line], width: int) -> Iterator[Line]:
    for line in columns(cells, width):
        yield from [line] if length(line) <= width else wrapped("".join(text for _, text in line), width)


def _bulleted(entries: list[str], width: int) -> Iterator[Line]:
    """A list of more than a few short entries takes two columns, so that a recipe fits on the screen."""
    half = min(width, _READABLE + 20) // 2
    if len(entries) > 8 and half >= 34 and sum(map(len, entries)) < min(3000, half * len(entries)):
        lines = list(_bullets(entries, half - 2))
        starts = [place for place, line in enumerate(lines) if line[0][1].strip()]
        middle = next((place for place in starts if 2 * place >= len(lines)), len(lines))
        for place, left in enumerate(lines[:middle]):
            right = lines[middle + place] if middle + place < len(lines) else []
            yield [*left, ("", " " * (half - length(left))), *right]
    else:
        yield from _bullets(entries, min(width, _READABLE))


def _bullets(entries: list[str], width: int) -> Iterator[Line]:
    for entry in entries:
        for place, line in enumerate(wrapped(entry, width - 2)):
            yield styled("faint", "  " if place else "• ") + line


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
