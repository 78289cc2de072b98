"""All that the readers and writers know about recipes. `data.recipes` finds them in a finished pool."""

from typing import Any

from all_labeller.data.pool import Column, Pool
from all_labeller.data.recipes import INGREDIENT_NAMES, find_recipe, gathered, names_ingredients

# A row that holds one of these is a table's header.
HEADER_NAMES = INGREDIENT_NAMES


def is_recipe(record: dict[str, Any]) -> bool:
    return "Recipe" in str(record.get("@type")) or any(names_ingredients(key, ()) for key in record)


def among_linked_data(values: list[Any]) -> list[int]:
    """Where the recipes are in a page's JSON-LD, which also describes the site and the author."""
    if not all(isinstance(value, dict) and "@type" in value for value in values):
        return []
    return [place for place, value in enumerate(values) if is_recipe(value)]


def gather_parts(pool: Pool) -> None:
    """Where a file's rows name a recipe's title or ingredients differently, put each in one field."""
    for field, cells in gathered(pool).items():
        pool.origin.as_written.setdefault(field, pool.columns[field])
        pool.columns[field] = cells


def named_alike(pools: list[Pool]) -> list[dict[str, Column]]:
    """Each file's columns. Recipes from different programs get the first one's names for their two parts."""
    tables = []
    names: dict[str, str] = {}
    for pool in pools:
        renamed = {}
        if recipe := find_recipe(pool):
            for part, field in (("title", recipe.title), ("ingredients", recipe.ingredients)):
                if field is not None and names.setdefault(part, field) not in pool.columns:
                    renamed[field] = names[part]
        tables.append({renamed.get(name, name): column for name, column in pool.columns.items()})
    return tables


def without_stray_ingredients(documents: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A few recipes among other documents do not make a cookbook, in which only ingredients would count."""
    if 2 * sum(map(is_recipe, documents)) >= len(documents):
        return documents
    return [{name: one[name] for name in one if not names_ingredients(name, ())} for one in documents]


def as_texts(pool: Pool) -> list[str] | None:
    """Each recipe as its title above its ingredients. None if the pool holds no recipes."""
    if not (recipe := find_recipe(pool)):
        return None
    recipes = zip(recipe.titles(pool), recipe.ingredient_lines(pool), strict=True)
    return ["\n".join([title, *lines]).strip() for title, lines in recipes]
