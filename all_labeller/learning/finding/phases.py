"""A search must rank every row. So it first takes in all the rows, and only then the sentence models."""

from math import ceil

from all_labeller.learning.finding.ranker import Ranker
from all_labeller.learning.finding.views import for_finding, text_lengths
from all_labeller.learning.graph.phases import Phase, Phased
from all_labeller.learning.methods import Problem
from all_labeller.similarity.choice import Views, choose_views

_GLANCE = 500  # rows
# In arithmetic operations, or as many as take the same time.
_WORK_AT_ONCE, _WORK_AN_ANSWER, _WORK_A_ROW, _WORK_A_CHARACTER = 75e9, 300e9, 12.5e6, 5e4
_SKIMMED = 750  # characters in the time of one answer; a longer row leaves the background more time
_FEWEST_ROWS, _GROWTH = 16, 5
_MOST_EMBEDDED = 100_000  # rows


class Rankers(Phased[Ranker]):
    def __init__(self, problem: Problem) -> None:
        pool, order = problem.pool, problem.order
        views = choose_views(pool, order, problem.evidence, problem.options)
        lengths = text_lengths(views, pool.take(order[:_GLANCE]))
        # A user's function may be unsafe in a thread, so it is called before the first question.
        phases = (
            _planned(views, len(order), sum(lengths.values()))
            if problem.options.similarity is None
            else [Phase(0, len(order), ())]
        )
        super().__init__(pool, order, for_finding(views, lengths), phases)

    def _build(self, phase: Phase) -> Ranker:
        return Ranker(self._pool, self._order[: phase.rows], self._views, phase.encoders)


def _planned(views: Views, rows: int, characters: float) -> list[Phase]:
    needed = bool(views.pictures)
    encoders = tuple(views.work)[: None if rows <= _MOST_EMBEDDED else needed]
    pace = _WORK_AN_ANSWER * max(characters / _SKIMMED, 1)

    def phase(size: int, count: int) -> Phase:
        work = size * work_a_row(count)
        return Phase(0 if work <= _WORK_AT_ONCE else ceil(work / pace) + 1, size, encoders[:count])

    def work_a_row(count: int) -> float:
        return (
            _WORK_A_ROW + characters * _WORK_A_CHARACTER + sum(map(views.work.__getitem__, encoders[:count]))
        )

    size = min(max(int(_WORK_AT_ONCE / work_a_row(needed)), _FEWEST_ROWS), rows)
    phases = [Phase(0, size, encoders[:needed])]
    while size < rows:
        phases.append(phase(size := min(size * _GROWTH, rows), needed))
    phases += [phase(rows, count + 1) for count in range(needed, len(encoders))]
    return list({phase.start: phase for phase in phases}.values())
