"""Finds rows again by their fingerprints, in a file whose cells, columns or ids have changed.

Agreeing on a rare value says more than agreeing on a common one, so evidence is counted in bits, as in
record linkage (Fellegi and Sunter). A match that is not unique, or that chance could explain, is refused.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from all_labeller.data.fingerprints import Fingerprint, cell_hashes, plain_value, sketch_distances, sketch_of
from all_labeller.data.keys import Twins
from all_labeller.data.pool import Column, Floats, Pool, Rows, take

_UNIQUE_BITS, _TEXT_BITS = 4, 12  # what a value that only one row has, and the main text, say on top
_AGREEMENT = 0.75  # the bits that agree, for each bit that does not
_ODDS = 20  # against a match by chance
_RIVALS, _KINDS_OF_CHANGE = 500, 20
_AS_ALIKE = 0.1  # the share of the rivals that may be as like a row as the one under its id
_NEARER = 1.5  # how many times farther than a text with a typo every other text must be
_FEWEST_ALIKE = 3  # rows that changed in one way, if most of the others are gone


class Sought(NamedTuple):
    id: str
    fingerprint: Fingerprint
    exact: int | None  # a row that says just what this one said


class _Candidate(NamedTuple):
    place: int
    agrees: tuple[bool, ...]  # for each field
    bits: float
    against: float


class Matcher:
    def __init__(self, pool: Pool, twins: Twins, sought: Sequence[Sought]) -> None:
        self._pool, self._twins, self._sought = pool, twins, sought
        self._with_id: dict[str, list[int]] = defaultdict(list)
        for index in range(len(pool)):
            self._with_id[_plain_id(pool.id_of(index))].append(index)
        self._hashes_of = cache(lambda name: cell_hashes(pool.columns[name]))
        self._is_prose = cache(lambda name: _is_prose(take(pool.columns[name], twins.firsts[:_RIVALS])))
        self._fields = self._fields_now()  # from a fingerprint's name for a field to the pool's
        self._table = np.array([*map(self._hashes_of, self._fields.values())], np.uint32).reshape(
            -1, len(pool)
        )
        distinct = self._table[:, twins.firsts]
        self._order = np.argsort(distinct, axis=1)
        self._sorted = np.take_along_axis(distinct, self._order, axis=1)
        # What it says that a field differs: little for a status, and much for a name.
        shares = [np.unique(hashes, return_counts=True)[1] / len(hashes) for hashes in distinct]
        self._variety = np.array([-np.log2(share @ share) for share in shares]) * self._steadiness() ** 2

    def matches(self) -> list[int | None]:
        """For each row that is sought, its index in the pool."""
        at_id = [self._at_id(row) for row in self._sought]
        votes = [
            self._vouches(row, found)
            for row, found in zip(self._sought, at_id, strict=True)
            if self._same_id(row)
        ]
        kept = sum(votes) / max(len(votes), 1)  # the share of the ids that still name their rows
        has_ids = self._pool.id_field is not None
        found: list[int | None] = []
        by_content: dict[int, _Candidate] = {}
        for row, own in zip(self._sought, at_id, strict=True):
            if kept <= (0.5 if self._text_field(row) else 0.9):
                own = None
            if own and (own.place == row.exact or (has_ids and kept == 1)):
                found.append(own.place)
            elif row.exact is not None:
                found.append(row.exact)
            elif (best := self._by_content(row)) is None or (own and own.bits >= best.bits):
                found.append(own and own.place)
            else:
                if not (has_ids and kept > 0.9 and not self._same_id(row)):  # else the row was deleted
                    by_content[len(found)] = best
                found.append(None)
        return self._with_unlikely_by_chance(found, by_content)

    def _fields_now(self) -> dict[str, str]:
        """A field that is gone may live on under a new name. One that only numbers the rows says nothing."""
        pool, fields = self._pool, {}
        names = dict.fromkeys(name for row in self._sought for name in row.fingerprint.cells)
        new = [name for name in self._twins.fields if name not in set(map(pool.field, names))]
        for name in names:
            if (own := pool.field(name)) is None and new:
                shares = {other: self._share_found(name, other) for other in new}
                if shares[best := max(shares, key=shares.__getitem__)] > 0.5:
                    new.remove(own := best)
            if own is not None and not _counts_rows(pool, own):
                fields[name] = own
        return fields

    def _share_found(self, name: str, other: str) -> float:
        """Of a field's old values, in another field. Those under their old ids settle a tie."""
        rows = [row for row in self._sought if name in row.fingerprint.cells]
        old, hashes = [int(row.fingerprint.cells[name], 16) for row in rows], self._hashes_of(other)
        in_place = [value in hashes[self._same_id(row)] for row, value in zip(rows, old, strict=True)]
        return float(np.isin(old, hashes).mean() + np.mean(in_place) / 10)

    def _steadiness(self) -> Floats:
        """For each field, the share of its values that are still under their ids, if any field is steady."""
        pairs = [(self._old_values(row), at[0]) for row in self._sought if (at := self._same_id(row))]
        same = [(old == self._table[:, index]) | (old == 0) for old, index in pairs]
        shares = np.mean(same, axis=0) if len(same) >= _FEWEST_ALIKE else np.zeros(len(self._fields))
        return shares if len(shares) and np.median(shares) > 0.9 else np.ones(len(shares))

    def _same_id(self, row: Sought) -> list[int]:
        numbered = row.fingerprint.rows
        if (numbered is None) == (self._pool.id_field is None) or len(self._pool) < (numbered or 0):
            return []  # row numbers shift when rows are deleted
        return self._with_id.get(_plain_id(row.id), [])

    def _text_field(self, row: Sought) -> str | None:
        return self._fields.get(row.fingerprint.text or "")

    def _at_id(self, row: Sought) -> _Candidate | None:
        """The row with the same id, if its main text is nearly the same or, without one, most else is."""
        alike = [
            one
            for one in self._compared(row, np.array(self._same_id(row), np.intp))
            if (
                self._is_near(row, one.place) or self._shares_other_text(row, one)
                if self._text_field(row)
                else one.bits >= _AGREEMENT * one.against
            )
        ]
        return self._only_best(alike)

    def _vouches(self, row: Sought, found: _Candidate | None) -> bool:
        """Rows may be much alike, so the one under the same id counts only if few others are as near."""
        if found is None or self._text_field(row):
            return found is not None
        rivals = self._twins.firsts[:_RIVALS]
        agrees = self._table[:, rivals] == self._old_values(row)[:, None]
        return int(np.sum(self._bits(row) @ agrees >= found.bits - 1e-6)) <= max(_AS_ALIKE * len(rivals), 1)

    def _is_near(self, row: Sought, index: int) -> bool:
        """Texts may follow a template, so one that differs counts only if it is the nearest by far."""
        field, sketch = self._text_field(row) or "", row.fingerprint.sketch or ""
        text = plain_value(self._pool.columns[field][index])
        distance = int(sketch_distances(sketch, [own := sketch_of(text)])[0])
        if not 0 < distance <= min(max(8, len(text) / 5), len(text), 60):
            return not distance
        others = [other for other in self._rivals[field] if other != own]
        return bool((sketch_distances(sketch, others) > _NEARER * distance).all())

    def _shares_other_text(self, row: Sought, candidate: _Candidate) -> bool:
        """The longest text may be a log that grows, beside a subject that stays and that no other row has."""
        fields = zip(self._fields.values(), candidate.agrees, self._holders(row), strict=True)
        return any(agrees and len(holders) == 1 and self._is_prose(name) for name, agrees, holders in fields)

    @cached_property
    def _rivals(self) -> dict[str, list[str]]:
        """For each field of main texts, the sketches of some of them."""
        columns = {
            name: self._pool.columns[name] for name in filter(None, map(self._text_field, self._sought))
        }
        rows = self._twins.firsts[:_RIVALS].tolist()
        return {
            name: list({sketch_of(plain_value(cells[row])) for row in rows})
            for name, cells in columns.items()
        }

    def _by_content(self, row: Sought) -> _Candidate | None:
        """The one row that shares its main text, if it had one, and most of the rest."""
        holders = dict(zip(self._fields, self._holders(row), strict=True))
        if self._text_field(row):
            others = (
                at for name, at in holders.items() if len(at) == 1 and self._is_prose(self._fields[name])
            )
            places = own if len(own := holders[row.fingerprint.text or ""]) else next(others, own)
        else:  # its rarest value may be one that changed
            places = np.unique(
                np.concatenate([*sorted(filter(len, holders.values()), key=len)[:2], np.zeros(0, np.intp)])
            )
        best = self._only_best(self._compared(row, self._twins.firsts[places]))
        return best if best and best.bits >= _AGREEMENT * best.against else None

    def _old_values(self, row: Sought) -> NDArray[np.uint32]:
        return np.array([int(row.fingerprint.cells.get(name, "0"), 16) for name in self._fields], np.uint32)

    def _holders(self, row: Sought) -> list[Rows]:
        """For each field, the places among the distinct rows of those that hold the row's old value."""
        return [
            order[np.searchsorted(hashes, value) : np.searchsorted(hashes, value, "right") * bool(value)]
            for order, hashes, value in zip(self._order, self._sorted, self._old_values(row), strict=True)
        ]

    def _bits(self, row: Sought) -> Floats:
        counts = np.maximum([len(holders) for holders in self._holders(row)], 1)
        is_text = np.array([name == row.fingerprint.text for name in self._fields])
        return np.asarray(
            np.log2(len(self._twins.firsts) / counts) + _UNIQUE_BITS * (counts == 1) + _TEXT_BITS * is_text
        )

    def _compared(self, row: Sought, indexes: Rows) -> list[_Candidate]:
        """The most alike of these rows. A cell that was blank and has been filled counts neither way."""
        old = self._old_values(row)[:, None]
        agrees = (self._table[:, indexes] == old) & (old != 0)
        bits, against = (self._bits(row) @ agrees).round(6), self._variety @ (~agrees & (old != 0))
        return [
            _Candidate(int(indexes[at]), tuple(agrees[:, at].tolist()), float(bits[at]), float(against[at]))
            for at in np.argsort(-bits, kind="stable")[:10]
        ]

    def _only_best(self, candidates: list[_Candidate]) -> _Candidate | None:
        best = [one for one in candidates if one.bits == candidates[0].bits]
        return best[0] if len({self._twins.first_of[one.place] for one in best}) == 1 else None

    def _with_unlikely_by_chance(
        self, found: list[int | None], by_content: dict[int, _Candidate]
    ) -> list[int | None]:
        """A row that is gone may leave a lookalike. Many rows that changed in one way are no accident."""
        taken = {self._twins.first_of[index] for index in found if index is not None}
        missing, groups = found.count(None), defaultdict(list)
        for place, candidate in by_content.items():
            if not (candidate.against and self._twins.first_of[candidate.place] in taken):
                old = self._old_values(self._sought[place]) != 0
                groups[tuple((old & ~np.array(candidate.agrees)).tolist())].append(place)
        for changed, places in sorted(groups.items(), key=lambda group: -len(group[1]))[:_KINDS_OF_CHANGE]:
            is_lone = len(places) < _FEWEST_ALIKE and missing > len(found) / 2 and any(changed)
            shared = self._share_with_lookalike(~np.array(changed))
            for place in places:
                if is_lone and not self._text_field(self._sought[place]):
                    continue
                by_luck = (
                    len(self._twins.firsts) * len(changed) * 2 ** -by_content[place].bits
                    if any(changed)
                    else 0
                )
                if _ODDS * (missing - len(places) + 1) * max(shared, by_luck) <= len(places):
                    found[place] = by_content[place].place
            missing = found.count(None)
        return found

    def _share_with_lookalike(self, fields: NDArray[np.bool_]) -> float:
        """Of the distinct rows, those that these fields do not tell from another."""
        mixers = np.random.default_rng(0).integers(2**63, size=int(fields.sum()), dtype=np.uint64)
        _, counts = np.unique(mixers @ self._table[fields][:, self._twins.firsts], return_counts=True)
        return float(counts[counts > 1].sum() / counts.sum())


def _plain_id(text: str) -> str:
    """A spreadsheet saves the id 007 as 7, and a data frame as 7.0."""
    return text.removesuffix(".0").lstrip("0").casefold()


def _is_prose(cells: Column) -> bool:
    """Whether most values differ in their words, as file names and codes that follow the id do not."""
    words = [tuple(re.findall(r"[^\W\d]+", plain_value(cell))) for cell in cells]
    return len({some for some in words if len(some) > 1}) > len(words) / 2


def _counts_rows(pool: Pool, name: str) -> bool:
    opening = [plain_value(cell) for cell in pool.columns[name][:20]]
    return (
        len(opening) > 2 and all(map(str.isdecimal, opening)) and set(np.diff([*map(float, opening)])) == {1}
    )
