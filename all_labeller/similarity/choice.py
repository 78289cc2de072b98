"""Builds the similarity that a pool's fields and the user's options call for."""

from all_labeller.errors import UsageError
from all_labeller.fields.kinds import Evidence
from all_labeller.options import Options
from all_labeller.pool import Pool
from all_labeller.similarity.custom import load_similarity, view_of
from all_labeller.similarity.recipes import RecipeSimilarity
from all_labeller.similarity.view import View


def single_view(sample: Pool, evidence: Evidence, options: Options) -> View:
    if (similarity := options.similarity) is not None:
        return view_of(load_similarity(similarity) if isinstance(similarity, str) else similarity, sample)
    if evidence.recipe:
        return RecipeSimilarity(1 - options.title_weight, options.title_weight).view(evidence.recipe)
    raise UsageError("Only recipes can be compared without a similarity function.")
