"""A file, its journal and its output, as the file changes between and during runs."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from all_labeller.learning import methods


def edit(old, new, path="food.csv"):
    Path(path).write_text(Path(path).read_text().replace(old, new))


def humans(rows):
    return {row["id"]: row["label"] for row in rows if row["label_source"] == "human"}


def test_a_renamed_column_and_a_typo_fix_keep_the_output_whole(labelled, run, table):
    before = humans(table())
    edit("title", "name")
    edit("Onion", "Onoin")
    ran = run("food.csv")
    assert (ran.status, humans(table())) == (0, before)
    assert "12 answered row(s) have changed, and were matched" in ran.err
    assert "have changed" not in run("food.csv").err


@pytest.mark.parametrize("command", ["food.csv", "export food.csv"])
def test_an_output_is_not_replaced_unasked_by_one_that_lost_answers(labelled, run, table, command):
    before, gone = Path("food.labelled.csv").read_bytes(), next(iter(humans(table())))
    lines = Path("food.csv").read_text().splitlines()
    Path("food.csv").write_text("\n".join(line for line in lines if not line.startswith(f"{gone},")) + "\n")
    ran = run(command)
    assert ran.status == 1 and "holds 1 answer(s) whose rows are no longer found" in ran.err
    assert Path("food.labelled.csv").read_bytes() == before
    assert run(f"{command} --force").status == 0
    edit("stew", "stews")
    assert run(command).status == 0


def test_adding_a_file_goes_on_from_the_answers(labelled, run, table, truthful, said):
    Path("more.csv").write_text("id,title,ingredients\n1,Honey pie,honey; cream\n2,Beef pie,beef; onion\n")
    before = Path("food.csv.journal.jsonl").read_bytes()
    assert "12 of a budget of 12" in run("status food.csv more.csv").out
    ran = run("food.csv more.csv --budget 13 --out both.csv", "sweet\n")
    assert "Going on from the answers in" in ran.err
    assert humans(table()).items() <= {(row["id"], row["label"]) for row in table("both.csv")}
    assert sum(row["label_source"] == "human" for row in table("both.csv")) == 13
    assert Path("food.csv.journal.jsonl").read_bytes() == before
    assert "food.csv+1-" in run("status more.csv").err


def test_a_renamed_file_goes_on_and_another_file_does_not(labelled, run, table):
    shutil.copy("food.csv", "copy.csv")
    assert "No answers yet" in run("status copy.csv").out
    Path("food.csv").rename("meals.csv")
    assert "No answers yet" in run("status truth.csv --label-field label --fields id").out
    ran = run("meals.csv")
    assert "Going on from" in ran.err and humans(table("meals.labelled.csv")) == humans(table())


def test_an_input_that_is_edited_during_a_run_is_written_with_the_edit(run, table, truthful):
    def editing(id_):
        edit("cake", "tart")
        return truthful(id_)

    ran = run("food.csv --model none --labels sweet,savoury --budget 8", editing)
    assert "food.csv was changed during this run" in ran.err
    assert len(humans(table())) == 8
    assert sum("tart" in row["title"] for row in table()) == 30


def test_an_output_of_the_first_release_is_known_as_ours(labelled, run):
    Path(".food.labelled.csv.all-label").unlink()
    Path("food.labelled.csv").write_text("as release 0.1 wrote it")
    assert run("export food.csv").status == 1
    events = list(map(json.loads, Path("food.csv.journal.jsonl").read_text().splitlines()))
    makers = {"label": next(event["value"] for event in events if event.get("name") == "id")}
    digest = hashlib.sha256(Path("food.labelled.csv").read_bytes()).hexdigest()
    with Path("food.csv.journal.jsonl").open("a") as journal:
        journal.write(json.dumps({"event": "note", "name": f"output {digest}", "value": makers}) + "\n")
    assert run("export food.csv").status == 0


@pytest.mark.parametrize("method", ["graph", "knn", "svm"])
def test_commands_that_only_read_do_not_label_the_pool_again(run, truthful, monkeypatch, tmp_path, method):
    commands = ("status food.csv", "explain food.csv 7", "export food.csv --out all.csv", "report food.csv")
    run(f"food.csv --method {method} --model none --labels sweet,savoury --budget 12", truthful)
    run("audit food.csv -n 4", truthful)
    with monkeypatch.context() as patch:
        patch.setattr(methods, "build_querier", None)
        kept = [run(command) for command in commands], Path("all.csv").read_bytes()
    assert [ran.status for ran in kept[0]] == [0] * 4 and "Nearest answered cases" in kept[0][1].out
    monkeypatch.setenv("ALL_LABEL_CACHE", str(tmp_path / "empty"))
    assert run(commands[1]) == kept[0][1]
    assert ([run(command) for command in commands], Path("all.csv").read_bytes()) == kept


def test_kept_labels_are_not_used_once_anything_changes(labelled, run, table):
    assert run("export food.csv --min-confidence 0.999 --out sure.csv").status == 0
    assert sum(bool(row["label"]) for row in table("sure.csv")) < 60
    row = next(row for row in table() if row["label_source"] == "auto" and row["label"] == "sweet")
    edit(f"{row['title']},{row['ingredients']}", "Beef stew,onion; garlic; beef")
    run("export food.csv")
    assert table()[int(row["id"]) - 1]["label"] == "savoury"


def test_a_damaged_cache_costs_only_time(run, truthful, monkeypatch, tmp_path):
    monkeypatch.setenv("ALL_LABEL_CACHE", str(tmp_path / "cache"))
    run("food.csv --method knn --labels sweet,savoury --budget 12", truthful)
    before = run("explain food.csv 7").out
    shutil.rmtree(folder := tmp_path / "cache" / "labels")
    folder.mkdir()
    (folder / "cache.db").write_bytes(b"damaged" * 900)
    ran = run("explain food.csv 7")
    assert (ran.status, ran.out) == (0, before)
    assert run("explain food.csv 7") == (0, before, "")


def test_the_command_takes_marks_ids_and_spellings(run, table):
    labels = ["top up", "top_up", "top_up", "lost", "-1", "-1"]
    Path("t.csv").write_text(
        "handle,text,label\n"
        + "".join(f"h{'abcdef'[at]},note {'uvwxyz'[at] * 4},{label}\n" for at, label in enumerate(labels))
    )
    ran = run("t.csv --model none --unlabelled -1 --id handle --merge-spellings --budget 2", "lost\nlost\n")
    assert "id he" in ran.err
    assert [row["label"] for row in table("t.labelled.csv")] == ["top_up"] * 3 + ["lost"] * 3
    assert "Given labels: 4." in run("status t.csv").out


@pytest.mark.parametrize(
    "option", ["--ignore title", "--fields title,ingredients", "--id title", "--suggestions title"]
)
def test_a_remembered_field_may_be_renamed(run, truthful, table, option):
    run(f"food.csv --model none --labels sweet,savoury --budget 12 {option}", lambda _: "sweet")
    Path("food.csv").write_text(Path("food.csv").read_text().replace("title", "name", 1))
    ran = run("export food.csv")
    assert ran.status == 0 and "no such field now" in ran.err
    assert sum(row["label_source"] == "human" for row in table()) == 12


def test_later_answers_in_a_journal_of_a_part_are_named(run, truthful):
    lines = Path("food.csv").read_text().splitlines(keepends=True)
    Path("jan.csv").write_text("".join(lines[:31]))
    Path("feb.csv").write_text("".join(lines[:1] + lines[31:]))
    run("jan.csv --model none --labels sweet,savoury --budget 4", truthful)
    run("jan.csv feb.csv", truthful)
    assert "other answers" not in run("jan.csv feb.csv", truthful).err
    run("jan.csv --budget 8", truthful)
    assert "jan.csv.journal.jsonl holds other answers" in run("jan.csv feb.csv", truthful).err
    run("jan.csv feb.csv --budget 12", truthful)
    assert "holds other answers" in run("status jan.csv").err
    Path("jan.tsv").write_text("".join(lines[:31]).replace(",", "\t"))
    assert "jan.csv.journal.jsonl holds other answers" in run("jan.tsv --model none", "q\n").err


def test_a_journal_alone_shows_no_guide_from_another_folder(run, truthful):
    Path("private").mkdir()
    for path in ("guide.md", "private/notes.md"):
        Path(path).write_text("Cakes are sweet.")
    run("food.csv --model none --labels sweet,savoury --budget 2 --guide guide.md", truthful)
    assert run("food.csv").status == 0
    run("food.csv --guide private/notes.md")
    assert "Add that to the command" in run("food.csv").err


def test_a_field_that_was_begun_by_mistake_changes_nothing(run, truthful):
    run("food.csv --model none --label-field taste --labels sweet,savoury --budget 12", truthful)
    before = Path("food.labelled.csv").read_bytes()
    assert "This begins the field label" in run("food.csv --model none").err
    assert Path("food.labelled.csv").read_bytes() == before
    assert run("audit food.csv -n 3", truthful).status == 0


def test_a_typed_label_that_overrules_an_answer_is_named(run, truthful, table):
    run("food.csv --model none --labels sweet,savoury --budget 4", lambda _: "sweet")
    answered = next(row["id"] for row in table() if row["label_source"] == "human")
    head, *lines = Path("food.csv").read_text().splitlines()
    typed = [f"{line},{'savoury' * line.startswith(f'{answered},')}" for line in lines]
    Path("food.csv").write_text("\n".join([f"{head},label", *typed]))
    assert f"differs from the answer for id {answered}" in run("status food.csv").err


def test_status_says_that_a_search_is_over(run):
    run("food.csv --model none --find sweet --recall 0.8", lambda id_: "other" if int(id_) % 2 else "sweet")
    out = run("status food.csv").out
    assert "The recall of 80.0% is reached" in out and "To go on" not in out


def test_an_ignored_field_stays_ignored_under_a_new_name(run, truthful):
    run("food.csv --model none --labels sweet,savoury --budget 4 --ignore title", truthful)
    Path("food.csv").write_text(Path("food.csv").read_text().replace("title", "name", 1))
    for _ in range(2):
        ran = run("food.csv")
        assert "name is ignored in its place" in ran.err and "name (ignored)" in ran.out
