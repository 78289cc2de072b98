"""Tells English from other languages, on which an English model does more harm than good."""

from collections.abc import Container, Iterable

from all_labeller.similarity.terms import words_in

_OPENING = 400  # characters
_ENOUGH_WORDS = 8
# Common in any English prose, jargon included, and no common word of its neighbours.
_LITTLE_WORDS = frozenset(
    {"the", "and", "that", "with", "this", "from", "you", "are", "were", "which", "what", "how"}
)


def is_foreign(texts: Iterable[str], english: Container[str]) -> bool:
    """Whether few of the longer words are English, and so are few of the little ones. In doubt, no."""
    words = [word for text in texts for word in words_in(text[:_OPENING]) if not word.isdigit()]
    longer = [word for word in words if len(word) > 3 or not word.isascii()]
    if len(longer) < _ENOUGH_WORDS or sum(map(_LITTLE_WORDS.__contains__, words)) > 0.03 * len(words):
        return False
    return sum(word.isascii() and word in english for word in longer) < 0.42 * len(longer)
