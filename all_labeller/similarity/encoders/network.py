"""Writes a transformer as an ONNX graph with 8-bit weights, so that running it needs no PyTorch."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper
from safetensors import safe_open

from all_labeller.data.pool import Floats

_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators
_ACTIVATIONS = {
    "gelu": ("Gelu", _RUNTIME),
    "gelu_new": ("FastGelu", _RUNTIME),
    "gelu_pytorch_tanh": ("FastGelu", _RUNTIME),
    "relu": ("Relu", ""),
}
# Processors without VNNI add pairs of products in 16 bits, which larger weights would overflow.
_LARGEST_WEIGHT = 64


class Affine(NamedTuple):
    """The parameters of a linear layer (outputs x inputs), or of a layer norm."""

    weight: Floats
    bias: Floats


class Weights:
    """A model that was saved with a head has a prefix on its names, and an old one says gamma and beta."""

    def __init__(self, path: Path) -> None:
        self._file: Any = safe_open(path, "numpy")
        names = self._file.keys()  # type: ignore[no-untyped-call]
        self._names = {name.replace(".gamma", ".weight").replace(".beta", ".bias"): name for name in names}

    def get(self, ending: str) -> Floats:
        for name, stored in self._names.items():
            if f".{name}".endswith(f".{ending}"):
                return np.asarray(self._file.get_tensor(stored), np.float32)
        raise ValueError(f"its weights lack {ending}")

    def affine(self, name: str) -> Affine:
        return Affine(self.get(f"{name}.weight"), self.get(f"{name}.bias"))


class Network:
    """Each method adds some operators to the graph, and returns the name of their result."""

    def __init__(self) -> None:
        self._graph = helper.make_graph([], "encoder", [], [])

    def input(self, name: str, dtype: type, shape: list[str | int]) -> str:
        kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def apply(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input is the name of an earlier result, or else a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"{operator}_{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(operator, names, [result], **attributes))
        return result

    def lookup(self, table: Floats, rows: str) -> str:
        return self.apply("Cast", self.apply("Gather", table.astype(np.float16), rows), to=TensorProto.FLOAT)

    def linear(self, tokens: str, *layers: Affine) -> list[str]:
        """The result of each layer for the same tokens.

        Each token is quantised on a scale of its own. One scale for a whole batch would let a few large
        tokens blur the rest, and would make an item's result depend on the other items.
        """
        scale = self.apply("ReduceMax", self.apply("Abs", tokens), axes=[-1])
        scale = self.apply("Max", scale, np.float32(1e-12))
        step, zero = np.float32(1 / 127), np.uint8(128)
        quantised = self.apply("QuantizeLinear", self.apply("Div", tokens, scale), step, zero)
        results = []
        for weight, bias in layers:
            steps = np.maximum(np.abs(weight).max(axis=1), np.float32(1e-12)) / _LARGEST_WEIGHT
            whole = np.rint(weight / steps[:, None]).astype(np.int8).T
            product = self.apply("MatMulIntegerToFloat", quantised, whole, step, steps, zero, domain=_RUNTIME)
            results.append(self.apply("Add", self.apply("Mul", product, scale), bias))
        return results

    def norm(self, tokens: str, norm: Affine, epsilon: float) -> str:
        return self.apply("LayerNormalization", tokens, *norm, epsilon=epsilon)

    def attention(
        self,
        tokens: str,
        projections: list[Affine],
        heads: int,
        bias: str | None = None,
        asking: str | None = None,
    ) -> str:
        """`projections` are the query, key, value and output. `bias` is added to each head's scores.
        With `asking`, only those tokens get a result.
        """
        query, key, value, output = projections
        sharpness = np.float32((len(query.bias) / heads) ** -0.5)
        query = Affine(query.weight * sharpness, query.bias * sharpness)
        parts = (
            [*self.linear(asking, query), *self.linear(tokens, key, value)]
            if asking
            else self.linear(tokens, query, key, value)
        )
        orders = [0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3]
        queries, keys, values = (
            self.apply("Transpose", self.reshaped(part, 0, 0, heads, -1), perm=order)
            for part, order in zip(parts, orders, strict=True)
        )
        scores = self.apply("MatMul", queries, keys)
        shares = self.apply("Softmax", self.apply("Add", scores, bias) if bias else scores)
        mixed = self.apply("Transpose", self.apply("MatMul", shares, values), perm=[0, 2, 1, 3])
        return self.linear(self.reshaped(mixed, 0, 0, -1), output)[0]

    def feed_forward(
        self, tokens: str, widening: Affine, activation: str, narrowing: Affine, exact: bool = False
    ) -> str:
        """With `exact`, its weights are not cut to 8 bits."""
        if activation not in _ACTIVATIONS:
            raise ValueError(f"its activation {activation!r} is none of {', '.join(_ACTIVATIONS)}")
        operator, domain = _ACTIVATIONS[activation]

        def linear(tokens: str, layer: Affine) -> str:
            if exact:
                return self.apply("Add", self.apply("MatMul", tokens, layer.weight.T), layer.bias)
            return self.linear(tokens, layer)[0]

        return linear(self.apply(operator, linear(tokens, widening), domain=domain), narrowing)

    def finished(self, outputs: list[str]) -> ModelProto:
        self._graph.output.extend(
            helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs
        )
        operators = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(self._graph, opset_imports=operators, ir_version=8)

    def reshaped(self, tokens: str, *shape: int) -> str:
        return self.apply("Reshape", tokens, np.array(shape, np.int64))

    def _constant(self, value: Any) -> str:
        name = f"constant_{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name
