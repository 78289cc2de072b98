"""Works out what each field is, and so which fields are evidence."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal, TypeAlias, cast, get_args

import numpy as np

from all_labeller.data.labelling import label_columns
from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Column, Pool, Rows, take
from all_labeller.data.recipes import RecipeFields, find_recipe
from all_labeller.data.values import as_numbers, as_text, blank_rows
from all_labeller.errors import UsageError

Kind: TypeAlias = Literal["recipe", "text", "list", "number", "category", "vector", "id"]
Names: TypeAlias = str | Sequence[str] | Mapping[str, str] | None

_ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|uid|uuid|guid|pk|key|index|idx|row|line|no|nr|number)\W*$|^unnamed|^\W*$)|[a-z]I[dD]$"
)
_MISSING = {"na", "n/a", "#n/a", "nan", "null", "none", "?", "-", "."}
_LOOK_AT = 2000


@dataclass(frozen=True)
class Evidence:
    """The fields that rows are compared by, and those that were passed over."""

    kinds: dict[str, Kind]
    ignored: list[str]
    recipe: RecipeFields | None = None

    @property
    def fields(self) -> list[str]:
        """The pool's own fields that are compared."""
        return list(self.kinds)

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [name for name, kind in self.kinds.items() if kind in kinds]

    def read(self, pool: Pool) -> Pool:
        """The rows as the learner takes them: each compared field under its own name, blank if absent."""
        rest = pool.without()
        for name in self.kinds:
            rest.columns[name] = pool.columns[own] if (own := pool.field(name)) else [None] * len(pool)
        return rest

    def check_readable(self, pool: Pool, mattered: Collection[str]) -> None:
        """Refuse new rows that lack a field that mattered to what was learned."""
        for name in self.kinds:
            if name in mattered and len(pool) and not pool.field(name):
                raise UsageError(f"These rows have no field {name!r}, and the labels depend on it. Add it.")

    def __str__(self) -> str:
        groups = {kind: self.of_kind(kind) for kind in self.kinds.values()} | {"ignored": self.ignored}
        return "; ".join(f"{_some(names)} ({kind})" for kind, names in groups.items() if names)


def content_fields(pool: Pool, label_field: str) -> list[str]:
    """The fields that make a row what it is: all but its ids and its labels."""
    fields = [name for name in pool.columns if name not in label_columns(pool, label_field)]
    return [name for name in fields if not _is_named_id(pool, name)] or fields


def find_evidence(pool: Pool, rows: Rows, label_field: str, fields: Names, ignore: Names) -> Evidence:
    """Judge the fields by the first of these rows. `fields` may fix a kind, as `name:kind`."""
    chosen, dropped = _named(pool, fields), _named(pool, ignore)
    if pool.field(label_field) in chosen:
        raise UsageError(f"{label_field!r} is the field to fill, so it cannot be evidence too.")
    names = [name for name in chosen or content_fields(pool, label_field) if name not in dropped]
    sample = Pool.from_columns({name: take(pool.columns[name], rows[:_LOOK_AT]) for name in names})
    recipe = find_recipe(
        sample.without(*(name for name, kind in chosen.items() if kind not in (None, "recipe")))
    )
    kinds: dict[str, Kind] = {}
    if recipe:
        kinds = dict.fromkeys(filter(None, (recipe.title, recipe.ingredients)), "recipe")
    elif "recipe" in chosen.values():
        raise UsageError("A recipe needs a field of ingredients, and none was found.")
    # Beside a recipe stand its categories and the like, which count only when the user asks for them.
    for name in names if chosen or not recipe else []:
        if name in kinds:
            continue
        if chosen.get(name) or not blank_rows(sample.columns[name]).all():
            kind = chosen.get(name) or _kind_of(sample.columns[name], alone=len(names) == 1)
            may_be_id = not chosen and len(names) > 1
            if kind != "id" and not (
                may_be_id and _looks_like_id(pool.columns[name], sample.columns[name], kind)
            ):
                kinds[name] = kind
    ours = label_columns(pool, label_field)
    return Evidence(kinds, [name for name in pool.columns if name not in kinds and name not in ours], recipe)


def _named(pool: Pool, names: Names) -> dict[str, Kind | None]:
    if isinstance(names, Mapping):
        names = [f"{name}:{kind}" for name, kind in names.items()]
    elif isinstance(names, str):
        names = [names] if pool.field(names) else names.split(",")
    found: dict[str, Kind | None] = {}
    for entry in names or ():
        name, _, kind = (entry, "", "") if pool.field(entry) or ":" not in entry else entry.rpartition(":")
        if (field := pool.field(name)) is None:
            raise UsageError(f"There is no field {name!r}. The fields are: {', '.join(pool.columns)}.")
        if kind and kind not in get_args(Kind):
            raise UsageError(f"{kind!r} is not a kind of field. The kinds are: {', '.join(get_args(Kind))}.")
        found[field] = cast("Kind", kind) or None
    return found


def _kind_of(column: Column, alone: bool) -> Kind:
    if isinstance(column, np.ndarray) and column.ndim > 1:
        return "vector"
    values = [value for value in column if not is_blank(value)]
    lists = [value for value in values if isinstance(value, list | tuple | set | np.ndarray)]
    if lists:
        parts = [part for value in lists[:200] for part in value if part is not None]
        if len({len(value) for value in lists}) == 1 and all(isinstance(part, Real) for part in parts):
            return "vector"
        return "list" if _mean_words(parts) <= 4 else "text"
    present = [value for value in values if as_text(value).strip().casefold() not in _MISSING]
    if present and np.isfinite(as_numbers(present)).mean() >= 0.95:
        return "number"
    texts = [as_text(value).strip() for value in values]
    repeats = len(set(texts)) <= max(len(texts) // 4, min(len(texts) - 1, 5))
    return "category" if repeats and _mean_words(texts) <= 4 and not alone else "text"


def _is_named_id(pool: Pool, name: str) -> bool:
    """A name like `ticket_id` is an id if its values hardly repeat. `shop_id` often is a category."""
    column = pool.columns[name]
    if name == pool.id_field:
        return True
    if not _ID_NAME.search(name) or (isinstance(column, np.ndarray) and column.ndim > 1):
        return False
    texts = [text for cell in column if (text := as_text(cell).strip())]
    return len(set(texts)) > 0.9 * len(texts) and _mean_words(texts[:_LOOK_AT]) <= 1


def _looks_like_id(whole: Column, sample: Column, kind: Kind) -> bool:
    """Whether a field, whatever its name, only numbers the rows or holds a code for each."""
    if kind not in ("number", "text") or len(sample) < 20:
        return False
    texts = [text for cell in sample if (text := as_text(cell).strip())]
    if len(set(texts)) < 0.95 * len(sample):
        return False
    if kind == "text":
        return sum(bool(re.fullmatch(r"(?=.*\d)[!-~]+", text)) for text in texts) >= 0.9 * len(texts)
    numbers = as_numbers(whole)
    numbers = numbers[np.isfinite(numbers)]
    steps = np.diff(numbers)
    in_order = (steps > 0).all() or (steps < 0).all()
    # Ids have gaps where rows were deleted. But a few dozen ages, say, are as close together by chance.
    is_dense = np.ptp(numbers) < (4 if len(numbers) >= 200 else 1) * len(numbers)
    return bool((numbers % 1 == 0).all() and (in_order or is_dense))


def _mean_words(values: Sequence[Any]) -> float:
    return sum(len(as_text(value).split()) for value in values) / max(len(values), 1)


def _some(names: list[str], most: int = 6) -> str:
    return ", ".join(names) if len(names) <= most else f"{', '.join(names[:3])} and {len(names) - 3} more"
