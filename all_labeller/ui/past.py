"""Finding an earlier answer."""

from all_labeller.data.labels import as_labels, class_key
from all_labeller.data.pool import Item
from all_labeller.errors import UsageError
from all_labeller.labeller import Labeller

_LATEST, _MATCHES = 200, 20


def past_answers(labeller: Labeller, query: str) -> list[Item]:
    """The labelled items that have this id or class, or match these words. With no query, the latest ones."""
    latest = labeller.answers[::-1]
    if not query:
        return [item for item, _ in latest[:_LATEST]]
    pool, multilabel = labeller.pool, labeller.options.multilabel
    with_id = [pool[row] for row in pool.rows_with_id(query) if _is_labelled(labeller, pool[row])]
    in_class = [
        item for item, answer in latest if class_key(query) in map(class_key, as_labels(answer, multilabel))
    ]
    return list(dict.fromkeys(with_id + in_class)) or labeller.search(query, _MATCHES, answered=True)


def _is_labelled(labeller: Labeller, item: Item) -> bool:
    try:
        return labeller.label_of(item) is not None
    except UsageError:  # a blank row
        return False
