"""The review's list, as a table."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from all_labeller import files
from all_labeller.answers.rows import index_in
from all_labeller.data.labelling import Extra, Labelling, Source
from all_labeller.data.labels import as_written
from all_labeller.labeller import Labeller
from all_labeller.project.ownership import OutputFile
from all_labeller.quality.review import Suspect

_RECEIPT = {"review": "list"}
_ADVICE = "It is left as it is. Name another file with --list, or replace this one with --force."


def write_suspects(
    labeller: Labeller, suspects: Sequence[Suspect], path: Path, consent: Callable[[str], bool]
) -> None:
    """The rows, the most doubtful first, each with its label, the suggested one and the doubt."""
    pool, options = labeller.pool, labeller.options
    files.check_output(pool, path, label_field=options.label_field)
    rows = pool.take(np.array([index_in(pool, suspect.item) for suspect in suspects], np.intp))
    if pool.id_field is None:
        rows.columns = {"id": [suspect.item.id for suspect in suspects]} | rows.columns
    labelling = Labelling(
        options.label_field,
        [suspect.label for suspect in suspects],
        [Source(suspect.source).value for suspect in suspects],
        [round(1 - suspect.doubt, 3) for suspect in suspects],
        options.multilabel,
        extras={
            Extra.SUGGESTION: [as_written(suspect.suggestion) for suspect in suspects],
            Extra.DOUBT: [round(suspect.doubt, 3) for suspect in suspects],
        },
    )
    output = OutputFile(
        path.expanduser(), _ADVICE, lambda made: None if made == _RECEIPT else "holds labels", consent
    )
    output.save(partial(files.save, rows, [labelling]), _RECEIPT)
