"""A result as a pandas or Polars frame."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Literal

import numpy as np

from all_labeller.data.labelling import Labelling
from all_labeller.data.pool import Pool
from all_labeller.errors import UsageError
from all_labeller.files.labelled import part_of


def to_frame(
    pool: Pool, labellings: Sequence[Labelling], library: Literal["pandas", "polars"] | None = None
) -> Any:
    """The user's frame, or else the pool as a frame, with the label fields."""
    frame: Any = getattr(pool.columns, "frame", None)
    own = None if frame is None else "pandas" if hasattr(frame, "iloc") else "polars"
    name = library or own or "pandas"
    if name not in ("pandas", "polars"):
        raise UsageError(f"A frame is 'pandas' or 'polars', not {name!r}.")
    try:
        module = import_module(name)
    except ImportError as error:
        raise UsageError(f"A frame needs {name}: pip install {name}") from error
    part = part_of(pool, labellings)
    columns = part.columns()
    if name == own:
        columns = {field: columns[field] for field in part.changes}
    elif name == "pandas":
        frame = module.DataFrame(index=range(len(pool)))
    else:
        frame = module.DataFrame()
    return (_pandas if name == "pandas" else _polars)(module, frame, columns)


def _pandas(pandas: Any, frame: Any, columns: dict[str, Any]) -> Any:
    added = {}
    frame = frame.copy()
    own_names = {str(name): name for name in frame.columns}
    for name, cells in columns.items():
        kinds = set() if isinstance(cells, np.ndarray) else set(map(type, cells))
        if isinstance(cells, np.ndarray) and cells.ndim == 2:
            cells = list(cells)
        # Whole numbers with gaps would turn into floats.
        series = pandas.Series(cells, dtype="Int64" if kinds == {int, type(None)} else None)
        if name in own_names:
            frame[own_names[name]] = _in_own_type(series, frame[own_names[name]].dtype).array
        else:
            added[name] = series
    return pandas.concat([frame, pandas.DataFrame(added).set_axis(frame.index)], axis=1) if added else frame


def _in_own_type(series: Any, dtype: Any) -> Any:
    """The labels in the type of the user's column, if that changes none of them."""
    filled = series.dropna()
    if dtype == "category":
        new = [label for label in filled.drop_duplicates() if label not in dtype.categories]
        return series.astype(type(dtype)([*dtype.categories, *new], dtype.ordered))
    try:
        cast = series.astype(dtype)
    except (TypeError, ValueError, OverflowError):
        return series
    return cast if cast.dropna().tolist() == filled.tolist() else series


def _polars(polars: Any, frame: Any, columns: dict[str, Any]) -> Any:
    added = []
    for name, cells in columns.items():
        series = polars.Series(name, cells, strict=False)
        if name in frame.columns and frame.schema[name] != polars.Null:
            try:
                cast = series.cast(frame.schema[name])
                series = cast if cast.to_list() == series.to_list() else series
            except polars.exceptions.PolarsError:
                pass  # the new labels need a wider type
        added.append(series)
    return frame.with_columns(added) if frame.width else polars.DataFrame(added)
