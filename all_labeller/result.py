"""A pool's labels at one moment, with what is known of their quality."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from html import escape
from typing import Any, Literal

from all_labeller import files
from all_labeller.answers.rows import index_in
from all_labeller.data.labelling import Extra, Labelling, Source
from all_labeller.data.labels import Answer, Label, as_written
from all_labeller.data.pool import Item, Pool
from all_labeller.data.values import blank_in
from all_labeller.errors import UsageError
from all_labeller.learning.neighbours import Neighbour, Neighbours
from all_labeller.learning.predictor import Chances, Predictor
from all_labeller.quality.agreement import Agreement
from all_labeller.quality.audit import Audit
from all_labeller.quality.finds import Finds
from all_labeller.quality.settling import Settling
from all_labeller.quality.target import Verdict


@dataclass(frozen=True, repr=False, eq=False)
class Result:
    """`labels`, `sources` and `confidence` have an entry a row, in input order; None if it is unlabelled."""

    pool: Pool
    labelling: Labelling
    fields: list[str]  # those that rows are compared by
    blank: int  # rows with nothing to judge them by
    settling: Settling
    neighbours: Neighbours | None  # None for the new rows of `predict`
    chances_of: Callable[[], list[Chances | None]]
    importance: dict[str, float] = field(default_factory=dict)  # each field's share of the learned similarity
    audit: Audit | None = None
    verdict: Verdict | None = None  # on the target, if one was set
    agreement: Agreement | None = None
    finds: Finds | None = None
    warnings: Sequence[str] = ()  # reasons to doubt the labels, whatever their accuracy

    @property
    def labels(self) -> list[Answer | None]:
        return self._listed(self.labelling.labels)

    @property
    def sources(self) -> list[str | None]:
        return self._listed(self.labelling.sources)

    @property
    def confidence(self) -> list[float | None]:
        return self._listed(self.labelling.confidence)

    @cached_property
    def chances(self) -> list[Chances | None]:
        """Each class's probability, for each row. They are worked out when first asked for."""
        return self.chances_of()

    @property
    def ranks(self) -> list[int | None] | None:
        """With `find`, each unread row's place, from 1 for the likeliest."""
        ranks = self.labelling.extras.get(Extra.RANK)
        return None if ranks is None else self._listed(ranks)

    def counts(self) -> dict[Label, int]:
        """Rows in each class, the largest first."""
        counts: Counter[Label] = Counter()
        for answer, rows in Counter(self.labels).items():
            for label in sorted(answer, key=str) if isinstance(answer, frozenset) else [answer]:
                if label is not None:
                    counts[label] += rows
        return dict(counts.most_common())

    def explain(self, row: Item | int, n: int = 5) -> list[Neighbour]:
        """The answered and given cases behind a row's label, the most similar first."""
        index = index_in(self.pool, row)
        if self.neighbours is None:
            raise UsageError("Only the rows of the pool that was answered can be explained.")
        return self.neighbours.of(index, n, including=self.labels[index])

    def save(self, path: str | os.PathLike[str], *others: "Result", format: str | None = None) -> None:
        """Write the pool with its labels, and with those of other questions about the same pool."""
        files.save(self.pool, [result.labelling for result in (self, *others)], path, format=format)

    def to_frame(self, library: Literal["pandas", "polars"] | None = None) -> Any:
        return files.to_frame(self.pool, [self.labelling], library)

    def summary(self) -> list[str]:
        sources, counts = Counter(self.sources), self.counts()
        tally: dict[str, int] = {
            **{source.value: sources[source] for source in (Source.HUMAN, Source.GIVEN, Source.AUTO)},
            "blank and left unlabelled": self.blank,
            "unlabelled": sources[None] - self.blank,
        }
        lines = [
            f"{len(self.pool):,} rows: " + ", ".join(f"{n:,} {name}" for name, n in tally.items() if n) + "."
        ]
        if counts:
            largest = [f"{as_written(label)} {n:,}" for label, n in list(counts.items())[:10]]
            more = f" and {len(counts) - 10} more" if len(counts) > 10 else ""
            none = self.labels.count(frozenset()) if self.labelling.multilabel else 0
            title = "Classes, as predicted" if sources[Source.AUTO] else "Classes"
            lines.append(f"{title}: {', '.join(largest)}{more}." + f" With none: {none:,}." * bool(none))
        if len(self.importance) > 1:
            shares = [
                f"{name} {share:.0%}" for name, share in list(self.importance.items())[:6] if share >= 0.02
            ]
            lines.append(f"Fields that mattered: {', '.join(shares) or 'all a little'}.")
        if self.audit:
            lines += [str(self.audit), *self.audit.details()]
        elif sources[Source.AUTO]:
            lines.append("Accuracy is not measured: that takes an audit.")
        findings = (self.finds, self.verdict, self.agreement, *self.warnings)
        return lines + [str(finding) for finding in findings if finding]

    def __len__(self) -> int:
        return len(self.pool)

    def __repr__(self) -> str:
        return "\n".join(self.summary())

    def _repr_html_(self) -> str:
        return "<div>" + "".join(f"<p>{escape(line)}</p>" for line in self.summary()) + "</div>"

    @staticmethod
    def _listed(values: Any) -> list[Any]:
        return values if isinstance(values, list) else list(values)


def predicted(predictor: Predictor, rows: Any) -> Result:
    """The labels of new rows."""
    pool = rows if isinstance(rows, Pool) else Pool(rows)
    labelling, fields = predictor(pool), predictor.fields
    blank, chances = (
        left_blank(blank_in(pool, fields), labelling),
        partial(predictor.chances, pool, labelling),
    )
    return Result(pool, labelling, fields, blank, Settling([], len(pool)), None, chances)


def left_blank(is_blank: Any, labelling: Labelling) -> int:
    return sum(labelling.sources[row] is None for row in is_blank.nonzero()[0].tolist())
