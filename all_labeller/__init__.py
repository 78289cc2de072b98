"""Answer questions about a tenth of a file, and get the whole file back labelled."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from all_labeller.batch import apply as apply
    from all_labeller.data.labels import IRRELEVANT as IRRELEVANT
    from all_labeller.data.pool import Item as Item
    from all_labeller.data.pool import Pool as Pool
    from all_labeller.errors import FileError as FileError
    from all_labeller.errors import JournalError as JournalError
    from all_labeller.errors import LabellingError as LabellingError
    from all_labeller.errors import SimilarityError as SimilarityError
    from all_labeller.errors import UsageError as UsageError
    from all_labeller.files import load as load
    from all_labeller.labeller import Labeller as Labeller
    from all_labeller.learning.neighbours import Neighbour as Neighbour
    from all_labeller.learning.strategies import Standing as Standing
    from all_labeller.quality.audit import Audit as Audit
    from all_labeller.quality.review import Suspect as Suspect
    from all_labeller.quality.settling import Settling as Settling
    from all_labeller.quality.target import Verdict as Verdict
    from all_labeller.result import Result as Result
    from all_labeller.saved_model import SavedModel as SavedModel
    from all_labeller.saved_model import load_model as load_model
    from all_labeller.similarity.custom import batched as batched
    from all_labeller.similarity.custom import weighted as weighted
    from all_labeller.similarity.recipes.similarity import RecipeSimilarity as RecipeSimilarity
    from all_labeller.simulation import simulate as simulate
    from all_labeller.ui.report import write_report as write_report
    from all_labeller.ui.web import Server as Server
    from all_labeller.ui.web import serve as serve

# The libraries read these on import, and every process of ours, a Dask worker too, passes here first.
os.environ.update(ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

# Each name loads its module on first use, so that importing the package costs nothing.
_MODULES = {
    "Audit": "quality.audit",
    "FileError": "errors",
    "IRRELEVANT": "data.labels",
    "Item": "data.pool",
    "JournalError": "errors",
    "Labeller": "labeller",
    "LabellingError": "errors",
    "Neighbour": "learning.neighbours",
    "Pool": "data.pool",
    "RecipeSimilarity": "similarity.recipes.similarity",
    "Result": "result",
    "SavedModel": "saved_model",
    "Server": "ui.web",
    "Settling": "quality.settling",
    "SimilarityError": "errors",
    "Standing": "learning.strategies",
    "Suspect": "quality.review",
    "UsageError": "errors",
    "Verdict": "quality.target",
    "apply": "batch",
    "batched": "similarity.custom",
    "load": "files",
    "load_model": "saved_model",
    "serve": "ui.web",
    "simulate": "simulation",
    "weighted": "similarity.custom",
    "write_report": "ui.report",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
