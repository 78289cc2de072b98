"""Write the sample cookbook and its answers from an extract of the Wikibooks Cookbook.

The extract is gzipped JSON Lines with `id` (the page's name), `title`, `ingredients`, `label` and `course`.
"""

import argparse
import csv
import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from lxml import etree


def write_recipes(path: Path, recipes: dict[int, dict[str, Any]]) -> None:
    root = etree.Element("recipes")
    root.addprevious(
        etree.Comment(" By the Wikibooks Cookbook's contributors, CC BY-SA 4.0: see README.md. ")
    )
    for number, recipe in recipes.items():
        record = etree.SubElement(root, "recipe", id=str(number))
        etree.SubElement(record, "title").text = recipe["title"]
        ingredients = etree.SubElement(record, "ingredients")
        for line in recipe["ingredients"]:
            etree.SubElement(ingredients, "ingredient").text = line
    path.write_bytes(
        etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True, pretty_print=True)
    )


def write_column(path: Path, name: str, values: Iterable[tuple[int, str | None]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([("id", name), *(row for row in values if row[1])])


def address(page: str) -> str:
    return "https://en.wikibooks.org/wiki/" + quote(page.replace(" ", "_"), safe=":/()")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extract", type=Path)
    parser.add_argument("folder", type=Path, help="where to write the files")
    arguments = parser.parse_args()
    with gzip.open(arguments.extract, "rt", encoding="utf-8") as lines:
        recipes = dict(enumerate(map(json.loads, lines), start=1))
    folder = arguments.folder
    write_recipes(folder / "recipes.xml", recipes)
    write_column(folder / "desserts.csv", "label", ((n, recipe["label"]) for n, recipe in recipes.items()))
    write_column(folder / "courses.csv", "label", ((n, recipe["course"]) for n, recipe in recipes.items()))
    write_column(folder / "pages.csv", "page", ((n, address(recipe["id"])) for n, recipe in recipes.items()))


if __name__ == "__main__":
    main()
