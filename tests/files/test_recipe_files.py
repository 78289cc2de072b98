import json

import pytest

from all_labeller.data.pool import Pool
from all_labeller.data.recipes import find_recipe
from all_labeller.files import default_output, load

LINES = ["2 cups rice", "1 egg"]
SCHEMA = {
    "@type": "Recipe",
    "name": "Pudding",
    "recipeIngredient": LINES,
    "recipeInstructions": [{"text": "Stir"}],
}
KINDS = {
    "contest.xml": '<recipes><recipe><title>Pudding</title><ingredients><ingredient food="rice">2 cups rice'
    "</ingredient><ingredient>1 egg</ingredient></ingredients><preparation><step>Stir</step></preparation>"
    "</recipe></recipes>",
    "old.xml": "<RECIPES><RECIPE><TI>Pudding</TI><IN>2 cups rice</IN><IN>1 egg</IN>"
    "<PR>Stir</PR></RECIPE></RECIPES>",
    "recipeml.xml": "<recipeml><recipe><head><title>Pudding</title>"
    "<categories><cat>Sweet</cat></categories></head>"
    "<ingredients><ing-div><title>BASE</title>"
    "<ing><amt><qty>2</qty><unit>cups</unit></amt><item>rice</item></ing>"
    "<ing><amt><qty>1</qty><unit/></amt><item>egg</item></ing></ing-div></ingredients></recipe></recipeml>",
    "gourmet.grmt": '<gourmetDoc><recipe id="1"><title>\n Pudding\n</title><ingredient-list>'
    "<inggroup><groupname>base"
    "</groupname><ingredient><amount>2</amount><unit>cups</unit><item>rice</item><key>rice</key></ingredient>"
    '</inggroup><ingref refid="2">1 egg</ingref></ingredient-list></recipe></gourmetDoc>',
    "krecipes.kreml": '<krecipes><krecipes-category-structure><category name="a"/><category name="b"/>'
    "</krecipes-category-structure><krecipes-recipe><krecipes-description><title>Pudding</title>"
    "<serving>2</serving>"
    '</krecipes-description><krecipes-ingredients><ingredient-group name="base"><ingredient><name>rice</name>'
    "<amount>2</amount><unit>cups</unit></ingredient></ingredient-group><ingredient><name>egg</name>"
    "<amount>1</amount></ingredient></krecipes-ingredients></krecipes-recipe></krecipes>",
    "mastercook.mx2": '<mx2><Summ><Nam>Pudding</Nam></Summ><RcpE name="Pudding"><IngR name="BASE" code="S"/>'
    '<IngR name="rice" unit="cups" qty="2"/><IngR name="egg" qty="1"><INtI>7</INtI></IngR></RcpE></mx2>',
    "mastercook.txt": "  * Exported from MasterCook *\n\n  Pudding\n\nRecipe By     :\n"
    "Categories    : Sweet\n\n"
    "  Amount  Measure       Ingredient -- Preparation Method\n--------  ------------  ----------------\n"
    "   2      cups          rice\n   1                    egg\n\n   Stir.\n\n   - - - - - - - - - - - -\n",
    "mealmaster.mmf": "---------- Recipe via Meal-Master (tm)\n\n      Title: Pudding\n\n"
    "      2    cups rice\n"
    "      1 ea egg\n\n  Stir.\n\n-----\n",
    "notes.md": "# Pudding\n\n## Ingredients\n\n### Base\n- 2 cups [rice](rice.md)\n\n### Top\n"
    "1. **1** egg\n\n"
    "## Method\n\n- Stir\n",
    "notes2.md": "Pudding\n===\n\n**Ingredients:**\n\n| amount | food |\n|--|--|\n"
    "| 2 cups | rice |\n| 1 | egg |\n\n"
    "**Method**\n\n1. Stir\n",
    "page.html": f'<title>Site</title><script type="application/ld+json">{json.dumps(SCHEMA)}</script><p>Hi',
    "lone.jsonld": json.dumps(SCHEMA),
    "graph.jsonld": json.dumps({"@graph": [{"@type": "WebSite", "name": "Site"}, SCHEMA]}, indent=1),
    "table.csv": "Recipe Name,Ingredients,Category\nPudding,2 cups rice; 1 egg,Sweet\n",
}


def recipes_of(pool):
    recipe = find_recipe(pool)
    return list(zip(recipe.titles(pool), recipe.ingredient_lines(pool), strict=True))


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_is_a_recipe_before_and_after_saving(desk, name):
    pool = desk.load(name, KINDS[name])
    assert recipes_of(pool) == [("Pudding", LINES)]
    for output in (default_output(desk.folder / name).name, "o.csv", "o.xml", "o.xlsx", "o.jsonl"):
        assert recipes_of(load(desk.save(pool, output))) == [("Pudding", LINES)]


def test_a_folder_may_mix_the_kinds(desk):
    for name, content in KINDS.items():
        desk.put(f"all/{name}", content)
    pool = load(desk.folder / "all")
    assert recipes_of(pool) == [("Pudding", LINES)] * len(KINDS)


@pytest.mark.parametrize("output", ["o.jsonl", "o.csv", "o.xml"])
def test_a_mixed_folders_output_holds_every_recipe_and_comes_back_as_it_was(desk, output):
    for name, content in KINDS.items():
        desk.put(f"all/{name}", content)
    pool = load(desk.save(load(desk.folder / "all"), output))
    assert recipes_of(pool) == [("Pudding", LINES)] * len(KINDS)
    rows = json.loads(desk.save(pool, "again.json").read_text())
    assert not rows[sorted(KINDS).index("lone.jsonld")].get("title")


@pytest.mark.parametrize("wrapper", ["{}", "<ingredients>{}</ingredients>"])
def test_one_ingredient_is_a_list_of_one(desk, wrapper):
    lists = ["<ingredient>a</ingredient><ingredient>b</ingredient>", "<ingredient>salt, fine</ingredient>"]
    content = "".join(f"<recipe><title>t</title>{wrapper.format(one)}</recipe>" for one in lists)
    pool = desk.load("a.xml", f"<recipes>{content}<recipe/></recipes>")
    assert pool[1][find_recipe(pool).ingredients] == ["salt, fine"]
    assert recipes_of(pool) == [("t", ["a", "b"]), ("t", ["salt, fine"]), ("", [])]


@pytest.mark.parametrize(
    ("cell", "lines"),
    [
        ("1 onion, chopped\r\n\r\noil", ["1 onion, chopped", "oil"]),
        ("1 onion, chopped; oil", ["1 onion, chopped", "oil"]),
        ("1 onion, chopped|oil", ["1 onion, chopped", "oil"]),
        ("1,5 l milk, oil (olive, or other),2 eggs", ["1,5 l milk", "oil (olive, or other)", "2 eggs"]),
        ('["a, b", "c"]', ["a, b", "c"]),
        ("['a, b', \"baker's yeast\"]", ["a, b", "baker's yeast"]),
        ("[optional] salt", ["[optional] salt"]),
        ([{"name": "rice", "unit": "cups", "amount": 2}, {"text": "1 egg", "food": "egg"}], LINES),
        ([{"name": "Base", "ingredients": LINES}], LINES),
        ({"base": ["2 cups rice"], "egg": 1}, LINES),
        (None, []),
    ],
)
def test_ingredient_lines_from_one_cell(cell, lines):
    assert recipes_of(Pool([{"ingredients": cell}])) == [("", lines)]


@pytest.mark.parametrize(
    "row", [{"title": "a", "text": "b"}, {"in": "a", "out": "b"}, {"name": "a", "ingredients": "7"}]
)
def test_other_pools_are_not_recipes(row):
    assert find_recipe(Pool([row])) is None


@pytest.mark.parametrize(
    ("name", "count", "first"),
    [
        ("mastercook.mx2", 3, ("Plum tart", ["1 plums", "1 flour"])),
        ("mastercook_mended.mx2", 3, ("Plum tart", ["1 plums", "1 flour"])),
        ("mealmaster.mmf", 1, ("Leek soup", ["2 Leeks", "1 qt Stock"])),
        ("markdown", 3, ("Plum tart", ["Plum", "salt"])),
        ("recipeml", 3, ("Plum tart", ["Plum", "salt"])),
        ("rdf_recipes.xml", 4, ("Plum tart", ["3 plums", "1 cup flour"])),
    ],
)
def test_awkward_recipes(desk, name, count, first):
    pool = desk.awkward(name)
    assert (len(pool), recipes_of(pool)[0], pool.field("label")) == (count, first, None)
    back = load(desk.save(pool, default_output(desk.AWKWARD / name).name))
    assert (recipes_of(back), back.columns["label"]) == (recipes_of(pool), ["x"] * count)


def test_meal_masters_columns_sections_and_carried_lines(desk):
    lines = [
        "From: a mailing list",
        "MMMMM----- Recipe via Meal-Master (tm) v8.05",
        "      Title: Pie",
        " Categories: Desserts, Fruits",
        "",
        f"{'  1 1/2 c  Flour':41}      1 pn Salt",
        f"{'      2 tb Butter, cut in':41}           Water",
        "           -small cubes",
        "",
        "MMMMM--------------FILLING--------------",
        "      3 lg Apples",
        "",
        "  Bake for",
        "      1 hr or so.",
        "MMMMM",
        "Enjoy!",
    ]
    first, second = desk.load("a.txt", "\r\n".join(lines * 2))
    assert (
        dict(first)
        == dict(second)
        == {
            "title": "Pie",
            "categories": ["Desserts", "Fruits"],
            "ingredients": [
                "1 1/2 cup Flour",
                "2 tbsp Butter, cut in small cubes",
                "1 pinch Salt",
                "Water",
                "3 large Apples",
            ],
            "directions": "Bake for 1 hr or so.",
        }
    )


def test_mastercooks_bare_quotes_are_mended(desk):
    content = '<mx2><RcpE name="The "best" stew"><IngR name="beef in 1" cubes" qty="1"/></RcpE></mx2>'
    assert recipes_of(desk.load("a.mx2", content)) == [('The "best" stew', ['1 beef in 1" cubes'])]


def test_one_recipe_among_posts_does_not_make_them_recipes(desk):
    for name, content in (("a.md", "# News"), ("b.md", KINDS["notes.md"]), ("c.md", "# More news")):
        desk.put(f"in/{name}", content)
    assert find_recipe(load(desk.folder / "in")) is None
