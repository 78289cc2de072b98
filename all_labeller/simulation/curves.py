"""Draws learning curves to a file, with no display."""

import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from all_labeller import files
from all_labeller.errors import UsageError

_FORMATS = ("png", "svg", "pdf", "jpg", "jpeg", "webp")
_STYLES = (("#1f66c1", "-"), ("#d2691e", "--"))


class Curve(NamedTuple):
    name: str
    answers: Sequence[float]
    spreads: Sequence[tuple[float, float]]  # a mean and a standard deviation at each count of answers


class Panel(NamedTuple):
    title: str
    curves: Sequence[Curve]
    most: float  # no band is drawn above it
    percent: bool


def plot_format(path: str | os.PathLike[str]) -> str:
    """Call it before a long simulation, to learn early that the path will not do."""
    extension = Path(path).suffix.lower().removeprefix(".")
    if extension not in _FORMATS:
        raise UsageError(f"Cannot draw to {path}. End its name with one of: .{', .'.join(_FORMATS)}.")
    return extension


def draw(panels: Sequence[Panel], heading: str, path: str | os.PathLike[str]) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    form = plot_format(path)
    with rc_context({"text.parse_math": False, "text.usetex": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a class name in a script that the font lacks
        figure = Figure(figsize=(4.6 * len(panels), 3.8), layout="constrained")
        figure.suptitle(heading, fontsize=10, color="#555555")
        for axes, panel in zip(figure.subplots(1, len(panels)), panels, strict=True):
            for curve, (colour, dashes) in zip(panel.curves, _STYLES, strict=True):
                mean, sd = np.array(curve.spreads).T
                axes.plot(curve.answers, mean, dashes, color=colour, marker=".", label=curve.name)
                low, high = np.clip([mean - sd, mean + sd], 0, panel.most)
                axes.fill_between(curve.answers, low, high, color=colour, alpha=0.15, linewidth=0)
            axes.set(title=panel.title[:45], xlabel="Answers")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True, nbins=6))
            if panel.percent:
                axes.yaxis.set_major_formatter(PercentFormatter(1))
            axes.grid(alpha=0.25)
            axes.spines[["top", "right"]].set_visible(False)
        figure.axes[0].legend(frameon=False, loc="lower right")
        with files.write_atomically(path) as file:
            figure.savefig(file, format=form, dpi=150)
