"""A row and the cases behind its label, as plain lines."""

from collections.abc import Iterator, Sequence
from itertools import islice
from shutil import get_terminal_size

from all_labeller.data.pool import Item
from all_labeller.labeller import Labeller
from all_labeller.learning.neighbours import Neighbour
from all_labeller.ui.items import ItemFormatter
from all_labeller.ui.terminal.item_layout import case_lines, item_lines
from all_labeller.ui.terminal.text import plain

_ITEM_LINES = 30


def explanation(labeller: Labeller, item: Item, nearest: Sequence[Neighbour]) -> Iterator[str]:
    items, width = ItemFormatter(labeller), get_terminal_size((101, 24)).columns - 1
    yield from (plain(line).rstrip() for line in islice(item_lines(items.whole(item), width), _ITEM_LINES))
    yield ""
    if cases := case_lines(items.cases(nearest), width):
        yield from ("Nearest answered cases:", *map(plain, cases))
        if passed_over := nearest[-1].passed_over:
            rank = len(nearest) + passed_over
            yield f"The last is farther: it is the nearest with this label, but number {rank:,} of all."
        yield ""
