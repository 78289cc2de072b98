"""The main job without a terminal."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

KNN = "food.csv --method knn"
OVERLAP = """
from pathlib import Path
Path("ran").touch()
def f(a, b):
    x, y = (set(" ".join(str(item[name]) for name in item if name != "id").split()) for item in (a, b))
    return len(x & y) / len(x | y)
"""


def asked(ran):
    return re.findall(r"^\[.*?id (\w+)", ran.err, re.MULTILINE)


def test_the_whole_file_comes_back_labelled(labelled, table, truthful):
    opening, fields, *rest = labelled.out.splitlines()
    assert "60 rows, a budget of 12 answers. Method: " in opening and "title, ingredients (recipe)" in fields
    assert "60 rows: 12 human, 48 auto." in rest and "Wrote food.labelled.csv" in rest
    assert [row["label"] for row in table()] == [truthful(id_) for id_ in range(1, 61)]


def test_a_line_is_a_key_or_a_name_and_anything_else_is_asked_again(run, said):
    ran = run(
        f"{KNN} --budget 9", "sweet, savoury\n1\n SAVOURY \n\nnonsense\n7\nsav\ni\ns\n?\n+soup\nu\n3\nq\n1\n"
    )
    assert ran.status == 0 and ran.err.count("is not one key or class") == 3
    assert said() == ["sweet", "savoury", "savoury", "irrelevant", "soup", "soup"]
    assert "4 answers left in the budget" in ran.out


def test_a_class_name_beats_a_key(run, said):
    ran = run(f"{KNN} --budget 9 --labels 2,1,s,Q,12,-1,+1", "1\n2\ns\n:s\nq\n12\n-1\n+1\n:q\n1\n")
    assert said() == ["1", "2", "s", "Q", "12", "-1", "+1"]
    assert ":s skip" in ran.err and "Skipped" in ran.err


def test_several_labels_on_a_line(run, said, table):
    run(f"{KNN} --multilabel --labels hot,ice_cold --budget 4", "1 2\nice_cold, hot\n-\nhot\n")
    assert said() == ["hot|ice_cold", "hot|ice_cold", "", "hot"]
    assert run("export food.csv --out food.jsonl").status == 0
    assert all(
        isinstance(json.loads(line)["label"], list) for line in Path("food.jsonl").read_text().splitlines()
    )


def test_search_past_answers_and_classes_on_lines(run, table):
    lines = "/cake no42\n1\nsweet\n\n<42\nsavoury\n:\nsavoury\nrename\nsalty\n"
    assert run(f"{KNN} --model none --labels sweet,savoury", lines).status == 0
    assert [(row["id"], row["label"]) for row in table() if row["label"]] == [("42", "salty")]


def test_a_resumed_run_keeps_its_options_and_digits_by_any_path(run, truthful, said, tmp_path):
    unbroken = run(f"{KNN} -l sweet,savoury -b 9 --seed 3 --journal whole.jsonl --out whole.csv", truthful)
    lines = [f"{truthful(id_)}\n" for id_ in asked(unbroken)]
    first = run(f"{KNN} -l sweet,savoury -b 9 --seed 3", "".join(lines[:4]))
    Path("inner").mkdir()
    digits = "".join(lines[4:]).replace("sweet", "1").replace("savoury", "2")
    second = run([str(tmp_path / "inner" / ".." / "food.csv"), "--labels", "savoury,sweet"], digits)
    assert asked(first)[:4] + asked(second) == asked(unbroken)
    assert Path("food.labelled.csv").read_bytes() == Path("whole.csv").read_bytes()
    assert len(asked(run("food.csv --budget 11", truthful))) == 2
    assert "Method: graph" in run("food.csv --reset-options --model none").out


def test_a_dropped_class_moves_no_digit_even_after_a_break(run, said):
    run(f"{KNN} --labels a,b,c", ":\nb\ndrop\n")
    run("food.csv", "3\n")
    assert said() == ["c"]


def test_too_few_classes_or_answers_say_how_to_go_on(run, table):
    ran = run(f"{KNN} --labels a,b --budget 0.001")
    assert ran.status == 0 and "rounds down to no answers" in ran.out and "--budget 20" in ran.out
    ran = run("food.csv --budget 2", "1\n1\n")
    assert ran.status == 0 and "two classes" in ran.out and "--budget 20" in ran.out
    assert sorted(row["label"] for row in table()) == [""] * 58 + ["a"] * 2


def test_a_target_slips_into_audits_within_the_budget(run, truthful):
    ran = run(f"{KNN} --labels sweet,savoury --budget 45 --target 0.8", truthful)
    assert "[Audit" in ran.err and "is reached" in ran.out and len(asked(ran)) <= 45
    assert "is reached" in run("status food.csv").out


def test_an_answers_file_stands_in_and_leaves_the_journal_alone(run, labelled, table):
    journal = Path("food.csv.journal.jsonl").read_bytes()
    Path("some.csv").write_text("".join(Path("truth.csv").read_text().splitlines(True)[:31]))
    ran = run(f"{KNN} --answers some.csv --budget 10 --out other.csv")
    assert "Against the rest of some.csv: 20 of 20 rows are right" in ran.out
    human = [int(row["id"]) for row in table("other.csv") if row["label_source"] == "human"]
    assert len(human) == 10 and max(human) <= 30
    assert Path("food.csv.journal.jsonl").read_bytes() == journal


def test_twins_blanks_and_spellings(run, table):
    Path("sim.py").write_text(OVERLAP)
    rows = [
        "1,apple pie,Dessert",
        "2,pear pie,dessert ",
        "3,plum pie,DESSERT",
        "4,beef stew,",
        "5,beef stew,",
        "6, ,",
    ]
    Path("texts.csv").write_text("\n".join(["id,text,label", *rows]))
    ran = run("texts.csv --method knn --similarity sim.py:f --budget 1.0", "+main\n")
    assert asked(ran) == ["4"] and "1 Dessert\n" in ran.err and "1 blank and left unlabelled" in ran.out
    assert "Classes: Dessert 3, main 2." in ran.out
    assert [row["label_source"] for row in table("texts.labelled.csv")][3:] == ["human", "human", ""]


@pytest.mark.parametrize("command", ["", "export", "audit", "review", "report"])
def test_a_journal_alone_runs_no_code(run, truthful, command):
    Path("sim.py").write_text(OVERLAP)
    assert run(f"{KNN} --similarity sim.py:f --labels sweet,savoury", truthful).status == 0
    Path("ran").unlink()
    Path("sim.py").write_text(OVERLAP + "# changed")
    ran = run(f"{command} food.csv")
    assert ran.status == 1 and "--similarity sim.py:f" in ran.err
    assert "6 of a budget of 6" in run("status food.csv").out
    assert not Path("ran").exists()
    assert run(f"{command} food.csv --similarity sim.py:f").status == 0


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"model": "some/model"}, "--model some/model"),
        ({"strategy": "s.py:f"}, "--strategy s.py:f"),
        ({"journal": "x"}, "damaged"),
    ],
)
def test_a_journal_names_no_model_strategy_or_foreign_option(run, labelled, options, problem):
    with Path("food.csv.journal.jsonl").open("a") as journal:
        print(json.dumps({"event": "note", "name": "options", "value": options}), file=journal)
    ran = run("export food.csv")
    assert ran.status == 1 and problem in ran.err


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("missing\x1b[2J.csv", r"missing\x1b[2J.csv"),
        ("empty.csv", "empty.csv"),
        (f"{KNN} --budget lots", "not a budget"),
        ("food.csv --method magic", "no method 'magic'"),
        (f"{KNN} --out nowhere/out.csv", "does not exist"),
        (f"{KNN} --out food.csv", "never overwritten"),
        (f"{KNN} --out food.pdf", "extension"),
        (f"{KNN} --journal truth.csv", "not a journal"),
        (f"{KNN} --journal same.jsonl --out same.jsonl --force", "journal"),
        (f"{KNN} --answers truth.csv --out truth.csv --force", "answers"),
        (f"{KNN} --similarity nowhere.py:f", "nowhere.py"),
    ],
)
def test_a_mistake_gets_one_line_before_any_question(run, command, problem):
    Path("empty.csv").touch()
    ran = run(command, "a,b\n1\n")
    assert ran.status == 1 and ran.err.count("\n") == 1 and problem in ran.err


def test_a_console_that_is_not_utf8_and_a_closed_pipe():
    Path("pho.csv").write_text("title,ingredients\nphở,beef; rice\nchè,sugar; rice\n", encoding="utf-8")
    command = [sys.executable, "-m", "all_labeller", "pho.csv", "--method=knn", "-b2", "-lphở,chè"]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    ran = subprocess.run(command, input=b"\xff\n1\n2\n", capture_output=True, env=env)
    assert ran.returncode == 0 and rb"ph\u1edf 1" in ran.stdout
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, b"")


def test_a_search_needs_no_class_names_and_shows_its_finds(run, said):
    ran = run("food.csv --model none --find sweet --budget 6", "1\n2\n" * 3)
    assert "1 sweet" in ran.err and "2 other" in ran.err and "with 5 of 60 rows read" in ran.err
    assert said() == ["sweet", "other"] * 3


def test_the_guide_is_in_the_help(run):
    Path("guide.txt").write_text("Cakes are sweet.\nStews are not.")
    ran = run(f"{KNN} --model none --labels sweet,savoury --guide guide.txt", "?\n")
    assert "Cakes are sweet.\nStews are not." in ran.err


def test_a_review_shows_doubts_and_its_list_asks_nothing(run, labelled, table):
    assert re.search(r"doubt \d+%.*wrong label", run("review food.csv -n 1", "s\n").err, re.DOTALL)
    journal = Path("food.csv.journal.jsonl").read_bytes()
    ran = run("review food.csv --list doubts.csv -n 5")
    assert ran.status == 0 and "wrong label" in ran.out and not asked(ran) and len(table("doubts.csv")) == 5
    for taken in ("food.csv", "truth.csv", "food.labelled.csv", "food.csv.journal.jsonl"):
        assert run(f"review food.csv --list {taken}").status == 1
    assert Path("food.csv.journal.jsonl").read_bytes() == journal


def test_suggestions_are_never_shown_with_a_row(run, truthful, table):
    rows = "".join(f"{row['id']},{row['title']},{truthful(row['id'])}\n" for row in table("food.csv"))
    Path("hinted.csv").write_text(f"id,title,machine\n{rows}")
    ran = run("hinted.csv --model none --suggestions machine --budget 3", truthful)
    assert len(asked(ran)) == 3 and "machine" not in ran.err.partition("\n[")[2]
    assert "two classes" not in run("hinted.csv --budget 0 --restart --force --suggestions machine").out
