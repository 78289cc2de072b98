"""The commands beside the main job, and the help."""

import json
import re
import subprocess
import sys
from dataclasses import fields
from importlib.metadata import version
from inspect import signature
from pathlib import Path

import pytest

import all_labeller as al
from all_labeller.cli.commands import COMMANDS
from all_labeller.options import Options

MANUAL = Path(__file__).parents[2] / "docs" / "command.md"


def options_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_command_and_option_is_in_the_manual(run, command):
    ran, manual = run(f"{command} --help"), MANUAL.read_text(encoding="utf-8")
    assert ran.status == 0 and "Example" in ran.out
    assert f"## {command or 'The main job'}\n" in manual
    assert options_in(ran.out) <= options_in(manual)


def test_every_keyword_of_the_library_is_an_option(run):
    names = {field.name for field in fields(Options)} | set(signature(al.load).parameters)
    flags = {f"--{name.replace('_', '-')}" for name in names - {"source", "id_field"}}
    assert flags | {"--id"} <= options_in(run("").out)


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "all_labeller", "--help"]
    ran = subprocess.run(command, capture_output=True, text=True, check=True)
    assert " typer\n" in ran.stderr and not re.search(r" (numpy|prompt_toolkit|rich|lxml)\n", ran.stderr)


def test_version_and_a_mistyped_command(run):
    assert run("--version").out == f"all-label {version('all-label')}\n"
    assert "all-label status" in run("stats food.csv").status


def test_status(run, labelled, truthful):
    out = run("status food.csv").out
    assert re.search("Method: (graph|knn)", out) and "12 of a budget of 12" in out and "not measured" in out
    assert sum(map(int, re.search(r"Answers by class: \w+ (\d+), \w+ (\d+)\.", out).groups())) == 12
    run("audit food.csv -n 5", truthful)
    assert "and 5 outside it" in (out := run("status food.csv").out) and "5 of 5 audited" in out


def test_an_audit_is_blind_resumes_and_corrects_its_rows(run, labelled, table):
    first = run("audit food.csv -n 6", "u\n?\n+odd\nodd\n")
    assert "nothing to undo" in first.err and "To finish the audit" in first.out
    assert "Nearest" not in first.err and "sweet (" not in first.err
    second = run("audit food.csv", "odd\n" * 9)
    assert "0 of 6 audited" in second.out and "odd taken for " in second.out
    assert [row["label_source"] for row in table() if row["label"] == "odd"] == ["human"] * 6


def test_review_puts_a_slip_first_and_finds_any_answer(run, truthful, table):
    seen = []

    def slipping(id_):
        seen.append(id_)
        return truthful(int(id_) + (len(seen) == 5))

    run("food.csv --method knn --labels sweet,savoury --budget 16", slipping)
    ran = run("review food.csv -n 2", f"k\nu\nu\n{truthful(seen[4])}\n\n")
    assert f"[Review · 0/2 · id {seen[4]} " in ran.err and "Nearest answered cases" in ran.err
    assert f"suggest {truthful(seen[4])}" in ran.err and "nothing to undo" in ran.err
    assert table()[int(seen[4]) - 1]["label"] == truthful(seen[4])
    assert "0/14" in run("review food.csv").err
    run(f"review food.csv --find {seen[0]}", "i\n")
    assert table()[int(seen[0]) - 1]["label"] == "irrelevant"


def test_explain(run, labelled, table):
    row = next(row for row in table() if row["label_source"] == "auto")
    out = run(f"explain food.csv {row['id']} -n 3").out
    assert f"id {row['id']}: {row['label']} (auto, confidence" in out and row["title"] in out
    assert out.count("· human ·") == 3
    assert "has the id '999'" in run("explain food.csv 999").err


def test_export_gives_the_same_labels_in_any_format(run, labelled, table):
    assert run("export food.csv --out again.csv").status == 0 and table("again.csv") == table()
    assert run("export food.csv --format label-studio").status == 0
    tasks = json.loads(Path("food.csv.labelled.label-studio.json").read_text())
    assert len(tasks) == 60 and sum(bool(task.get("predictions")) for task in tasks) == 48


def test_report(run, labelled, truthful):
    page = Path("food.csv.report.html")
    assert run("report food.csv").status == 0 and "savoury" in page.read_text(encoding="utf-8")
    run("audit food.csv -n 3", truthful)
    assert run("report food.csv").status == 0
    page.write_text("mine")
    assert run("report food.csv").status == run("report food.csv --out food.csv --force").status == 1
    assert page.read_text() == "mine"


def test_apply(run, labelled, table):
    Path("new.csv").write_text("title,ingredients\nHoney cake,honey; sugar\nBeef stew,beef; onion\n")
    assert "Labelled 2 rows in 1 file" in run("apply food.csv new.csv --out done").out
    assert [row["label"] for row in table(next(Path("done").glob("new*.csv")))] == ["sweet", "savoury"]
    assert "already done" in run("apply food.csv new.csv --out done").out


def test_simulate(run, labelled):
    ran = run("simulate food.csv --answers truth.csv --method knn --seeds 2 -b 10 --json")
    assert json.loads(ran.out)["budget"] == 10
    ran = run(
        "simulate food.labelled.csv --truth label --method knn --seeds 1 --irrelevant sweet --plot c.svg"
    )
    assert "random" in ran.out.lower() and "<svg" in Path("c.svg").read_text(encoding="utf-8")
    assert "--truth FIELD or --answers" in run("simulate food.csv").err


@pytest.mark.parametrize(
    "command", ["status {}", "export {}", "explain {} 1", "report {}", "apply {} food.csv -o d"]
)
def test_reading_needs_only_given_labels_and_makes_no_journal(run, labelled, command):
    Path("food.labelled.csv").rename("given.csv")
    ran = run(f"{command.format('given.csv')} --method knn")
    assert ran.status == 0, ran.err
    assert not list(Path().glob("given*journal*"))


@pytest.mark.parametrize("command", ["audit", "review", "report"])
def test_with_nothing_labelled_a_command_says_how_to_begin(run, command):
    ran = run(f"{command} food.csv")
    assert ran.status == 1 and "Begin with: all-label food.csv" in ran.err
    assert not list(Path().glob("*journal*"))
