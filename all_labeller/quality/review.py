"""Ranks the labelled cases by how strongly the others contradict them."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from all_labeller.answers.consensus import Consensus
from all_labeller.answers.log import AnswerLog
from all_labeller.data.cases import TrainingSet, can_learn, classes_of, one_hot
from all_labeller.data.labelling import Source
from all_labeller.data.labels import Answer, Classes
from all_labeller.data.pool import Floats, Item
from all_labeller.learning.learner import Learner


class Suspect(NamedTuple):
    item: Item
    label: Answer
    source: Source
    suggestion: Answer  # what the other cases would say
    doubt: float  # from 0 to 1. It orders the list, and is not a probability


def suspects(log: AnswerLog, learner: Callable[[], Learner], multilabel: bool) -> list[Suspect]:
    """First the labels that a twin or another person contradicts outright, and then the others."""
    state = log.state
    training, disputes = state.training(with_audits=True), state.disputes()
    found = [
        one for row in disputes if row not in state.reviewed for one in _dissent(log, row, disputes[row])
    ]
    found.sort(key=lambda suspect: -suspect.doubt)
    if not can_learn(training):
        return found
    cases = training.cases
    for place, suggestion, doubt in ranked(training, learner().second_opinion(training), multilabel):
        (row, keys), is_given = cases[place], place < len(training.given)
        if row not in state.reviewed and row not in disputes:
            item, source = (log.item(row, keys), Source.GIVEN) if is_given else (log.item(row), Source.HUMAN)
            found.append(Suspect(item, log.spell(keys), source, log.spell(suggestion), doubt))
    return found


def _dissent(log: AnswerLog, row: int, standing: Consensus | None) -> Iterator[Suspect]:
    """Each given label but the majority's or, where people disagree, one of the minority's answers."""
    state = log.state
    is_given = row not in state.opinions
    votes = (
        [state.given[at] for at in state.given_twins(row)]
        if is_given
        else [one.classes for one in state.opinions[row]]
    )
    counts = Counter(votes)
    minority = [keys for keys in counts if standing is None or keys != standing.classes]
    for keys in minority if is_given else minority[:1]:
        rival = max((other for other in counts if other != keys), key=counts.__getitem__)
        item, source = (log.item(row, keys), Source.GIVEN) if is_given else (log.item(row), Source.HUMAN)
        doubt = counts[rival] / (counts[rival] + counts[keys])
        yield Suspect(item, log.spell(keys), source, log.spell(rival), doubt)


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
