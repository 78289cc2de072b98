"""What reaches the screen, whatever the text, the classes and the width."""

import base64
import json
import sys
import time
import unicodedata
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from all_labeller.ui.menu import with_digits
from all_labeller.ui.terminal.console import Reporter, printable
from all_labeller.ui.terminal.text import length, plain, wrapped

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


@seeded
@given(st.text(st.characters(max_codepoint=0x2100) | st.characters(categories=["Cs", "Cc", "Cf"])))
def test_no_control_survives(text):
    for letter in printable(text):
        assert unicodedata.category(letter) not in ("Cc", "Cs", "Zl", "Zp")
        assert unicodedata.bidirectional(letter) not in (
            "LRE",
            "RLE",
            "LRO",
            "RLO",
            "PDF",
            "LRI",
            "RLI",
            "FSI",
            "PDI",
        )


@seeded
@given(st.text("ab ở菜\n\t", max_size=300), st.integers(2, 40))
def test_wrapping_fits_and_loses_nothing(text, width):
    lines = list(wrapped(text, width))
    assert all(length(line) <= width for line in lines)
    assert "".join("".join(map(plain, lines)).split()) == "".join(text.split())


@seeded
@given(st.lists(st.text("0123ab", min_size=1, max_size=3), unique=True, max_size=15))
def test_a_digit_never_answers_with_another_class_than_the_one_being_typed(classes):
    digits = with_digits(classes, {})
    assert len(set(digits.values())) == len(digits)
    for digit, label in digits.items():
        assert [name for name in classes if name.startswith(digit)] in ([], [label])
    assert with_digits([*classes, "new"], digits).items() >= digits.items()


def test_vectors_pictures_and_earlier_auto_labels_are_not_spelled_out(run):
    picture = "data:image/png;base64," + base64.b64encode(bytes(range(256)) * 40).decode()
    row = {"ingredients": ["salt"], "vector": [0.125] * 384, "photo": picture, "gene": "ACGT" * 60}
    rows = [row | {"title": f"Dish {n}", "label": "guess", "label_source": "auto"} for n in range(10)]
    Path("rich.jsonl").write_text("\n".join(map(json.dumps, rows)))
    err = run("rich.jsonl --method knn --labels a,b").err
    assert "384 numbers: 0.125" in err and "bytes in base64" in err and "ACGTACGT" in err
    assert "guess" not in err and len(err) < 1000


def test_only_a_lasting_step_shows_a_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    reporter = Reporter()
    for task, seconds in (("Quick", 0.01), ("Slow", 1)):
        for done in range(5):
            monkeypatch.setattr(time, "monotonic", lambda now=100 + done * seconds: now)
            reporter.advance("Inside", 1, 1)
            reporter.advance(task, done, 4)
    *drawn, erased = filter(None, capsys.readouterr().err.split("\r"))
    assert drawn[0].startswith("Slow:  25%") and all(line.startswith("Slow") for line in drawn)
    assert erased.isspace()


def test_a_download_shows_its_bytes_and_gives_way_to_a_note(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    reporter = Reporter()
    for second in range(2):
        monkeypatch.setattr(time, "monotonic", lambda now=second: now)
        reporter.advance("Downloading", second * 30_000_000, 90_000_000, in_bytes=True)
    reporter.note("Hello.")
    reporter.advance("Downloading", 1, 1)
    drawn, erased, noted, *_ = filter(None, capsys.readouterr().err.split("\r"))
    assert "30.0MB of 90.0MB" in drawn and erased.isspace() and noted == "Note: Hello.\n"
