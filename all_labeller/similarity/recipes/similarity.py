"""The recipe similarity of Hu, Mac Namee and Delany (2008): like ingredients and shared title words."""

import math
import re
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Generic, Self, TypeVar

import numpy as np

from all_labeller.data.pool import Floats, Item, Pool, Rows
from all_labeller.data.recipes import RecipeFields, find_recipe
from all_labeller.errors import UsageError
from all_labeller.similarity.recipes.foods import Food, Foods, parse, stem, stems_of, words_of
from all_labeller.similarity.terms import UNSPACED
from all_labeller.similarity.view import View

T = TypeVar("T", bound=Hashable)

# Recipes are compared a block at a time, which bounds the memory.
_ROWS_AT_ONCE = 4096
_OTHERS_AT_ONCE = 64
_UNSPACED_CHARACTER = re.compile(f"([{UNSPACED}])")
_STOP_WORDS = stems_of("a an and for in of on or s the with")


@dataclass(frozen=True)
class RecipeSimilarity:
    """How alike two recipes are, from 0 to 1. The weights are shares: 3 and 1 mean 0.75 and 0.25.

    A part that either recipe lacks adds nothing.
    """

    ingredients: float = 0.5
    title: float = 0.5

    def __post_init__(self) -> None:
        for part, weight in vars(self).items():
            if not isinstance(weight, Real) or not 0 <= float(weight) < math.inf:
                raise UsageError(f"The weight of the {part} must be a number, 0 or more, not {weight!r}.")
        if not self.ingredients and not self.title:
            raise UsageError("The weights of the ingredients and the title cannot both be 0.")

    def __call__(self, item: Item, other: Item) -> float:
        pair = Pool([item, other])
        view = self.view(recipe_fields(pair))
        recipes = view.encode(pair)
        return float(view.compare(recipes, recipes)[0, 1])

    def view(self, fields: RecipeFields) -> View:
        if fields.title is None and not self.ingredients:
            raise UsageError("These recipes have no titles, so the ingredients need a weight above 0.")
        return RecipeView(fields, float(self.ingredients / (self.ingredients + self.title)))


def recipe_fields(pool: Pool) -> RecipeFields:
    if fields := find_recipe(pool):
        return fields
    found = ", ".join(pool.columns) or "none"
    raise UsageError(f"The recipe similarity needs a field of ingredients. The fields here are: {found}.")


@dataclass(frozen=True, eq=False)
class Bags(Generic[T]):
    """One set of things a row. Each distinct thing is stored once, and a bag holds its number."""

    things: list[T]
    members: Rows
    sizes: Rows

    @classmethod
    def of(cls, bags: Iterable[Iterable[T]]) -> Self:
        numbers: dict[T, int] = {}
        members, sizes = [], []
        for bag in map(dict.fromkeys, bags):
            members += [numbers.setdefault(thing, len(numbers)) for thing in bag]
            sizes.append(len(bag))
        return cls(list(numbers), np.array(members, np.intp), np.array(sizes, np.intp))

    def __getitem__(self, rows: Rows | slice) -> "Bags[T]":
        sizes = self.sizes[rows]
        places = np.repeat(self._starts[rows] - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
        kept, members = np.unique(self.members[places], return_inverse=True)
        return Bags([self.things[number] for number in kept.tolist()], members, sizes)

    def fold(self, combine: np.ufunc, values: Floats) -> Floats:
        """Combine the rows of `values` that each bag's members number. An empty bag gets zeros.

        The order within a bag is fixed, so a pair's value is the same to the last bit in any batch.
        """
        ranks, layers = self._layers
        values = np.ascontiguousarray(values)
        folded = np.zeros((len(ranks), values.shape[1]), np.float32)
        for layer in layers:
            reached = folded[: len(layer)]
            combine(reached, values.take(layer, axis=0), out=reached)
        return folded.take(ranks, axis=0)

    @cached_property
    def _starts(self) -> Rows:
        return np.cumsum(self.sizes) - self.sizes

    @cached_property
    def _layers(self) -> tuple[Rows, list[Rows]]:
        """Each bag's rank by size; and, largest bag first, all first members, all second members, etc."""
        order = np.argsort(-self.sizes)
        starts = self._starts[order]
        deeper = len(order) - np.cumsum(np.bincount(self.sizes))[:-1]
        return np.argsort(order), [self.members[starts[:count] + depth] for depth, count in enumerate(deeper)]


@dataclass(frozen=True, eq=False)
class ParsedRecipes:
    foods: Bags[Food]
    terms: Bags[str]

    def __len__(self) -> int:
        return len(self.foods.sizes)

    def __getitem__(self, rows: Rows | slice) -> "ParsedRecipes":
        return ParsedRecipes(self.foods[rows], self.terms[rows])

    def blocks(self, size: int) -> list[tuple[slice, "ParsedRecipes"]]:
        """The recipes in runs of `size`. They are kept, because every answer compares the same rows again."""
        if size not in self._blocks:
            runs = (slice(start, start + size) for start in range(0, len(self), size))
            self._blocks[size] = [(rows, self[rows]) for rows in runs]
        return self._blocks[size]

    def ingredient_similarity(self, others: "ParsedRecipes") -> Floats:
        """Each food's best match in the other recipe, averaged, both ways."""
        alike = self._distinct_foods.compare(others._distinct_foods)
        there = _mean_best_match(self.foods, others.foods, alike)
        back = _mean_best_match(others.foods, self.foods, alike.T)
        return (there + back.T) / 2

    def title_overlap(self, others: "ParsedRecipes") -> Floats:
        """The terms that two titles share, over the shorter title's terms."""
        numbers = np.array([self._term_numbers.get(term, -1) for term in others.terms.things], np.intp)
        used = np.zeros((len(self.terms.things) + 1, len(others)), np.float32)  # the last row: unknown terms
        used[numbers[others.terms.members], np.repeat(np.arange(len(others)), others.terms.sizes)] = 1
        return self.terms.fold(np.add, used) / np.minimum.outer(
            _divisors(self.terms), _divisors(others.terms)
        )

    @cached_property
    def _blocks(self) -> dict[int, list[tuple[slice, "ParsedRecipes"]]]:
        return {}

    @cached_property
    def _distinct_foods(self) -> Foods:
        return Foods(self.foods.things)

    @cached_property
    def _term_numbers(self) -> dict[str, int]:
        return {term: number for number, term in enumerate(self.terms.things)}


def _mean_best_match(foods: Bags[Food], others: Bags[Food], alike: Floats) -> Floats:
    best = others.fold(np.maximum, alike.T)
    return foods.fold(np.add, best.T) / _divisors(foods)[:, None]


def _divisors(bags: Bags[T]) -> Floats:
    return np.maximum(bags.sizes, 1).astype(np.float32)


def _terms_of(title: str) -> list[str]:
    terms = [stem(word) for word in words_of(_UNSPACED_CHARACTER.sub(r" \1 ", title))]
    return [term for term in terms if term not in _STOP_WORDS] or terms or title.split()


@dataclass(frozen=True)
class RecipeView:
    fields: RecipeFields
    ingredients_share: float

    def encode(self, pool: Pool) -> ParsedRecipes:
        foods = (
            (food for food in map(parse, lines) if food.name) for lines in self.fields.ingredient_lines(pool)
        )
        return ParsedRecipes(Bags.of(foods), Bags.of(map(_terms_of, self.fields.titles(pool))))

    def compare(self, rows: ParsedRecipes, others: ParsedRecipes) -> Floats:
        similarity = np.empty((len(rows), len(others)), np.float32)
        share = self.ingredients_share
        for across, some in others.blocks(_OTHERS_AT_ONCE):
            for down, block in rows.blocks(_ROWS_AT_ONCE):
                ingredients, title = block.ingredient_similarity(some), block.title_overlap(some)
                similarity[down, across] = share * ingredients + (1 - share) * title
        return similarity
