"""Finds rows by a few words."""

from collections.abc import Sequence

from all_labeller.fields.kinds import Evidence
from all_labeller.fields.values import as_text
from all_labeller.options import Options
from all_labeller.pool import Pool, Rows


def search(
    pool: Pool, rows: Rows, fields: Sequence[str], evidence: Evidence, options: Options, query: str, n: int
) -> list[int]:
    words = query.casefold().split()
    texts = (" ".join(as_text(pool[row][name]) for name in fields).casefold() for row in rows.tolist())
    return [
        row for row, text in zip(rows.tolist(), texts, strict=True) if all(word in text for word in words)
    ][:n]
