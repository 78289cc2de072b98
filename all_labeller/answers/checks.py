"""Checks on what a person says, and remarks on labels that may not be what they seem."""

from collections.abc import Iterator, Set
from typing import Any

from all_labeller.answers.events import Author
from all_labeller.answers.log import AnswerLog
from all_labeller.data.given import likely_label_field
from all_labeller.data.labels import IRRELEVANT, Label, as_labels, class_key, is_indicator, spelling_groups
from all_labeller.errors import UsageError
from all_labeller.options import Options


def checked_author(by: Any) -> Author:
    if by is not None and not (isinstance(by, str) and by.strip()):
        raise UsageError(f"by takes a person's name, not {by!r}.")
    return None if by is None else " ".join(by.split())


def checked_labels(answer: Any, log: AnswerLog, options: Options) -> list[Label]:
    labels = as_labels(answer, options.multilabel)
    if not isinstance(answer, Set) and is_indicator(labels):
        labels = _indicated(labels, log, options)
    relevant = [label for label in labels if class_key(label) != IRRELEVANT]
    if 0 < len(relevant) < len(labels):
        raise UsageError("An irrelevant item has no other labels.")
    for label in relevant if options.labels else ():
        log.require(label)
    return labels


def remarks_on_given(log: AnswerLog, options: Options) -> Iterator[str]:
    pool, field = log.rows.pool, options.label_field
    if groups := spelling_groups(log.classes):
        examples = "; ".join(", ".join(map(str, group)) for group in groups[:3]) + "; ..." * (len(groups) > 3)
        yield (
            f"Some classes look like spellings of one: {examples}. To merge them all in one step, "
            "press : in the prompt, add --merge-spellings, or call merge_spellings()."
        )
    if not pool.field(field) and not log.state.opinions and (likely := likely_label_field(pool, field)):
        name, values = likely
        yield (
            f"The field {name} is partly filled with a few values ({', '.join(values[:5])}). "
            f"If those are your labels, name it with --label-field."
        )


def why_nothing_is_asked(log: AnswerLog, options: Options) -> str | None:
    if len(log.rows.unlabelled):
        return None
    mark = "-1" if "-1" in log.rows.given_spellings else "VALUE"
    return (
        f"Every row has a label in the field {options.label_field} already, so there is nothing to ask. "
        f"If some value means unlabelled, name it with --unlabelled {mark}. To fill another field, "
        "name it with --label-field. To check these labels, use review."
    )


def _indicated(bits: list[Label], log: AnswerLog, options: Options) -> list[Label]:
    """Zeros and ones name classes only where they cannot be one for each class."""
    keys, classes = list(map(class_key, bits)), list(map(class_key, log.classes))
    could_be_names = len(set(keys)) == len(keys) and set(keys) <= set(classes)
    if could_be_names and len(classes) > len(keys):
        return bits
    if not could_be_names and options.labels and len(options.labels) == len(keys):
        return [label for label, key in zip(options.labels, keys, strict=True) if key in ("1", "true")]
    raise UsageError(
        f"{bits} looks like a 0 or 1 for each class. Answer with a set of the classes' names, "
        "or give all the classes, in that order, as labels=."
    )
