"""Files in and out: any format to a `Pool`, and a pool with its labels to any format."""

from all_labeller.files.atomic import write_atomically
from all_labeller.files.frames import to_frame
from all_labeller.files.paths import beside, default_output
from all_labeller.files.reading import changed_since_read, digests_of, how_read, load
from all_labeller.files.writing import check_output, label_in_chunks, permissions_for, save

__all__ = [
    "beside",
    "changed_since_read",
    "check_output",
    "default_output",
    "digests_of",
    "how_read",
    "label_in_chunks",
    "load",
    "permissions_for",
    "save",
    "to_frame",
    "write_atomically",
]
