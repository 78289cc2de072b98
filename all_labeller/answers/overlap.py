"""Picks answered rows for a second person, so that it can be seen how far people agree."""

from collections.abc import Collection

import numpy as np

from all_labeller.answers.events import Author
from all_labeller.answers.log import AnswerLog
from all_labeller.answers.state import State


def wants_opinion(state: State, by: Author, row: int) -> bool:
    """Whether others have answered the row, and an answer by this person would count beside theirs."""
    opinions = state.opinions.get(row, ())
    is_closed = row in state.skipped or any(one.by == by or one.is_final for one in opinions)
    return bool(opinions) and not is_closed


def second_question(log: AnswerLog, by: Author, held: Collection[int], share: float, seed: int) -> int | None:
    """A row drawn from those that one other person has answered, if fewer than `share` have two answers."""
    state = log.state
    twice = sum(len(opinions) > 1 or row in held for row, opinions in state.opinions.items()) if share else 0
    if twice + 1 > share * len(state.opinions) + 1e-9:
        return None
    once = [row for row in state.answers if len(state.opinions[row]) == 1 and row not in held]
    rows = np.array([row for row in once if wants_opinion(state, by, row)], np.intp)
    # A new shuffle each time, and not the learner's, whose first rows are its first questions.
    return next(map(int, log.rows.twins.shuffled(rows, seed + twice + 1)), None)
