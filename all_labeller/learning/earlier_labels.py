"""The auto labels that a file already holds, such as an output of `apply`, so that they can be audited."""

import numpy as np

from all_labeller.answers.log import AnswerLog
from all_labeller.data.labelling import label_fields
from all_labeller.data.labels import Label, as_labels, class_key, is_blank
from all_labeller.data.values import as_number
from all_labeller.learning.outcome import AUTO, GIVEN, SUREST, Outcome
from all_labeller.options import Options

_FACT = "audits the file's own labels"


def adopt(log: AnswerLog, options: Options) -> None:
    """From now until a question is answered, the file's auto labels are the result."""
    if log.rows.earlier and not log.state.answers:
        log.introduce(sorted({label for labels in _labels(log, options) for label in labels}, key=class_key))
        log.journal.remember(_FACT, True)


def are_adopted(log: AnswerLog) -> bool:
    return bool(log.rows.earlier and not log.state.answers and log.journal.recall(_FACT))


def outcome(log: AnswerLog, options: Options) -> Outcome:
    pool, rows, state = log.rows.pool, log.rows.earlier, log.state
    classes = (
        frozenset(state.classes.successor(class_key(label)) for label in labels)
        for labels in _labels(log, options)
    )
    field = label_fields(options.label_field).confidence
    confidence = np.array([as_number(pool[row].get(pool.field(field) or "")) for row in rows], float)
    found = Outcome.unlabelled(len(pool))
    found.put(np.fromiter(state.given, np.intp), Outcome.certain(state.given, GIVEN))
    auto = Outcome.certain(dict(zip(rows, classes, strict=True)), AUTO)
    found.put(np.array(rows), auto._replace(confidence=np.nan_to_num(confidence, nan=0.5).clip(0, SUREST)))
    return found


def _labels(log: AnswerLog, options: Options) -> list[list[Label]]:
    cells = log.rows.pool.columns[log.rows.pool.field(options.label_field) or ""]
    return [
        [] if is_blank(cells[row]) else as_labels(cells[row], options.multilabel) for row in log.rows.earlier
    ]
