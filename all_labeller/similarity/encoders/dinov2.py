"""The network of DINOv2, a vision transformer, from a model's config and weights."""

from collections.abc import Mapping
from math import isqrt
from pathlib import Path
from typing import Any

import numpy as np
from onnx import ModelProto

from all_labeller.similarity.encoders.network import Affine, Network, Weights

_PROJECTIONS = ("attention.query", "attention.key", "attention.value")


def dinov2_network(config: Mapping[str, Any], weights_file: Path, side: int) -> ModelProto:
    """It takes one square picture, and gives the tokens of every layer. The first stands for the whole
    picture, and the last layer gives only that one.
    """
    network, weights = Network(), Weights(weights_file)
    epsilon, patch = config.get("layer_norm_eps", 1e-6), config["patch_size"]
    pixels = network.input("pixels", np.float32, [1, 3, side, side])
    cutting = weights.affine("embeddings.patch_embeddings.projection")
    patches = network.apply("Conv", pixels, *cutting, strides=[patch, patch])

    # The model learned a position for each patch of a larger picture.
    own, positions = np.split(weights.get("embeddings.position_embeddings"), [1], axis=1)
    width, learned = positions.shape[2], isqrt(positions.shape[1])
    grid = positions.transpose(0, 2, 1).reshape(1, width, learned, learned)
    sizes = np.array([1, width, side // patch, side // patch], np.int64)
    patches = network.apply("Add", patches, network.apply("Resize", grid, "", "", sizes, mode="cubic"))
    patches = network.apply("Transpose", network.reshaped(patches, 1, width, -1), perm=[0, 2, 1])
    tokens = network.apply("Concat", weights.get("embeddings.cls_token") + own, patches, axis=1)

    def scaled(name: str, by: str) -> Affine:
        (weight, bias), scale = weights.affine(name), weights.get(f"{by}.lambda1")
        return Affine(weight * scale[:, None], bias * scale)

    layers = []
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        projections = [weights.affine(f"{layer}.attention.{name}") for name in _PROJECTIONS]
        projections.append(scaled(f"{layer}.attention.output.dense", by=f"{layer}.layer_scale1"))
        normed = network.norm(tokens, weights.affine(f"{layer}.norm1"), epsilon)
        asking = None
        if number == config["num_hidden_layers"] - 1:
            tokens, asking = (
                network.apply("Gather", own, np.array([0], np.int64), axis=1) for own in (tokens, normed)
            )
        change = network.attention(normed, projections, config["num_attention_heads"], asking=asking)
        tokens = network.apply("Add", tokens, change)
        normed = network.norm(tokens, weights.affine(f"{layer}.norm2"), epsilon)
        widening, narrowing = (
            weights.affine(f"{layer}.mlp.fc1"),
            scaled(f"{layer}.mlp.fc2", f"{layer}.layer_scale2"),
        )
        # In 8 bits, the first one would garble every picture that has a plain background.
        change = network.feed_forward(
            normed, widening, config.get("hidden_act", "gelu"), narrowing, exact=not number
        )
        tokens = network.apply("Add", tokens, change)
        layers.append(tokens)
    layers[-1] = network.norm(tokens, weights.affine("layernorm"), epsilon)
    return network.finished(layers)
