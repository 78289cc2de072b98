"""A pool's rows as the labeller sees them: which are twins, which are blank, and which came with a label."""

from collections.abc import Iterable
from functools import cache, cached_property

import numpy as np

from all_labeller.data.given import given_labels
from all_labeller.data.keys import Twins
from all_labeller.data.kinds import Evidence, content_fields, find_evidence
from all_labeller.data.labels import Classes, Label, check_class_count, class_key
from all_labeller.data.pool import Item, Pool, Rows
from all_labeller.data.values import as_text, blank_in
from all_labeller.errors import UsageError
from all_labeller.options import Options


class PoolIndex:
    """An `index` is any place in the pool. A `row` is the first of its twins, and stands for them all."""

    def __init__(self, pool: Pool, options: Options) -> None:
        if not len(pool):
            raise UsageError("There are no rows to label.")
        if not (content := content_fields(pool, options.label_field)):
            raise UsageError(f"The rows have no field but {options.label_field!r}, the one to fill.")
        self.pool, self.twins = pool, Twins(pool, content)
        self.evidence, self.compared_by = Evidence({}, []), content
        if options.similarity is None:
            self.evidence = find_evidence(
                pool, self.twins.firsts, options.label_field, options.fields, options.ignore
            )
            self.compared_by = list(self.evidence.kinds)
            # A field that passes for an id tells rows apart once the user names it as evidence.
            self.twins = self.twins.by(list(dict.fromkeys(content + self.compared_by)))
        self.blank = blank_in(pool, self.compared_by)
        if self.blank.all():
            raise UsageError(
                "Every row is blank in the fields that rows are compared by. Name others with --fields."
            )
        self._twins_by = cache(self.twins.by)

        self.given_spellings: dict[str, Label] = {}
        self.given: dict[int, Classes] = {
            index: self._spelled_as(labels)
            for index, labels in given_labels(pool, options.label_field, options.multilabel).labels.items()
        }
        check_class_count(self.given_spellings)
        self.given_twins: dict[int, list[int]] = {}
        for index, row in zip(self.given, self.twins.first_of[list(self.given)].tolist(), strict=True):
            self.given_twins.setdefault(row, []).append(index)

        rows = self.twins.firsts[~self.blank[self.twins.firsts]]
        shuffled = self.twins.shuffled(rows, options.seed)
        is_given = np.isin(shuffled, list(self.given_twins))
        self.unlabelled, self.labelled = shuffled[~is_given], shuffled[is_given]
        self.order = np.concatenate([self.unlabelled, self.labelled])

    @cached_property
    def copies(self) -> Rows:
        """How many rows each row stands for."""
        return np.bincount(self.twins.first_of)

    def row_of(self, index: int) -> int:
        return int(self.twins.first_of[index])

    def twins_of(self, row: int) -> list[int]:
        return np.flatnonzero(self.twins.first_of == row).tolist()

    def find(self, key: str, fields: tuple[str, ...], id: str | None = None) -> int | None:
        """The row whose `fields` have this key. If a later field has parted such twins, the id picks one."""
        then = self._twins_by(fields)
        if (index := then.row(key)) is None:
            return None
        if then is not self.twins and id is not None and self.pool.id_of(index) != id:
            twins = np.flatnonzero(then.first_of == index).tolist()
            index = next((twin for twin in twins if self.pool.id_of(twin) == id), index)
        return self.row_of(index)

    def _spelled_as(self, labels: Iterable[Label]) -> Classes:
        spellings = {class_key(label): label for label in labels}
        for key, label in spellings.items():
            self.given_spellings.setdefault(key, label)
        return frozenset(spellings)


def index_in(pool: Pool, item: Item | int) -> int:
    """An item may come from a part of the pool or from a copy of it, but not from other rows."""
    index = item.index if isinstance(item, Item) else item
    if isinstance(index, bool) or not isinstance(index, int | np.integer):
        raise UsageError(f"{item!r} is not an item of this pool, nor the index of one.")
    if not 0 <= index < len(pool):
        raise UsageError(f"There is no row {index}: this pool's rows run from 0 to {len(pool) - 1}.")
    own = pool[index]
    if isinstance(item, Item) and item != own and not _says_the_same(item, own):
        raise UsageError(
            f"The item with id {item.id} is from another pool: row {index} here is not the same."
        )
    return int(index)


def _says_the_same(item: Item, own: Item) -> bool:
    return all(as_text(value) == as_text(own.get(name)) for name, value in item.items())
