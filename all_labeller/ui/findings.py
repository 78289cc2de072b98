"""What every front end says about a result."""

from all_labeller.data.labels import as_written
from all_labeller.labeller import Labeller
from all_labeller.result import Result
from all_labeller.ui.wording import counted


def findings(result: Result) -> list[str]:
    if not result.audit or result.audit.out_of_date or not result.audit.confusions:
        return result.summary()
    pairs = [
        f"{as_written(said)} taken for {as_written(auto)} ({n})"
        for auto, said, n in result.audit.confusions[:5]
    ]
    return [*result.summary(), f"Commonest mistakes: {', '.join(pairs)}."]


def too_few(labeller: Labeller, result: Result) -> str:
    """Why nothing was learned, if so."""
    labels = set(result.labels) - {None}
    if len(labels) > 1 or result.labels.count(None) == result.blank:
        return ""
    if not labeller.budget:
        return f"The budget rounds down to no answers for {counted(len(result), 'row')}."
    return "The rest can be labelled once the answers show two classes."
