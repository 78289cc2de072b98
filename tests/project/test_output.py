"""An output is never replaced unasked, and one output can hold several questions."""

from pathlib import Path

import pytest

from all_labeller import files

OUTPUT = Path("food.labelled.csv")
JOURNAL = Path("food.csv.journal.jsonl")


def refused(ran):
    return ran.status == 1 and "--out" in ran.err and "--force" in ran.err


@pytest.mark.parametrize(
    "command", ["food.csv -b 20", "food.csv", "export food.csv", "audit food.csv", "review food.csv"]
)
def test_an_edited_output_stays_until_forced(run, labelled, command):
    OUTPUT.write_text("mine")
    ran = run(command)
    assert refused(ran) and "\n[" not in ran.err and OUTPUT.read_text() == "mine"
    assert run(f"{command} --force").status == 0 and "label_source" in OUTPUT.read_text()


@pytest.mark.parametrize("other", ["--restart", "--journal other.jsonl", "--answers truth.csv"])
def test_other_answers_do_not_replace_an_output(run, labelled, other):
    output, journal = OUTPUT.read_bytes(), JOURNAL.read_bytes()
    assert refused(run(f"food.csv --method knn --labels sweet,savoury {other}", "1\n2\n"))
    assert (OUTPUT.read_bytes(), JOURNAL.read_bytes()) == (output, journal)


def test_a_restart_sets_the_answers_aside(run, labelled, said):
    assert run("food.csv --method knn --restart --labels x,y --out new.csv", "1\n").status == 0
    assert said() == ["x"] and len(said("food.csv.journal.jsonl.1.old")) == 12
    assert refused(run("food.csv", "2\n"))


def test_the_same_bytes_are_no_replacing(run):
    command = "food.csv --method knn --answers truth.csv"
    assert run(command).status == run(command).status == 0
    assert refused(run(f"{command} --budget 9"))
    assert sorted(path.name for path in Path().iterdir()) == ["food.csv", OUTPUT.name, "truth.csv"]


def test_an_edit_during_the_questions_loses_nothing(run, labelled, said, table):
    def edit_and_answer(_):
        OUTPUT.write_text("mine")
        return "1"

    assert refused(run("food.csv --budget 13", edit_and_answer))
    assert OUTPUT.read_text() == "mine" and len(said()) == 13
    assert run("food.csv --out other.csv").status == 0 and len(table("other.csv")) == 60


def test_a_stop_just_after_writing_leaves_an_output_that_is_known(run, labelled, truthful, monkeypatch):
    replace, before = Path.replace, OUTPUT.read_bytes()

    def replace_and_stop(draft, target):
        replace(draft, target)
        if target == OUTPUT.resolve():
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_and_stop)
        assert run("food.csv --budget 13", truthful).status == 130
    assert OUTPUT.read_bytes() != before
    assert run("food.csv --budget 14 --min-confidence 0.999", truthful).status == 0


def test_an_export_is_the_journals_own_output(run, labelled, truthful):
    journal = JOURNAL.read_bytes()
    assert "unlabelled" in run("export food.csv --min-confidence 1").out
    assert JOURNAL.read_bytes() == journal
    assert run("food.csv --budget 13", truthful).status == 0


@pytest.mark.parametrize("out", ["", "--out both.csv"])
@pytest.mark.parametrize("first", ["", "--similarity sim.py:f", "--similarity sim.py:f --multilabel"])
def test_one_output_holds_two_questions(run, truthful, out, first):
    def column(name):
        return list(files.load(out.split()[-1] if out else OUTPUT).columns[name])

    Path("sim.py").write_text("def f(a, b): return float(a['title'].split()[1] == b['title'].split()[1])")
    course = f"food.csv --method knn --label-field course --labels sweet,savoury {first} {out}"
    cuisine = f"food.csv --method knn --label-field cuisine --labels thai,greek {out}"
    assert run(course, truthful).status == 0
    courses = column("course"), column("course_source"), column("course_confidence")
    assert run(cuisine, "1\n2\n1\n").status == 0
    assert (column("course"), column("course_source"), column("course_confidence")) == courses
    cuisines = column("cuisine")
    for budget in (7, 8):
        assert run(f"{course} --budget {budget}", truthful).status == 0
        assert column("cuisine") == cuisines and column("course_source").count("human") == budget
    assert Path("food.csv.course.journal.jsonl").exists() and not JOURNAL.exists()


def test_commands_find_the_questions_on_a_file(run, truthful, table):
    run("food.csv --method knn --label-field course --labels sweet,savoury", truthful)
    assert "sweet" in run("explain food.csv 2").out.splitlines()[0]
    run("food.csv --method knn --label-field ../cuisine --labels thai,greek", "1\n2\n")
    assert "Name one with --label-field" in run("explain food.csv 2").err
    assert run("status food.csv").out.count("Answers:") == 2
    assert run("export food.csv --out all.csv").status == 0
    assert {"course", "../cuisine"} <= set(table("all.csv")[0])
    assert "To go on with course" in run("food.csv --method knn --out new.csv").err


def test_a_run_shows_only_its_journal_and_its_output(labelled):
    shown = {path.name for path in Path().iterdir() if not path.name.startswith(".")}
    assert shown == {"food.csv", "truth.csv", "food.csv.journal.jsonl", "food.labelled.csv"}
