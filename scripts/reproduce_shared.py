"""What the reproductions have in common: their options, their stored figures and their plots' look."""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

ROOT = Path(__file__).parents[1]
BLUE, ORANGE, GREY, GREEN, PURPLE = "#1f66c1", "#d2691e", "#666666", "#1a8a5a", "#8a4fbf"


def parser(description: str | None, runs: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=runs, help=f"for each learner (default: {runs})")
    parser.add_argument("--only", metavar="METHOD", help="measure one method, and keep the others' figures")
    parser.add_argument(
        "--figures", type=Path, default=ROOT / "notebooks/figures", help="folder for the JSON"
    )
    parser.add_argument("--images", type=Path, default=ROOT / "docs/images", help="folder for the plot")
    return parser


def stored(path: Path, measured: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Adds the figures, by pool and learner, to those in the file, and returns them all."""
    figures = json.loads(path.read_text("utf-8")) if path.exists() else {}
    for pool, learners in measured.items():
        figures.setdefault(pool, {}).update(learners)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(figures, separators=(",", ":")) + "\n", "utf-8")
    return figures


def mean_and_error(values: Any, digits: int = 2) -> list[float]:
    """The mean over the runs, and its standard error."""
    error = np.std(values, ddof=1) / np.sqrt(len(values)) if len(values) > 1 else 0
    return [round(float(np.mean(values)), digits), round(float(error), digits)]


def table(rows: list[list[str]]) -> str:
    """As Markdown. The first row is the heading."""
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def panels(down: int, across: int) -> tuple[Figure, list[list[Axes]]]:
    figure = Figure(figsize=(4.8 * across, 3.5 * down), layout="constrained")
    grid = figure.subplots(down, across, squeeze=False)
    for axes in grid.flat:
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
    return figure, grid.tolist()


def save(figure: Figure, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110)
