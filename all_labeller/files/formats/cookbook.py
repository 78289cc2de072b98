"""Meal-Master's and MasterCook's text files. They have no place for labels, so they are only read."""

from collections.abc import Iterator

from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files.columns import from_records
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.recipes.cookbooks import recipes_in


def read(source: InputFile) -> Iterator[Pool]:
    for recipes in source.chunks(recipes_in(source.lines())):
        if not recipes and source.opening.strip():
            raise FileError(f"{source.path} has no line that starts a Meal-Master or MasterCook recipe.")
        yield Pool.from_columns(from_records(source.path, recipes), Origin(source.path))
