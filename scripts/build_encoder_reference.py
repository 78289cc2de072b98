"""Stores what transformers gives for a few texts and pictures, so that the tests can check our graphs.

    python scripts/build_encoder_reference.py [texts] [pictures]

It writes a tiny random model of each architecture to tests/similarity/models, and beside them the vectors of
those and of the default models. Needs: pip install ".[peers]".
"""

import json
import string
import sys
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageDraw
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import AutoConfig, AutoModel, PreTrainedTokenizerFast

from all_labeller.similarity.encoders import hub
from all_labeller.similarity.encoders.models import DINOV2, E5, MPNET, MULTILINGUAL
from all_labeller.similarity.encoders.picture import SIDE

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


def shapes(seed: int) -> Image.Image:
    random, picture = np.random.default_rng(seed), Image.new("RGB", (120, 90), "white")
    pen = ImageDraw.Draw(picture)
    for _ in range(4 * seed + 2):
        corners, colour = np.sort(random.integers(120, size=(2, 2)), axis=0), random.integers(256, size=3)
        (pen.ellipse, pen.rectangle, pen.line)[seed % 3](corners.ravel().tolist(), tuple(colour.tolist()))
    return picture


def picture_vectors(model: torch.nn.Module, pictures: np.ndarray) -> np.ndarray:
    """The class token, and the patches' mean in the last layer but one and a third of the way up."""
    sized = [Image.fromarray(picture).resize((SIDE, SIDE), Image.Resampling.BICUBIC) for picture in pictures]
    pixels = (np.array(sized) / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    with torch.inference_mode():
        found = model.eval()(torch.tensor(pixels).float().permute(0, 3, 1, 2), output_hidden_states=True)
    late, early = found.hidden_states[-2], found.hidden_states[model.config.num_hidden_layers // 3]
    return torch.stack([found.pooler_output, late[:, 1:].mean(1), early[:, 1:].mean(1)], 1).half().numpy()


def store_pictures() -> None:
    torch.manual_seed(0)
    sizes = {"hidden_size": 24, "mlp_ratio": 2, "num_hidden_layers": 3, "num_attention_heads": 2}
    tiny = AutoModel.from_config(AutoConfig.for_model("dinov2", image_size=35, patch_size=7, **sizes))
    for name, weight in tiny.named_parameters():
        is_scale = "lambda" in name or ("norm" in name and "weight" in name)
        weight.data = is_scale + (1 if "position" in name else 0.2) * torch.randn_like(weight)
    tiny.half().save_pretrained(FOLDER / "dinov2")
    pictures = np.array([shapes(seed) for seed in range(6)])
    default = AutoModel.from_pretrained(DINOV2.name, revision=DINOV2.revision)
    vectors = {"tiny": picture_vectors(tiny.float(), pictures), "default": picture_vectors(default, pictures)}
    np.savez_compressed(FOLDER / "picture_vectors.npz", pictures=pictures, **vectors)


def store_texts() -> None:
    vectors = {name: tiny_vectors(name, *settings) for name, settings in TINY.items()}
    vectors |= {Path(source.name).name: default_vectors(source) for source in (E5, MPNET, MULTILINGUAL)}
    np.savez(
        FOLDER / "vectors.npz", texts=TEXTS, **{name: v.astype(np.float16) for name, v in vectors.items()}
    )


if __name__ == "__main__":
    for kind in sys.argv[1:] or ("texts", "pictures"):
        {"texts": store_texts, "pictures": store_pictures}[kind]()
