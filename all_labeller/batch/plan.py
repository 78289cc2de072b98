"""Which files a job reads, and where each one's output goes."""

import os
from collections import Counter
from pathlib import Path

from all_labeller.errors import FileError
from all_labeller.files.paths import Inputs, are_mostly_documents, default_output, find_inputs, named_paths
from all_labeller.files.read_options import ReadOptions
from all_labeller.progress import note


def plan(sources: Inputs, out: Path, options: ReadOptions) -> dict[Path, Path]:
    """Each input's output. They lie under `out` as the inputs do under the folder that holds them all.

    A folder of documents or pictures is one input, since each of its files is only a row.
    """
    named = list(map(absolute, named_paths(sources)))
    inputs: dict[str, Path] = {}  # a file that is named twice is labelled once
    for file in (file for path in named for file in _data_in(path, options)):
        inputs.setdefault(os.path.realpath(file), file)
    files = list(inputs.values())
    folders_of_parts = [path for path in named if path.is_dir() and path not in files]
    if folders_of_parts or _clashing({file: Path(file.name) for file in files}):
        root = _shared_folder([path if path in folders_of_parts else path.parent for path in named])
        folders = {file: out / file.parent.relative_to(root) for file in files}
    else:
        folders = dict.fromkeys(files, out)
    outputs = {file: folder / default_output(file, options.pictures).name for file, folder in folders.items()}
    for file in _clashing(outputs):  # as a.csv and a.txt do
        suffix = outputs[file].name.rpartition(".labelled")[2]
        outputs[file] = folders[file] / f"{file.name}.labelled{suffix}"
    if clashing := _clashing(outputs):
        raise FileError(f"{clashing[0]} and {clashing[1]} would have the same output. Rename one.")
    for output in outputs.values():
        if os.path.realpath(output) in inputs:
            raise FileError(f"{output} is an input, which is never overwritten. Choose another --out.")
    return outputs


def absolute(path: Path) -> Path:
    """A link keeps its own name, which `resolve` would lose."""
    path = path.expanduser().absolute()
    return path.resolve() if path.name == ".." else path.parent.resolve() / path.name


def _data_in(path: Path, options: ReadOptions) -> list[Path]:
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise FileError(f"There is no file or folder {path}.")
    if not path.is_dir():
        return [path]
    found, unknown = find_inputs(path, options)
    if found[0].is_picture or are_mostly_documents(found):
        return [path]
    known = [file.path for file in found]
    data = [file for file in known if not _is_bookkeeping(file.relative_to(path))]
    if not data:
        raise FileError(f"The folder {path} holds no data. Names that start with _ are not read.")
    if left_out := [file for file in unknown if not _is_bookkeeping(file.relative_to(path))]:
        note(
            f"Files that hold no known kind of data were left out: {left_out[0]} ({len(left_out):,} in all)."
        )
    if left_out := sorted(set(known) - set(data)):
        note(f"Names that start with _ were left out: {left_out[0]} ({len(left_out):,} in all).")
    return data


def _is_bookkeeping(path: Path) -> bool:
    """Spark's rule: `_SUCCESS` and `_temporary/` are not data, and `_year=2024/` is."""
    return any(name.startswith("_") and "=" not in name for name in path.parts)


def _shared_folder(folders: list[Path]) -> Path:
    try:
        return Path(os.path.commonpath(folders))
    except ValueError:
        raise FileError("These inputs are on different drives. Give each drive its own --out.") from None


def _clashing(outputs: dict[Path, Path]) -> list[Path]:
    """The inputs that share an output, if only where upper and lower case are the same."""
    uses = Counter(str(output).casefold() for output in outputs.values())
    return [file for file, output in outputs.items() if uses[str(output).casefold()] > 1]
