"""Reasons to doubt the labels that an accuracy does not show."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from all_labeller.answers.consensus import by_twin
from all_labeller.answers.log import AnswerLog
from all_labeller.data.cases import rows_of
from all_labeller.data.labels import Classes, is_blank
from all_labeller.learning.auto_labeller import AutoLabeller
from all_labeller.options import Options
from all_labeller.quality.auditor import Auditor
from all_labeller.quality.target import Verdict, missing_advice

_FEWEST_CASES, _MOST_CASES, _MOST_FIELDS = 20, 2000, 20
_EXCEPTIONS = 0.03  # of the cases, which a field may get wrong and still be said to give the answer

_NO_SIGNAL = (
    "So far the answers cannot be told from the fields: the auto labels are little better than guesses. "
    "The fields may not hold what decides the answer, or more answers may be needed."
)


def warnings_about(
    log: AnswerLog, options: Options, auto: AutoLabeller, auditor: Auditor, verdict: Verdict | None
) -> list[str]:
    leaks, ties = _leaks(log, auto.frozen().importance), _ties(log)
    if options.find is not None:  # its answers are nothing like the rest, and its finds speak for themselves
        return leaks + ties
    warnings = ([_NO_SIGNAL] if auto.is_guessing() and not leaks else leaks) + ties
    is_said = verdict is not None and verdict.is_shown
    missing = [] if is_said or not auditor.census().population else auditor.mostly_missing()
    return [*warnings, missing_advice(missing)] if missing else warnings


def _ties(log: AnswerLog) -> list[str]:
    opinions = log.state.opinions
    tied = sum(log.state.answer_to(row) is None and not by_twin(opinions[row]) for row in opinions)
    return [
        f"People's answers are tied on {tied:,} row(s), which got auto labels. Settle them in a review."
    ] * bool(tied)


def _leaks(log: AnswerLog, importance: dict[str, float]) -> list[str]:
    """About a number or a category that gives nearly every case's answer, beside other fields."""
    kinds, cases = log.rows.evidence.kinds, log.state.training(with_audits=True).cases[-_MOST_CASES:]
    answers = [classes for _, classes in cases]
    allowed = _EXCEPTIONS * len(cases)
    is_varied = bool(cases) and len(cases) - max(Counter(answers).values()) >= max(5, 4 * allowed)
    if len(kinds) < 2 or len(cases) < _FEWEST_CASES or not is_varied:
        return []
    names = [name for name in importance or kinds if kinds.get(name) in ("category", "number")]
    rows = log.rows.features.take(rows_of(cases))
    for name in names[:_MOST_FIELDS]:
        exceptions = _by_range if kinds[name] == "number" else _by_value
        if exceptions(list(rows.columns[name]), answers) <= allowed:
            return [
                f"The field {name} alone gives the answer. If it was filled in from the answer, "
                "or will not be in later rows, that is a leak: leave it out with --ignore."
            ]
    return []


def _by_value(cells: Sequence[Any], answers: Sequence[Classes]) -> int:
    """The cases whose value has another usual answer, or that no other case has."""
    groups: dict[str, Counter[Classes]] = defaultdict(Counter)
    for cell, classes in zip(cells, answers, strict=True):
        groups[str(cell)][classes] += 1
    return len(answers) - sum(max(group.values()) for group in groups.values() if group.total() > 1)


def _by_range(cells: Sequence[Any], answers: Sequence[Classes]) -> float:
    """The cases that lie among another answer's. A blank is a value of its own."""
    ordered = sorted(
        ((is_blank(cell), 0 if is_blank(cell) else cell), place) for place, cell in enumerate(cells)
    )
    changes = sum(answers[one] != answers[other] for (_, one), (_, other) in pairwise(ordered))
    return (changes - len(set(answers)) + 1) / 2
