"""What a simulation found: as a table, as plain data and as learning curves."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any, NamedTuple

from all_labeller.errors import UsageError
from all_labeller.simulation.curves import Curve, Panel, draw
from all_labeller.simulation.scoring import Score

_BASELINE = "random selection"


class CurvePoint(NamedTuple):
    answers: int
    irrelevant: int  # the questions that were answered so
    score: Score  # of the whole pool, answered rows included
    unasked: Score | None  # of the other rows, if there are any
    relevant: Score | None  # of the relevant rows, if some are not

    def figures(self) -> dict[str, float | None]:
        return {
            "answers": self.answers,
            "accuracy": self.score.accuracy,
            "f1": self.score.f1,
            "unasked_accuracy": None if self.unasked is None else self.unasked.accuracy,
            "relevant_accuracy": None if self.relevant is None else self.relevant.accuracy,
            "irrelevant_questions": self.irrelevant,
        }


class Run(NamedTuple):
    seed: int
    points: list[CurvePoint]  # along the learning curve; the last is the finished pool


class Spread(NamedTuple):
    mean: float
    sd: float  # the standard deviation over the seeds; 0 for one seed


@dataclass(frozen=True, repr=False)
class Simulation:
    method: str
    rows: int
    budget: int
    active: list[Run]
    random: list[Run]  # with the same seeds and the same scorer
    curves: bool

    def as_dict(self) -> dict[str, Any]:
        """Plain data for JSON: each figure's mean and standard deviation, and each seed's own."""
        return {
            "method": self.method,
            "rows": self.rows,
            "scored_rows": self._last.score.rows,
            "budget": self.budget,
            "seeds": [run.seed for run in self.active],
            "f1_kind": self._last.score.f1_kind,
            "active": self._plain(self.active),
            "random": self._plain(self.random),
        }

    def plot(self, path: str | os.PathLike[str]) -> None:
        """Draw the learning curves, in the format that the path's extension names."""
        if not self.curves:
            raise UsageError("There are no learning curves to draw. Simulate with curves=True.")
        titles = {"accuracy": "Accuracy of the whole pool", "f1": self._last.score.f1_kind}
        if any(run.points[-1].irrelevant for run in (*self.active, *self.random)):
            titles["irrelevant_questions"] = "Irrelevant questions"
        lines = {self.method: _curve(self.active), _BASELINE: _curve(self.random)}
        panels = [
            Panel(
                title,
                [
                    Curve(name, [step["answers"].mean for step in steps], [step[figure] for step in steps])
                    for name, steps in lines.items()
                ],
                most=self.budget if figure == "irrelevant_questions" else 1,
                percent=figure == "accuracy",
            )
            for figure, title in titles.items()
        ]
        draw(panels, self._heading(), path)

    def __repr__(self) -> str:
        lines = {
            "accuracy": ("accuracy", ".1%"),
            "unasked_accuracy": ("  on the rows not asked", ".1%"),
            "relevant_accuracy": ("  on the relevant rows", ".1%"),
            "f1": (self._last.score.f1_kind, ".3f"),
            "irrelevant_questions": ("irrelevant questions", ".1f"),
        }
        finals = [_curve(runs)[-1] for runs in (self.active, self.random)]
        if any(final["answers"].mean != self.budget for final in finals):
            lines["answers"] = ("answers used", ".1f")
        table = [["", self.method, _BASELINE]] + [
            [name, *(self._cell(final.get(figure), form) for final in finals)]
            for figure, (name, form) in lines.items()
            if any(figure in final for final in finals)
        ]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        return "\n".join(
            [self._heading(), "", *("   ".join(map(str.ljust, row, widths)).rstrip() for row in table)]
        )

    @property
    def _last(self) -> CurvePoint:
        return self.active[0].points[-1]

    def _heading(self) -> str:
        scored, seeds = self._last.score.rows, len(self.active)
        known = f" ({scored:,} with a true label)" if scored < self.rows else ""
        over = f"mean ± standard deviation over {seeds} seeds" if seeds > 1 else "one seed"
        return f"{self.rows:,} rows{known}, a budget of {self.budget:,}; {over}"

    def _cell(self, spread: Spread | None, form: str) -> str:
        if spread is None:
            return "-"
        return f"{spread.mean:{form}}" + (f" ± {spread.sd:{form}}" if len(self.active) > 1 else "")

    def _plain(self, runs: Sequence[Run]) -> dict[str, Any]:
        steps = [{figure: spread._asdict() for figure, spread in step.items()} for step in _curve(runs)]
        finals = [{"seed": run.seed, **run.points[-1].figures()} for run in runs]
        return {**steps[-1], "runs": finals, **({"curve": steps} if self.curves else {})}


def _curve(runs: Sequence[Run]) -> list[dict[str, Spread]]:
    return [_over_seeds(points) for points in zip(*(run.points for run in runs), strict=True)]


def _over_seeds(points: Sequence[CurvePoint]) -> dict[str, Spread]:
    seeds = [point.figures() for point in points]
    return {
        figure: Spread(fmean(values), stdev(values) if len(values) > 1 else 0.0)
        for figure in seeds[0]
        if (values := [value for seed in seeds if (value := seed[figure]) is not None])
    }
