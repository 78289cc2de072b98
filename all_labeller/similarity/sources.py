"""What a view reads of each row. These are plain data, so that a saved model can hold them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from all_labeller.data.picture_cells import Picture
from all_labeller.data.pool import Pool
from all_labeller.data.recipes import RecipeFields
from all_labeller.data.values import as_entries, as_text
from all_labeller.similarity.recipes.foods import food_of


@dataclass(frozen=True)
class TextsOf:
    field: str

    def __call__(self, pool: Pool) -> list[str]:
        return [as_text(cell) for cell in pool.columns[self.field]]


@dataclass(frozen=True)
class EntriesOf:
    field: str

    def __call__(self, pool: Pool) -> list[list[str]]:
        return [as_entries(cell) for cell in pool.columns[self.field]]


@dataclass(frozen=True)
class PicturesOf:
    field: str

    def __call__(self, pool: Pool) -> list[str]:
        return [cell if isinstance(cell, Picture) else "" for cell in pool.columns[self.field]]


@dataclass(frozen=True)
class RecipeTextsOf:
    recipe: RecipeFields
    part: Literal["title", "ingredients", "foods", "dish"]

    def __call__(self, pool: Pool) -> list[str]:
        if self.part == "title":
            return self.recipe.titles(pool)
        ingredients, foods = _read_recipes(self.recipe, pool)
        if self.part == "dish":
            return [f"{title}. {own}" for title, own in zip(self.recipe.titles(pool), foods, strict=True)]
        return foods if self.part == "foods" else ingredients


@lru_cache(1)  # several views read the same rows, one after another
def _read_recipes(recipe: RecipeFields, pool: Pool) -> tuple[list[str], list[str]]:
    recipes = recipe.ingredient_lines(pool)
    return ["\n".join(lines) for lines in recipes], [", ".join(map(food_of, lines)) for lines in recipes]
