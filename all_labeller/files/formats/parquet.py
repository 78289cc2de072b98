"""Parquet. A file's own columns go back in their own types."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from all_labeller import progress
from all_labeller.data.pool import Column, Pool
from all_labeller.errors import FileError
from all_labeller.files import limits
from all_labeller.files.cells import cell_text
from all_labeller.files.columns import common_names, plain_cells
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.labelled import KEEP, LabelledPart, flat, replayable

_BATCH = 256
_ARROW_ERRORS = (pa.ArrowException, OverflowError, TypeError, ValueError)


def read(source: InputFile) -> Iterator[Pool]:
    try:
        with pq.ParquetFile(source.path, buffer_size=1 << 20, pre_buffer=False) as file:
            _check(source, file)
            for table in _tables(source, file):
                columns = dict(zip(table.column_names, map(_column_from_arrow, table.columns), strict=True))
                # pandas stores an index that has no name as a column, which says nothing of the rows.
                index = {
                    name: columns.pop(name) for name in list(columns) if name.startswith("__index_level_")
                }
                yield Pool.from_columns(columns, Origin(source.path, table, index))
    except (*_ARROW_ERRORS, OSError) as error:
        raise FileError(f"{source.path} is cut off, damaged or gzipped: {error}") from error


def _check(source: InputFile, file: Any) -> None:
    if len(set(file.schema_arrow.names)) < len(file.schema_arrow.names):
        raise FileError(f"{source.path} has two columns of one name.")
    groups = list(map(file.metadata.row_group, range(file.num_row_groups)))
    values = sum(group.column(place).num_values for group in groups for place in range(group.num_columns))
    size = max(sum(group.total_byte_size for group in groups), 4 * values)
    limits.check_unpacked(source.path, size, whole=source.chunk_rows is None)
    if source.chunk_rows is None:
        limits.check(source.path, file.metadata.num_rows, limits.MAX_ROWS, "rows")


def _tables(source: InputFile, file: Any) -> Iterator[Any]:
    """Small batches, since a text that is stored once may stand in a million rows."""
    batches: list[Any] = []
    rows = size = 0
    for batch in file.iter_batches(min(_BATCH, source.chunk_rows or _BATCH), use_threads=False):
        if source.chunk_rows and rows + len(batch) > source.chunk_rows:
            yield pa.Table.from_batches(batches, file.schema_arrow)
            batches, rows, size = [], 0, 0
        batches.append(batch)
        rows, size = rows + len(batch), size + batch.nbytes
        limits.check_unpacked(source.path, size)
    yield pa.Table.from_batches(batches, file.schema_arrow)


def _column_from_arrow(column: Any) -> Column:
    kind, types = column.type, pa.types
    if len(column) and not column.null_count:
        if types.is_integer(kind) or types.is_floating(kind):
            values: NDArray[Any] = column.to_numpy()
            if not np.isnan(values).any():
                return values
        is_list = types.is_list(kind) or types.is_large_list(kind) or types.is_fixed_size_list(kind)
        if is_list and (types.is_floating(kind.value_type) or types.is_fixed_size_list(kind)):
            lengths = np.unique(np.concatenate([chunk.value_lengths() for chunk in column.chunks]))
            numbers = np.concatenate(
                [chunk.flatten().to_numpy(zero_copy_only=False) for chunk in column.chunks]
            )
            if len(lengths) == 1 and lengths[0] and numbers.dtype.kind in "iuf":
                vectors: Column = numbers.reshape(len(column), -1)
                return vectors
    cells = _python_values(column)
    return [cell if cell == cell else None for cell in cells] if types.is_floating(kind) else cells


def _python_values(column: Any) -> list[Any]:
    """Python's times stop at microseconds, so finer ones become text, or are rounded inside a list."""
    if (coarser := _in_microseconds(column.type)) != column.type:
        try:
            column = column.cast(coarser)
        except pa.ArrowInvalid:
            column = (
                column.cast(coarser, safe=False) if coarser.num_fields else column.cast(pa.large_string())
            )
    cells: list[Any] = column.to_pylist()
    return cells


def _in_microseconds(kind: Any) -> Any:
    types = pa.types
    if getattr(kind, "unit", None) == "ns":
        if types.is_timestamp(kind):
            return pa.timestamp("us", kind.tz)
        return pa.duration("us") if types.is_duration(kind) else pa.time64("us")
    if "[ns" not in str(kind):
        return kind
    if types.is_struct(kind):
        return pa.struct([field.with_type(_in_microseconds(field.type)) for field in kind])
    if types.is_map(kind):
        return pa.map_(_in_microseconds(kind.key_type), _in_microseconds(kind.item_type))
    inner = _in_microseconds(kind.value_type)
    return inner if types.is_dictionary(kind) else pa.large_list(inner)


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    with replayable(parts) as parts:
        names = common_names(part.names for part in parts)
        types: dict[str, set[Any]] = {name: set() for name in names.values()}
        own: Any = None
        mixed: set[str] = set()
        for part in parts:
            own = own or (part.kept.schema if isinstance(part.kept, pa.Table) else None)
            for name, array in _arrays(part).items():
                types[names[name]].add(array.type)
                if array.type == pa.large_string() and not isinstance(part.kept, pa.Table):
                    mixed.add(name)
        schema = _schema({name: _common_type(name, kinds) for name, kinds in types.items()}, own)
        mixed |= {
            name
            for name in types
            if schema.field(name).type == pa.large_string() and len(types[name] - {pa.null()}) > 1
        }
        if mixed:
            progress.note(
                f"Values of several types in {', '.join(map(repr, sorted(mixed)))} were written as text."
            )
        with pq.ParquetWriter(file, schema) as writer:
            for part in parts:
                arrays = {names[name]: array for name, array in _arrays(part).items()}
                cast = [_cast(arrays.get(field.name, pa.nulls(len(part))), field.type) for field in schema]
                writer.write_table(pa.Table.from_arrays(cast, schema=schema))


def _arrays(part: LabelledPart) -> dict[str, Any]:
    table = part.kept if isinstance(part.kept, pa.Table) else None
    arrays = {} if table is None else dict(zip(table.column_names, table.columns, strict=True))
    for name, cells in part.columns().items():
        if name not in arrays:
            arrays[name] = _arrow_array(cells, name in part.changes)
        elif any(cell is not KEEP for cell in part.changes.get(name, ())):
            arrays[name] = _cast_if_exact(_arrow_array(cells, is_label=True), arrays[name].type)
    return arrays


def _arrow_array(cells: Column, is_label: bool) -> Any:
    """A column in its own type or, if its cells have several, as text."""
    try:
        if isinstance(cells, np.ndarray) and cells.ndim == 2:
            flattened = pa.array(np.ascontiguousarray(cells, cells.dtype.newbyteorder("=")).ravel())
            return pa.FixedSizeListArray.from_arrays(flattened, cells.shape[1])
        array = pa.array(cells)
        # Arrow turns True among numbers into 1.
        if _is_storable(array.type) and not (
            pa.types.is_floating(array.type) and bool in set(map(type, cells))
        ):
            return array
    except _ARROW_ERRORS:
        pass
    return _text_array(map(flat, cells) if is_label else plain_cells(cells))


def _is_storable(kind: Any, depth: int = 0) -> bool:
    """Parquet has no empty objects, and its readers refuse deep nesting."""
    inner = [kind.field(place).type for place in range(kind.num_fields)]
    return depth < 30 and kind != pa.struct([]) and all(_is_storable(one, depth + 1) for one in inner)


def _text_array(cells: Iterable[Any]) -> Any:
    texts = [None if cell is None else cell_text(cell).encode(errors="backslashreplace") for cell in cells]
    return pa.array(texts, pa.large_string())


def _cast_if_exact(array: Any, kind: Any) -> Any:
    try:
        cast = array.cast(kind)
    except _ARROW_ERRORS:
        return array
    return cast if cast.to_pylist() == array.to_pylist() else array


def _common_type(name: str, kinds: set[Any]) -> Any:
    try:
        schemas = [pa.schema({name: kind}) for kind in sorted(kinds, key=str)]
        return pa.unify_schemas(schemas, promote_options="permissive").types[0]
    except _ARROW_ERRORS:
        return pa.large_string()


def _schema(types: dict[str, Any], own: Any) -> Any:
    """With the input's metadata, less what pandas noted of columns whose type has changed."""
    metadata = dict(own.metadata or {}) if own else {}
    same = {field.name: field for field in own or () if field.type == types.get(field.name)}
    if b"pandas" in metadata:
        noted = json.loads(metadata[b"pandas"])
        noted["columns"] = [column for column in noted["columns"] if column.get("field_name") in same]
        # pandas would give every name the type of the old ones, which may be numbers or tuples.
        if (
            any(index.get("pandas_type") != "unicode" for index in noted.get("column_indexes", ()))
            or len(noted.get("column_indexes", ())) > 1
        ):
            noted["column_indexes"] = []
        noted["index_columns"] = [
            one for one in noted.get("index_columns", ()) if not isinstance(one, str) or one in same
        ]
        metadata[b"pandas"] = json.dumps(noted)
    fields = [
        same[name].with_nullable(True) if name in same else pa.field(name, types[name]) for name in types
    ]
    return pa.schema(fields, metadata or None)


def _cast(array: Any, kind: Any) -> Any:
    if array.type == kind:
        return array
    return _text_array(_python_values(array)) if kind == pa.large_string() else array.cast(kind)
