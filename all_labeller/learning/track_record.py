"""Gathers what is known of a learner's forecasts, for the correction of its confidence."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from all_labeller.answers.log import AnswerLog
from all_labeller.answers.probes import Probe, probes_in
from all_labeller.data.cases import TrainingSet, classes_of, rows_of
from all_labeller.data.pool import Floats, Pool
from all_labeller.learning.learner import Conclusion, Learner

FEWEST_CASES = 20  # that a learner can be judged by
_MOST_CASES, _MOST_GIVEN, _MOST_OPEN = 3000, 100, 3000

Decide = Callable[[Floats], tuple[NDArray[Any], Floats]]  # from chances to labels and their confidence


def teaching_probes(log: AnswerLog) -> list[Probe]:
    return [probe for probe in probes_in(log.state) if probe.row in log.state.answers]


def audit_probes(log: AnswerLog) -> list[Probe]:
    """The audited rows that do not teach yet."""
    return [probe for probe in probes_in(log.state) if probe.row in log.state.audited]


def given_probes(log: AnswerLog, learner: Learner, classes: list[str], decide: Decide) -> list[Probe]:
    """Given labels were not chosen by the learner, so each can stand in for a probe when it is left out.

    Those of an output were mostly questions once, and so cannot.
    """
    training: TrainingSet = log.state.training()
    is_fair = not log.rows.is_output and classes_of(training.cases) == classes
    if not is_fair or len(training.given) < FEWEST_CASES or len(training.cases) > _MOST_CASES:
        return []
    labels, confidence = decide(learner.second_opinion(training)[: len(training.given)])
    ranks = (np.argsort(np.argsort(confidence, kind="stable")) + 0.5) / len(confidence)
    return [
        Probe(row, len(training.cases), float(rank), label == said)
        for (row, said), label, rank in zip(training.given[:_MOST_GIVEN], labels, ranks, strict=False)
    ]


def open_chances(log: AnswerLog, conclusion: Conclusion, features: Pool) -> Floats:
    """Of the rows that are no cases, or of some of them."""
    cases, unlabelled = rows_of(log.state.training().cases), log.rows.unlabelled
    rows = unlabelled[~np.isin(unlabelled, cases)][:_MOST_OPEN]
    if len(conclusion.rows) or not len(rows):
        return conclusion.chances[~np.isin(conclusion.rows, cases)]
    return conclusion.model().chances(features.take(rows))
