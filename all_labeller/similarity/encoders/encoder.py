"""The one shape that every encoder has."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from all_labeller.data.pool import Floats

Content = TypeVar("Content", contravariant=True)


class Encoder(Protocol[Content]):
    """Turns contents, such as texts, into vectors. It can be pickled, and used from several threads."""

    views: int  # how many vectors it gives for each content; the first is the model's own

    def embed(self, contents: Sequence[Content]) -> Floats:
        """Contents x views x width. A content is embedded once, and its company does not affect it."""

    def has_embedded(self, contents: Sequence[Content]) -> list[bool]:
        """For each content, whether its vectors are at hand."""

    def work(self, contents: Sequence[Content]) -> float:
        """About how many arithmetic operations they take to embed. It must not depend on what is cached."""
