"""All that a saved model can be made of, by the names that stand in the file.

These names, and those of the parts' fields, are the format. A new field needs a default, which older files
then get. Any other change needs a new `FORMAT`, and a way to read the old one.
"""

from typing import Any, NamedTuple

from all_labeller.data import readings
from all_labeller.data.amounts import NumberRule
from all_labeller.data.dates import DateRule
from all_labeller.data.given import Marks
from all_labeller.data.kinds import Evidence
from all_labeller.data.lists import ListRule
from all_labeller.data.recipes import RecipeFields
from all_labeller.learning.correction import Correction
from all_labeller.learning.graph.advice import Adviser
from all_labeller.learning.graph.confidence import Calibration
from all_labeller.learning.graph.distilled import DistilledModel
from all_labeller.learning.graph.kernel import Kernel, Points
from all_labeller.learning.graph.regions import Regions
from all_labeller.learning.graph.strangeness import Strangeness
from all_labeller.learning.knn import KnnModel
from all_labeller.learning.learner import Model
from all_labeller.learning.outcome import Known, Outcome
from all_labeller.learning.predictor import Predictor
from all_labeller.learning.relevance import JoinedModel
from all_labeller.learning.suggestions.reading import SuggestionReading
from all_labeller.learning.svm.kernel import ProjectedView, ScaledView, WidenedView
from all_labeller.learning.svm.learner import SvmModel
from all_labeller.similarity import sources, terms
from all_labeller.similarity.columns import ColumnLayout, Columns, Standard
from all_labeller.similarity.encoders.language import English
from all_labeller.similarity.encoders.picture import ColourEncoder
from all_labeller.similarity.features import Block, Features
from all_labeller.similarity.landmarks import Landmarks
from all_labeller.similarity.meaning import Looks, Meaning
from all_labeller.similarity.recipes.foods import Food
from all_labeller.similarity.recipes.similarity import Bags, ParsedRecipes, RecipeView
from all_labeller.similarity.space import Space
from all_labeller.similarity.sparse import SparseVectors


class Trained(NamedTuple):
    """The whole. A predictor holds only a function that makes its model, so the model stands beside it."""

    predictor: Predictor
    model: Model


# Dataclasses and named tuples.
RECORDS: dict[str, type] = {
    "trained": Trained,
    "predictor": Predictor,
    "correction": Correction,
    "known": Known,
    "outcome": Outcome,
    "marks": Marks,
    # How the fields are read
    "evidence": Evidence,
    "recipe fields": RecipeFields,
    "reading": readings.Reading,
    "number rule": NumberRule,
    "date rule": DateRule,
    "list rule": ListRule,
    "code rule": readings.CodeRule,
    "dense rule": readings.DenseRule,
    "picture rule": readings.PictureRule,
    "file name rule": readings.FileNameRule,
    # How rows are compared
    "space": Space,
    "block": Block,
    "features": Features,
    "texts of": sources.TextsOf,
    "entries of": sources.EntriesOf,
    "pictures of": sources.PicturesOf,
    "recipe texts of": sources.RecipeTextsOf,
    "terms": terms.Terms,
    "meaning": Meaning,
    "looks": Looks,
    "english": English,
    "columns": Columns,
    "column layout": ColumnLayout,
    "standard": Standard,
    "sparse vectors": SparseVectors,
    "landmarks": Landmarks,
    "recipe view": RecipeView,
    "parsed recipes": ParsedRecipes,
    "bags": Bags,
    "food": Food,
    # The methods' models
    "distilled model": DistilledModel,
    "kernel": Kernel,
    "points": Points,
    "regions": Regions,
    "calibration": Calibration,
    "strangeness": Strangeness,
    "adviser": Adviser,
    "suggestion reading": SuggestionReading,
    "knn model": KnnModel,
    "svm model": SvmModel,
    "widened view": WidenedView,
    "scaled view": ScaledView,
    "projected view": ProjectedView,
    "joined model": JoinedModel,
}

# Parts that have nothing to store but which one they are.
CONSTANTS: dict[str, Any] = {
    "words": terms.words,
    "phrases": terms.phrases,
    "letters": terms.letters,
    "heads": terms.heads,
    "entries": terms.entries,
    "colours": ColourEncoder(),
}
