"""Turns a predictor into JSON and arrays, and back. A file can only fill in the parts that parts.py lists."""

import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from all_labeller.errors import UsageError
from all_labeller.saved_model.archive import Contents
from all_labeller.saved_model.encoders import NamedEncoder
from all_labeller.saved_model.parts import CONSTANTS, RECORDS
from all_labeller.similarity.encoders.custom import CustomEncoder
from all_labeller.similarity.encoders.picture import VisionEncoder
from all_labeller.similarity.encoders.text import TextEncoder

_RECORD_NAMES = {kind: name for name, kind in RECORDS.items()}


def packed(root: Any) -> Contents:
    """The tree is a list of records, each after those that it refers to. The last is the root."""
    packer = _Packer()
    packer.value(root)
    return Contents(packer.records, packer.arrays)


def unpacked(contents: Contents, encoder_of: Callable[[NamedEncoder], Any]) -> Any:
    records: list[Any] = []

    def value(node: Any) -> Any:
        if not isinstance(node, dict):
            return list(map(value, node)) if isinstance(node, list) else node
        ((kind, inner),) = node.items()
        return makers[kind](value(inner))

    makers: dict[str, Callable[[Any], Any]] = {
        "tuple": tuple,
        "set": frozenset,
        "dict": dict,
        "array": contents.arrays.__getitem__,
        "scalar": lambda array: array[()],
        "objects": lambda pair: np.fromiter(pair[0], object)[pair[1]],
        "sparse": lambda parts: _sparse(*parts),
        "constant": CONSTANTS.__getitem__,
        "encoder": lambda fields: encoder_of(NamedEncoder(**fields)),
        "record": records.__getitem__,
    }
    for name, fields in contents.tree:
        records.append(_record(RECORDS[name], {field: value(node) for field, node in fields.items()}))
    return records[-1]


class _Packer:
    def __init__(self) -> None:
        self.records: list[tuple[str, dict[str, Any]]] = []
        self.arrays: list[NDArray[Any]] = []
        # What several parts share is stored once. Each is held here, so that nothing else gets its id.
        self._seen: dict[int, tuple[Any, Any]] = {}

    def value(self, value: Any) -> Any:
        if isinstance(value, np.generic) and not isinstance(value, str):
            return {"scalar": self.value(np.asarray(value))}
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if id(value) not in self._seen:
            self._seen[id(value)] = value, self._node(value)
        return self._seen[id(value)][1]

    def _node(self, value: Any) -> Any:
        if name := _RECORD_NAMES.get(type(value)):
            fields = {field.lstrip("_"): self.value(getattr(value, field)) for field in _fields(type(value))}
            self.records.append((name, fields))
            return {"record": len(self.records) - 1}
        if type(value) is list:
            return list(map(self.value, value))
        if type(value) is tuple:
            return {"tuple": self.value(list(value))}
        if isinstance(value, frozenset):
            return {"set": self.value(sorted(value))}
        if isinstance(value, dict):
            return {"dict": self.value(list(map(list, value.items())))}
        if isinstance(value, np.ndarray) and value.dtype == object:
            places = {cell: place for place, cell in enumerate(dict.fromkeys(value))}
            return {
                "objects": self.value([list(places), np.array([places[cell] for cell in value], np.int32)])
            }
        if isinstance(value, np.ndarray):
            self.arrays.append(value)
            return {"array": len(self.arrays) - 1}
        if sparse.issparse(value):
            rows = value.tocsr()
            return {"sparse": self.value([rows.data, rows.indices, rows.indptr, tuple(map(int, rows.shape))])}
        if isinstance(value, TextEncoder | VisionEncoder):
            return {"encoder": self.value(NamedEncoder.of(value)._asdict())}
        for name, constant in CONSTANTS.items():
            if constant == value:
                return {"constant": name}
        raise _refusal(value)


def _refusal(part: Any) -> Exception:
    if isinstance(part, CustomEncoder):
        return UsageError(
            "A saved model holds no code, so it cannot hold your own encoder. "
            "Give model= a name or a folder instead, or pickle labeller.predictor()."
        )
    if type(part).__module__.startswith("all_labeller.similarity.custom"):
        return UsageError(
            "A saved model holds no code, so it cannot hold your own similarity. "
            "Use `all-label apply FILE MORE` with --similarity, or pickle labeller.predictor()."
        )
    return TypeError(f"A saved model has no place for {type(part)}: add it to parts.py.")


def _fields(kind: Any) -> list[str]:
    return list(getattr(kind, "_fields", None) or [field.name for field in dataclasses.fields(kind)])


def _record(kind: Any, stored: dict[str, Any]) -> Any:
    """A fitted part is filled in as it was, since its `__init__` would begin it anew."""
    if not dataclasses.is_dataclass(kind):
        return kind(**stored)
    record = object.__new__(kind)  # type: ignore[arg-type]
    for field in dataclasses.fields(kind):
        if (name := field.name.lstrip("_")) in stored:
            value = stored.pop(name)
        elif callable(factory := field.default_factory):
            value = factory()
        elif (value := field.default) is dataclasses.MISSING:
            raise ValueError(f"{name} is missing")
        object.__setattr__(record, field.name, value)
    if stored:
        raise KeyError(*stored)
    return record


def _sparse(values: Any, columns: Any, starts: Any, shape: tuple[int, int]) -> Any:
    matrix = sparse.csr_array((values, columns, starts), shape)
    matrix.check_format(full_check=True)  # SciPy's products trust the indices
    return matrix
