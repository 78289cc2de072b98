"""Works out what each field is, and so which fields are evidence."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, get_args

import numpy as np

from all_labeller.data.amounts import NumberRule, doubtful_amount
from all_labeller.data.codes import Siblings, are_codes, is_serial
from all_labeller.data.dates import DateRule, doubtful_date
from all_labeller.data.guesses import (
    DATE_ORDERS,
    DECIMAL_MARKS,
    NAMED_PICTURE,
    Guess,
    Kind,
    as_told,
    guess,
    of_matrix,
)
from all_labeller.data.ids import is_named_like_id
from all_labeller.data.labelling import label_columns
from all_labeller.data.labels import is_blank
from all_labeller.data.nested import NestedField, parts_of
from all_labeller.data.picture_cells import has_pictures, names_pictures, none_opened, note_faults
from all_labeller.data.pool import Column, Pool, Rows, take
from all_labeller.data.readable import check_field
from all_labeller.data.readings import LOOK_AT, CodeRule, FileNameRule, Reading, Rule, spread
from all_labeller.data.recipes import RecipeFields, find_recipe
from all_labeller.data.values import as_text, blank_in, blank_rows, is_missing
from all_labeller.errors import UsageError
from all_labeller.progress import note

Names: TypeAlias = str | Sequence[str] | Mapping[str, str] | None

_SPELLINGS = {"day-first", "month-first", *DECIMAL_MARKS}
_SETTINGS = (
    *(kind for kind in get_args(Kind) if kind != "sparse"),
    NAMED_PICTURE,
    *DATE_ORDERS,
    *DECIMAL_MARKS,
)
_MOST_KEPT = 20  # of a field's values, to tell new rows' unusual ones by
_MOST_CELLS = 500_000  # to judge the fields by, so that a very wide table starts as quickly as another


@dataclass(frozen=True)
class Evidence:
    """The fields that rows are compared by, and those that were passed over.

    A part of a nested object is a field here, under a name such as `user.login`.
    """

    kinds: dict[str, Kind]
    ignored: list[str]
    recipe: RecipeFields | None = None
    readings: dict[str, Reading] = field(default_factory=dict)

    @property
    def fields(self) -> list[str]:
        """The pool's own fields that are compared, whole or in part."""
        return list(dict.fromkeys(reading.field for reading in self.readings.values()))

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [name for name, kind in self.kinds.items() if kind in kinds]

    def read(self, pool: Pool) -> Pool:
        """The rows as the learner takes them, with each compared field as plain values under its own name."""
        rest = pool.without()
        rest.columns.update({name: reading.column(pool) for name, reading in self.readings.items()})
        return rest

    def with_pictures_named_alike(self, pool: Pool) -> Pool:
        """So that what was learned from a table's pictures holds for a folder's, and the other way round."""
        if len(own := self.of_kind("picture")) != 1 or pool.field(own[0]):
            return pool
        same, found = pool.without(), list(filter(has_pictures, pool.columns.values()))
        if len(found) == 1:
            same.columns[own[0]] = found[0]
        return same

    def check_readable(self, pool: Pool, mattered: Collection[str]) -> None:
        """Refuse new rows if a field that mattered is absent, empty or unreadable, unlike in the pool."""
        for name in self.of_kind("picture"):
            note_faults(pool.columns.get(pool.field(name) or name, ()))
        rows = pool.take(spread(len(pool)))
        # A row with nothing in it gets no label, so it cannot get a wrong one.
        if not (blank := blank_in(self.read(rows), self.kinds) & blank_in(rows, self.fields)).all():
            rows = rows.take(np.flatnonzero(~blank))
            for name, reading in self.readings.items():
                if name in mattered or reading.field in mattered:
                    check_field(reading, rows)

    def __str__(self) -> str:
        groups: dict[str, list[str]] = defaultdict(list)
        for name, kind in self.kinds.items():
            groups["date" if isinstance(self.readings[name].rule, DateRule) else kind].append(name)
        groups["ignored"] = self.ignored
        return "; ".join(f"{_some(names)} ({kind})" for kind, names in groups.items() if names)


def content_fields(pool: Pool, label_field: str) -> list[str]:
    """The fields that make a row what it is: all but its ids, its labels and other tools' bookkeeping."""
    passed_over = label_columns(pool, label_field) | pool.bookkeeping
    fields = [name for name in pool.columns if name not in passed_over]
    ids = {pool.id_field, *pool.id_fields}
    return [name for name in fields if name not in ids] or fields


def find_evidence(pool: Pool, rows: Rows, label_field: str, fields: Names, ignore: Names) -> Evidence:
    """Judge the fields by the first of these rows. `fields` may set a kind, as `name:kind`."""
    settings, dropped = _named(pool, fields), _named(pool, ignore)
    # To say only how fields are spelled is not to choose among them.
    chosen = {} if _SPELLINGS.issuperset(settings.values()) else settings
    if pool.field(label_field) in chosen:
        raise UsageError(f"{label_field!r} is the field to fill, so it cannot be evidence too.")
    owners = dict.fromkeys(_owner(pool, name) or name for name in chosen) or content_fields(pool, label_field)
    names = [name for name in owners if name not in dropped]
    some = rows[: min(LOOK_AT, max(_MOST_CELLS // max(len(names), 1), 100))]
    sample = Pool.from_columns({name: take(pool.columns[name], some) for name in names})
    recipe = find_recipe(
        sample.without(*(name for name, kind in chosen.items() if kind not in ("", "recipe")))
    )
    if not recipe and "recipe" in chosen.values():
        raise UsageError("A recipe needs a field of ingredients, and none was found.")
    in_recipe = list(filter(None, (recipe.title, recipe.ingredients))) if recipe else []
    kinds: dict[str, Kind] = dict.fromkeys(in_recipe, "recipe")
    readings = {
        name: _reading(name, NestedField((), sample.columns[name]), "recipe", None) for name in in_recipe
    }

    # Beside a recipe stand its categories and the like, which count only when the user asks for them.
    others = [name for name in names if name not in kinds] if chosen or not recipe else []
    parts = dict(_opened(pool, sample, others, settings))
    _check_parts_exist(pool, parts, [*settings, *(name for name in dropped if _owner(pool, name) in others)])
    judge = _Judge(pool, rows, parts, alone=len(parts) + len(kinds) == 1)
    for name, (owner, part) in parts.items():
        if (not chosen or _is_within(name, chosen)) and not _is_within(name, dropped):
            kind, rule = judge.of(name, settings.get(name))
            if kind != "id":
                kinds[name], readings[name] = kind, _reading(owner, part, kind, rule)
            if kind == "picture":
                note_faults(pool.columns[owner])
            if settings.get(name) == NAMED_PICTURE:
                kinds[f"{name} name"], readings[f"{name} name"] = "text", Reading(owner, rule=FileNameRule())
    used = {
        *kinds,
        *label_columns(pool, label_field),
        *(owner for owner, part in parts.values() if part.path),
    }
    ignored = [name for name in pool.columns if name not in used]
    ignored += [name for name, (_, part) in parts.items() if part.path and name not in kinds]
    return Evidence(kinds, ignored, recipe, readings)


class _Judge:
    """Gives each field its kind, which is `id` for any that is no evidence."""

    def __init__(
        self, pool: Pool, rows: Rows, parts: Mapping[str, tuple[str, NestedField]], alone: bool
    ) -> None:
        self._pool, self._rows, self._parts, self._alone = pool, rows, parts, alone
        objects: dict[str, dict[str, Column]] = defaultdict(dict)
        for name, (_, part) in parts.items():
            objects[name.rpartition(".")[0]][name] = part.cells
        self._siblings = {parent: Siblings(cells) for parent, cells in objects.items() if parent}

    def of(self, name: str, setting: str | None) -> Guess:
        """The `setting` is None unless the user named this field, and empty unless they gave its kind."""
        part = self._parts[name][1]
        if getattr(part.cells, "ndim", 1) > 1 and setting != "id":
            return ("id", None) if blank_rows(part.cells).all() else of_matrix(part.cells)
        if setting in ("picture", NAMED_PICTURE) and not has_pictures(self._pool.columns.get(name, ())):
            raise UsageError(none_opened(name, part.cells))
        if setting:
            return as_told(part.cells, setting)
        if not part.path and names_pictures(part.cells) and not has_pictures(part.cells):
            note(none_opened(name, part.cells))
        if all(map(is_blank, part.cells)):
            return "id", None
        kind, rule = guess(part, self._alone)
        if kind == "picture":
            return kind, rule
        if kind == "vector" and part.in_list:
            kind = "list"
        if setting is None and not self._alone and kind != "vector" and self._is_id(name, part, kind, rule):
            return "id", None
        if is_named_like_id(name) and not self._alone and setting is None and _are_single_words(part.cells):
            return "category", CodeRule()  # customer 17 is no more like customer 18 than like any other
        _note_doubt(name, part.cells, rule)
        return kind, rule

    def _is_id(self, name: str, part: NestedField, kind: Kind, rule: Rule | None) -> bool:
        is_nested = bool(part.path) or ("." in name and kind != "number")
        if (
            is_nested
            and (siblings := self._siblings.get(name.rpartition(".")[0]))
            and siblings.is_bookkeeping(name)
        ):
            return True
        if isinstance(rule, NumberRule) and (numbers := part.numbers) is not None:
            return not part.path and is_serial(name, numbers, self._pool.columns[name], self._rows)
        if kind != "text" and not isinstance(rule, NumberRule):
            return False
        texts = [text for cell in part.cells if (text := as_text(cell).strip())]
        # A code such as `KM0012` can begin like a currency.
        return are_codes(texts) and (
            kind == "text" or all(text.isalnum() and text[:2].isupper() for text in texts)
        )


def _opened(
    pool: Pool, sample: Pool, names: list[str], settings: Mapping[str, str]
) -> Iterator[tuple[str, tuple[str, NestedField]]]:
    """The name of each innermost part, with the field that it is in."""
    for name in names:
        cells = sample.columns[name]
        for part in [NestedField((), cells)] if settings.get(name) else parts_of(cells):
            if (full := ".".join((name, *part.path))) == name or full not in pool.columns:
                yield full, (name, part)


def _reading(owner: str, part: NestedField, kind: Kind, rule: Rule | None) -> Reading:
    cells = part.cells
    if getattr(cells, "ndim", 1) > 1:
        return Reading(owner, rule=rule)
    if isinstance(rule, NumberRule):
        missing = np.isnan(rule.read(cells, part.numbers))
    else:
        missing = np.isnan(rule.read(cells)) if isinstance(rule, DateRule) else blank_rows(cells)
    # A saved model carries this, so it takes no example from a text.
    example = as_text(cells[int(missing.argmin())]).strip()[:60] if kind in ("number", "category") else ""
    if kind == "picture":
        return Reading(owner, rule=rule, missing=float(missing.mean()))
    strays = Counter(as_text(cells[row]).strip() for row in missing.nonzero()[0].tolist())
    if odd := next((text for text in strays if not is_missing(text)), None):
        what = "a date" if isinstance(rule, DateRule) else "a number"
        note(f"In {'.'.join((owner, *part.path))!r}, {odd[:60]!r} is not {what}, so it counts as missing.")
    categories = (
        {as_text(cell).strip().casefold() for cell in cells} if kind == "category" and not rule else ()
    )
    return Reading(
        owner,
        part.path,
        rule,
        example,
        missing=strays.total() / len(cells),
        strays=frozenset(text.casefold() for text, _ in strays.most_common(_MOST_KEPT)),
        categories=frozenset(categories if len(categories) <= _MOST_KEPT else ()),
    )


def _note_doubt(name: str, cells: Column, rule: Rule | None) -> None:
    if isinstance(rule, DateRule) and (date := doubtful_date(cells)):
        taken, other = ("day", "month") if rule.day_first else ("month", "day")
        note(
            f"In {name!r}, {date!r} is read with the {taken} first. "
            f"If that is wrong, use --fields {shlex.quote(f'{name}:{other}-first')}."
        )
    elif isinstance(rule, NumberRule) and rule.decimal_mark is None and (amount := doubtful_amount(cells)):
        note(
            f"In {name!r}, the point in {amount!r} is read as a decimal point. "
            f"If it parts thousands, use --fields {shlex.quote(f'{name}:decimal-comma')}."
        )


def _are_single_words(cells: Column) -> bool:
    return all(len(as_text(cell).split()) <= 1 for cell in cells)


def _named(pool: Pool, names: Names) -> dict[str, str]:
    """The fields that the user named, each with the kind that they gave it, if any."""
    if isinstance(names, Mapping):
        names = [f"{name}:{kind}" for name, kind in names.items()]
    elif isinstance(names, str):
        names = [names] if pool.field(names) else names.split(",")
    found = {}
    for entry in names or ():
        name, _, kind = (entry, "", "") if pool.field(entry) or ":" not in entry else entry.rpartition(":")
        if (owner := _owner(pool, name := name.strip())) is None:
            raise _no_field(name, list(pool.columns))
        if kind and kind not in _SETTINGS:
            raise UsageError(f"{kind!r} is not a kind of field. The kinds are: {', '.join(_SETTINGS)}.")
        found[pool.field(name) or owner + name[len(owner) :]] = kind
    return found


def _owner(pool: Pool, name: str) -> str | None:
    """The pool's field of this name, or the one that it names a part of."""
    return next((owner for outer in _outwards(name) if (owner := pool.field(outer)) is not None), None)


def _outwards(name: str) -> Iterator[str]:
    """`a.b.c`, then `a.b`, then `a`."""
    keys = name.split(".")
    return (".".join(keys[:depth]) for depth in range(len(keys), 0, -1))


def _is_within(name: str, named: Collection[str]) -> bool:
    return any(outer in named for outer in _outwards(name))


def _check_parts_exist(pool: Pool, parts: Collection[str], named: list[str]) -> None:
    known = {outer for name in parts for outer in _outwards(name)}
    for name in named:
        if name not in known and name not in pool.columns:
            raise _no_field(name, list(dict.fromkeys([*pool.columns, *parts])))


def _no_field(name: str, fields: list[str]) -> UsageError:
    return UsageError(f"There is no field {name!r}. The fields are: {_some(fields, 50)}.")


def _some(names: list[str], most: int = 6) -> str:
    shown = most // 2
    return (
        ", ".join(names)
        if len(names) <= most
        else f"{', '.join(names[:shown])} and {len(names) - shown} more"
    )
