"""Which fields of a pool hold a recipe's title and ingredients."""

import ast
import json
import re
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from all_labeller.data.labels import is_blank
from all_labeller.data.pool import Pool

# Names as `plain_name` spells them, likeliest first.
TITLE_NAMES = (
    *("title", "recipetitle", "recipename", "name", "headline", "ti", "recipe", "dish", "dishname"),
    *("titel", "titre", "titulo", "título", "titolo", "nom", "nombre"),
)
INGREDIENT_NAMES = (
    *("ingredients", "recipeingredient", "recipeingredients", "ingredientlist", "ingredientslist"),
    *("ingredientlines", "krecipesingredients", "recipeingredientparts", "ingredient"),
    *("zutaten", "ingrédients", "ingredientes", "ingredienti"),
)
_WHOLE_LINE_KEYS = ("text", "line", "original", "originaltext", "raw")
_LINE_PART_KEYS = ("quantity", "qty", "amount", "value", "unit", "name", "item", "food", "ingredient")
# Coarsest first, since a line such as "1 onion, chopped" holds the finer ones.
_SEPARATORS = tuple(
    map(re.compile, (r"[\r\n]+", r"\|", r"[;；]", r"(?:,(?!\d)|(?<!\d),|[，、])(?![^(]{0,80}\))"))
)
_SAMPLE = 1000


@dataclass(frozen=True)
class RecipeFields:
    title: str | None
    ingredients: str

    def titles(self, pool: Pool) -> list[str]:
        if self.title is None:
            return [""] * len(pool)
        return [" ".join(_lines(cell)) for cell in pool.columns[self.title]]

    def ingredient_lines(self, pool: Pool) -> list[list[str]]:
        return [
            _lines(_split(cell) if isinstance(cell, str) else cell) for cell in pool.columns[self.ingredients]
        ]


def find_recipe(pool: Pool) -> RecipeFields | None:
    """The recipe fields, or None if the pool does not hold recipes."""
    fields = {plain_name(field): field for field in reversed(pool.columns)}
    candidates = [fields[name] for name in fields if names_ingredients(name, fields)]
    candidates.sort(key=lambda field: (*INGREDIENT_NAMES, "in").index(plain_name(field)))
    ingredients = next((field for field in candidates if _holds_words(pool, field)), None)
    if ingredients is None:
        return None
    return RecipeFields(next((fields[name] for name in TITLE_NAMES if name in fields), None), ingredients)


def gathered(pool: Pool) -> dict[str, list[Any]]:
    """Where rows name a recipe's parts differently: its fields, their blanks filled from the others."""
    lists = [field for field in pool.columns if names_ingredients(field, pool.columns)]
    if len(lists) < 2 or not (recipe := find_recipe(pool)):
        return {}
    titles = [field for name in TITLE_NAMES for field in pool.columns if plain_name(field) == name]
    titles += [field for field in pool.columns if field.endswith(".title")]  # as XML names a nested one
    parts = {recipe.title: titles, recipe.ingredients: [name for name in lists if _holds_words(pool, name)]}
    return {
        field: [
            next(filter(_lines, cells), cells[0])
            for cells in zip(*(pool.columns[name] for name in (field, *others)), strict=True)
        ]
        for field, others in parts.items()
        if field is not None and not all(map(_lines, pool.columns[field]))
    }


def plain_name(field: str) -> str:
    return re.sub(r"[\W_]", "", field.casefold())


def names_ingredients(field: str, others: Iterable[str]) -> bool:
    """Whether a field holds ingredients. `IN` does only beside `TI` or `PR`."""
    name = plain_name(field)
    return name in INGREDIENT_NAMES or (name == "in" and not {"ti", "pr"}.isdisjoint(map(plain_name, others)))


def _holds_words(pool: Pool, field: str) -> bool:
    """False for a column that only counts the ingredients."""
    column = pool.columns[field]
    lines = [line for cell in column[:: len(column) // _SAMPLE + 1] for line in _lines(cell)]
    return not lines or any(letter.isalpha() for line in lines for letter in line)


def _split(cell: str) -> Any:
    cell = cell.strip()
    if cell.startswith(("[", "{")):
        for parse in (json.loads, ast.literal_eval):
            try:
                with warnings.catch_warnings(action="ignore"):
                    return parse(cell)
            except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                continue
    return next((parts for separator in _SEPARATORS if len(parts := separator.split(cell)) > 1), cell)


def _lines(value: Any) -> list[str]:
    if isinstance(value, str):
        return [line] if (line := " ".join(value.split())) else []
    if isinstance(value, list | tuple | np.ndarray):
        return [line for part in value for line in _lines(part)]
    if isinstance(value, Mapping):
        return _lines_of_mapping(value)
    return [] if is_blank(value) else _lines(str(value))


def _lines_of_mapping(value: Mapping[Any, Any]) -> list[str]:
    """One ingredient in parts, a group of ingredients, or foods with their amounts."""
    parts = {plain_name(str(key)): part for key, part in value.items() if not is_blank(part)}
    if group := next(
        (parts[key] for key in (*INGREDIENT_NAMES, "items") if isinstance(parts.get(key), list)), None
    ):
        return _lines(group)
    if line := next((parts[key] for key in _WHOLE_LINE_KEYS if key in parts), None):
        return _lines(line)
    if words := _lines([parts[key] for key in _LINE_PART_KEYS if key in parts]):
        return [" ".join(words)]
    return [
        line
        for key, part in value.items()
        for line in (_lines(part) if isinstance(part, list | Mapping) else [" ".join(_lines([part, key]))])
    ]
