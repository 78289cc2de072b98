"""The methods by name: each is the same flow with other parts in it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from all_labeller.data.kinds import Evidence
from all_labeller.data.pool import Pool, Rows
from all_labeller.errors import UsageError
from all_labeller.learning import strategies
from all_labeller.learning.correction import ConfidenceCurve
from all_labeller.learning.graph import questions
from all_labeller.learning.graph.learner import Graph
from all_labeller.learning.graph.phases import Samples
from all_labeller.learning.knn import Knn
from all_labeller.learning.learner import L
from all_labeller.learning.matrix import SimilarityMatrix
from all_labeller.learning.querier import Querier
from all_labeller.learning.relevance import WithRelevance
from all_labeller.learning.strategies import Strategy
from all_labeller.learning.suggestions.sources import Suggestions
from all_labeller.learning.svm.kernel import SvmKernel
from all_labeller.learning.svm.learner import COST, MAX_COST, Svm
from all_labeller.learning.svm.questions import diverse, maxmin
from all_labeller.options import Options
from all_labeller.similarity.choice import choose_views, papers_view

# The papers' methods ask about this many rows at most. The rest of a larger pool is labelled at the end.
_MATRIX_ROWS = 20_000


@dataclass(frozen=True)
class Problem:
    pool: Pool  # without its labels
    order: Rows  # the distinct rows that are not blank, shuffled; those with a given label come last
    unlabelled: int  # how many come before those
    evidence: Evidence
    options: Options
    suggestions: Suggestions | None = None


@dataclass(frozen=True)
class Method(Generic[L]):
    learner: Callable[[Problem], L]
    opening: Strategy[L]
    opening_length: Callable[[int], int]
    strategy: Strategy[L]
    irrelevant_apart: bool
    relevance_bias: bool
    strategies: dict[str, Strategy[L]]  # those that can be asked for by name
    spreads_questions: bool = False  # its own strategy keeps away from the open questions
    curve: ConfidenceCurve | None = None  # unless its learner gives chances that can be taken as they are


def _matrix(problem: Problem) -> SimilarityMatrix:
    rows = problem.order[:_MATRIX_ROWS]
    if view := papers_view(problem.pool.take(rows), problem.evidence, problem.options):
        return SimilarityMatrix(problem.pool, rows, view, view.encode(problem.pool.take(rows)))
    views = choose_views(problem.pool, problem.order, problem.evidence, problem.options)
    rows, space = rows[: views.sample_size(len(problem.order), _MATRIX_ROWS)], views.space(views.work)
    return SimilarityMatrix(problem.pool, rows, space, space.fit(problem.pool.take(rows)))


def _knn(problem: Problem) -> WithRelevance[Knn]:
    return WithRelevance(partial(Knn, _matrix(problem)), apart=not problem.options.multilabel)


def _svm(problem: Problem) -> WithRelevance[Svm]:
    options = problem.options
    machine = partial(Svm, SvmKernel(_matrix(problem)), _cost(options), options.multilabel)
    return WithRelevance(machine, apart=not options.multilabel)


def _graph(problem: Problem) -> Graph:
    pool, order, options = problem.pool, problem.order, problem.options
    views = choose_views(pool, order, problem.evidence, options)
    # A user's function may be slow or unsafe in a thread, so it is called before the first question.
    samples = Samples(
        pool, order, problem.unlabelled, views, options.seed, gradual=options.similarity is None
    )
    return Graph(samples, problem.suggestions, options.multilabel, options.seed)


_ANYWHERE: dict[str, Strategy[Any]] = {"margin": strategies.margin, "random": strategies.random}
METHODS: dict[str, Method[Any]] = {
    "graph": Method(
        _graph,
        questions.coverage,
        questions.opening_length,
        questions.doubt_removed,
        irrelevant_apart=False,
        relevance_bias=False,
        strategies=_ANYWHERE,
        spreads_questions=True,
    ),
    "knn": Method(
        _knn,
        strategies.random,
        lambda budget: min(20, budget // 2),
        strategies.margin,
        irrelevant_apart=True,
        relevance_bias=True,
        strategies=_ANYWHERE,
        curve=ConfidenceCurve(0, 2.4, -2.0, slope=1.3, multilabel=0.9, stray=0.5),
    ),
    "svm": Method(
        _svm,
        strategies.random,
        lambda budget: 0,
        strategies.margin,
        irrelevant_apart=True,
        relevance_bias=True,
        strategies=_ANYWHERE | {"maxmin": maxmin, "diverse": diverse},
        curve=ConfidenceCurve(0.7, 0.7, -0.7, slope=0.7, multilabel=0.7, stray=0.8),
    ),
}


def check(options: Options) -> None:
    """Refuse what does not go together, before any work is done."""
    _strategy(options)
    _cost(options)
    if (options.suggestions or options.chat_model) and (
        options.method != "graph" or options.find is not None
    ):
        raise UsageError("Suggestions need the default method, and do not go with --find.")
    if options.multilabel and options.relevance_bias:
        raise UsageError(
            "--relevance-bias does not go with --multilabel, where an answer may simply be empty."
        )


def sets_irrelevant_apart(options: Options) -> bool:
    return _method(options).irrelevant_apart and not options.multilabel


def curve(options: Options) -> ConfidenceCurve | None:
    return _method(options).curve


def build_querier(problem: Problem) -> Querier:
    options = problem.options
    method, strategy = _method(options), _strategy(options)
    at_random = strategy is strategies.random
    bias = (
        (method.relevance_bias and not at_random)
        if options.relevance_bias is None
        else options.relevance_bias
    )
    return Querier(
        learner=method.learner(problem),
        order=problem.order,
        opening=strategies.random if at_random else method.opening,
        opening_length=method.opening_length,
        strategy=strategy,
        needs_spreading=not (at_random or (method.spreads_questions and options.strategy is None)),
        top=options.top,
        irrelevant_apart=sets_irrelevant_apart(options),
        relevance_bias=bias and not options.multilabel,
        multilabel=options.multilabel,
        seed=options.seed,
    )


def _method(options: Options) -> Method[Any]:
    if (name := str(options.method).partition(":")[0]) not in METHODS:
        raise UsageError(f"There is no method {options.method!r}. Choose from: {', '.join(METHODS)}.")
    return METHODS[name]


def _cost(options: Options) -> float:
    """The SVM's C, which is the one setting that a method's name can carry."""
    if options.method in METHODS:
        return COST
    match = re.fullmatch(r"svm:[Cc]=([0-9]*\.?[0-9]+)", options.method)
    if not match or not 0 < float(match[1]) <= MAX_COST:
        raise UsageError(
            f"Cannot read the method {options.method!r}. "
            f"Only svm takes a setting: a C above 0 and up to {MAX_COST:,}, as in svm:C=8."
        )
    return float(match[1])


def _strategy(options: Options) -> Strategy[Any]:
    method, strategy = _method(options), options.strategy
    if strategy is None:
        return method.strategy
    if not isinstance(strategy, str) or ":" in strategy:
        return strategies.own(strategy)
    if strategy in method.strategies:
        return method.strategies[strategy]
    homes = [name for name, other in METHODS.items() if strategy in other.strategies]
    problem = (
        f"The strategy {strategy!r} needs --method {' or '.join(homes)}."
        if homes
        else f"There is no strategy {strategy!r}."
    )
    raise UsageError(
        f"{problem} With {options.method}, choose from: {', '.join(method.strategies)}, or file.py:function."
    )
