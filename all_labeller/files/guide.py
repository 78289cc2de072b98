"""The labelling instructions."""

import os
from pathlib import Path

from all_labeller.errors import FileError, UsageError
from all_labeller.files.input_file import decoded

_LONGEST = 100_000  # bytes
_SUFFIXES = (".txt", ".md", ".markdown", ".rst")


def read_guide(guide: str | os.PathLike[str] | None) -> str:
    """A string is the text itself, unless it is a file's name or looks like one."""
    if not isinstance(guide, str | os.PathLike | None):
        raise UsageError(f"guide takes a file or a text, not {guide!r}.")
    if guide is None or not names_a_file(guide):
        return str(guide or "").strip()
    try:
        with Path(guide).expanduser().open("rb") as file:
            content = file.read(_LONGEST + 1)
    except OSError as error:
        raise FileError(f"Cannot read the guide {guide}: {error.strerror}.") from error
    text = decoded(content) if len(content) <= _LONGEST else None
    if text is None or content.startswith((b"%PDF", b"PK\3\4")):
        raise FileError(f"The guide {guide} must be plain text or Markdown, of at most {_LONGEST:,} bytes.")
    return text.replace("\r\n", "\n").strip()


def names_a_file(guide: str | os.PathLike[str]) -> bool:
    if not isinstance(guide, str):
        return True
    return len(guide.split()) == 1 or guide.endswith(_SUFFIXES) or os.path.isfile(guide)  # noqa: PTH113 (any length)
