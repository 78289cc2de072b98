"""Stores what sentence-transformers gives for a few texts, so that the tests can check our graphs without it.

    python scripts/build_encoder_reference.py

It writes a tiny random model of each architecture to tests/similarity/models, and beside them the vectors of
those and of the default models. Needs: pip install ".[peers]".
"""

import json
import string
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast

from all_labeller.similarity.encoders import hub
from all_labeller.similarity.encoders.models import E5, MPNET, MULTILINGUAL

FOLDER = Path(__file__).parents[1] / "tests" / "similarity" / "models"
TEXTS = [
    "Where is my parcel?",
    "The soup needs more salt.",
    "A slow film, but the ending repays the wait.",
    "Der Zug nach Wien hat zwanzig Minuten Verspätung.",
    "ok",
    "The committee met on Tuesday to discuss the budget, and put the vote off until the spring. " * 12,
]
# Each architecture with its pooling, its prompt and the type that its weights are stored in.
TINY = {
    "bert": ("cls_token", "topic: ", torch.float16),
    "xlm-roberta": ("max_tokens", "", torch.bfloat16),
    "mpnet": ("mean_tokens", "", torch.float32),
}


def letter_tokenizer() -> Tokenizer:
    pieces = ["<s>", "<pad>", "</s>", "<unk>", *string.ascii_lowercase]
    pieces += [f"##{letter}" for letter in string.ascii_lowercase]
    tokenizer = Tokenizer(models.WordPiece({piece: at for at, piece in enumerate(pieces)}, unk_token="<unk>"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.TemplateProcessing(
        "<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)]
    )
    return tokenizer


def tiny_vectors(architecture: str, pooling: str, prompt: str, dtype: torch.dtype) -> np.ndarray:
    torch.manual_seed(0)
    sizes = {"hidden_size": 24, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = AutoConfig.for_model(
        architecture, vocab_size=56, max_position_embeddings=160, pad_token_id=1, **sizes
    )
    model = AutoModel.from_config(config)
    for name, weight in model.named_parameters():
        weight.data = (1 if "LayerNorm.weight" in name else 0) + (
            2 if "relative" in name else 0.25
        ) * torch.randn_like(weight)
    folder = FOLDER / architecture
    model.to(dtype).save_pretrained(folder)
    letter_tokenizer().save(str(folder / hub.TOKENIZER), pretty=False)
    (folder / hub.POOLING).parent.mkdir(exist_ok=True)
    (folder / hub.POOLING).write_text(json.dumps({f"pooling_mode_{pooling}": True}))
    (folder / hub.PROMPTS).write_text(json.dumps({"prompts": {"own": prompt}, "default_prompt_name": "own"}))
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=letter_tokenizer())
    vectors = []
    for text in TEXTS:
        ids = tokenizer(prompt + text, truncation=True, max_length=158, return_tensors="pt")["input_ids"]
        tokens = model.float().eval()(ids).last_hidden_state[0].detach().numpy()
        vectors.append(
            {"cls_token": tokens[0], "max_tokens": tokens.max(0), "mean_tokens": tokens.mean(0)}[pooling]
        )
    return np.array(vectors)


def default_vectors(source: hub.ModelSource) -> np.ndarray:
    model = SentenceTransformer(source.name, revision=source.revision)
    model.max_seq_length = 128
    return model.encode(TEXTS, prompt="query: " if source == E5 else None, batch_size=1)


def main() -> None:
    vectors = {name: tiny_vectors(name, *settings) for name, settings in TINY.items()}
    vectors |= {Path(source.name).name: default_vectors(source) for source in (E5, MPNET, MULTILINGUAL)}
    np.savez(
        FOLDER / "vectors.npz", texts=TEXTS, **{name: v.astype(np.float16) for name, v in vectors.items()}
    )


if __name__ == "__main__":
    main()
