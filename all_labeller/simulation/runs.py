"""Runs the real labelling loop with the truth as its oracle, beside the same loop with random questions."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from all_labeller.data.given import given_labels
from all_labeller.data.kinds import content_fields
from all_labeller.data.labelling import Source, label_fields
from all_labeller.data.labels import IRRELEVANT, Label
from all_labeller.data.pool import Column, Pool
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller
from all_labeller.options import Options, answers_allowed
from all_labeller.progress import note, track
from all_labeller.simulation.findings import CurvePoint, Run, Simulation
from all_labeller.simulation.scoring import Score, score_answers
from all_labeller.simulation.truth import Truth, as_answer, keys_of, truth_in, with_irrelevant

_CURVE_POINTS = 12
_AT_RANDOM = {"strategy": "random", "relevance_bias": False, "top": 0.0}


def simulate(
    pool: Any,
    truth: str | Sequence[Any],
    *,
    budget: float | str = 0.1,
    seeds: int = 5,
    irrelevant: Label | Iterable[Label] = (),
    curves: bool = False,
    **options: Any,
) -> Simulation:
    """`truth` is a field's name, or one answer a row with None for a skip. The options are the labeller's."""
    pool, settings = pool if isinstance(pool, Pool) else Pool(pool), Options(**options)
    if seeds < 1:
        raise UsageError("--seeds must be 1 or more.")
    if isinstance(truth, str):
        field, answers = truth, truth_in(pool, truth, settings.multilabel)
    else:
        field, answers = settings.label_field, [as_answer(value, settings.multilabel) for value in truth]
    if len(answers) != len(pool):
        raise UsageError(f"There are {len(answers):,} true labels for {len(pool):,} rows.")
    if all(answer is None for answer in answers):
        raise UsageError("No row has a true label, so there is nothing to answer with.")
    told = with_irrelevant(answers, irrelevant)
    if not (allowed := answers_allowed(budget, len(pool))):
        raise UsageError(f"A budget of {budget} allows no answers for {len(pool):,} rows.")
    blind = _blinded(pool, field, answers, settings)
    marks = np.unique(np.ceil(np.linspace(0, allowed, (_CURVE_POINTS if curves else 1) + 1)[1:]))
    plans: list[dict[str, Any]] = [
        options | changes | {"seed": seed, "label_field": field}
        for seed in range(settings.seed, settings.seed + seeds)
        for changes in ({}, _AT_RANDOM)
    ]
    runs = [
        _run(Labeller(blind, allowed, **plan), told, marks.tolist()) for plan in track(plans, "Simulating")
    ]
    strategy = getattr(settings.strategy, "__name__", settings.strategy)
    return Simulation(
        method=f"{settings.method}, {strategy}" if strategy else settings.method,
        rows=len(pool),
        budget=allowed,
        active=runs[::2],
        random=runs[1::2],
        curves=curves,
    )


def _blinded(pool: Pool, field: str, truth: Truth, options: Options) -> Pool:
    """The pool as it was before anyone labelled it."""
    if (
        pool.field(options.label_field) != pool.field(field)
        and given_labels(pool, options.label_field, multilabel=True).labels
    ):
        note(f"A simulation starts with no labels, so those in {options.label_field!r} are left out.")
    blind = pool.without(*label_fields(field), *label_fields(options.label_field))
    if options.fields is None and options.similarity is None:
        content = content_fields(blind, field)
        copies = [name for name in content if _restates(blind.columns[name], truth)]
        for name in copies if len(copies) < len(content) else []:
            note(f"The field {name!r} only restates the truth, so it is left out. --fields can keep it.")
            blind.columns[name] = [None] * len(pool)
    # It stays as the empty field to fill, so that --fields and --ignore treat it as they would in a real run.
    blind.columns[field] = [None] * len(pool)
    return blind


def _restates(column: Column, truth: Truth) -> bool:
    """Whether a field has one value for each class and one class for each value, as `label_text` has."""
    value_of: dict[Any, Any] = {}
    for value, answer in zip(column, truth, strict=True):
        if answer is not None and (
            not isinstance(value, Label | np.generic) or value_of.setdefault(keys_of(answer), value) != value
        ):
            return False
    return 1 < len(value_of) == len(set(value_of.values())) <= sum(answer is not None for answer in truth) / 5


def _run(labeller: Labeller, truth: Truth, marks: Sequence[float]) -> Run:
    points = []
    for mark in marks:
        while labeller.spent < mark and (item := labeller.ask()) is not None:
            if (answer := truth[item.index]) is None:
                labeller.skip(item)
            else:
                labeller.tell(item, answer)
        points.append(_point(labeller, truth))
    return Run(labeller.options.seed, points)


def _point(labeller: Labeller, truth: Truth) -> CurvePoint:
    result, irrelevant = labeller.result(), frozenset([IRRELEVANT])

    def among(chosen: Iterable[bool]) -> Score | None:
        part = [true if counts else None for true, counts in zip(truth, chosen, strict=True)]
        return score_answers(result.labels, part) if any(true is not None for true in part) else None

    is_irrelevant = {true: keys_of(true) == irrelevant for true in set(truth)}
    return CurvePoint(
        answers=labeller.spent,
        irrelevant=labeller.counts[IRRELEVANT],
        score=score_answers(result.labels, truth),
        unasked=among(source != Source.HUMAN for source in result.sources),
        relevant=among(not is_irrelevant[true] for true in truth) if any(is_irrelevant.values()) else None,
    )
