"""Learns the kernel from the cases: the most likely one, held near the fixed blend by a log-normal prior."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import linalg

from all_labeller.data.pool import Floats, Rows
from all_labeller.learning.graph import flow
from all_labeller.learning.graph.blas import one_thread
from all_labeller.learning.graph.kernel import Kernel
from all_labeller.similarity.features import Block, Features
from all_labeller.similarity.space import Space

MAX_CASES = 500
_STEPS = 28
_LEAST_SHARE = 0.03
ROUNDING, _BLUR = 1e-4, 3e-6  # of float32, relative to a variance and to a squared length
# The classes' targets are far from independent evidence, so however many there are, they count as this many.
_MAX_EVIDENCE = 8
_WIDE, _NARROW, _NOISE = 1.0, 2.0, 1.0
_MANY_CLASSES = 8
_NOISIER = 25
_SIDE_GATE = 0.1  # what any group of fields but the first counts for, until the answers show its worth
# How far, on a log scale, each sort of parameter is expected to stray.
_STRAY = {
    "wide": 1.0,
    "narrow": 1.0,
    "noise": 1.5,
    "curvature": 2.0,
    "weights": 1.0,
    "shares": 0.7,
    "reach": 0.7,
    "gates": 2.0,
    "scales": 1.0,
    "mixing": 0.4,
}
_VECTOR_STRAY = 0.5  # the scales of a vector's columns differ less than those of separate fields


@dataclass(frozen=True)
class Blend:
    space: Space
    explained: float = 0  # the share of the targets that suggestions account for; the rest is mostly noise

    def prior(self) -> Kernel:
        space, layout = self.space, self.space.layout
        blocks, gates = _blocks_of(space), _prior_gates(space)[_groups_of(space)]
        shares = np.zeros(len(blocks))
        shares[: len(space.blocks)] = np.maximum(sum(map(space.shares_in, space.groups)), _LEAST_SHARE)
        return Kernel(
            (gates * shares).astype(np.float32),
            (gates * [block.weight for block in blocks]).astype(np.float32),
            _WIDE,
            _NARROW,
            _NOISE * _NOISIER**self.explained,
            np.ones(len(layout.sets), np.float32) if layout else None,
            np.eye(layout.mixed, dtype=np.float32) if layout and layout.mixed else None,
        )

    def fitted(self, cases: Features, targets: Floats) -> Kernel:
        if len(np.unique(targets, axis=0)) < 2:
            return self.prior()
        from scipy.optimize import minimize  # slow to import, and not needed for the first question

        prior = self.prior()
        if (layout := self.space.layout) and not any(layout.in_vector) and len(self.space.groups) == 1:
            # A table's few classes are often parted by flat borders, and noisy answers say little of that.
            bend = min(targets.shape[1] / _MANY_CLASSES, 1)
            prior = replace(prior, wide=bend * prior.wide, narrow=bend * prior.narrow)
        likelihood = Likelihood(prior, self.space, cases, targets - targets.mean(axis=0))
        start = np.zeros(len(likelihood.stray))
        bounds = [(-4, 4)] * len(start)
        with one_thread():
            found = minimize(likelihood, start, jac=True, bounds=bounds, options={"maxfun": _STEPS})
        kernel = likelihood.kernel(found.x)
        # A field that gives the answer is stretched so far that float32 blurs short distances.
        blur = _BLUR * (kernel.wide + 9 * kernel.narrow) * float(kernel.points(cases).squares.max())
        return replace(kernel, noise=max(kernel.noise, blur))


def _blocks_of(space: Space) -> list[Block]:
    return space.blocks + [replace(block, group=group) for group in space.groups for block in flow.BLOCKS]


def _groups_of(space: Space) -> Rows:
    return np.array([space.groups.index(block.group) for block in _blocks_of(space)])


def _prior_gates(space: Space) -> Floats:
    """A group's gate scales all its views at once, so that fields which say nothing can be shut out."""
    return np.array([1, *[_SIDE_GATE] * (len(space.groups) - 1)], np.float32)


class Likelihood:
    """Minus the log posterior of a kernel, and its gradient. The parameters are standard normal a priori."""

    def __init__(self, prior: Kernel, space: Space, cases: Features, targets: Floats) -> None:
        self.prior, self.cases, self.targets = prior, cases, targets.astype(np.float64)
        self.dots = [cases.dot(block, cases) for block in range(len(cases.blocks))]
        self.evidence = min(max(targets.shape[1] - 1, 1), _MAX_EVIDENCE)
        self.block_groups, self.prior_gates = _groups_of(space), _prior_gates(space)
        self.of_graphs = slice(len(space.blocks), None)
        self.column_sets = np.array(space.layout.sets if space.layout else [], np.intp)
        mixed, blocks = space.layout.mixed if space.layout else 0, len(prior.shares)
        sizes = {
            "weights": blocks,
            "shares": blocks,
            "gates": len(space.groups) if len(space.groups) > 1 else 0,
            "scales": self.column_sets.max(initial=-1) + 1,
            "mixing": mixed**2,
        }
        self.ends = np.cumsum([sizes.get(name, 1) for name in _STRAY])[:-1]
        stray: dict[str, Any] = _STRAY | {"mixing": _STRAY["mixing"] / max(mixed, 1) ** 0.5}
        if space.layout:
            in_vector = np.bincount(self.column_sets, space.layout.in_vector) > 0
            stray["scales"] = np.where(in_vector, _VECTOR_STRAY, _STRAY["scales"])
        self.stray = np.concatenate([np.full(sizes.get(name, 1), size) for name, size in stray.items()])

    def kernel(self, parameters: Floats) -> Kernel:
        prior, moves = self.prior, np.split((parameters * self.stray).astype(np.float32), self.ends)
        wide, narrow, noise, curvature, weights, shares, reach, gates, scales = map(np.exp, moves[:-1])
        weights[self.of_graphs] *= curvature
        gates = gates if len(gates) else np.ones(1, np.float32)
        return replace(
            prior,
            wide=prior.wide * float(wide[0] * curvature[0]),
            narrow=prior.narrow * float(narrow[0] * curvature[0]),
            noise=prior.noise * float(noise[0]),
            weights=prior.weights * weights * gates[self.block_groups],
            shares=prior.shares * shares * reach * gates[self.block_groups],
            main_group=int(np.argmax(self.prior_gates * gates)),
            scales=None if prior.scales is None else scales[self.column_sets],
            mixing=None if prior.mixing is None else prior.mixing + moves[-1].reshape(prior.mixing.shape),
        )

    def __call__(self, parameters: Floats) -> tuple[float, Floats]:
        kernel, dots = self.kernel(parameters), self.dots
        if kernel.scales is not None:
            columns = kernel.stretched(self.cases.blocks[0])
            dots = [columns @ columns.T, *dots[1:]]
        squares = np.array([block.diagonal() for block in dots])
        matrix, distance, decay = kernel.from_dots(dots, *[kernel.shares @ squares] * 2)
        value, slope = self._misfit(factor(matrix, kernel.noise))
        # The slope with respect to each squared distance.
        cubed = decay * decay * decay
        pull = slope * (-0.5 * kernel.wide * decay - 4.5 * kernel.narrow * cubed)
        pulls = pull.sum(axis=1)
        shares = kernel.shares * 2 * (squares @ pulls - np.array([np.vdot(pull, block) for block in dots]))
        weights = kernel.weights * np.array([np.vdot(slope, block) for block in dots])
        wide = kernel.wide * np.vdot(slope, (1 + distance) * decay)
        narrow = kernel.narrow * np.vdot(slope, (1 + 3 * distance) * cubed)
        gradient: list[Any] = [
            [wide],
            [narrow],
            [kernel.noise * slope.trace()],
            [wide + narrow + weights[self.of_graphs].sum()],
            weights,
            shares,
            [shares.sum()],
            np.bincount(self.block_groups, shares + weights) if len(self.prior_gates) > 1 else [],
        ]
        if kernel.scales is not None:
            share, weight = kernel.shares[0], kernel.weights[0]
            by_column = (
                4 * share * pulls[:, None] * columns + (2 * weight * slope - 4 * share * pull) @ columns
            )
            gradient += self._of_columns(kernel, by_column)
        return value + float(parameters @ parameters) / 2, np.concatenate(gradient) * self.stray + parameters

    def _misfit(self, lower: Floats) -> tuple[float, Floats]:
        """Minus the log likelihood at the best overall scale, and its slope for each entry of the kernel."""
        inverse = inverse_of(lower)
        solved = inverse @ self.targets
        size, energy = len(lower), float(np.vdot(solved, self.targets))
        value = size / 2 * np.log(energy) + np.log(lower.diagonal()).sum()
        slope = (inverse - (size / energy * solved) @ solved.T).astype(np.float32)
        return self.evidence * float(value), self.evidence / 2 * slope

    def _of_columns(self, kernel: Kernel, slope: Floats) -> list[Floats]:
        """From the slope for the stretched columns to those for the scales and the mixing."""
        scaled, of_mixing = self.cases.blocks[0] * kernel.scales, np.zeros(0)
        if kernel.mixing is not None:
            mixed = slice(len(kernel.mixing))
            of_mixing = (scaled[:, mixed].T @ slope[:, mixed]).ravel()
            slope[:, mixed] = slope[:, mixed] @ kernel.mixing.T
        return [np.bincount(self.column_sets, np.einsum("ij,ij->j", slope, scaled)).astype(float), of_mixing]


def factor(matrix: Floats, noise: float | Floats, rounding: float = ROUNDING) -> Floats:
    """The lower Cholesky factor of a kernel matrix with noise.

    A little more covers float32's rounding, which is largest among near twins that lie far from the centre.
    """
    noisy = matrix.astype(np.float64)
    np.fill_diagonal(noisy, matrix.diagonal() * (1 + rounding) + noise)
    try:
        return np.asarray(linalg.cholesky(noisy.T, lower=True, overwrite_a=True, check_finite=False))
    except linalg.LinAlgError:
        if rounding > 1:
            raise
        return factor(matrix, noise, 10 * rounding)


def inverse_of(lower: Floats) -> Floats:
    half = linalg.lapack.dpotri(lower, lower=True)[0]
    inverse = half + half.T
    np.fill_diagonal(inverse, half.diagonal())
    return np.asarray(inverse)
