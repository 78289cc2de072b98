"""Runs a text model that comes as an ONNX file, however it was exported."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx.external_data_helper import ExternalDataInfo, uses_external_data

from all_labeller.data.pool import Floats
from all_labeller.similarity.encoders.session import session_of

_LAYER = re.compile(r"/layer\.\d+/output/LayerNorm/(Add_1|LayerNormalization)_output_0$")


class OnnxFile:
    def __init__(self, path: Path) -> None:
        network = onnx.load(path, load_external_data=False)
        outputs = [output.name for output in network.graph.output]
        inner = [name for node in network.graph.node for name in node.output if _LAYER.search(name)]
        network.graph.output.extend(onnx.ValueInfoProto(name=name) for name in inner if name not in outputs)
        # The session reads these arrays without copying them, so they must live as long as it does.
        self._weights = {
            tensor.name: _mapped(path, tensor)
            for tensor in network.graph.initializer
            if uses_external_data(tensor)
        }
        self._session = session_of(network.SerializeToString(), self._weights)
        self._inputs = {entry.name: entry.type for entry in self._session.get_inputs()}
        trial = dict(zip(outputs, self._run(outputs, np.zeros((1, 3), np.int64)), strict=True))
        if tokens := [name for name, result in trial.items() if result.ndim == 3]:
            self._layers = [*(name for name in inner if name != tokens[0]), tokens[0]]
        elif pooled := [name for name, result in trial.items() if result.ndim == 2]:
            self._layers = pooled[:1]
        else:
            raise ValueError("it gives neither a vector for each token nor one for each text")

    def __call__(self, ids: NDArray[np.int64]) -> list[Floats]:
        """Texts x tokens x width for each layer. A vector that is pooled already counts as one token."""
        return [layer if layer.ndim == 3 else layer[:, None] for layer in self._run(self._layers, ids)]

    def _run(self, outputs: list[str], ids: NDArray[np.int64]) -> list[Any]:
        known = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
            "position_ids": np.tile(np.arange(ids.shape[1]), (len(ids), 1)),
        }
        if unknown := self._inputs.keys() - known.keys():
            raise ValueError(
                f"it takes {', '.join(sorted(unknown))}, but only {', '.join(known)} can be given"
            )
        types = {"tensor(int32)": np.int32, "tensor(float)": np.float32, "tensor(bool)": np.bool_}
        feed: dict[str, Any] = {
            name: known[name].astype(types.get(kind, np.int64)) for name, kind in self._inputs.items()
        }
        return list(self._session.run(outputs, feed))


def data_files(path: Path) -> list[Path]:
    """The files that hold the weights of a model with external data."""
    tensors = onnx.load(path, load_external_data=False).graph.initializer
    return sorted({_data_file(path, tensor) for tensor in tensors if uses_external_data(tensor)})


def _data_file(path: Path, tensor: onnx.TensorProto) -> Path:
    place = Path(ExternalDataInfo(tensor).location)
    if place.anchor or ".." in place.parts:
        raise ValueError(f"its weights are said to be outside its folder, in {place}")
    return path.parent / place


def _mapped(path: Path, tensor: onnx.TensorProto) -> Any:
    """The libraries' own loaders refuse links, and the hub's cache is made of links."""
    dtype, offset = onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type), ExternalDataInfo(tensor).offset
    return np.memmap(_data_file(path, tensor), dtype, "c", offset or 0, tuple(tensor.dims))
