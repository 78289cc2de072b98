import csv
import pickle
from pathlib import Path

import numpy as np
import pytest
from lxml import etree

from all_labeller.data.pool import Pool
from all_labeller.data.recipes import RecipeFields
from all_labeller.errors import UsageError
from all_labeller.similarity.custom import view_of
from all_labeller.similarity.recipes.foods import NO_CONCEPT, food_of, parse
from all_labeller.similarity.recipes.similarity import RecipeSimilarity
from all_labeller.similarity.recipes.wordnet import wordnet

RECIPES = Path(__file__).parents[2] / "recipes"
VIEW = RecipeSimilarity().view(RecipeFields("title", "ingredients"))


@pytest.fixture(scope="module")
def cookbook():
    return Pool(
        {
            "id": recipe.get("id"),
            "title": recipe.findtext("title"),
            "ingredients": recipe.xpath("ingredients/ingredient/text()", smart_strings=False),
        }
        for recipe in etree.parse(RECIPES / "recipes.xml").getroot()
    )


def column_of(name):
    with (RECIPES / name).open(encoding="utf-8") as file:
        return dict(list(csv.reader(file))[1:])


def between(first, second, **weights):
    return RecipeSimilarity(**weights)(*Pool({"title": t, "ingredients": i} for t, i in (first, second)))


def titles(first, second):
    return between((first, ["salt"]), (second, ["salt"]), ingredients=0)


def ingredients(first, second):
    return between(("A", first), ("A", second), title=0)


@pytest.mark.parametrize(
    ("line", "name", "concept"),
    [
        ("2 large EGGS, beaten", "eggs", "egg.n.02"),
        ("1 ½ cup (360 g) brown sugar (packed)", "brown sugar", "brown_sugar.n.01"),
        ("3 tb extra-virgin olive oil, for the fish", "olive oil", "olive_oil.n.01"),
        ("1 cup chocolate chips", "chocolate", "chocolate.n.02"),
        ("1 cinnamon stick", "cinnamon", "cinnamon.n.03"),
        ("2 bay leaves", "bay leaves", "bay_leaf.n.01"),
        ("3 cloves garlic", "garlic", "garlic.n.02"),
        ("5 cloves", "cloves", "clove.n.04"),
        ("1 tsp baking soda", "baking soda", "bicarbonate_of_soda.n.01"),
        ("2 jalapeños", "jalapeños", "jalapeno.n.02"),
        ("100g strawberries", "strawberries", "strawberry.n.01"),
        ("1 can tuna in olive oil", "tuna", "tuna.n.02"),
        ("boneless, skinless turkey breast", "turkey", "turkey.n.04"),
        ("Your choice of meat (e.g. lamb)", "lamb", "lamb.n.05"),
        ("1 lb meat", "meat", "meat.n.01"),
        ("1 head brocoli", "brocoli", "broccoli.n.02"),
        ("2 c suagr", "suagr", "sugar.n.01"),
    ],
)
def test_a_lines_food(line, name, concept):
    assert food_of(line) == name
    assert wordnet().names[parse(line).concept] == concept


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("250 g Weizenmehl (gesiebt)", "weizenmehl"),
        ("五花肉（切块）", "五花肉"),
        ("2 हल्दी", "हल्दी"),
        ("2 cups quinoa, cut into bite-size pieces", "quinoa"),
        ("1 butler", "butler"),  # a word in its own right, not a misspelling of butter
        ("1/2 cup", ""),
        ("", ""),
    ],
)
def test_a_line_with_no_known_food_keeps_its_words(line, name):
    assert parse(line) == (name, NO_CONCEPT)


@pytest.mark.parametrize(
    ("first", "second", "overlap"),
    [
        ("Apple Pie", "Dutch apple crumble cake", 1 / 2),
        ("PIES", "Apple pie", 1),
        ("Rice with Beans", "Fish with Chips", 0),
        ("Crème Brûlée", "creme brulee", 1),
        ("糖醋排骨", "红烧排骨汤", 2 / 4),
        ("Борщ", "борщ украинский", 1),
        ("1905", "1905", 1),
    ],
)
def test_title_overlap(first, second, overlap):
    assert titles(first, second) == pytest.approx(overlap)


def test_ingredients_take_their_best_match_both_ways():
    lemon, lime = (parse(name).concept for name in ("lemon", "lime"))
    alike = 1 / (1 + wordnet().distances(lemon)[lime])
    assert ingredients(["1 lemon"], ["2 lemons", "1 lime"]) == pytest.approx((1 + (1 + alike) / 2) / 2)
    assert ingredients(["lemon"], ["lime"]) > ingredients(["lemon"], ["beef"]) > 0


def test_unknown_foods_are_compared_by_spelling():
    assert ingredients(["白砂糖"], ["白糖"]) == pytest.approx(0.8**2)
    assert ingredients(["200 g Weizenmehl"], ["1 kg Weizenmehl"]) == 1
    assert ingredients(["Vollmilch"], ["Milch"]) > 0.5 > 0.1 > ingredients(["Vollmilch"], ["Zwiebeln"])
    assert ingredients(["白糖"], ["sugar"]) == 0


def test_weights_are_shares():
    first, second = ("Lemon tart", ["lemon"]), ("Lemon soup", ["lemon"])
    assert between(first, second) == 0.75
    assert between(first, second, ingredients=3, title=1) == 0.875


@pytest.mark.parametrize(
    "weights", [(-1, 1), (0, 0), (float("nan"), 1), (1, float("inf")), ("1", 1), (1, None)]
)
def test_senseless_weights_are_refused(weights):
    with pytest.raises(UsageError, match="weight"):
        RecipeSimilarity(*weights)


@pytest.mark.parametrize("nothing", [None, "", []])
def test_a_missing_part_adds_nothing(nothing):
    whole = ("Lemon tart", ["lemon"])
    assert between(whole, (nothing, ["lemon"])) == between(whole, ("Lemon tart", nothing)) == 0.5
    assert between(("Lemon tart", nothing), ("Lemon tart", nothing)) == 0.5
    assert between(whole, (nothing, nothing)) == between((nothing, nothing), (nothing, nothing)) == 0


def test_recipes_without_a_title_field():
    pool = Pool([{"ingredients": ["1 lemon", "2 eggs"]}] * 2)
    assert RecipeSimilarity()(*pool) == 0.5
    with pytest.raises(UsageError, match="no titles"):
        view_of(RecipeSimilarity(ingredients=0), pool)


def test_other_items_are_refused():
    pool = Pool(["good film", "bad film"])
    for attempt in (lambda: view_of(RecipeSimilarity(), pool), lambda: RecipeSimilarity()(*pool)):
        with pytest.raises(UsageError, match=r"ingredients.*text"):
            attempt()


def test_a_pairs_value_is_the_same_in_any_batch(cookbook):
    encoded = VIEW.encode(cookbook)
    whole = VIEW.compare(encoded, encoded)
    assert whole.dtype == np.float32
    assert (whole == whole.T).all()
    assert (whole.diagonal() == 1).all()
    assert ((whole >= 0) & (whole <= 1)).all()
    chance = np.random.default_rng(0)
    for down, across in [(9000, 3), (1, 1), (40, 300), (0, 5), (5, 0)]:
        rows, others = chance.integers(789, size=down), chance.integers(789, size=across)
        view, apart = pickle.loads(pickle.dumps((VIEW, VIEW.encode(cookbook.take(others)))))
        assert np.array_equal(view.compare(encoded[rows], apart), whole[np.ix_(rows, others)])
    for row, other in chance.integers(789, size=(30, 2)).tolist():
        assert RecipeSimilarity()(cookbook[row], cookbook[other]) == whole[row, other]


def test_desserts_are_nearest_to_desserts(cookbook):
    is_dessert = np.array([label == "dessert" for label in column_of("desserts.csv").values()])
    encoded = VIEW.encode(cookbook)
    nearest = np.argsort(np.eye(789) - VIEW.compare(encoded, encoded))[:, :7]
    assert ((is_dessert[nearest].mean(axis=1) > 0.5) == is_dessert).mean() > 0.88


def test_every_sample_recipe_has_its_answer_and_its_credit(cookbook):
    ids = [item.id for item in cookbook]
    assert len(set(ids)) == 789
    assert list(column_of("desserts.csv")) == list(column_of("pages.csv")) == ids
    assert len(column_of("courses.csv").keys() & ids) == 706
