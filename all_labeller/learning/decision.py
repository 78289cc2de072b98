"""From the chances of the classes to a label and its confidence, and back."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.labels import IRRELEVANT
from all_labeller.data.pool import Floats


def decided(
    chances: Floats, classes: tuple[str, ...], multilabel: bool, irrelevant_apart: bool
) -> tuple[NDArray[Any], Floats]:
    """Each row's classes, and the chance that they are right."""
    if multilabel:
        chosen, confidence = chances > 0.5, np.maximum(chances, 1 - chances).prod(axis=1)
        if IRRELEVANT in classes:  # it stands alone
            chosen[:, classes.index(IRRELEVANT)] &= chosen.sum(axis=1) == 1
        options, picks = np.unique(chosen, axis=0, return_inverse=True)
        table = [frozenset(key for key, on in zip(classes, row, strict=True) if on) for row in options]
    else:
        ranking = chances
        if irrelevant_apart and IRRELEVANT in classes:  # the relevance learner alone decides
            ranking, place = chances.copy(), classes.index(IRRELEVANT)
            ranking[:, place] = np.where(chances[:, place] > 0.5, np.inf, -np.inf)
        picks = ranking.argmax(axis=1)
        table = [frozenset([key]) for key in classes]
        confidence = chances[np.arange(len(picks)), picks]
    return np.fromiter(table, object)[picks.ravel()], confidence.astype(np.float64)


def with_confidence(
    chances: Floats, chosen: NDArray[np.bool_], confidence: Floats, multilabel: bool
) -> Floats:
    """The chances, moved so that the chosen classes have this confidence, and in the same order."""
    chances, wanted = chances.astype(np.float64), confidence[:, None]
    if multilabel:
        sure = np.clip(np.where(chosen, chances, 1 - chances), 0.5, 1 - 1e-6)
        sure = np.maximum(
            sure ** (np.log(np.maximum(wanted, 1e-9)) / np.log(sure).sum(1, keepdims=True)), 0.5
        )
        return np.asarray(np.where(chosen, sure, 1 - sure))
    even, own = 1 / chances.shape[1], (chances * chosen).sum(axis=1, keepdims=True)
    flattening = np.clip((own - wanted) / np.maximum(own - even, 1e-9), 0, 1)
    others = (chances + flattening * (even - chances) + 1e-12) * ~chosen
    return np.asarray(np.where(chosen, wanted, others * (1 - wanted) / others.sum(axis=1, keepdims=True)))
