"""Chooses the views that a pool's fields and the user's options call for."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import NamedTuple

from all_labeller.data.kinds import Evidence
from all_labeller.data.pool import Pool, Rows
from all_labeller.data.recipes import RecipeFields
from all_labeller.options import Options
from all_labeller.similarity import terms
from all_labeller.similarity.columns import MAX_CATEGORIES, Columns
from all_labeller.similarity.custom import load_similarity, view_of
from all_labeller.similarity.encoders.encoder import Encoder
from all_labeller.similarity.encoders.models import Reader, picture_encoder, readers_for
from all_labeller.similarity.encoders.text import MAX_TOKENS, token_count
from all_labeller.similarity.features import Block, Featurizer
from all_labeller.similarity.groups import related_texts
from all_labeller.similarity.landmarks import Landmarks
from all_labeller.similarity.meaning import Looks, Meaning
from all_labeller.similarity.recipes.similarity import RecipeSimilarity
from all_labeller.similarity.sources import EntriesOf, PicturesOf, RecipeTextsOf, TextsOf
from all_labeller.similarity.space import Space
from all_labeller.similarity.sparse import SparseVectors
from all_labeller.similarity.terms import Terms
from all_labeller.similarity.view import View

_GLANCE = 500  # rows that show what the pool is like
_SAMPLE_TOKENS = 500_000  # or twice as many, if that is all of the pool
_FEWEST_ROWS = 1000
_MAIN_TEXTS = 3  # the longest text fields get every view, and any others only their words
_FREE_TEXT = 0.3  # with a smaller share of distinct values, a text is stock phrases and comes last
_WHOLE_RECIPE = "the whole recipe"


class Prose(NamedTuple):
    """A text of each row that sentence models may read, and the blocks that one model would give."""

    name: str
    blocks: list[Block]
    read: Callable[[Pool], list[str]]


@dataclass(frozen=True)
class Views:
    """The views of a pool. A space can be made of them with any of the encoders, or with none."""

    plain: Callable[[], list[Featurizer]]  # new ones each time, of the views that need no encoder
    prose: list[tuple[Prose, list[Reader]]]
    work: dict[Encoder[str], float]  # for each row, with the quickest encoder first
    tokens: float  # in each row
    pictures: tuple[str, ...] = ()  # their fields. No view of them is plain, so their encoder leads `work`.

    @property
    def text_work(self) -> dict[Encoder[str], float]:
        return dict(list(self.work.items())[bool(self.pictures) :])

    def space(self, encoders: Collection[Encoder[str]]) -> Space:
        meanings = self.meanings(encoders)
        pictures = len(self.pictures)  # they come first, since the first group counts most
        return Space([*meanings[:pictures], *self.plain(), *meanings[pictures:]])

    def meanings(self, encoders: Collection[Encoder[str]]) -> list[Meaning]:
        """The encoders of one text split its share evenly."""
        found: list[Meaning] = []
        if self.pictures and (encoder := next(iter(self.work))) in encoders:
            found += [Looks(_picture_blocks(name), PicturesOf(name), encoder) for name in self.pictures]
        for text, readers in self.prose:
            chosen = [reader for reader in readers if reader.encoder in encoders]
            for reader in chosen:
                blocks = [
                    replace(block, share=reader.trust * block.share / len(chosen)) for block in text.blocks
                ]
                found.append(Meaning(blocks, text.read, reader.encoder, reader.only))
        return found

    def sample_size(self, rows: int, most: int) -> int:
        """How many rows a learner should hold. Long texts make each question slower, so it holds fewer."""
        if self.tokens * min(rows, most) > (2 if rows <= most else 1) * _SAMPLE_TOKENS:
            most = min(most, max(int(_SAMPLE_TOKENS / self.tokens), _FEWEST_ROWS))
        return min(rows, most)


def choose_views(pool: Pool, order: Rows, evidence: Evidence, options: Options) -> Views:
    """This downloads the models that are needed and not yet here."""
    glance = pool.take(order[:_GLANCE])
    if options.similarity is not None and (view := papers_view(glance, evidence, options)):
        return Views(lambda: [Landmarks(Block("", 1), view, 128)], [], {}, 0)
    texts = {name: TextsOf(name)(glance) for name in evidence.of_kind("text")}
    names = sorted(texts, key=lambda name: -sum(map(len, set(texts[name]))))
    main, recipe = names[:_MAIN_TEXTS], evidence.recipe
    groups = related_texts({name: texts[name] for name in main})
    stock = [name for name in main if len(set(texts[name])) < _FREE_TEXT * len(glance)]
    table = _table(evidence, glance, names[_MAIN_TEXTS:])

    def plain() -> list[Featurizer]:
        of_texts = {name: _of_text(name, groups[name]) for name in main}
        free = [part for name in main if name not in stock for part in of_texts[name]]
        rest = [part for name in stock for part in of_texts[name]]
        return [*(_of_recipes(recipe, options) if recipe else ()), *free, *table(), *rest]

    prose = [*(_recipe_prose(recipe) if recipe else ()), *(_text_prose(name, groups[name]) for name in main)]
    samples = [text.read(glance) for text in prose]
    scale = len(order) / len(glance)
    to_embed = [_to_embed(sample, scale) for sample in samples]
    distinct = [text for own in to_embed for text in own]
    # A recipe's two texts have one name, so the later and longer one shows the language of both.
    by_name = {text.name: sample for text, sample in zip(prose, samples, strict=True)}
    chosen = readers_for(by_name, distinct, scale, options.model, options.method == "graph")
    readers = [chosen[text.name] for text in prose]
    work: dict[Encoder[str], float] = {}
    for sample, own in zip(to_embed, readers, strict=True):
        for encoder in (reader.encoder for reader in own):
            work[encoder] = work.get(encoder, 0) + encoder.work(sample) / len(glance)
    quickest_first = dict(sorted(work.items(), key=lambda pair: pair[1]))
    tokens = token_count(distinct, MAX_TOKENS) / len(glance)
    if pictures := tuple(evidence.of_kind("picture")):
        encoder = picture_encoder(options.model)
        quickest_first = {encoder: encoder.work(pictures)} | quickest_first
    return Views(plain, list(zip(prose, readers, strict=True)), quickest_first, tokens, pictures)


def papers_view(sample: Pool, evidence: Evidence, options: Options) -> View | None:
    """The user's own similarity, or the paper's for plain recipes."""
    if (similarity := options.similarity) is not None:
        return view_of(load_similarity(similarity) if isinstance(similarity, str) else similarity, sample)
    if evidence.recipe and set(evidence.kinds.values()) == {"recipe"}:
        return _recipe_view(evidence.recipe, options)
    return None


def _to_embed(sample: list[str], scale: float) -> list[str]:
    """The sample's share of the pool's distinct texts. One that repeats is embedded once for all the pool."""
    counts = Counter(sample)
    repeated = [text for text, count in counts.items() if count > 1]
    return [text for text, count in counts.items() if count == 1] + repeated[: ceil(len(repeated) / scale)]


def _table(evidence: Evidence, glance: Pool, minor_texts: list[str]) -> Callable[[], list[Featurizer]]:
    """Every field but the recipe and the main texts. Together they are one group."""
    categories = evidence.of_kind("category")
    many_valued = [name for name in categories if len(set(TextsOf(name)(glance))) > MAX_CATEGORIES]
    few_valued = [name for name in categories if name not in many_valued]
    numbers, vectors = evidence.of_kind("number"), evidence.of_kind("vector")

    def featurizers() -> list[Featurizer]:
        found: list[Featurizer] = [
            Terms(Block(name, 0.2), TextsOf(name), terms.words) for name in minor_texts
        ]
        for name in evidence.of_kind("list") + many_valued:
            block = Block(name, 0.1 if name in many_valued else 0.5)
            found.append(Terms(block, EntriesOf(name), terms.entries))
        found += [SparseVectors(name) for name in evidence.of_kind("sparse")]
        if numbers or vectors or few_valued:
            share = min(0.1 * len(numbers + few_valued), 1) + len(vectors)
            found.append(Columns(numbers, vectors, few_valued, share))
        return found

    return featurizers


def _of_text(name: str, group: str) -> list[Featurizer]:
    block, read = partial(Block, name, group=group), TextsOf(name)
    return [
        Terms(block(0.15), read, terms.words),
        Terms(block(0.15), read, terms.letters),
        Terms(block(0.1), read, terms.phrases),
    ]


def _text_prose(name: str, group: str) -> Prose:
    return Prose(name, [Block(name, share, group=group) for share in (0.6, 0, 0)], TextsOf(name))


def _picture_blocks(name: str) -> list[Block]:
    return [Block(name, share, group=name) for share in (0.6, 0.2, 0.2)]


def _of_recipes(recipe: RecipeFields, options: Options) -> list[Featurizer]:
    title, foods = recipe.title or recipe.ingredients, recipe.ingredients
    block, texts = partial(Block, group=_WHOLE_RECIPE), partial(RecipeTextsOf, recipe)
    return [
        Landmarks(block(_WHOLE_RECIPE, 0.2), _recipe_view(recipe, options), 256, by_direction=True),
        Terms(block(foods, 0.15), texts("foods"), terms.words),
        Terms(block(foods, 0), texts("ingredients"), terms.phrases),
        Terms(block(title, 0.1), texts("title"), terms.letters),
        Terms(block(title, 0), texts("title"), terms.phrases),
        Terms(block(title, 0.08), texts("title"), terms.heads),
    ]


def _recipe_prose(recipe: RecipeFields) -> list[Prose]:
    title, block = recipe.title or recipe.ingredients, partial(Block, group=_WHOLE_RECIPE)
    texts = partial(RecipeTextsOf, recipe)
    return [
        Prose("the recipes", [block(title, 0.25), block(title, 0)], texts("title")),
        Prose("the recipes", [block(_WHOLE_RECIPE, 0.3), block(_WHOLE_RECIPE, 0)], texts("dish")),
    ]


def _recipe_view(recipe: RecipeFields, options: Options) -> View:
    return RecipeSimilarity(1 - options.title_weight, options.title_weight).view(recipe)
