"""Where a file's journals are, and which other journal may hold answers about the same rows."""

import glob
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from all_labeller import files
from all_labeller.answers.events import Answered, Changed
from all_labeller.answers.journal import Journal
from all_labeller.data.labels import class_key
from all_labeller.errors import JournalError
from all_labeller.options import Options
from all_labeller.progress import quietly

JOURNAL = ".journal.jsonl"


class Relative(NamedTuple):
    """A journal of the same label field, whose inputs overlap ours or are gone."""

    journal: Journal
    is_part: bool  # all of its inputs are among ours, so a file was added
    is_orphan: bool  # one of its inputs no longer exists, and may have been renamed


def companion(inputs: list[Path], field: str, suffix: str = JOURNAL) -> Path:
    """Each label field has its own journal and its own report."""
    return files.beside(inputs, _tag(field) + suffix)


def journals_beside(inputs: list[Path]) -> list[Path]:
    """Those that may be of any label field of these inputs."""
    stem = files.beside(inputs, "")
    name = glob.escape(stem.name)
    return [*stem.parent.glob(f"{name}{JOURNAL}"), *sorted(stem.parent.glob(f"{name}.*{JOURNAL}"))]


def answer_count(journal: Journal) -> int:
    return sum(isinstance(event, Answered | Changed) for event in journal.events)


def has_other_answers(journal: Journal, own: Journal) -> bool:
    """A journal that went on from another holds that one's answers too."""
    theirs, ours = (
        {
            (event.n, event.id, str(event.labels))
            for event in one.events
            if isinstance(event, Answered | Changed)
        }
        for one in (journal, own)
    )
    return not theirs <= ours


def input_names(inputs: list[Path], journal: Path) -> list[str]:
    """As a journal remembers them: from its own folder, so that the whole can be moved."""
    return sorted(Path(os.path.relpath(_real(path), _real(journal).parent)).as_posix() for path in inputs)


def relatives(inputs: list[Path], field: str, but: Path) -> list[Relative]:
    """Those with the most answers first."""
    ours, found = list(map(_real, inputs)), []
    for path in sorted(set(_journals_near(ours, field)) - {_real(but)}):
        with suppress(JournalError):
            journal = quietly(Journal)(path, read_only=True)
            if (
                journal.header
                and class_key(journal.header.label_field) == class_key(field)
                and answer_count(journal)
            ):
                theirs = _inputs_of(journal, path, field)
                within = [any(one.is_relative_to(own) for own in ours) for one in theirs]
                is_orphan = not all(map(os.path.lexists, theirs))
                if is_orphan or any(within) or any(_is_akin(own, one) for own in ours for one in theirs):
                    found.append(Relative(journal, all(within), is_orphan))
    return sorted(found, key=lambda one: (-answer_count(one.journal), -len(one.journal.events)))


def _is_akin(own: Path, other: Path) -> bool:
    """Whether ours lies in the other, or is the same table saved in another format."""
    return own.is_relative_to(other) or (own.parent, own.stem) == (other.parent, other.stem)


def _journals_near(inputs: list[Path], field: str) -> Iterator[Path]:
    folders = {path.parent for path in inputs} | {path for path in inputs if path.is_dir()}
    for folder in sorted(folders):
        yield from sorted(folder.glob(f"*{glob.escape(_tag(field))}{JOURNAL}"))


def _inputs_of(journal: Journal, path: Path, field: str) -> list[Path]:
    """A journal that does not say is named after its input, or after the first of several."""
    names = journal.recall("inputs")
    if not (isinstance(names, list) and names and all(isinstance(name, str) for name in names)):
        names = [re.sub(r"\+\d+-[0-9a-f]{8}$", "", path.name.removesuffix(_tag(field) + JOURNAL))]
    return [_real(path.parent / name) for name in names]


def _tag(field: str) -> str:
    key = class_key(field)
    name = "".join(letter if letter.isalnum() else quote(letter, "", errors="replace") for letter in key)
    return "" if key == Options.label_field else f".{name}"


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path.expanduser()))
