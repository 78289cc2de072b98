"""Recipes in XML: the Computer Cooking Contest, RecipeML, Gourmet, Krecipes, MasterCook and RDF."""

import re
from collections.abc import Container, Iterable, Iterator

from all_labeller.data.recipes import names_ingredients, plain_name
from all_labeller.files.formats.xml_elements import Element, children, has_only_parts, line_of, name_of

RECIPE_TAGS = ("recipe", "krecipesrecipe", "rcpe")
# The fields that these tags are read into.
_FIELD_NAMES = {
    **dict.fromkeys(("IngR", "hasIngredient", "hasIngredientLine", "ingredientLine"), "ingredients"),
    **{"CatS": "categories", "DirS": "directions", "Desc": "description", "Srce": "source"},
}
_GROUPS = ("ingdiv", "inggroup", "ingredientgroup", "group", "section")
_AMOUNTS = ("amount", "amt", "qty", "quantity", "unit")
# Parts of an ingredient list that name no food.
_NOT_FOOD = ("title", "groupname", "heading")
_OPENING_TAG = re.compile(r"<[A-Za-z][^<>]*>")
# A quote that neither opens an attribute's value nor closes it.
_BARE_QUOTE = re.compile(r'(?<!\w=)"(?!\s+\w+="|\s*/?>)')


def field_name(tag: str, siblings: Container[str]) -> str:
    name = _FIELD_NAMES.get(tag, tag)
    if name != tag and name in siblings:
        return "ingredient_lines" if name == "ingredients" else tag
    return name


def is_ingredient(tag: str, siblings: Iterable[str]) -> bool:
    """Whether the tag holds one ingredient, and so is repeated in the recipe itself."""
    is_singular = plain_name(tag) in ("in", "ingredient") and names_ingredients(tag, siblings)
    return is_singular or _FIELD_NAMES.get(tag) == "ingredients"


def is_ingredient_list(tag: str) -> bool:
    return names_ingredients(tag, ())


def lone_ingredient(element: Element) -> list[str]:
    if name_of(element) != "IngR":
        return [line_of(element)]
    if element.get("code") in ("S", "T"):  # a subtitle or a remark
        return []
    food = " ".join(filter(None, (element.get(name, "").strip() for name in ("qty", "unit", "name"))))
    return [", ".join(filter(None, [food, *map(line_of, element.iterchildren("IPrp"))]))]


def ingredient_lines(element: Element) -> Iterator[str]:
    for child in children(element):
        name = plain_name(name_of(child))
        if name in _GROUPS:
            yield from ingredient_lines(child)
        elif name not in _NOT_FOOD:
            yield _as_a_cook_writes(child)


def _as_a_cook_writes(ingredient: Element) -> str:
    """The amount, then the food."""
    if not has_only_parts(ingredient):
        return line_of(ingredient)
    parts = [part for part in children(ingredient) if name_of(part) != "key"]
    parts.sort(key=lambda part: name_of(part) not in _AMOUNTS)
    return " ".join(filter(None, map(line_of, parts)))


def with_mastercook_quotes_escaped(text: str) -> str:
    """MasterCook writes a quote in an attribute as it is: `name="cut in 1" cubes"`."""
    if "<mx2" not in text[:1000]:
        return text
    return _OPENING_TAG.sub(lambda tag: _BARE_QUOTE.sub("&quot;", tag[0]), text)
