"""The networks of BERT, XLM-RoBERTa and MPNet, from a model's config and weights."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from onnx import ModelProto

from all_labeller.data.pool import Floats
from all_labeller.similarity.encoders.network import Network, Weights

# What a layer's query, key, value, output and the norm after them are called.
_BERT_NAMES = ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm")
_MPNET_NAMES = ("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm")
_FARTHEST = 128  # tokens; MPNet treats all greater distances alike


def bert_network(config: Mapping[str, Any], weights_file: Path, max_tokens: int) -> ModelProto:
    """It takes a batch of texts that have equally many tokens, and gives the tokens of every layer."""
    if config.get("position_embedding_type", "absolute") != "absolute":
        raise ValueError(f"its positions are {config['position_embedding_type']}, not absolute")
    network, weights = Network(), Weights(weights_file)
    is_mpnet, epsilon = config["model_type"] == "mpnet", config.get("layer_norm_eps", 1e-12)
    ids = network.input("input_ids", np.int64, ["texts", "tokens"])
    length = network.apply("Shape", ids, start=1)

    def cut(table: Any, axis: int) -> str:
        return network.apply("Slice", table, np.array([0], np.int64), length, np.array([axis], np.int64))

    first = 0 if config["model_type"] == "bert" else config.get("pad_token_id", 1) + 1
    positions = weights.get("embeddings.position_embeddings.weight")[first : first + max_tokens]
    if not is_mpnet:
        positions = positions + weights.get("embeddings.token_type_embeddings.weight")[0]
    words = network.lookup(weights.get("embeddings.word_embeddings.weight"), ids)
    tokens = network.apply("Add", words, cut(positions, 0))
    tokens = network.norm(tokens, weights.affine("embeddings.LayerNorm"), epsilon)
    bias = cut(cut(_distance_bias(weights, max_tokens), 1), 2) if is_mpnet else None

    layers = []
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        *projections, norm = (
            weights.affine(f"{layer}.attention.{name}")
            for name in (_MPNET_NAMES if is_mpnet else _BERT_NAMES)
        )
        change = network.attention(tokens, projections, config["num_attention_heads"], bias)
        tokens = network.norm(network.apply("Add", tokens, change), norm, epsilon)
        widening, narrowing, norm = (
            weights.affine(f"{layer}.{name}")
            for name in ("intermediate.dense", "output.dense", "output.LayerNorm")
        )
        change = network.feed_forward(tokens, widening, config.get("hidden_act", "gelu"), narrowing)
        tokens = network.norm(network.apply("Add", tokens, change), norm, epsilon)
        layers.append(tokens)
    return network.finished(layers)


def _distance_bias(weights: Weights, tokens: int) -> Floats:
    """MPNet's bias for each head and pair of tokens. Distances fall into ever wider buckets on each side."""
    table = weights.get("encoder.relative_attention_bias.weight")
    a_side, exact = len(table) // 2, len(table) // 4
    ahead = np.arange(tokens) - np.arange(tokens)[:, None]
    distance = np.abs(ahead)
    far = np.log2(np.maximum(distance, exact) / exact) / np.log2(_FARTHEST / exact) * (a_side - exact)
    bucket = np.where(distance < exact, distance, np.minimum(exact + far.astype(int), a_side - 1))
    return np.asarray(table[bucket + a_side * (ahead > 0)].transpose(2, 0, 1))
