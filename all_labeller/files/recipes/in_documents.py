"""Recipes in Markdown and in web pages."""

import html
import json
import re
from functools import cache
from typing import Any

from all_labeller.files.recipes import is_recipe

_HEADING = re.compile(
    r"ingr[eé]di[eë]n|zutaten|składniki|ингредиенты|原料|材料|食材|配料|재료|what you(.ll| will)? need", re.I
)
_LONGEST_HEADING, _LONGEST_RECIPE = 40, 100_000
_NO_HEADING = 7  # a bold line, which ranks under the six levels of heading


def in_markdown(text: str) -> dict[str, Any]:
    """The items of the lists and tables under a heading such as "Ingredients", its subsections included."""
    text = text[:_LONGEST_RECIPE]
    if not _HEADING.search(text):
        return {}
    tokens = _markdown_parser().parse(text)
    lines: list[str] = []
    level = None  # of the ingredients' heading, once it is found
    for place, token in enumerate(tokens):
        if token.type != "inline":
            continue
        words = " ".join("".join(_words_of(part) for part in token.children).split())
        opener, is_nested = tokens[place - 1], token.level > 1
        rank = int(opener.tag[1]) if opener.type == "heading_open" else _NO_HEADING
        if level is None:
            if not is_nested and len(words) <= _LONGEST_HEADING and _HEADING.search(words):
                level = rank if rank > 1 or place > 1 else None  # "Three-ingredient cake" is a title
        elif opener.type == "td_open" and tokens[place - 2].type != "tr_open":
            lines[-1] += f" {words}"
        elif is_nested and opener.type != "th_open":
            lines.append(re.sub(r"^\[[ xX]\] ", "", words))
        elif lines and not is_nested and rank <= level and not re.match(r"(?i)for ", words):
            break
    return {"ingredients": [line.strip() for line in lines]} if lines else {}


def _words_of(part: Any) -> str:
    return str(part.content) if part.type in ("text", "code_inline") else " " * ("break" in part.type)


@cache
def _markdown_parser() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table")


def in_linked_data(scripts: list[str]) -> dict[str, Any]:
    """The schema.org recipe in a page's JSON-LD."""
    for script in scripts:
        try:
            value = json.loads(script, strict=False)
        except (ValueError, RecursionError):
            continue
        things = value.get("@graph", [value]) if isinstance(value, dict) else value
        for thing in things if isinstance(things, list) else ():
            if isinstance(thing, dict) and is_recipe(thing) and (lines := thing.get("recipeIngredient")):
                lines = lines if isinstance(lines, list) else [lines]
                title = {"title": html.unescape(name)} if isinstance(name := thing.get("name"), str) else {}
                return title | {"ingredients": [html.unescape(one) for one in lines if isinstance(one, str)]}
    return {}
