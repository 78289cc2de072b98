"""Where the truth is known: let it answer in a person's place, and score the labels against it."""

from all_labeller.simulation.curves import plot_format
from all_labeller.simulation.findings import Simulation
from all_labeller.simulation.runs import simulate
from all_labeller.simulation.scoring import Score, score
from all_labeller.simulation.truth import read_answers

__all__ = ["Score", "Simulation", "plot_format", "read_answers", "score", "simulate"]
