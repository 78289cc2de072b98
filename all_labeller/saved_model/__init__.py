"""A trained labeller as one file, which holds only data. docs/saved_model.md describes the format."""

from all_labeller.saved_model.archive import is_model_file
from all_labeller.saved_model.model import SavedModel, load_model, save_model

__all__ = ["SavedModel", "is_model_file", "load_model", "save_model"]
