"""Puts the casebook's training set to the learner: for the next question, and for the labels."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from threading import Event

import numpy as np

from all_labeller.answers.log import AnswerLog
from all_labeller.data.cases import TrainingSet
from all_labeller.data.keys import text_key
from all_labeller.data.labelling import Labelling, label_fields
from all_labeller.data.labels import Classes, spelled
from all_labeller.data.pool import Rows
from all_labeller.learning import methods
from all_labeller.learning.neighbours import Neighbours
from all_labeller.learning.outcome import AUTO, HUMAN, Known, Outcome
from all_labeller.learning.predictor import Predictor
from all_labeller.learning.querier import Querier
from all_labeller.options import Options
from all_labeller.progress import quietly


@dataclass
class Frozen:
    """The labels that the teaching answers lead to, without any audit's corrections."""

    revision: object
    predictor: Predictor
    importance: dict[str, float]
    book: AnswerLog

    @cached_property
    def outcome(self) -> Outcome:
        roster = self.book.roster
        return self.predictor.outcome(roster.pool, roster.twins.keys, self.book.state.given)

    @cached_property
    def digest(self) -> str:
        return self.outcome.digest(self.book.roster.twins.keys)

    def of(self, rows: Rows) -> Outcome:
        """For a few rows with no given label, without labelling the whole pool."""
        roster = self.book.roster
        return self.predictor.outcome(roster.pool.take(rows), roster.twins.keys[rows], {})


class Teacher:
    def __init__(self, book: AnswerLog, options: Options) -> None:
        self._book, self._roster, self._options = book, book.roster, options
        self._frozen: Frozen | None = None

    @cached_property
    def querier(self) -> Querier:
        """Made on first use: it is the slow part of starting, and looking at the answers needs none."""
        roster = self._roster
        features = roster.evidence.read(roster.pool.without(*label_fields(self._options.label_field)))
        return methods.build_querier(
            methods.Problem(features, roster.order, len(roster.unlabelled), roster.evidence, self._options)
        )

    def question(self, budget: int) -> int | None:
        state = self._book.state
        if (row := next((row for row in state.reopened if state.is_open[row]), None)) is not None:
            return row
        return self.querier.choose(
            state.training(with_audits=True), state.is_open, np.zeros(0, np.intp), budget
        )

    def last_moved(self) -> int | None:
        """How many labels the latest answer changed. That is known once the next question is."""
        state = self._book.state
        answers = len(state.answers) + len(state.audited)
        return self.querier.moves.get(answers) if "querier" in vars(self) else None

    def work_ahead(self, enough: Event) -> None:
        training = self._book.state.training(with_audits=True)
        self._background.submit(quietly(self.querier.learner.prepare), training, enough.is_set)

    def frozen(self) -> Frozen:
        """Kept until the training set changes."""
        state = self._book.state
        if self._frozen is None or self._frozen.revision is not state.revision:
            predictor, importance, training = self._untaught(), {}, state.training()
            if can_learn(training):
                conclusion = self.querier.learner.conclude(training)
                predictor = predictor.knowing(conclusion, self._roster.twins.keys)
                importance = conclusion.importance
            self._frozen = Frozen(state.revision, predictor, importance, self._book)
        return self._frozen

    def labelling(self) -> Labelling:
        """The pool's labels, with the audited rows corrected."""
        outcome = self.frozen().outcome.at(np.arange(len(self._roster.pool)))
        self._known(self._book.state.audited, HUMAN).fill(outcome, self._roster.twins.keys)
        return self.corrected().labelling(outcome)

    def corrected(self) -> Predictor:
        """With the audited rows' answers. Its model is made only if some row needs it."""
        predictor, state = self.frozen().predictor, self._book.state
        known = (*predictor.known, self._known(state.audited, HUMAN))
        return replace(predictor, known=known, spellings=dict(state.classes.spellings))

    def predictor(self) -> Predictor:
        return replace(self.corrected(), fingerprint=self._fingerprint()).portable()

    def neighbours(self) -> Neighbours:
        state, roster = self._book.state, self._roster
        spell = partial(spelled, spellings=dict(state.classes.spellings), multilabel=self._options.multilabel)
        return Neighbours(
            roster.pool,
            roster.twins.first_of,
            roster.order,
            state.training(),
            spell,
            lambda rows, others: self.querier.learner.similarities(rows, others),
        )

    @cached_property
    def _background(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(1)

    def _untaught(self) -> Predictor:
        """It labels the cases' twins, and nothing else."""
        options, state = self._options, self._book.state
        return Predictor(
            options.label_field,
            options.multilabel,
            methods.sets_irrelevant_apart(options),
            options.min_confidence,
            content=self._roster.twins.fields,
            evidence=self._roster.compared_by,
            spellings={},
            known=(self._known(dict(state.training().given), AUTO), self._known(state.answers, HUMAN)),
        )

    def _known(self, cases: dict[int, Classes], source: int) -> Known:
        return Known.of(self._roster.twins.keys[list(cases)], Outcome.certain(cases, source))

    def _fingerprint(self) -> str:
        """Of what the model was made from, since neither a pickle nor a float's last bits are stable."""
        options, twins = self._options, self._roster.twins
        facts = (
            replace(options, similarity=None, strategy=None, labels=None, target=None),
            _code_of(options.similarity),
            [
                [(twins.name(row), sorted(keys)) for row, keys in cases]
                for cases in self._book.state.training()
            ],
            int(twins.keys.sum()),
        )
        return f"{text_key(ascii(facts)):016x}"


def can_learn(training: TrainingSet) -> bool:
    """Whether the cases show two different answers."""
    cases = training.cases
    return any(keys != cases[0][1] for _, keys in cases)


def _code_of(similarity: object) -> tuple[bytes, str] | None:
    if not isinstance(similarity, str):
        return None
    file, _, function = similarity.rpartition(":")
    path = Path(file).expanduser()
    return path.read_bytes() if path.is_file() else b"", function
