"""Ranks the labelled cases by how strongly the others contradict them."""

from typing import NamedTuple

import numpy as np

from all_labeller.answers.log import AnswerLog
from all_labeller.data.cases import TrainingSet, classes_of, one_hot
from all_labeller.data.labels import Answer, Classes
from all_labeller.data.pool import Floats, Item
from all_labeller.learning.teacher import Teacher, can_learn


class Suspect(NamedTuple):
    item: Item
    label: Answer
    source: str  # "human" or "given"
    suggestion: Answer  # what the other cases would say
    doubt: float  # from 0 to 1. It ranks; it is no probability


def suspects(book: AnswerLog, teacher: Teacher, multilabel: bool) -> list[Suspect]:
    training, found = book.state.training(with_audits=True), []
    if not can_learn(training):
        return []
    cases = training.cases
    for place, suggestion, doubt in ranked(
        training, teacher.querier.learner.second_opinion(training), multilabel
    ):
        (row, keys), is_given = cases[place], place < len(training.given)
        if row not in book.state.reviewed:
            item, source = (book.item(row, keys), "given") if is_given else (book.item(row), "human")
            found.append(Suspect(item, book.spell(keys), source, book.spell(suggestion), doubt))
    return found


def ranked(training: TrainingSet, chances: Floats, multilabel: bool) -> list[tuple[int, Classes, float]]:
    """Each case's place in the training set, the suggested classes and the doubt; the most doubtful first."""
    classes = classes_of(training.cases)
    said = one_hot(training.cases, classes)
    if multilabel:
        doubt, suggested = np.abs(said - chances).max(axis=1), chances > 0.5
    else:
        own, rival = (chances * said).sum(axis=1), (chances * (1 - said)).max(axis=1)
        doubt, suggested = (
            rival / (rival + own + 1e-12),
            np.arange(len(classes)) == chances.argmax(axis=1)[:, None],
        )
    return [
        (place, frozenset(classes[index] for index in suggested[place].nonzero()[0]), float(doubt[place]))
        for place in np.argsort(-doubt, kind="stable").tolist()
    ]
