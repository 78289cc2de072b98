"""What a suggested value means. One that is no class is no suggestion."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from all_labeller.data.given import Marks
from all_labeller.data.labels import Classes, Label, class_key, is_blank
from all_labeller.data.pool import Floats, Pool

_WRAPPING = " \t\r\n\"'`*.![]"  # what a language model may put around a name
_BETWEEN = re.compile(r"[|,;\n]")
_SENTENCE = re.compile(r"[.!?]\s|^(i|i'm|i’m|sorry|error)\b")
_NO_ANSWER = Marks().usual | {"unknown", "unsure", "unclear"}
_MOST_WORDS, _LEAST_SHARE = 6, 0.02  # of a value that passes for a class; the share is of an even one


@dataclass(frozen=True)
class SuggestionReading:
    fields: tuple[str, ...]  # one for each source
    classes: tuple[str, ...]
    keys: Mapping[str, str]  # from each name that a class has had to its present one
    multilabel: bool

    def of(self, cell: Any) -> Classes | None:
        if isinstance(cell, list | tuple | set | frozenset | np.ndarray):
            if self.multilabel and not len(cell):
                return frozenset()
            parts = list(cell)
        else:
            parts = [cell] if self._key(cell) or not self.multilabel else _BETWEEN.split(str(cell))
        found = frozenset(filter(None, map(self._key, parts)))
        return found if len(found) == 1 or (found and self.multilabel) else None

    def in_field(self, pool: Pool, field: str) -> list[Classes | None]:
        if (own := pool.field(field)) is None:
            return [None] * len(pool)
        known = cache(self.of)
        return [known(cell) if isinstance(cell, str) else self.of(cell) for cell in pool.columns[own]]

    def tables(self, pool: Pool) -> list[Floats]:
        """For each source, rows x classes: 1 for a suggested class, and all NaN where it says nothing."""
        row = cache(lambda said: [np.nan if said is None else key in said for key in self.classes])
        return [
            np.array(list(map(row, self.in_field(pool, field))), np.float32).reshape(len(pool), -1)
            for field in self.fields
        ]

    def _key(self, cell: Any) -> str | None:
        if is_blank(cell) or not isinstance(cell, Label | np.generic):
            return None
        key = class_key(cell.item() if isinstance(cell, np.generic) else cell)
        return self.keys.get(key) or self.keys.get(key.strip(_WRAPPING))


def likely_classes(cells: Iterable[Any], multilabel: bool) -> Sequence[Label]:
    """The short values that recur, for when nobody has named the classes. A refusal is a sentence."""
    counts, spellings = Counter[str](), dict[str, Label]()
    for cell in cells:
        parts = _BETWEEN.split(cell) if multilabel and isinstance(cell, str) else cell
        for part in parts if isinstance(parts, list | tuple | set | frozenset) else [parts]:
            label = part.item() if isinstance(part, np.generic) else part
            if isinstance(label, Label) and not is_blank(label):
                label = label.strip(_WRAPPING) if isinstance(label, str) else label
                counts[key := class_key(label)] += 1
                spellings.setdefault(key, label)
    names = {
        key: count
        for key, count in counts.most_common()
        if key and count > 1 and key not in _NO_ANSWER and len(key.split()) <= _MOST_WORDS
        if not _SENTENCE.search(key)
    }
    even = sum(names.values()) / max(len(names), 1)
    return [spellings[key] for key, count in names.items() if count >= _LEAST_SHARE * even]
