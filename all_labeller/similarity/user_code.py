"""A user's own function, named as `file.py:function`: loading it, checking it, and saying where it failed."""

import hashlib
import inspect
import sys
import traceback
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from all_labeller.errors import LabellingError, UsageError

_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class Role:
    """What a function is to serve as."""

    noun: str
    arguments: int
    failure: type[LabellingError]  # what is raised when the user's code raises

    def require(self, function: Any, what: str) -> None:
        try:
            inspect.signature(function).bind(*[None] * self.arguments)
        except TypeError as error:
            count = {1: "one argument", 2: "two arguments"}[self.arguments]
            raise UsageError(f"{what} must be a function of {count}: {error}.") from error
        except ValueError:
            pass  # Some compiled functions do not tell their arguments.

    def load(self, place: str) -> "Loaded":
        """The function that `file.py:function` names. This runs the file."""
        file, _, name = place.rpartition(":")
        if not file or not name.strip().isidentifier():
            raise UsageError(f"Name a {self.noun} as file.py:function, not as {place}.")
        path = Path(file).expanduser().resolve()
        try:
            return Loaded(self, path, path.read_bytes(), name.strip())
        except OSError as error:
            raise UsageError(f"Cannot read the {self.noun}'s file {file}: {error.strerror}.") from error


class Loaded:
    """A function from a file. It is pickled as the file's text, which a worker runs for itself."""

    def __init__(self, role: Role, path: Path, source: bytes, name: str) -> None:
        self._made_from = role, path, source, name
        try:
            module = _run(path, source)
        except (Exception, SystemExit) as error:
            raise role.failure(f"{path.name} failed as it was loaded: {describe(error)}") from error
        if not hasattr(module, name):
            own = [key for key, value in vars(module).items() if _is_made_in(value, module)]
            raise UsageError(f"{path.name} has no {name!r}. Its functions are: {', '.join(own) or 'none'}.")
        self.function = getattr(module, name)
        role.require(self.function, f"{name!r} in {path.name}")

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)

    def __reduce__(self) -> tuple[Any, ...]:
        return Loaded, self._made_from


def describe(error: BaseException) -> str:
    """The error, and the line of the user's code that led to it, since the command shows no traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if _PACKAGE not in Path(frame.filename).parents]
    own = [frame for frame in theirs if frame.filename == theirs[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{where}"


@cache
def _run(path: Path, source: bytes) -> ModuleType:
    # Dataclasses look their module up by name, and a file called json.py must not displace the real one.
    name = f"_all_label_own_{hashlib.sha256(bytes(path) + source).hexdigest()[:12]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    exec(compile(source, path, "exec"), vars(module))
    return module


def _is_made_in(value: Any, module: ModuleType) -> bool:
    """Defined there, or built there from one of our classes, as a weighted sum is."""
    is_ours = type(value).__module__.startswith(f"{_PACKAGE.name}.")
    return callable(value) and (is_ours or getattr(value, "__module__", None) == module.__name__)
