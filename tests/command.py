"""Ways to run the command: in this process, and on a pseudo-terminal with a screen that tests can read."""

import csv
import io
import json
import os
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from all_labeller.cli import main

FOODS = {
    "sweet": ["sugar", "chocolate", "vanilla", "cream", "honey", "cocoa"],
    "savoury": ["onion", "garlic", "beef", "pepper", "carrot", "chicken"],
}


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def food(tmp_path, monkeypatch):
    """A folder of its own with food.csv, 60 recipes, and truth.csv. Even ids are sweet."""
    monkeypatch.chdir(tmp_path)
    recipes, truth = [["id", "title", "ingredients"]], [["id", "label"]]
    for number in range(1, 61):
        kind = "savoury" if number % 2 else "sweet"
        foods = [FOODS[kind][(number // 2 + step) % 6] for step in range(3)]
        title = f"{foods[0].title()} {'stew' if number % 2 else 'cake'} no{number}"
        recipes.append([number, title, "; ".join(f"{number} g {name}" for name in foods)])
        truth.append([number, kind])
    for name, rows in (("food.csv", recipes), ("truth.csv", truth)):
        with Path(name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)


@pytest.fixture
def run(monkeypatch):
    """Runs a command line. `lines` is standard input, or a function from the question's id to a line."""

    def run(command, lines=""):
        out, err = io.StringIO(), io.StringIO()

        class Person(io.StringIO):
            def readline(self):
                return (
                    lines(err.getvalue().rpartition("\n[")[2].partition("id ")[2].split()[0].rstrip("]"))
                    + "\n"
                )

        monkeypatch.setattr(sys, "stdin", Person() if callable(lines) else io.StringIO(lines))
        with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as end:
            main(command.split() if isinstance(command, str) else command)
        return Ran(end.value.code, out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def truthful():
    return lambda id_: "savoury" if int(id_) % 2 else "sweet"


@pytest.fixture(params=["--model none", "--method knn"], ids=["graph", "knn"])
def labelled(request, run, truthful):
    """food.csv with twelve true answers."""
    ran = run(f"food.csv {request.param} --labels sweet,savoury --budget 12", truthful)
    assert ran.status == 0, ran.err
    return ran


@pytest.fixture
def table():
    def table(path="food.labelled.csv"):
        with Path(path).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return table


@pytest.fixture
def said():
    """The labels of each answer in a journal, undone ones too."""

    def said(path="food.csv.journal.jsonl"):
        events = map(json.loads, Path(path).read_text(encoding="utf-8").splitlines())
        return ["|".join(map(str, event["labels"])) for event in events if event.get("event") == "answer"]

    return said


class Pty:
    def __init__(self, command, lines, columns, env):
        pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")
        self._pexpect, self._screen = pexpect, pyte.Screen(columns, lines)
        self._stream, self.raw = pyte.ByteStream(self._screen), b""
        words = command.split() if isinstance(command, str) else command
        env = os.environ | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | env
        self.child = pexpect.spawn(
            sys.executable, ["-m", "all_labeller", *words], dimensions=(lines, columns), env=env
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def press(self, keys, then=None):
        self.child.send(keys)
        return then and self.shows(then)

    def shows(self, wanted):
        """Waits until the screen holds this text, and has been drawn to its end."""
        deadline = time.monotonic() + 60
        while (more := self._read()) or wanted not in self.text:
            assert more is not None and time.monotonic() < deadline, f"{wanted!r} is not in:\n{self.text}"
        return self.text

    def resize(self, lines, columns):
        self._screen.resize(lines, columns)
        self.child.setwinsize(lines, columns)

    def ends(self):
        deadline = time.monotonic() + 60
        while self._read() is not None:
            assert time.monotonic() < deadline, self.text
        self.child.close()
        assert b"Traceback" not in self.raw
        return self.child.exitstatus

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, 0.03)
        except self._pexpect.TIMEOUT:
            return False
        except self._pexpect.EOF:
            return None
        self.raw += data
        self._stream.feed(data)
        return True


@pytest.fixture
def terminal():
    if os.name != "posix":
        pytest.skip("needs a pseudo-terminal")
    started = []

    def terminal(command, lines=24, columns=80, **env):
        started.append(Pty(command, lines, columns, env))
        return started[-1]

    yield terminal
    for pty in started:
        pty.child.close(force=True)
