"""Builds the similarity that a pool's fields and the user's options call for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

from all_labeller.data.kinds import Evidence
from all_labeller.data.pool import Pool, Rows
from all_labeller.data.recipes import RecipeFields
from all_labeller.data.values import as_entries, as_text
from all_labeller.errors import SimilarityError
from all_labeller.options import Options
from all_labeller.progress import note
from all_labeller.similarity import terms
from all_labeller.similarity.columns import MAX_CATEGORIES, Columns
from all_labeller.similarity.custom import load_similarity, view_of
from all_labeller.similarity.encoders.models import DEFAULT_MODEL
from all_labeller.similarity.encoders.text import MAX_TOKENS, Encoder, load_encoder
from all_labeller.similarity.features import Block, Features, Featurizer
from all_labeller.similarity.landmarks import Landmarks
from all_labeller.similarity.meaning import Meaning
from all_labeller.similarity.recipes.foods import food_of
from all_labeller.similarity.recipes.similarity import RecipeSimilarity
from all_labeller.similarity.space import Space
from all_labeller.similarity.terms import Terms
from all_labeller.similarity.view import View

SAMPLE_ROWS = 10_000
_GLANCE = 500  # rows that show what the pool is like
_TOKENS_BEFORE_ASKING = 500_000  # or twice as many, if that is all of the pool
_MAIN_TEXTS = 3  # the longest text fields get every view, and any others only their words


@dataclass(frozen=True)
class Fitted:
    space: Space
    rows: Rows  # the working sample: the first of the shuffled rows
    features: Features
    tokens: float  # to embed for each row


def chosen_space(pool: Pool, order: Rows, evidence: Evidence, options: Options) -> Space:
    return Space(_featurizers(pool.take(order[:_GLANCE]), evidence, options))


def sample_size(
    pool: Pool, order: Rows, meanings: Iterable[Meaning], most: int = SAMPLE_ROWS
) -> tuple[int, float]:
    """How many rows to start with, and about how many tokens there are to embed in each."""
    glance = pool.take(order[:_GLANCE])
    texts = [text for meaning in meanings for text in meaning.read(glance)]
    tokens = sum(min(2 + len(text) / 4.2, MAX_TOKENS) for text in texts) / len(glance)
    if tokens * min(len(order), most) > (2 if len(order) <= most else 1) * _TOKENS_BEFORE_ASKING:
        most = min(most, max(int(_TOKENS_BEFORE_ASKING / tokens), 1000))
    return most, tokens


def fitted_space(pool: Pool, order: Rows, most: int, evidence: Evidence, options: Options) -> Fitted:
    space = chosen_space(pool, order, evidence, options)
    size, tokens = sample_size(pool, order, space.meanings.values(), most)
    return Fitted(space, order[:size], space.fit(pool.take(order[:size])), tokens)


def papers_view(sample: Pool, evidence: Evidence, options: Options) -> View | None:
    """The user's own similarity, or the paper's for plain recipes."""
    if (similarity := options.similarity) is not None:
        return view_of(load_similarity(similarity) if isinstance(similarity, str) else similarity, sample)
    if evidence.recipe and set(evidence.kinds.values()) == {"recipe"}:
        return _recipe_view(evidence.recipe, options)
    return None


def _featurizers(glance: Pool, evidence: Evidence, options: Options) -> list[Featurizer]:
    if options.similarity is not None and (view := papers_view(glance, evidence, options)):
        return [Landmarks(Block("", 1), view, 128)]
    encoder = _encoder(options.model) if evidence.of_kind("text", "recipe") else None
    found = _of_recipes(evidence.recipe, glance, encoder, options) if evidence.recipe else []
    texts = sorted(evidence.of_kind("text"), key=lambda name: -sum(map(len, _texts(name, glance))))
    for name in texts[:_MAIN_TEXTS]:
        found += _of_text(name, partial(_texts, name), glance, encoder)
    found += [Terms(Block(name, 0.2), partial(_texts, name), terms.words) for name in texts[_MAIN_TEXTS:]]
    categories = evidence.of_kind("category")
    many_valued = [name for name in categories if len(set(_texts(name, glance))) > MAX_CATEGORIES]
    for name in evidence.of_kind("list") + many_valued:
        found.append(
            Terms(Block(name, 0.5 if name not in categories else 0.1), partial(_lists, name), terms.entries)
        )
    numbers, vectors = evidence.of_kind("number"), evidence.of_kind("vector")
    few_valued = [name for name in categories if name not in many_valued]
    if numbers or vectors or few_valued:
        found.append(
            Columns(numbers, vectors, few_valued, min(0.1 * len(numbers + few_valued), 1) + len(vectors))
        )
    return found


def _of_text(
    name: str, read: Callable[[Pool], list[str]], glance: Pool, encoder: Encoder | None
) -> list[Featurizer]:
    found: list[Featurizer] = [
        Terms(Block(name, 0.15), read, terms.words),
        Terms(Block(name, 0.15), read, terms.letters),
        Terms(Block(name, 0.1), read, terms.phrases),
    ]
    if encoder and _is_legible(name, read(glance), encoder):
        found.append(Meaning([Block(name, 0.6), Block(name, 0), Block(name, 0)], read, encoder))
    return found


def _of_recipes(
    recipe: RecipeFields, glance: Pool, encoder: Encoder | None, options: Options
) -> list[Featurizer]:
    title, foods, both = recipe.title or recipe.ingredients, recipe.ingredients, "the whole recipe"
    found: list[Featurizer] = [
        Landmarks(Block(both, 0.2), _recipe_view(recipe, options), 256, by_direction=True),
        Terms(Block(foods, 0.15), partial(_foods, recipe), terms.words),
        Terms(Block(foods, 0), partial(_ingredients, recipe), terms.phrases),
        Terms(Block(title, 0.1), recipe.titles, terms.letters),
        Terms(Block(title, 0), recipe.titles, terms.phrases),
        Terms(Block(title, 0.08), recipe.titles, terms.heads),
    ]
    if encoder and _is_legible("the recipes", _dishes(recipe, glance), encoder):
        found.append(Meaning([Block(title, 0.25), Block(title, 0)], recipe.titles, encoder))
        found.append(Meaning([Block(both, 0.3), Block(both, 0)], partial(_dishes, recipe), encoder))
    return found


def _recipe_view(recipe: RecipeFields, options: Options) -> View:
    return RecipeSimilarity(1 - options.title_weight, options.title_weight).view(recipe)


def _encoder(model: str | None) -> Encoder | None:
    if model is not None:
        return None if str(model).casefold() == "none" else load_encoder(str(model))
    try:
        return load_encoder(DEFAULT_MODEL)
    except SimilarityError as error:
        note(f"{error} Going on without it: texts are compared by their words alone.")
        return None


def _is_legible(what: str, texts: list[str], encoder: Encoder) -> bool:
    if not (legible := encoder.can_read(texts)):
        note(f"The English model is not used for {what}, which it cannot read. --model takes another.")
    return legible


def _texts(name: str, pool: Pool) -> list[str]:
    return [as_text(cell) for cell in pool.columns[name]]


def _lists(name: str, pool: Pool) -> list[list[str]]:
    return [as_entries(cell) for cell in pool.columns[name]]


def _ingredients(recipe: RecipeFields, pool: Pool) -> list[str]:
    return _read_recipes(recipe, pool)[0]


def _foods(recipe: RecipeFields, pool: Pool) -> list[str]:
    return _read_recipes(recipe, pool)[1]


def _dishes(recipe: RecipeFields, pool: Pool) -> list[str]:
    return [
        f"{title}. {foods}" for title, foods in zip(recipe.titles(pool), _foods(recipe, pool), strict=True)
    ]


@lru_cache(1)  # several views read the same rows, one after another
def _read_recipes(recipe: RecipeFields, pool: Pool) -> tuple[list[str], list[str]]:
    recipes = recipe.ingredient_lines(pool)
    return ["\n".join(lines) for lines in recipes], [", ".join(map(food_of, lines)) for lines in recipes]
