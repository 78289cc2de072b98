"""Starts on what is cheap, and brings in more rows and stronger encoders at fixed counts of answers.

The counts follow from the data alone, so the questions are the same on a fast machine and on a slow one.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import ceil
from threading import Event, Lock, Thread, main_thread
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from all_labeller.data.pool import Pool, Rows
from all_labeller.learning.graph.blas import one_thread
from all_labeller.learning.graph.sample import WorkingSample
from all_labeller.progress import Watcher, note, watched_by
from all_labeller.similarity.choice import Views
from all_labeller.similarity.encoders.encoder import Encoder

SAMPLE_ROWS, MAX_GIVEN = 10_000, 1000
_FIRST_SIZES = (1000, 3000)
_FIRST_PICTURES = (16, 100, 300)  # before those, since there is no quick way to compare pictures
_FIRST_TOKENS = 60_000  # at most, in the rows that the very first questions come from
# Arithmetic operations before the first question, and for an answer: two cores take about a second for those.
_WORK_AT_ONCE, _WORK_AN_ANSWER = 30e9, 300e9
_ROWS_AN_ANSWER = 1000  # that can be linked into a graph
_SHORTEST = 10  # answers; a shorter phase would not repay the making of its graph
_POLL = 0.05  # seconds

Made = TypeVar("Made")


class Phase(NamedTuple):
    start: int  # the count of answers from which it holds
    rows: int
    encoders: tuple[Encoder[str], ...]


def planned_phases(views: Views, rows: int, given: int, gradual: bool) -> list[Phase]:
    """The quickest encoder reads ever more rows, and then each of the others joins it."""
    full, encoders = views.sample_size(rows, SAMPLE_ROWS), tuple(views.work)
    early = (*(_FIRST_PICTURES if views.pictures else ()), *_FIRST_SIZES)
    sizes = [*(size for size in early if gradual and 1.5 * size <= full), full]
    first = min(sizes[0], ceil(_FIRST_TOKENS / views.tokens)) if views.tokens else sizes[0]

    def work(size: int, used: Sequence[Encoder[str]]) -> float:
        """The pictures of the given rows do not count, since the first question has waited for them."""
        of_texts = sum(views.text_work.get(encoder, 0) for encoder in used)
        of_pictures = sum(views.work[encoder] for encoder in used) - of_texts
        return min(size + min(given, MAX_GIVEN), rows) * of_texts + size * of_pictures

    teams = [encoders[:count] for count in range(bool(views.pictures), len(encoders) + 1)]
    phases = [
        Phase(0, first, [teams[0], *(team for team in teams if work(first, team) <= _WORK_AT_ONCE)][-1])
    ]
    steps = [
        (sizes[0], teams[0]),
        *((size, teams[:2][-1]) for size in sizes),
        *((full, team) for team in teams[2:]),
    ]
    linking = 0
    for (size, team), following in zip(steps, [*steps[1:], None], strict=True):
        is_brief = following and team and work(*following) - work(size, team) < _SHORTEST * _WORK_AN_ANSWER
        if not is_brief and _gains(phases[-1], size, len(team)):
            linking += 2 + size // _ROWS_AN_ANSWER
            phases.append(Phase(ceil(work(size, team) / _WORK_AN_ANSWER) + linking, size, team))
    return phases


def _gains(phase: Phase, rows: int, encoders: int) -> bool:
    return encoders >= len(phase.encoders) and (rows, encoders) > (phase.rows, len(phase.encoders))


class Phased(ABC, Generic[Made]):
    """What each phase works with. A thread makes those that lie ahead while the person reads."""

    def __init__(self, pool: Pool, order: Rows, views: Views, phases: list[Phase]) -> None:
        self._pool, self._order, self._views, self.phases = pool, order, views, phases
        self._made: dict[Phase, Made] = {}
        self._making = Lock()
        self._worker: _Worker | None = None

    def phase_at(self, answers: int) -> Phase:
        return [phase for phase in self.phases if phase.start <= answers][-1]

    def latest_made(self, due: Phase) -> Phase:
        """The last phase up to this one whose sample is ready, or else this one."""
        return next((one for one in self.phases[self.phases.index(due) :: -1] if one in self._made), due)

    def of(self, phase: Phase) -> Made:
        """If it is not ready, the caller takes the work over from the thread, and so sees its progress."""
        if phase not in self._made:
            self.stop()
        while self._worker and self._worker.notes:
            note(self._worker.notes.pop(0))
        return self._make(phase)

    def work_beyond(self, phase: Phase, given: Callable[[], Rows]) -> None:
        """Start on the later phases. They will need these rows, which came with a label, as well."""
        ahead = [later for later in self.phases if later.start > phase.start and later not in self._made]
        if ahead and (self._worker is None or self._worker.stopping.is_set()):
            self._worker = _Worker(lambda worker: self._work(worker, ahead, given()))
            self._worker.start()

    def wait_for(self, phase: Phase, enough: Callable[[], bool]) -> bool:
        """Whether the phase's sample was ready before `enough()`."""
        while phase not in self._made and (worker := self._worker) and worker.is_alive() and not enough():
            worker.join(_POLL)
        return phase in self._made

    def stop(self) -> None:
        """The thread stops embedding, and its vectors are kept. It finishes a graph that it has begun."""
        if self._worker:
            self._worker.stopping.set()

    def _work(self, worker: "_Worker", phases: list[Phase], given: Rows) -> None:
        for phase in phases:
            for meaning in self._views.meanings(phase.encoders):
                meaning.encoder.embed(
                    meaning.read(self._pool.take(np.append(self._order[: phase.rows], given)))
                )
            worker.end_if_stopped()
            with watched_by(_Notebook(worker.notes)):
                self._make(phase)

    def _make(self, phase: Phase) -> Made:
        if phase not in self._made:
            with self._making, one_thread():
                if phase not in self._made:
                    self._made[phase] = self._build(phase)
        return self._made[phase]

    @abstractmethod
    def _build(self, phase: Phase) -> Made: ...


class Samples(Phased[WorkingSample]):
    def __init__(
        self, pool: Pool, order: Rows, unlabelled: int, views: Views, seed: int, gradual: bool
    ) -> None:
        super().__init__(
            pool, order, views, planned_phases(views, len(order), len(order) - unlabelled, gradual)
        )
        self._unlabelled, self._seed = unlabelled, seed

    def _build(self, phase: Phase) -> WorkingSample:
        space, tokens = self._views.space(phase.encoders), self._views.tokens
        return WorkingSample(self._pool, self._order, self._unlabelled, phase.rows, space, tokens, self._seed)


class _Notebook(Watcher):
    """Keeps remarks for later, since the background must not write over a question."""

    def __init__(self, notes: list[str]) -> None:
        self.notes = notes

    def note(self, message: str) -> None:
        self.notes.append(message)

    def advance(self, task: str, done: int, total: int, *, in_bytes: bool = False) -> None:
        if not main_thread().is_alive():
            raise InterruptedError


class _Worker(Thread, _Notebook):
    """Its work ends at the next report of progress once it is told to stop, or the program is ending."""

    def __init__(self, work: Callable[["_Worker"], None]) -> None:
        Thread.__init__(self)
        _Notebook.__init__(self, [])
        self._work, self.stopping = work, Event()

    def run(self) -> None:
        # Whoever needs the sample will make it again, and so meets the same error where it can be shown.
        with suppress(Exception), watched_by(self):
            self._work(self)

    def advance(self, task: str, done: int, total: int, *, in_bytes: bool = False) -> None:
        self.end_if_stopped()

    def end_if_stopped(self) -> None:
        if self.stopping.is_set() or not main_thread().is_alive():
            raise InterruptedError
