"""Ranks the labelled cases by how strongly the others contradict them."""

from typing import NamedTuple

import numpy as np

from all_labeller.casebook.book import Casebook
from all_labeller.labels import Answer, Classes
from all_labeller.learning.lesson import Lesson, classes_of, one_hot
from all_labeller.pool import Floats, Item
from all_labeller.prediction.teacher import Teacher, can_learn


class Suspect(NamedTuple):
    item: Item
    label: Answer
    source: str  # "human" or "given"
    suggestion: Answer  # what the other cases would say
    doubt: float  # from 0 to 1. It ranks; it is no probability


def suspects(book: Casebook, teacher: Teacher, multilabel: bool) -> list[Suspect]:
    lesson, found = book.state.lesson(with_audits=True), []
    if not can_learn(lesson):
        return []
    cases = lesson.cases
    for place, suggestion, doubt in ranked(lesson, teacher.learner.scorer.second_opinion(lesson), multilabel):
        (row, keys), is_given = cases[place], place < len(lesson.given)
        if row not in book.state.reviewed:
            item, source = (book.item(row, keys), "given") if is_given else (book.item(row), "human")
            found.append(Suspect(item, book.spell(keys), source, book.spell(suggestion), doubt))
    return found


def ranked(lesson: Lesson, chances: Floats, multilabel: bool) -> list[tuple[int, Classes, float]]:
    """Each case's place in the lesson, the suggested classes and the doubt; the most doubtful first."""
    classes = classes_of(lesson.cases)
    said = one_hot(lesson.cases, classes)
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
