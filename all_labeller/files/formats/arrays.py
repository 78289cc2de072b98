"""NumPy's .npy and .npz. Nothing is ever unpickled."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tokenize import TokenError
from typing import IO, Any
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from all_labeller.data.pool import Column, Pool
from all_labeller.data.sparse import SparseRows
from all_labeller.errors import FileError
from all_labeller.files import limits
from all_labeller.files.cells import cell_text
from all_labeller.files.columns import aligned, common_names, plain_cells, unique
from all_labeller.files.formats import archive
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.labelled import LabelledPart, replayable

# The arrays that `scipy.sparse.save_npz` writes, for one format of matrix or another.
_SPARSE_PARTS = {"format", "shape", "_is_array", "data", "indices", "indptr"}
_SPARSE_PARTS |= {"row", "col", "coords", "offsets"}


@dataclass
class Arrays:
    # The fields in their own shapes and types.
    fields: dict[str, NDArray[Any]]
    # Arrays that do not have an entry for each row, such as the classes' names.
    others: dict[str, NDArray[Any]]


def read(source: InputFile) -> Iterator[Pool]:
    try:
        yield from _read_npy(source) if source.head.startswith(npy.MAGIC_PREFIX) else _read_npz(source)
    except (ValueError, EOFError, OverflowError, MemoryError, SyntaxError, TokenError) as error:
        if "object" in str(error).lower():
            cause = "holds Python objects, which can run code when read. Save numbers or text"
        else:
            cause = "is cut off, damaged or gzipped"
        raise FileError(f"{source.path} {cause}.") from error


def _read_npy(source: InputFile) -> Iterator[Pool]:
    def mapped() -> NDArray[Any]:
        return np.atleast_1d(np.asarray(npy.open_memmap(source.path, mode="r")))

    rows = len(mapped())
    if source.chunk_rows is None:
        limits.check(source.path, rows, limits.MAX_ROWS, "rows")
    step = source.chunk_rows or rows or 1
    for start in range(0, rows or 1, step):
        array = mapped()[start : start + step]  # mapped anew, so that earlier chunks leave memory
        name = "text" if array.dtype.kind in "SU" else "vector" if array.ndim > 1 else "value"
        fields = {field: array[field] for field in array.dtype.names} if array.dtype.names else {name: array}
        yield _arrays_pool(source, Arrays(fields, {}))


def _read_npz(source: InputFile) -> Iterator[Pool]:
    with archive.opened(source) as members:
        arrays = {
            name[:-4]: npy.read_array(members.open(name), allow_pickle=False) for name in members.namelist()
        }
    if {"format", "shape", "data"} <= arrays.keys() and not arrays["format"].ndim:
        yield _sparse_pool(source, arrays)
        return
    sizes: Counter[int] = Counter()
    for array in arrays.values():
        sizes[len(array) if array.ndim else 0] += array.size * bool(array.ndim)
    rows = max(sizes, key=sizes.__getitem__, default=0)
    limits.check(source.path, rows, limits.MAX_ROWS, "rows")
    fields = {name: array for name, array in arrays.items() if array.shape[:1] == (rows,)}
    yield _arrays_pool(
        source, Arrays(fields, {name: array for name, array in arrays.items() if name not in fields})
    )


def _sparse_pool(source: InputFile, arrays: dict[str, NDArray[Any]]) -> Pool:
    """A SciPy matrix. Beside it may stand other arrays, such as the labels of an earlier run."""
    from scipy.sparse import load_npz

    try:
        limits.check(source.path, rows := int(arrays["shape"][0]), limits.MAX_ROWS, "rows")
        matrix = load_npz(source.path)
        if matrix.format in ("csr", "csc", "bsr"):
            matrix.check_format(full_check=True)  # SciPy's own code trusts the indices
    except (KeyError, IndexError, TypeError, AttributeError, NotImplementedError) as error:
        raise FileError(f"{source.path} holds a damaged sparse matrix.") from error
    beside = {name: array for name, array in arrays.items() if name not in _SPARSE_PARTS}
    fields = {name: array for name, array in beside.items() if array.shape[:1] == (rows,)}
    pool = _arrays_pool(source, Arrays(fields, {name: beside[name] for name in beside if name not in fields}))
    pool.columns = {unique("vector", fields): SparseRows(matrix)} | pool.columns
    return pool


def _arrays_pool(source: InputFile, kept: Arrays) -> Pool:
    columns = {name: _column_from_numpy(array) for name, array in kept.fields.items()}
    lost = f"the arrays {', '.join(kept.others)}" if kept.others else None
    return Pool.from_columns(columns, Origin(source.path, kept, only_here=lost))


def _column_from_numpy(array: NDArray[Any]) -> Column:
    if array.dtype.kind in "biuf":
        return array if array.ndim == 1 else array.reshape(len(array), math.prod(array.shape[1:]))
    return plain_cells(np.char.decode(array, errors="replace") if array.dtype.kind == "S" else array)


def write(parts: Iterable[LabelledPart], file: IO[bytes], path: Path) -> None:
    with replayable(parts) as parts, ZipFile(file, "w") as members:
        names = common_names(part.names for part in parts)
        kinds: dict[str, set[tuple[np.dtype[Any], tuple[int, ...]]]] = {}
        others: dict[str, NDArray[Any]] = {}
        rows, matrices = 0, []
        for part in parts:
            rows += len(part)
            others |= part.kept.others if isinstance(part.kept, Arrays) else {}
            for name, column in _columns(part, names).items():
                if isinstance(column, SparseRows):
                    matrices.append(column)
                else:
                    array = _numpy_array(column, path, name)
                    kinds.setdefault(name, set()).add((array.dtype, array.shape[1:]))
        if matrices:
            matrix = SparseRows.stacked(matrices).matrix
            others |= {part: getattr(matrix, part) for part in ("data", "indices", "indptr")}
            others |= {"format": np.array(b"csr"), "shape": np.array(matrix.shape)}
        for name, seen in kinds.items():
            if len({shape for _, shape in seen}) > 1:
                raise FileError(
                    f"Cannot write {path}: the vectors in {name!r} differ in length, or are missing."
                )
            dtype, shape = next(iter(seen))
            dtype = dtype if len(seen) == 1 else np.result_type(*(dtype for dtype, _ in seen))
            with archive.new_member(members, f"{name}.npy", large=True) as member:
                header = {"descr": npy.dtype_to_descr(dtype), "fortran_order": False, "shape": (rows, *shape)}
                npy.write_array_header_1_0(member, header)
                for part in parts:
                    array = _numpy_array(_columns(part, names)[name], path, name, text=dtype.kind == "U")
                    for start in range(0, len(array), 4096):
                        member.write(array[start : start + 4096].astype(dtype).tobytes())
        for name in sorted(others.keys() - kinds.keys()):
            with archive.new_member(members, f"{name}.npy", large=True) as member:
                npy.write_array(member, others[name], allow_pickle=False)


def _columns(part: LabelledPart, names: dict[str, str]) -> dict[str, Column]:
    columns = part.columns(lists=False)
    for name, array in (part.kept.fields if isinstance(part.kept, Arrays) else {}).items():
        if name not in part.changes or plain_cells(array) == columns[name]:
            columns[name] = array
    return aligned(columns, names)


def _numpy_array(column: Column, path: Path, name: str, *, text: bool = False) -> NDArray[Any]:
    """Numbers stay numbers, with NaN for a gap among decimals. All else is text, where a gap is empty."""
    if isinstance(column, np.ndarray) and not (text and column.dtype.kind != "U"):
        return column
    kinds = set(map(type, column))
    if not text and (kinds in ({int}, {bool}) or kinds <= {float, type(None)} or kinds == {int, float}):
        array = np.array(column, dtype=None if kinds in ({int}, {bool}) else float)
        if array.dtype.kind in "biu" or (kinds != {int} and array.dtype.kind == "f"):
            return array
    texts = list(map(cell_text, plain_cells(column)))
    # Every text takes the room of the longest.
    limits.check(
        f"{name!r} in {path}", 4 * len(texts) * max(map(len, texts), default=0), limits.MAX_BYTES, "bytes"
    )
    return np.array(texts, dtype=str)
