"""The one path from any format to a pool."""

from collections.abc import Iterator
from pathlib import Path

from all_labeller import progress
from all_labeller.data.pool import Column, Pool
from all_labeller.data.recipes import find_recipe, gathered
from all_labeller.errors import FileError
from all_labeller.files import columns, formats, limits
from all_labeller.files.input_file import InputFile, Joined
from all_labeller.files.paths import Inputs, input_files, named_paths


def load(source: Inputs, *, sheet: str | int | None = None, record: str | None = None) -> Pool:
    """Read a file, a folder or several files as one pool.

    `sheet` picks a workbook's sheet, by name or by number from 1. `record` names the XML element, or the
    JSON key, that holds the rows.
    """
    files = files_to_read(source)
    pools: list[Pool] = []
    rows = 0
    for file in progress.track(files, "Reading") if len(files) > 1 else files:
        pools += read(InputFile(file, sheet, record))
        rows += len(pools[-1])
        limits.check(file, rows, limits.MAX_ROWS, "rows")
    if not rows:
        raise no_rows(source)
    if files == named_paths(source) and len(files) == 1:
        return pools[0]
    origin = Joined(pools, folders_of(source))
    return Pool.from_columns(columns.joined(_alike([pool for pool in pools if len(pool)])), origin)


def _alike(pools: list[Pool]) -> list[dict[str, Column]]:
    """Each file's columns. Recipes from different programs get the first one's names for their two parts."""
    tables = []
    names: dict[str, str] = {}
    for pool in pools:
        renamed = {}
        if recipe := find_recipe(pool):
            for part, field in (("title", recipe.title), ("ingredients", recipe.ingredients)):
                if field is not None and names.setdefault(part, field) not in pool.columns:
                    renamed[field] = names[part]
        tables.append({renamed.get(name, name): column for name, column in pool.columns.items()})
    return tables


def files_to_read(source: Inputs) -> list[Path]:
    files, unknown = input_files(source)
    if unknown:
        progress.note(f"Files of no known format were left out: {unknown[0]} ({len(unknown):,} in all).")
    return files


def folders_of(source: Inputs) -> list[Path]:
    return [path.absolute() for path in named_paths(source) if path.is_dir()]


def read(source: InputFile) -> Iterator[Pool]:
    """The file's rows: one pool, or one for each chunk if the source and its format have chunks."""
    name = formats.detect(source)
    if name not in formats.BINARY:
        source.check_encoding()
    try:
        for pool in formats.module(name).read(source):
            pool.origin.path = source.path.absolute()  # the working folder may change before it is saved
            for field, cells in gathered(pool).items():
                pool.origin.as_written.setdefault(field, pool.columns[field])
                pool.columns[field] = cells
            yield pool
    except MemoryError as error:
        raise FileError(f"{source.path} does not fit in memory.") from error


def no_rows(source: Inputs) -> FileError:
    return FileError(f"There are no rows in {', '.join(map(str, named_paths(source)))}: it is empty.")
