"""A pool's rows as the labeller sees them: which are twins, which are blank, and which came with a label."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from all_labeller.cache import Cache
from all_labeller.data.given import Marks, given_labels
from all_labeller.data.keys import Twins
from all_labeller.data.kinds import Evidence, content_fields, find_evidence
from all_labeller.data.labelling import label_fields
from all_labeller.data.labels import Classes, Label, check_class_count, class_key, listed
from all_labeller.data.pool import Item, Pool, Rows
from all_labeller.data.values import as_text, blank_in
from all_labeller.errors import UsageError
from all_labeller.options import Options
from all_labeller.progress import note


class PoolRows:
    """An `index` is any place in the pool. A `row` is the first of its twins, and stands for them all."""

    def __init__(self, pool: Pool, options: Options, cache: Cache | None = None) -> None:
        if not len(pool):
            raise UsageError("There are no rows to label.")
        if options.id_field is not None:
            pool = pool.identified_by(options.id_field)
        if not (content := content_fields(pool, options.label_field)):
            raise UsageError(f"The rows have no field but {options.label_field!r}, the one to fill.")
        self.pool, self.twins, self._label_field = pool, _twins(pool, content, cache), options.label_field
        self.suggesting = _suggesting(pool, options)
        content = [name for name in content if name not in self.suggesting]
        self.evidence, self.compared_by = Evidence({}, []), content
        if options.similarity is None:
            self.evidence = find_evidence(
                pool.without(*self.suggesting),
                self.twins.firsts,
                options.label_field,
                options.fields,
                options.ignore,
            )
            self.compared_by = list(self.evidence.fields)
            # A field that passes for an id tells rows apart once the user names it as evidence.
            self.twins = self.twins.by(list(dict.fromkeys(self.twins.fields + self.compared_by)))
        self.blank = blank_in(pool, self.compared_by)
        if self.blank.all():
            raise UsageError(
                "Every row is blank in the fields that rows are compared by. Name others with --fields."
            )

        self.is_output = pool.field(label_fields(options.label_field).source) is not None
        self.marks = Marks.of(options.labels, options.unlabelled)
        given = given_labels(pool, options.label_field, options.multilabel, self.marks)
        for remark in given.remarks(options.label_field):
            note(remark)
        self.earlier = [index for index in given.auto if not self.blank[index]]
        self.given_spellings: dict[str, Label] = {}
        self.given: dict[int, Classes] = {
            index: self._spelled_as(labels) for index, labels in given.labels.items()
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
    def features(self) -> Pool:
        """The rows as the learner takes them, which is without their labels."""
        return self.evidence.read(self.pool.without(*label_fields(self._label_field)))

    @cached_property
    def copies(self) -> Rows:
        """How many rows each row stands for."""
        return np.bincount(self.twins.first_of)

    def row_of(self, index: int) -> int:
        return int(self.twins.first_of[index])

    def twins_of(self, row: int) -> list[int]:
        return np.flatnonzero(self.twins.first_of == row).tolist()

    def _spelled_as(self, labels: Iterable[Label]) -> Classes:
        spellings = {class_key(label): label for label in labels}
        for key, label in spellings.items():
            self.given_spellings.setdefault(key, label)
        return frozenset(spellings)


def _suggesting(pool: Pool, options: Options) -> tuple[str, ...]:
    """The fields that hold suggestions."""
    names = [source for source in options.suggestions or () if isinstance(source, str)]
    for name in names:
        if pool.field(name) is None:
            raise UsageError(
                f"There is no field {name!r} to take suggestions from: {listed(list(pool.columns), 'or')}."
            )
        if pool.field(name) == pool.field(options.label_field):
            raise UsageError(
                f"{name!r} is the field to fill. To use it as suggestions, name another with --label-field."
            )
    return tuple(dict.fromkeys(filter(None, map(pool.field, names))))


def _twins(pool: Pool, fields: list[str], cache: Cache | None) -> Twins:
    """Hashing a large pool takes about as long as reading it."""
    name = ascii(("keys", fields)).encode()
    if cache and (stored := cache.get([name])):
        return Twins(pool, fields, np.frombuffer(stored[name], np.uint64))
    twins = Twins(pool, fields)
    if cache:
        cache.put({name: twins.keys.tobytes()})
    return twins


def index_in(pool: Pool, item: Item | int) -> int:
    """An item may come from a part of the pool or from a copy of it, but not from other rows."""
    index = _place_of(item, pool) if isinstance(item, Item) else item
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


def _place_of(item: Item, pool: Pool) -> int:
    """The pool may itself be a part of another, whose indexes its items keep."""
    if item.index < len(pool) and pool.places[item.index] == item.index:
        return item.index
    return next(iter(np.flatnonzero(pool.places == item.index).tolist()), item.index)


def _says_the_same(item: Item, own: Item) -> bool:
    return all(as_text(value) == as_text(own.get(name)) for name, value in item.items())
