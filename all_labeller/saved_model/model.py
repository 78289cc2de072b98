"""Saves a predictor, and loads it as something that labels rows."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from all_labeller.data.labels import Label
from all_labeller.errors import FileError, LabellingError, UsageError
from all_labeller.learning.predictor import Predictor
from all_labeller.progress import note
from all_labeller.result import Result, predicted
from all_labeller.saved_model import archive, codec
from all_labeller.saved_model.encoders import NamedEncoder
from all_labeller.saved_model.parts import Trained


@dataclass(frozen=True)
class SavedModel:
    predictor: Predictor

    @property
    def classes(self) -> list[Label]:
        return [self.predictor.spellings.get(key, key) for key in self.predictor.classes]

    @property
    def fields(self) -> list[str]:
        """Those that it reads of a row."""
        return list(self.predictor.fields)

    def predict(self, rows: Any) -> Result:
        """Label rows just as `Labeller.predict` would have."""
        return predicted(self.predictor, rows)

    def __repr__(self) -> str:
        return f"<SavedModel of {len(self.classes):,} classes, from {', '.join(self.fields[:10])}>"


def save_model(predictor: Predictor, path: str | os.PathLike[str], *, mode: int = 0o666) -> None:
    """It replaces an earlier model, but no other file. A new file gets the permissions `mode`."""
    path = Path(path).expanduser()
    if predictor.model is None:
        raise UsageError("There is no model to save yet: it takes answers or given labels of two classes.")
    if os.path.isfile(path) and path.stat().st_size and not archive.is_model_file(path):  # noqa: PTH113 (it never raises)
        raise FileError(f"{path} is not a saved model, so it is not replaced. Choose another name.")
    contents = codec.packed(Trained(replace(predictor, model=None, functions=()), predictor.model()))
    archive.write(contents, path, mode)
    if names := ", ".join(function.name for function in predictor.functions):
        note(f"A saved model holds no code, so it labels rows without the suggestions of {names}.")


def load_model(path: str | os.PathLike[str], *, model: str | os.PathLike[str] | None = None) -> SavedModel:
    """Read a file that `save_model` wrote. If it was made with `model=`, that must be given again."""

    def encoder_of(named: NamedEncoder) -> Any:
        encoder = named.loaded(model)
        encoder.warm_up()  # so that the first row is as quick as the next
        return encoder

    contents = archive.read(path := Path(path).expanduser())
    try:
        trained = codec.unpacked(contents, encoder_of)
    except LabellingError:
        raise
    except KeyError as error:
        raise FileError(
            f"The model {path} has a part that this release does not know: {error.args[0]!a:.60}. "
            "Upgrade all-label to open it."
        ) from error
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise archive.damaged(path) from error
    if not isinstance(trained, Trained):
        raise archive.damaged(path)
    return SavedModel(replace(trained.predictor, model=lambda: trained.model).portable())
