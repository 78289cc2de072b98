"""Finds a model's files: in a folder, in the Hugging Face cache, or by downloading them."""

import io
import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from all_labeller.errors import SimilarityError
from all_labeller.progress import advance, note
from all_labeller.similarity.encoders.onnx_file import data_files

CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
POOLING, LENGTH, PROMPTS = (
    "1_Pooling/config.json",
    "sentence_bert_config.json",
    "config_sentence_transformers.json",
)
_SETTINGS = (CONFIG, POOLING, LENGTH, PROMPTS)
_ONNX_FILES = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_ARCHITECTURES = ("bert", "camembert", "mpnet", "roberta", "xlm-roberta")  # those that bert.py builds
_NEEDS = (
    f"it needs {TOKENIZER}, with either model.onnx, "
    f"or the {CONFIG} and {WEIGHTS} of a BERT, XLM-RoBERTa or MPNet model. "
    "For pictures, it needs those two files of a DINOv2 model"
)
_PATIENCE = 3  # seconds


@dataclass(frozen=True)
class ModelSource:
    name: str  # on the hub, or a folder
    revision: str | None = None

    @property
    def folder(self) -> Path | None:
        path = Path(self.name).expanduser()
        return path if self.revision is None and path.is_dir() else None

    @property
    def anywhere(self) -> "ModelSource":
        """A folder is known by its full path, which a process that works in another folder can follow too."""
        return ModelSource(str(self.folder.absolute())) if self.folder else self


@dataclass(frozen=True)
class ModelFiles:
    folder: Path
    network: Path  # safetensors or ONNX

    def settings(self, file: str) -> dict[str, Any]:
        return _settings(self.folder / file)

    @property
    def revision(self) -> str:
        """Of a model from the hub, whose cache names each folder so."""
        return self.folder.name

    @property
    def sees_pictures(self) -> bool:
        return _sees_pictures(self.folder / CONFIG)

    def stamp(self) -> str:
        """The files' paths, sizes and times: a quick sign of whether the model was replaced."""
        found = [
            (str(path), path.stat()) for path in sorted(self.folder.absolute().rglob("*")) if path.is_file()
        ]
        return ascii([(path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for path, stat in found])

    def all(self) -> list[Path]:
        """Every file that the vectors depend on. An ONNX file may keep its weights in other files."""
        small = [path for file in (TOKENIZER, *_SETTINGS) if (path := self.folder / file).is_file()]
        return [*small, self.network, *(data_files(self.network) if self.network.suffix == ".onnx" else ())]


def file_at_hand(source: ModelSource, file: str) -> Path | None:
    """This never uses the network. It reads the cache's layout itself, since the client is slow to import."""
    from huggingface_hub.constants import HF_HUB_CACHE

    if (folder := source.folder) is None:
        model = Path(HF_HUB_CACHE, "--".join(["models", *source.name.split("/")]))
        latest = model / "refs" / "main"
        if not (revision := source.revision or (latest.is_file() and latest.read_text().strip())):
            return None
        folder = model / "snapshots" / revision
    return path if (path := folder / file).is_file() else None


def model_at_hand(source: ModelSource) -> ModelFiles | None:
    """This never uses the network. The tokenizer is downloaded last, so it shows that the rest is whole."""
    if (config := file_at_hand(source, CONFIG)) and _sees_pictures(config):
        return ModelFiles(config.parent, weights) if (weights := file_at_hand(source, WEIGHTS)) else None
    if (tokenizer := file_at_hand(source, TOKENIZER)) is None:
        return None
    folder = tokenizer.parent
    network = _network_among([file for file in (WEIGHTS, *_ONNX_FILES) if (folder / file).is_file()], folder)
    return ModelFiles(folder, folder / network) if network else None


def find_model(source: ModelSource) -> ModelFiles:
    if files := model_at_hand(source):
        return files
    if source.folder:
        raise SimilarityError(f"The folder {source.name} is not a sentence model: {_NEEDS}.")
    return download_model(source)


def download_model(source: ModelSource) -> ModelFiles:
    with _hub(source) as offered:
        return _downloaded(source, offered)


def download_file(source: ModelSource, file: str) -> Path:
    with _hub(source):
        return _fetched(source, file)


@contextmanager
def _hub(source: ModelSource) -> Iterator[set[str]]:
    """The files on offer. Unlike a download, this does not retry for minutes when the hub is out of reach."""
    from huggingface_hub import model_info

    try:
        listing = model_info(source.name, revision=source.revision, timeout=_PATIENCE).siblings
        yield {file.rfilename for file in listing or ()}
    except Exception as error:  # the hub's client raises those of whichever HTTP library it uses
        reason = (str(error).strip() or type(error).__name__).splitlines()[0][:160].rstrip(".")
        raise SimilarityError(f"The model {source.name} could not be downloaded ({reason}).") from error


def _downloaded(source: ModelSource, offered: set[str]) -> ModelFiles:
    settings = {file: _fetched(source, file) for file in _SETTINGS if file in offered}
    if CONFIG in settings and _sees_pictures(settings[CONFIG]) and WEIGHTS in offered:
        return ModelFiles(settings[CONFIG].parent, _announced(source, WEIGHTS))
    network = _network_among(offered, settings[CONFIG].parent if CONFIG in settings else None)
    if network is None or TOKENIZER not in offered:
        raise FileNotFoundError(_NEEDS)
    path = _announced(source, network)
    for data in data_files(path) if path.suffix == ".onnx" else ():
        _announced(source, (Path(network).parent / data.relative_to(path.parent)).as_posix())
    return ModelFiles(_fetched(source, TOKENIZER).parent, path)


def _sees_pictures(config: Path) -> bool:
    return _settings(config).get("model_type") == "dinov2"


def _network_among(files: Collection[str], folder: Path | None) -> str | None:
    """Weights come first, since the graph that is built from them can run texts in batches."""
    if folder and WEIGHTS in files and _settings(folder / CONFIG).get("model_type") in _ARCHITECTURES:
        return WEIGHTS
    return next((file for file in _ONNX_FILES if file in files), None)


def _announced(source: ModelSource, file: str) -> Path:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    size = get_hf_file_metadata(hf_hub_url(source.name, file, revision=source.revision)).size or 1
    task, context = f"Downloading {source.name} ({size / 1e6:,.0f} MB)", copy_context()
    report = partial(advance, task, total=size, in_bytes=True)
    note(f"{task}. This happens once, and none of your data is sent.")
    try:
        # The client may report from a thread of its own, which would not know who is watching.
        return _fetched(source, file, lambda done: context.copy().run(report, min(done, size - 1)))
    finally:
        report(size)


def _fetched(source: ModelSource, file: str, report: Callable[[int], None] = lambda done: None) -> Path:
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *_: Any, initial: int = 0, total: int | None = None, **__: Any) -> None:
            super().__init__(initial=initial, total=total, file=io.StringIO(), disable=False)

        def display(self, *_: Any, **__: Any) -> None:
            report(int(self.n))

    return Path(hf_hub_download(source.name, file, revision=source.revision, tqdm_class=Bar))


def _settings(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes())) if path.is_file() else {}
    except (TypeError, ValueError) as error:
        raise SimilarityError(f"The model's file {path} is damaged: {error}.") from error
