"""Ranks the labelled cases by how strongly the others contradict them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from all_labeller.answers.consensus import Consensus
from all_labeller.answers.log import AnswerLog
from all_labeller.data.cases import TrainingSet, can_learn, classes_of, one_hot
from all_labeller.data.labelling import Source
from all_labeller.data.labels import Answer, Classes
from all_labeller.data.pool import Floats, Item
from all_labeller.learning.learner import Learner
from all_labeller.learning.slips import USUAL_RATE, chances_of_slips

_NEXT, _RECENT = 20, 50  # suspects


class Suspect(NamedTuple):
    item: Item
    label: Answer
    source: Source
    suggestion: Answer  # what the other cases would say
    doubt: float  # the chance that the label is wrong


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
    said, chances = one_hot(training.cases, classes) > 0, np.clip(chances.astype(np.float64), 1e-9, 1 - 1e-9)
    if multilabel:
        both = np.stack([np.where(said, chances, 1 - chances), np.where(said, 1 - chances, chances)], axis=2)
        each = chances_of_slips(both.reshape(-1, 2), np.array([True, False]), USUAL_RATE / len(classes))
        doubt, suggested = 1 - (1 - each.reshape(said.shape)).prod(axis=1), chances > 0.5
    else:
        doubt = chances_of_slips(chances, said)
        suggested = np.arange(len(classes)) == chances.argmax(axis=1)[:, None]
    return [
        (place, frozenset(classes[index] for index in suggested[place].nonzero()[0]), float(doubt[place]))
        for place in np.argsort(-doubt, kind="stable").tolist()
    ]


class ReviewOutlook(NamedTuple):
    remaining: float  # about how many wrong labels the rest of the list holds
    upcoming: float  # and its next few

    @property
    def pays(self) -> bool:
        return self.upcoming >= 1

    def __str__(self) -> str:
        count = round(self.remaining)
        left = (
            f"About {count:,} wrong labels remain"
            if count > 1
            else "At most one wrong label is likely to remain"
        )
        return f"{left}." if self.pays else f"{left}. Going on pays little: the next {_NEXT} may hold none."


def outlook(suspects: Sequence[Suspect], changed: Sequence[bool] = ()) -> ReviewOutlook:
    """`changed` says, for each suspect that is behind us, whether it was wrong. That corrects the doubts."""
    doubts, done = np.array([suspect.doubt for suspect in suspects]), len(changed)
    latest = slice(max(done - _RECENT, 0), done)
    ahead = np.minimum(doubts[done:] * (sum(changed[latest]) + 2) / (doubts[latest].sum() + 2), 1)
    return ReviewOutlook(float(ahead.sum()), float(ahead[:_NEXT].sum()))
