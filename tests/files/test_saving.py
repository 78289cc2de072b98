import errno
import os
import sys
import time
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from all_labeller.data.labelling import Labelling
from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import (
    beside,
    changed_since_read,
    check_output,
    default_output,
    how_read,
    label_in_chunks,
    load,
    save,
    write_atomically,
)

FORMATS = ["csv", "tsv.gz", "jsonl", "json", "xml", "xlsx", "parquet", "npz"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="links and modes")


@pytest.mark.parametrize("suffix", FORMATS)
def test_an_earlier_output_keeps_its_people_and_loses_its_guesses(desk, suffix):
    pool = Pool(
        [
            {"text": text, "Label": label}
            for text, label in zip("abcd", ["Mine ", "", None, None], strict=True)
        ]
    )
    first = Labelling("label", ["mine", "p", "q", "q"], ["given", "human", "auto", "auto"], [1, 1, 0.5, 0.5])
    save(pool, [first], desk.folder / f"a.{suffix}")
    second = Labelling("label", ["mine", "p", "r", None], ["given", "given", "auto", None], [1, 1, 0.9, None])
    save(load(desk.folder / f"a.{suffix}"), [second], desk.folder / f"b.{suffix}")
    back = desk.plain(load(desk.folder / f"b.{suffix}"))
    assert [cell or None for cell in back["Label"]] == ["Mine ", "p", "r", None]
    assert [cell or None for cell in back["label_source"]] == ["given", "human", "auto", None]


@pytest.mark.parametrize("suffix", FORMATS)
def test_sets_and_several_label_fields(desk, suffix):
    sets = desk.auto([frozenset("ba"), frozenset()], "tags")
    save(Pool(["s", "t"]), [sets, desk.auto([1, 2], "size")], desk.folder / f"o.{suffix}")
    back = desk.plain(load(desk.folder / f"o.{suffix}"))
    both = ["a", "b"] if suffix in ("json", "jsonl", "parquet") else "a|b"
    assert (back["tags"][0], bool(back["tags"][1]), list(map(int, back["size"]))) == (both, False, [1, 2])


@pytest.mark.parametrize("suffix", FORMATS)
def test_the_same_content_gives_the_same_bytes(desk, suffix, monkeypatch):
    first = desk.save(Pool(["a", "b"]), f"a.{suffix}").read_bytes()
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert desk.save(Pool(["a", "b"]), f"b.{suffix}").read_bytes() == first


@pytest.mark.parametrize("field", ["label_source", "label_confidence"])
def test_a_users_own_column_is_not_overwritten(desk, field):
    with pytest.raises(FileError, match=field):
        check_output(Pool([{"text": "a", field: "0.7"}]), desk.folder / "o.csv")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("o.docx", "extension"),
        ("o.npy", "extension"),
        ("no/o.csv", "does not exist"),
        ("d.csv", "folder"),
        ("a.csv", "is the input"),
    ],
)
def test_a_bad_output_is_found_beforehand(desk, name, cause):
    pool = desk.load("a.csv", "text\na\n")
    (desk.folder / "d.csv").mkdir()
    for attempt in (lambda: check_output(pool, desk.folder / name), lambda: desk.save(pool, name)):
        with pytest.raises(FileError, match=cause):
            attempt()
    check_output(pool, desk.folder / "fine.csv")
    assert sorted(path.name for path in desk.folder.iterdir()) == ["a.csv", "d.csv"]


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_to_the_input_is_the_input(desk, link):
    pool = desk.load("a.csv", "text\na\n")
    link(desk.folder / "a.csv", desk.folder / "o.csv")
    with pytest.raises(FileError, match="is the input"):
        desk.save(pool, "o.csv")


@posix
def test_the_output_of_a_private_file_is_private(desk):
    desk.put("a.csv", "text\na\n").chmod(0o600)
    assert desk.save(load(desk.folder / "a.csv"), "o.csv").stat().st_mode & 0o777 == 0o600


def test_a_full_disk_leaves_the_old_file(desk):
    path = desk.put("o.csv", "old")
    with pytest.raises(FileError, match="No space left"), write_atomically(path) as file:
        file.write(b"new")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [file.read_text() for file in desk.folder.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "output"),
    [
        ("recipes.xml", "recipes.labelled.xml"),
        ("a.b.csv.gz", "a.b.labelled.csv.gz"),
        ("a.txt", "a.labelled.csv"),
        ("a.npy", "a.labelled.npz"),
    ],
)
def test_default_output(name, output):
    assert default_output(name) == Path(output)


@posix
def test_a_companion_is_the_same_by_any_path_or_order(desk):
    a, b, c = (desk.put(f"in/{name}.csv", "text\na\n").resolve() for name in "abc")
    (desk.folder / "link.csv").symlink_to(a)
    assert beside(desk.folder / "link.csv", ".journal.jsonl") == a.with_name("a.csv.journal.jsonl")
    assert beside([a, b], ".j") == beside([b, desk.folder / "link.csv"], ".j")
    assert len({beside(source, ".j") for source in (a, [a, b], [a, c])}) == 3


def test_a_folder_is_one_pool(desk):
    desk.put("in/part10.csv", "text;n\nc;1\n")
    desk.put("in/part2.csv", "Text\na\nb\n")
    for skipped in (".hidden.csv", "a.csv.journal.jsonl.old", "a.labelled.csv", "a.report.html", "photo.jpg"):
        desk.put(f"in/{skipped}", "text\nno\n")
    pool = load(desk.folder / "in")
    assert desk.plain(pool) == {
        "Text": ["a", "b", "c"],
        "file": ["part2.csv", "part2.csv", "part10.csv"],
        "n": [None, None, "1"],
    }
    assert pool.bookkeeping == {"file"}
    assert "photo.jpg (1 in all)" in desk.notes[0]
    assert default_output(desk.folder / "in") == desk.folder.resolve() / "in.labelled.csv"
    for suffix in FORMATS:
        back = load(desk.save(pool, f"o.{suffix}", list("pqr")))
        assert [(item["text"], item["label"]) for item in back] == list(zip("abc", "pqr", strict=True))
        assert list(back.columns["file"]) == pool.columns["file"]
    with pytest.raises(FileError, match="input folder"):
        check_output(pool, desk.folder / "in/out.csv")


def test_a_broken_file_is_left_out_of_a_folder_but_not_if_it_is_named(desk):
    broken = desk.put("in/b.jsonl", '{"text": "a"}\n{oops}\n')
    with pytest.raises(FileError, match=r"b\.jsonl, line 2"):
        load(desk.folder / "in")
    good = desk.put("in/a.jsonl", '{"text": "a"}\n')
    pool = load(desk.folder / "in")
    assert (len(pool), how_read(pool)) == (1, "1 file left out")
    assert "b.jsonl, line 2" in desk.notes[0]
    with pytest.raises(FileError, match=r"b\.jsonl, line 2"):
        load([good, broken])


@pytest.mark.parametrize("suffix", FORMATS)
def test_rows_from_several_files_keep_the_name_of_theirs(desk, suffix):
    (desk.folder / "in").mkdir()
    for name in "ab":
        save(Pool([{"text": "same", "file": "own"}] * 2), [], desk.folder / f"in/{name}.{suffix}")
    back = load(desk.save(load(desk.folder / "in"), f"o.{suffix}"))
    assert [(item["file"], item["source_file"]) for item in back][1:3] == [
        ("own", f"a.{suffix}"),
        ("own", f"b.{suffix}"),
    ]


def test_a_change_since_reading_is_noticed(desk):
    edited, removed, _ = (desk.put(f"in/{name}.csv", "text\na\n") for name in "abc")
    one, whole = load(edited), load(desk.folder / "in")
    desk.save(whole, "in/in.labelled.csv")
    assert changed_since_read(one) == changed_since_read(whole) == changed_since_read(Pool(["a"])) == []
    edited.write_text("text\nlonger\n")
    removed.unlink()
    added = desk.put("in/d.csv", "text\na\n")
    assert (changed_since_read(one), changed_since_read(whole)) == ([edited], [edited, removed, added])
    desk.save(one, "o.csv")
    assert "a.csv has changed" in desk.notes[-1]


@pytest.mark.parametrize("name", ["a.csv", "a.json", "a.jsonl", "a.xml", "a.xlsx", "a.npy"])
@pytest.mark.parametrize("content", ["", " \n\n"])
def test_an_empty_file_is_a_clear_error(desk, name, content):
    with pytest.raises(FileError, match="empty"):
        desk.load(name, content)


def test_a_missing_file_is_a_clear_error(desk):
    with pytest.raises(FileError, match="No such file"):
        load(desk.folder / "absent.csv")


def by_place(desk):
    return lambda chunk: [desk.auto([f"é{place}" if place > 4 else None for place in chunk.places])]


@pytest.mark.parametrize("source", ["a.csv.gz", "a.jsonl", "a.txt", "a.parquet", "a.npy", "a.xml"])
@pytest.mark.parametrize("suffix", FORMATS)
def test_chunks_give_what_a_whole_file_gives(desk, source, suffix):
    path = desk.folder / source
    if source == "a.npy":
        np.save(path, np.arange(20.0).reshape(10, 2))
    elif source == "a.txt":
        desk.put(source, "".join(f"line {n}\n" for n in range(10)))
    elif source == "a.jsonl":  # a field that only the last chunk has
        desk.put(source, '{"text": "a"}\n' * 9 + '{"text": "b", "late": "c"}\n')
    else:
        save(Pool([{"text": f"line {n}", "n": n} for n in range(10)]), [], path)
    assert label_in_chunks(path, desk.folder / f"chunks.{suffix}", by_place(desk), rows=3) == 10
    save(load(path), by_place(desk)(load(path)), desk.folder / f"whole.{suffix}")
    chunks, whole = (desk.plain(load(desk.folder / f"{name}.{suffix}")) for name in ("chunks", "whole"))
    np.testing.assert_equal(chunks, whole)


@pytest.mark.parametrize(("name", "line"), [("a.csv", "id,text\n"), ("a.jsonl", '{"text": "some words"}\n')])
def test_chunks_take_no_more_memory_for_more_rows(desk, name, line):
    peaks = []
    for rows in (1000, 1000, 8000):
        path = desk.put(name, line.replace("text", "words " * 250) * rows)
        tracemalloc.start()
        label_in_chunks(path, desk.folder / f"o.{name}", by_place(desk), rows=100)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.5 * peaks[1]


def test_a_fault_in_a_late_chunk_leaves_no_output(desk):
    path = desk.put("a.jsonl", '{"text": "a"}\n' * 9 + "{")
    with pytest.raises(FileError, match="line 10"):
        label_in_chunks(path, desk.folder / "o.jsonl", by_place(desk), rows=3)
    assert list(desk.folder.iterdir()) == [path]
