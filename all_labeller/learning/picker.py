"""Picks the next row to ask about: the most informative or, with `find`, the likeliest."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from all_labeller.answers.events import Forecast
from all_labeller.answers.log import AnswerLog
from all_labeller.answers.probes import is_probe_due, probes_in
from all_labeller.data.cases import TrainingSet
from all_labeller.data.labels import Classes
from all_labeller.data.pool import Rows
from all_labeller.learning import methods
from all_labeller.learning.finder import Finder
from all_labeller.learning.learner import Learner
from all_labeller.learning.querier import Querier
from all_labeller.learning.strategies import margins
from all_labeller.learning.suggestions.sources import Suggestions
from all_labeller.options import Options


class Picker:
    """Its learners are made on first use: they are slow to start, and not every command needs them."""

    def __init__(self, log: AnswerLog, options: Options, suggestions: Suggestions) -> None:
        self._log, self._options, self._suggestions = log, options, suggestions
        self._forecasts: dict[int, Forecast] = {}  # of the open questions that are probes
        self._querier: Querier | None = None
        self._finder: tuple[str, Finder] | None = None

    def learner(self) -> Learner:
        return self._built_querier().learner

    def next_row(self, pending: list[int], budget: int) -> int | None:
        state, order = self._log.state, self._log.rows.order
        is_open = state.is_open.copy() if pending else state.is_open
        is_open[pending] = False
        if (row := next((row for row in state.reopened if is_open[row]), None)) is not None:
            return row
        if not is_open.any():
            return None
        if finder := self._built_finder():
            places = np.flatnonzero(is_open[order])
            return int(order[places[finder.merit(self._training)[places].argmax()]])
        self._suggestions.send(state.spent / max(budget, 1), self.by_doubt)
        querier = self._built_querier()
        self._forecasts = {row: self._forecasts[row] for row in pending if row in self._forecasts}
        if self._is_probe_due(budget) and (probe := querier.probe(self._training, is_open)):
            row = probe[0]
            self._forecasts[row] = probe[1]
        else:
            row = querier.choose(self._training, is_open, np.array(pending, np.intp), budget)
        if querier.moved is not None:
            self._log.record_moves(querier.moved, querier.rare)
        return row

    def forecast(self, row: int, budget: int) -> Forecast | None:
        """For a probe that is being answered, even if it was another process that asked."""
        if row in self._forecasts:
            return self._forecasts.pop(row)
        is_open, order = self._log.state.is_open, self._log.rows.order
        place = int(np.argmax(order == row))
        # Probes close the rows in order. Looking at that first spares most other answers the learner.
        if is_open[order[max(place - 12, 0) : place]].sum() > 9 or not self._is_probe_due(budget):
            return None
        probe = self._built_querier().probe(self._training, is_open)
        return probe[1] if probe and probe[0] == row else None

    def expected(self, rows: Rows) -> list[Classes | None]:
        """In a search, that is the usual answer of late. A probe has none, which might sway its answer."""
        if self._options.find is None:
            found = zip(rows.tolist(), self._built_querier().expected(self._training, rows), strict=True)
            return [None if row in self._forecasts else classes for row, classes in found]
        latest = Counter(classes for _, classes in self._training.answers[-24:])
        return [max(latest, key=latest.__getitem__, default=None)] * len(rows)

    def by_doubt(self) -> Rows:
        """The open candidates, the most doubtful first."""
        rows, classes, scores = self.learner().votes(self._training)
        if len(classes) > 1:
            rows = rows[np.argsort(-margins(scores, self._options.multilabel), kind="stable")]
        return rows[self._log.state.is_open[rows]]

    def ranks(self) -> list[int | None] | None:
        """With `find`, each unread row's place among them. Twins share theirs."""
        if (finder := self._built_finder()) is None:
            return None
        rows, places = self._log.rows, np.zeros(len(self._log.rows.pool), np.intp)
        ranked = rows.order[np.argsort(-finder.final_merit(self._training), kind="stable")]
        unread = ranked[~np.isin(ranked, [row for row, _ in self._training.cases])]
        places[unread] = np.arange(len(unread)) + 1
        return [place or None for place in places[rows.twins.first_of].tolist()]

    def preparation(self) -> Callable[[Callable[[], bool]], None]:
        """The slow work ahead, for another thread to do until `enough()`."""
        learner, training = self._built_finder() or self.learner(), self._training
        return lambda enough: learner.prepare(training, enough)

    def close(self) -> None:
        self._suggestions.stop()
        if self._querier:
            self._querier.learner.close()
        if self._finder:
            self._finder[1].close()

    @property
    def _training(self) -> TrainingSet:
        return self._log.state.training(with_audits=True)

    def _is_probe_due(self, budget: int) -> bool:
        """A search, or a strategy that was asked for by name, picks every question."""
        state, training = self._log.state, self._training
        if self._options.strategy is not None or self._options.find is not None or self._forecasts:
            return False
        return is_probe_due(
            probes_in(state), training, budget, lambda: self._built_querier().valley(training, state.is_open)
        )

    def _built_querier(self) -> Querier:
        self._querier = self._querier or methods.build_querier(self._problem())
        return self._querier

    def _built_finder(self) -> Finder | None:
        if self._options.find is not None and (self._finder is None or self._finder[0] != self._log.sought):
            self.close()
            self._finder = self._log.sought, Finder(self._problem(), self._log.sought)
        return self._finder[1] if self._finder else None

    def _problem(self) -> methods.Problem:
        rows = self._log.rows
        return methods.Problem(
            self._suggestions.features,
            rows.order,
            len(rows.unlabelled),
            rows.evidence,
            self._options,
            self._suggestions,
        )
