"""Tells English from other languages, on which an English model does more harm than good."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from all_labeller.similarity.terms import words_in

_OPENING = 400  # characters
_ENOUGH_WORDS = 4
# Common in any English prose, jargon included, and no common word of its neighbours.
_LITTLE_WORDS = frozenset(
    {"the", "and", "that", "with", "this", "from", "you", "are", "were", "which", "what", "how"}
)


@dataclass(frozen=True)
class English:
    vocabulary: frozenset[str]

    def reads(self, texts: Sequence[str]) -> NDArray[np.bool_]:
        """For each text, whether it is English. A text that is too short to tell counts as English."""
        return np.array([not self._is_foreign([text]) for text in texts], bool)

    def foreign_share(self, texts: Sequence[str]) -> float:
        """Texts that are too short to tell apart from English one by one may still be foreign as a whole."""
        written = [text for text in texts if text.strip()]
        return (
            1.0 if self._is_foreign(written) else float(np.sum(~self.reads(written)) / max(len(written), 1))
        )

    def _is_foreign(self, texts: Iterable[str]) -> bool:
        """Whether few of the longer words are English, and so are few of the little ones."""
        words = [word for text in texts for word in words_in(text[:_OPENING]) if not word.isdigit()]
        longer = [word for word in words if len(word) > 3 or not word.isascii()]
        if len(longer) < _ENOUGH_WORDS or sum(map(_LITTLE_WORDS.__contains__, words)) > 0.03 * len(words):
            return False
        return sum(word.isascii() and word in self.vocabulary for word in longer) < 0.42 * len(longer)
