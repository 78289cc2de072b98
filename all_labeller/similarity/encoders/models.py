"""Finds a sentence model's two files: in a folder, or on the Hugging Face Hub."""

from pathlib import Path
from typing import NamedTuple

from all_labeller.errors import SimilarityError

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
_NETWORKS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_TOKENIZER = "tokenizer.json"
_PATIENCE = 3  # seconds


class ModelFiles(NamedTuple):
    network: Path
    tokenizer: Path


def find_model(name: str) -> ModelFiles:
    if (folder := Path(name).expanduser()).is_dir():
        network = next((folder / file for file in _NETWORKS if (folder / file).is_file()), None)
        if network is None or not (folder / _TOKENIZER).is_file():
            raise SimilarityError(f"The folder {name} is no model: it needs {_TOKENIZER} and model.onnx.")
        return ModelFiles(network, folder / _TOKENIZER)
    try:
        return _cached(name) or _downloaded(name)
    except Exception as error:  # the hub's client raises those of whichever HTTP library it uses
        reason = (str(error).strip() or type(error).__name__).splitlines()[0][:100]
        raise SimilarityError(f"The model {name} cannot be had ({reason}).") from error


def _cached(name: str) -> ModelFiles | None:
    from huggingface_hub import try_to_load_from_cache

    tokenizer, *networks = (try_to_load_from_cache(name, file) for file in (_TOKENIZER, *_NETWORKS))
    network = next((path for path in networks if isinstance(path, str)), None)
    return ModelFiles(Path(network), Path(tokenizer)) if network and isinstance(tokenizer, str) else None


def _downloaded(name: str) -> ModelFiles:
    from huggingface_hub import file_exists, get_hf_file_metadata, hf_hub_download, hf_hub_url

    # A download tries again for minutes when the hub is out of reach. This asks once.
    get_hf_file_metadata(hf_hub_url(name, _TOKENIZER), timeout=_PATIENCE)
    network = next((file for file in _NETWORKS if file_exists(name, file)), None)
    if network is None:
        raise FileNotFoundError("it has no ONNX file")
    return ModelFiles(Path(hf_hub_download(name, network)), Path(hf_hub_download(name, _TOKENIZER)))
