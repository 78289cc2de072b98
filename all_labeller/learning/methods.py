"""The methods by name: each is the same flow with other parts in it."""

from collections.abc import Callable
from dataclasses import dataclass

from all_labeller.errors import UsageError
from all_labeller.fields.kinds import Evidence
from all_labeller.learning import strategies
from all_labeller.learning.graph import questions
from all_labeller.learning.graph.sample import MAX_ROWS, Sample
from all_labeller.learning.graph.scorer import Graph
from all_labeller.learning.knn import Knn
from all_labeller.learning.learner import Learner
from all_labeller.learning.matrix import Matrix
from all_labeller.learning.relevance import WithRelevance
from all_labeller.learning.scorer import Scorer
from all_labeller.learning.strategies import Strategy
from all_labeller.options import Options
from all_labeller.pool import Pool, Rows
from all_labeller.similarity.choice import fitted_space, papers_view

# The papers' methods ask about this many rows at most. The rest of a larger pool is labelled at the end.
_MATRIX_ROWS = 20_000


@dataclass(frozen=True)
class Task:
    pool: Pool  # without its labels
    order: Rows  # the distinct rows that are not blank, shuffled; those with a given label come last
    unlabelled: int  # how many come before those
    evidence: Evidence
    options: Options


@dataclass(frozen=True)
class Method:
    scorer: Callable[[Task], Scorer]
    opening: Strategy
    opening_length: Callable[[int], int]
    strategy: Strategy
    irrelevant_apart: bool
    relevance_bias: bool


def _matrix(task: Task) -> Matrix:
    rows = task.order[:_MATRIX_ROWS]
    if view := papers_view(task.pool.take(rows), task.evidence, task.options):
        return Matrix(task.pool, rows, view, view.encode(task.pool.take(rows)))
    fitted = fitted_space(task.pool, task.order, _MATRIX_ROWS, task.evidence, task.options)
    return Matrix(task.pool, fitted.rows, fitted.space, fitted.features)


def _knn(task: Task) -> Scorer:
    matrix = _matrix(task)
    return Knn(matrix) if task.options.multilabel else WithRelevance(Knn(matrix), Knn(matrix))


def _graph(task: Task) -> Scorer:
    fitted = fitted_space(task.pool, task.order, MAX_ROWS, task.evidence, task.options)
    sample = Sample(task.pool, task.order, task.unlabelled, fitted, task.options.seed)
    return Graph(sample, task.options.multilabel, task.options.seed)


STRATEGIES: dict[str, Strategy] = {"margin": strategies.margin, "random": strategies.random}
METHODS = {
    "graph": Method(
        _graph,
        questions.coverage,
        questions.opening_length,
        questions.doubt_removed,
        irrelevant_apart=False,
        relevance_bias=False,
    ),
    "knn": Method(
        _knn,
        strategies.random,
        lambda budget: min(20, budget // 2),
        strategies.margin,
        irrelevant_apart=True,
        relevance_bias=True,
    ),
}


def check(options: Options) -> None:
    """Refuse what does not go together, before any work is done."""
    if options.method not in METHODS:
        raise UsageError(f"There is no method {options.method!r}. Choose from: {', '.join(METHODS)}.")
    if isinstance(options.strategy, str) and options.strategy not in STRATEGIES:
        raise UsageError(f"There is no strategy {options.strategy!r}. Choose from: {', '.join(STRATEGIES)}.")
    if options.multilabel and options.relevance_bias:
        raise UsageError(
            "--relevance-bias does not go with --multilabel, where an answer may simply be empty."
        )


def sets_irrelevant_apart(options: Options) -> bool:
    return METHODS[options.method].irrelevant_apart and not options.multilabel


def build_learner(task: Task) -> Learner:
    options = task.options
    method = METHODS[options.method]
    strategy = STRATEGIES[options.strategy] if isinstance(options.strategy, str) else options.strategy
    at_random = strategy is strategies.random
    bias = (
        (method.relevance_bias and not at_random)
        if options.relevance_bias is None
        else options.relevance_bias
    )
    return Learner(
        scorer=method.scorer(task),
        order=task.order,
        opening=strategies.random if at_random else method.opening,
        opening_length=method.opening_length,
        strategy=strategy or method.strategy,
        top=options.top,
        irrelevant_apart=sets_irrelevant_apart(options),
        relevance_bias=bias and not options.multilabel,
        multilabel=options.multilabel,
        seed=options.seed,
    )
