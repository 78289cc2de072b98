"""What the user may say about how a file is read. Whatever is not said is worked out from the file."""

import io
import re
from dataclasses import dataclass
from typing import Self

from all_labeller.errors import UsageError

# The separator of a table with one column, whose commas are text.
NO_SEPARATOR = "\uffff"
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|", "space": " ", "none": NO_SEPARATOR}
QUOTINGS = ("double", "single", "backslash", "none")


@dataclass(frozen=True)
class ReadOptions:
    sheet: str | int | None = None
    record: str | None = None
    encoding: str | None = None
    separator: str | None = None
    # The lines or sheet rows that the header takes, from 1. It is empty if there is no header.
    header: range | None = None
    quoting: str | None = None
    lines: bool = False
    pictures: bool | None = None
    # The field that gets the name of each file's subfolder.
    folder_labels: str | None = None

    @classmethod
    def of(
        cls,
        *,
        sheet: str | int | None = None,
        record: str | None = None,
        encoding: str | None = None,
        separator: str | None = None,
        header: str | int | None = None,
        quoting: str | None = None,
        lines: bool = False,
        pictures: bool | None = None,
        folder_labels: bool | str = False,
    ) -> Self:
        """Check the options as a person types them."""
        options = cls(
            sheet,
            record,
            None if encoding is None else _checked_encoding(encoding),
            None if separator is None else _checked_separator(separator),
            None if header is None else _checked_header(header),
            None if quoting is None else _checked_quoting(quoting),
            bool(lines),
            None if pictures is None else bool(pictures),
            "label" if folder_labels is True else str(folder_labels or "") or None,
        )
        if options.lines and options.describe_a_table:
            raise UsageError("--lines reads plain lines, so it takes no --separator, --header or --quoting.")
        return options

    @property
    def describe_a_table(self) -> bool:
        return (self.separator, self.header, self.quoting) != (None, None, None)


def _checked_encoding(name: str) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(), name).encoding
    except (LookupError, TypeError, ValueError):
        raise UsageError(
            f"The encoding {name!r} is not known. Give a name such as utf-8, windows-1250 or shift-jis."
        ) from None


def _checked_separator(name: str) -> str:
    separator = "\t" if name == r"\t" else SEPARATORS.get(str(name).lower(), name)
    if not isinstance(separator, str) or len(separator) != 1 or separator in "\"'\\\r\n\0":
        raise UsageError(
            f"{name!r} cannot be the separator. Give one character that is no quote or backslash, "
            f"or one of: {', '.join(SEPARATORS)}."
        )
    return separator


def _checked_header(rows: str | int) -> range:
    if rows is False or str(rows).strip().lower() == "none":
        return range(0)
    found = re.fullmatch(r"([1-9]\d{0,8})(?:-(\d{1,9}))?", str(rows).strip())
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise UsageError(
            f"{rows!r} cannot be the header. Give its line, counting from 1, "
            "a range such as 1-3 if it takes several lines, or none."
        )
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _checked_quoting(name: str) -> str:
    if (quoting := str(name).strip().lower()) not in QUOTINGS:
        raise UsageError(f"The quoting {name!r} is not known. Choose from {', '.join(QUOTINGS)}.")
    return quoting
