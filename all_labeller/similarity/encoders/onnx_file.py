"""Runs a text model that comes as an ONNX file, however it was exported."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.pool import Floats
from all_labeller.similarity.encoders.session import session_of

_LAYER = re.compile(r"/layer\.\d+/output/LayerNorm/(Add_1|LayerNormalization)_output_0$")


class ExternalTensor(NamedTuple):
    file: Path  # from the model's own folder
    dtype: str
    offset: int
    shape: tuple[int, ...]


class OpenedFile(NamedTuple):
    """A model's graph with its inner layers among the outputs. Running it does not need the onnx package."""

    network: bytes
    outputs: list[str]
    inner: list[str]
    external: dict[str, ExternalTensor]


def opened(path: Path) -> OpenedFile:
    import onnx

    network = onnx.load(path, load_external_data=False)
    outputs = [output.name for output in network.graph.output]
    inner = [name for node in network.graph.node for name in node.output if _LAYER.search(name)]
    network.graph.output.extend(onnx.ValueInfoProto(name=name) for name in inner if name not in outputs)
    external = {}
    for tensor in filter(onnx.external_data_helper.uses_external_data, network.graph.initializer):
        place = onnx.external_data_helper.ExternalDataInfo(tensor)
        if (file := Path(place.location)).anchor or ".." in file.parts:
            raise ValueError(f"its weights are said to be outside its folder, in {file}")
        dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type).name
        external[tensor.name] = ExternalTensor(file, dtype, place.offset or 0, tuple(tensor.dims))
    return OpenedFile(network.SerializeToString(), outputs, inner, external)


def data_files(path: Path) -> list[Path]:
    """The files that hold the weights of a model with external data."""
    return sorted({path.parent / tensor.file for tensor in opened(path).external.values()})


class OnnxFile:
    def __init__(self, file: OpenedFile, folder: Path) -> None:
        network, outputs, inner, external = file
        # The libraries' own loaders refuse links, and the hub's cache is made of links. The session reads
        # these arrays without copying them, so they must live as long as it does.
        self._weights = {
            name: np.memmap(folder / tensor.file, tensor.dtype, "c", tensor.offset, tensor.shape)
            for name, tensor in external.items()
        }
        self._session = session_of(network, self._weights)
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
