import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from small_pools import answer, by_id, said, standing

import all_labeller as al

VERSION_1 = Path(__file__).parent / "version_1"


def test_a_run_resumed_after_every_answer_asks_what_an_unbroken_one_would(make, stored, oracle):
    asked = [id for _ in range(30) for id in answer(stored(), oracle, 1)]
    assert asked == answer(unbroken := make(), oracle)
    assert standing(stored()) == standing(unbroken)
    assert len(answer(stored(budget=35), oracle)) == 5
    assert stored(budget=10).ask() is None


def test_without_a_journal_nothing_is_stored(make, oracle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make().run(oracle)
    assert not list(tmp_path.iterdir())


def test_another_order_of_rows_columns_and_labels_changes_nothing(stored, rows, oracle):
    labeller = stored(labels=["ant", "bee", "cow"])
    answer(labeller, oracle, 22)
    labeller.audit(oracle, 5)
    before = standing(labeller)
    assert standing(stored(rows[::-1], labels=["cow", "bee", "ant"])) == before
    assert said(stored([dict(reversed(row.items())) for row in rows])) == before["answers"]


@pytest.mark.parametrize(
    "edit",
    [
        lambda rows: [{"id": "new", "x": 5, "y": 5}, *rows],
        lambda rows: [row | {"note": at % 7} for at, row in enumerate(rows)],
        lambda rows: [row | {"x": f" {row['x']} "} for row in rows],
    ],
)
def test_answers_survive_new_rows_new_columns_and_spaces(stored, rows, oracle, edit, caplog):
    answer(labeller := stored(), oracle, 10)
    before = said(labeller)
    labeller = stored(edit(rows))
    assert said(labeller) == before
    labeller.tell(
        next(item for item in labeller.pool.take(range(1, 99)) if not labeller.label_of(item)), "ant"
    )
    assert said(stored(edit(rows))) == said(labeller)
    assert not caplog.text


def test_an_id_that_turns_out_to_be_a_category_keeps_each_answer_on_its_row(stored, rows, caplog):
    rows = [row | {"shop_id": at} for at, row in enumerate(rows[:20])]
    rows.append(rows[0] | {"id": "twin", "shop_id": 99})
    stored(rows).tell(20, "ant")
    more = [{"id": f"m{at}", "x": at, "y": 0, "shop_id": 1} for at in range(20)]
    labeller = stored(rows + more)
    assert said(labeller) == [("twin", "ant")]
    labeller.tell(0, "bee")
    assert not caplog.text
    labeller = stored(rows)  # twins again, and each keeps its own answer
    assert (said(labeller), labeller.spent) == ([("r0", "bee"), ("twin", "ant")], 2)
    labeller.undo()
    assert said(labeller) == said(stored(rows)) == [("r0", "ant")]


def test_a_changed_or_gone_row_is_said_and_its_answer_returns_with_it(stored, rows, caplog):
    labeller = stored()
    for index in range(3):
        labeller.tell(index, "ant")
    assert said(stored([rows[0] | {"x": 9, "y": 9}, *rows[2:]])) == [("r2", "ant")]
    assert "2 answered row(s) were not found (id r0, r1)" in caplog.text
    assert stored().spent == 3


def test_a_journal_cut_at_any_byte_loses_only_its_last_line(rows, journal):
    with al.Labeller(rows[:5], 5, journal=journal, labels=["é"]) as labeller:
        labeller.tell(0, "é")
        labeller.tell(1, "é")
    whole = journal.read_bytes()
    for size in range(0, len(whole), 13):
        journal.write_bytes(whole[:size] + b"\0" * (size % 2 * 40) * (whole[size : size + 1] != b"\n"))
        kept = whole[: whole.rfind(b"\n", 0, size + 1) + 1].count(b'"answer"')
        with al.Labeller(rows[:5], 5, journal=journal) as labeller:
            assert labeller.spent == kept
            labeller.tell(4, "b")
        with al.Labeller(rows[:5], 5, journal=journal) as labeller:
            assert labeller.spent == kept + 1


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), al.JournalError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_an_answer_that_could_not_be_stored_is_not_counted(stored, oracle, monkeypatch, failure, raised):
    def fail(descriptor):
        raise failure

    answer(labeller := stored(labels=["ant", "bee", "cow"]), oracle, 3)
    before = standing(labeller)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        for step in (labeller.undo, lambda: answer(labeller, oracle, 1)):
            with pytest.raises(raised, match="No space left" if raised is al.JournalError else None):
                step()
    assert standing(labeller) == before
    labeller.skip(labeller.ask())
    assert standing(labeller) == standing(stored())


def test_a_second_process_is_refused_and_a_killed_one_loses_nothing(journal):
    script = (
        "import sys, all_labeller as al; labeller = al.Labeller(['a', 'b'], 2, journal=sys.argv[1]);"
        "labeller.tell(0, 'x'); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, journal], **pipes) as other:
        other.stdout.readline()
        for restart in (False, True):
            with pytest.raises(al.JournalError, match="Another process"):
                al.Labeller(["a", "b"], journal=journal.parent / "." / journal.name, restart=restart)
        other.kill()
    assert al.Labeller(["a", "b"], journal=journal).label_of(0) == "x"


def test_a_newer_labeller_in_one_process_takes_over(rows, journal):
    older, newer = al.Labeller(rows, journal=journal), al.Labeller(rows, journal=journal)
    newer.tell(0, "ant")
    with pytest.raises(al.JournalError, match="taken it over"):
        older.tell(1, "bee")


def test_restart_sets_each_old_journal_aside(rows, journal):
    for label in "abc":
        al.Labeller(rows, journal=journal, restart=True).tell(0, label)
    paths = [f"{journal}.1.old", f"{journal}.2.old", journal]
    assert [said(al.Labeller(rows, journal=path)) for path in paths] == [[("r0", label)] for label in "abc"]


def test_removing_a_line_by_hand_leaves_each_undo_on_its_own_answer(rows, journal):
    with al.Labeller(rows, journal=journal) as labeller:
        labeller.tell(0, "ant")
        labeller.tell(1, "ant")
        labeller.undo()
        labeller.tell(2, "ant")
    lines = [line for line in journal.read_text().splitlines() if '"r0"' not in line]
    journal.write_text("\r\n\r\n".join(lines), encoding="utf-8-sig", newline="")
    assert said(al.Labeller(rows, journal=journal)) == [("r2", "ant")]


@pytest.mark.parametrize(
    "damage",
    ["{oops", "[]", "3", {"event": "answr"}, {"event": 3}, {"row": 99}, {"row": None}, {"labels": []},
     {"labels": [None]}, {"labels": ["a", "b"]}, {"n": "2"}, {"event": "undo", "of": 2}, {"event": "undo"},
     {"audit": "plain"}, {"event": "rename"}, {"event": "audit", "rows": [[]]}],
)  # fmt: skip
def test_a_damaged_line_is_named_and_the_file_is_left_alone(rows, journal, damage):
    with al.Labeller(rows, journal=journal) as labeller:
        labeller.tell(0, "ant")
        labeller.tell(1, "ant")
    lines = journal.read_text().splitlines()
    lines[3] = damage if isinstance(damage, str) else json.dumps(json.loads(lines[3]) | damage)
    journal.write_text(text := "\n".join(lines) + "\n")
    with pytest.raises(al.JournalError, match=r"Line 4 .* is damaged"):
        al.Labeller(rows, journal=journal)
    assert journal.read_text() == text


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b'{"journal": "all-label", "version": 3}\n{"event": "x"}\n', "newer all-label"),
        (b'{"journal": "all-label"}\n', "Line 1"),
        (b'{"journal": "all-label", "version": 1}\n', "Line 1"),
        (b"id,text\n1,a\n", "not a journal"),
        (bytes(100) + b"data", "not a journal"),
    ],
)
def test_other_files_are_refused_and_left_alone(rows, journal, contents, cause):
    journal.write_bytes(contents)
    with pytest.raises(al.JournalError, match=cause):
        al.Labeller(rows, journal=journal)
    assert journal.read_bytes() == contents


def test_a_folder_is_no_journal(rows, tmp_path):
    with pytest.raises(al.JournalError, match="Cannot open"):
        al.Labeller(rows, journal=tmp_path)


@pytest.mark.parametrize(
    ("options", "cause"), [({"label_field": "kind"}, "label-field label"), ({"multilabel": True}, "without")]
)
def test_a_journal_holds_one_question(rows, journal, options, cause):
    al.Labeller(rows, journal=journal).close()
    with pytest.raises(al.JournalError, match=cause):
        al.Labeller(rows, journal=journal, **options)


def test_every_release_opens_a_journal_of_version_1(make, journal, caplog):
    """Never make these files anew: users' journals hold the same keys and events."""
    shutil.copy(VERSION_1 / "journal.jsonl", journal)
    rows = [json.loads(line) for line in (VERSION_1 / "rows.jsonl").read_text("utf-8").splitlines()]
    expected = json.loads((VERSION_1 / "expected.json").read_text("utf-8"))
    labeller = make(rows, journal=journal, model="none")
    result = labeller.result()
    assert not caplog.text
    assert dict(said(labeller)) == expected["answers"]
    assert (labeller.classes, labeller.spent) == (expected["classes"], expected["spent"])
    assert [result.audit.asked, result.audit.wrong, result.audit.skipped] == expected["audit"]
    assert by_id(result)["0"] == ["Früchte", "given"]


def test_a_label_typed_over_an_answer_stands_and_teaches(stored, rows):
    labeller = stored()
    labeller.tell(0, "ant")
    labeller.tell(1, "slip")
    rows[1]["label"] = "bee"
    labeller = stored()
    assert (set(labeller.result().labels), labeller.spent) == ({"ant", "bee"}, 2)


def test_resuming_does_not_make_the_labels_look_settled(stored, oracle):
    answer(stored(), oracle, 6)
    for _ in range(22):
        answer(stored(), oracle, 1)
    assert not stored().settling.settled


def test_a_journal_of_version_1_is_upgraded_and_then_follows_its_rows(journal):
    shutil.copy(VERSION_1 / "journal.jsonl", journal)
    rows = [json.loads(line) for line in (VERSION_1 / "rows.jsonl").read_text("utf-8").splitlines()]
    with al.Labeller(rows, journal=journal, model="none") as labeller:
        answers, history = said(labeller), labeller.settling.history
    assert history == [0, 5, 4, 5]
    assert json.loads(journal.read_text("utf-8").splitlines()[0])["version"] == 2
    labeller = al.Labeller([row | {"price": 99} for row in rows], journal=journal, model="none")
    assert (said(labeller), labeller.settling.history) == (answers, history)
    while labeller.can_undo:
        labeller.undo()
    assert (labeller.answers, labeller.label_of(1)) == ([], "fruit")


@pytest.mark.parametrize("how", ["moved over", "written over", "deleted", "edited", "moved over at the end"])
def test_a_journal_that_is_replaced_during_a_run_loses_nothing(rows, journal, how):
    copy = journal.with_name("copy")
    with al.Labeller(rows, journal=journal) as labeller:
        labeller.tell(0, "ant")
        copy.write_bytes(
            journal.read_bytes() + b'{"event": "classes", "labels": ["new"]}\n' * (how == "edited")
        )
        labeller.tell(1, "bee")
        if how == "written over":
            journal.write_bytes(copy.read_bytes())
        elif how == "deleted":
            journal.unlink()
        elif how != "moved over at the end":
            copy.replace(journal)
        labeller.tell(2, "cow")
        if how == "moved over at the end":
            copy.replace(journal)
    assert said(al.Labeller(rows, journal=journal)) == [("r0", "ant"), ("r1", "bee"), ("r2", "cow")]
    assert [b'"new"' in path.read_bytes() for path in journal.parent.glob("*.old")] == [True] * (
        how == "edited"
    )


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_the_journal_is_as_private_as_the_input(tmp_path, journal):
    (source := tmp_path / "rows.txt").write_text("one\ntwo\n")
    al.Labeller(al.load(source), journal=journal).close()
    source.chmod(0o600)
    for path in (journal, tmp_path / "new.jsonl"):
        al.Labeller(al.load(source), journal=path).close()
        assert path.stat().st_mode & 0o777 == 0o600
