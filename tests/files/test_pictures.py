"""Folders of pictures, and tables that name them."""

import csv
import io
import json
import os
import pickle
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from command import run, table  # noqa: F401
from PIL import Image
from small_pictures import album, draw
from small_pools import answer

import all_labeller as al
from all_labeller.data import picture_cells
from all_labeller.data.pictures import picture_path, thumbnail
from all_labeller.files import default_output


@pytest.fixture(autouse=True)
def truth(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return album("photos")


@pytest.fixture
def taught(truth):
    def taught(source="photos", field="file", **options):
        pool = al.load(source) if isinstance(source, str) else source
        labeller = al.Labeller(pool, 6, model="none", **options)
        answer(labeller, lambda item: truth[Path(item[field]).name])
        return labeller

    return taught


def write_table(path, rows):
    Path(path).parent.mkdir(exist_ok=True)
    with Path(path).open("w", newline="") as file:
        csv.writer(file).writerows(rows)


def test_a_folder_is_labelled_into_a_table_beside_it(truth, run, table):  # noqa: F811
    write_table("truth.csv", [["id", "label"], *enumerate(truth.values(), 1)])
    ran = run("photos --answers truth.csv --budget 6 --model none")
    assert ran.status == 0, ran.err
    rows = table("photos.labelled.csv")
    assert {row["file"]: row["label"] for row in rows} == truth
    assert [row["label_source"] for row in rows].count("auto") == 18


@pytest.mark.parametrize("suffix", ["jsonl", "json", "xlsx", "parquet", "xml"])
@pytest.mark.parametrize("in_memory", [False, True])
def test_any_output_holds_the_paths_and_can_be_read_again(taught, truth, suffix, in_memory):
    result = taught(al.Pool([Path("photos", name) for name in truth]) if in_memory else "photos").result()
    result.save(f"out.{suffix}")
    back = al.load(f"out.{suffix}")
    assert [Path(cell).name for cell in back.columns["file"]] == list(truth)
    assert list(back.columns["label"]) == list(truth.values())


def test_a_moved_picture_keeps_its_answer_and_another_under_its_name_does_not(taught):
    with taught(journal="j.jsonl") as labeller:
        (moved, label), (replaced, _), *kept = [(item["file"], label) for item, label in labeller.answers]
    Path("photos/later").mkdir()
    Path("photos", moved).rename(f"photos/later/new name{Path(moved).suffix}")
    draw(Path("photos", replaced), seed=99)
    with al.Labeller(al.load("photos"), journal="j.jsonl", model="none") as again:
        answers = {item["file"]: label for item, label in again.answers}
    assert answers == {f"later/new name{Path(moved).suffix}": label, **dict(kept)}


def test_a_copy_is_the_same_row():
    shutil.copy("photos/0.jpg", "photos/copy.jpg")
    labeller = al.Labeller(al.load("photos"), model="none")
    labeller.tell(0, "mine")
    assert labeller.label_of(len(labeller.pool) - 1) == "mine"


def test_pictures_that_cannot_be_used_are_named_and_left_unlabelled(taught, truth, monkeypatch, caplog):
    monkeypatch.setattr(picture_cells, "MAX_PIXELS", 10_000)
    draw("photos/x-large.png", size=(101, 100))
    Path("photos/x-empty.jpg").touch()
    Path("photos/x-words.png").write_text("no picture")
    draw("photos/x-other-format.jpg", format="TIFF")
    for suffix in ("jpg", "png", "webp"):
        path = draw(f"photos/x-cut.{suffix}", size=(90, 90))
        path.write_bytes(path.read_bytes()[:-300])
    if hasattr(os, "mkfifo"):
        os.mkfifo("photos/x-pipe.jpg")
    result = taught().result()
    labels = dict(zip(result.pool.columns["file"], result.labels, strict=True))
    broken = [path.name for path in Path("photos").glob("x-*")]
    assert labels == truth | dict.fromkeys(broken)
    assert sorted(message.split()[2] for message in caplog.messages) == sorted(broken)
    assert "x-large.png is left out: it has more than 10,000 pixels" in caplog.text


def test_damage_that_shows_only_on_decoding_gives_no_label_either(taught, caplog):
    path = draw("late.jpg", seed=7)
    content = path.read_bytes()
    codes = content.index(b"\xff\xc4") + 5
    path.write_bytes(content[:codes] + b"\xff" * 16 + content[codes + 16 :])
    assert taught().predict(["late.jpg", str(draw("good.jpg"))]).labels == [None, "sea"]
    assert "late.jpg is left out: it is damaged" in caplog.text


def test_names_and_folders_are_evidence_only_when_asked_for():
    for number in range(30):
        draw(f"same/{('north', 'south')[number % 2]}/shot {number}.png", seed=number)
    pool = al.load("same")
    sides = [name.partition("/")[0] for name in pool.columns["file"]]

    def right(**options):
        labeller = al.Labeller(pool, 10, model="none", **options)
        return np.mean(np.array(labeller.run(lambda item: sides[item.index]).labels) == sides)

    assert right() < 0.85
    assert right(fields="file:text") == right(fields="file:named-picture") == 1


def test_subfolders_give_labels_on_request(truth):
    for name, kind in list(truth.items())[:8]:
        Path("photos/2024", kind).mkdir(parents=True, exist_ok=True)
        Path("photos", name).rename(Path("photos/2024", kind, name))
    assert list(al.load("photos").columns) == ["file"]
    assert list(al.load("photos", folder_labels="kind").columns) == ["file", "kind"]
    result = al.Labeller(al.load("photos", folder_labels=True), 0, model="none").result()
    assert result.labels == [truth[Path(name).name] for name in result.pool.columns["file"]]
    assert result.sources.count("given") == 8


def test_a_folders_rows_are_whichever_kind_of_file_it_is_made_of(caplog):
    Path("photos/notes.csv").write_text("text\nsome note\n")
    assert len(al.load("photos")) == 24 and "notes.csv (1 in all)" in caplog.text
    assert list(al.load("photos", pictures=False).columns) == ["text"]
    for number in range(8):
        Path(f"photos/post{number}.md").write_text("A post with its pictures.")
    assert len(al.load("photos")) == 9
    assert len(al.load("photos", pictures=True)) == 24
    assert default_output("photos", pictures=True).name == "photos.labelled.csv"


def test_a_column_of_paths_is_a_field_like_any_other(taught, truth, table):  # noqa: F811
    rows = [
        [n, f"..\\photos\\{name}" if n % 5 else f"../photos/{name}", n % 7] for n, name in enumerate(truth)
    ]
    write_table("lists/items.csv", [["id", "photo", "size"], *rows, [90, "gone.jpg", 1], [91, "", 2]])
    pool = al.load("lists/items.csv")
    labeller = al.Labeller(pool, 8, model="none")
    assert labeller.evidence.kinds == {"photo": "picture", "size": "number"}
    result = labeller.run(lambda item: [*truth.values(), None, None][item.index])
    assert result.labels[:24] == list(truth.values())
    result.save("out.csv")
    assert [row["photo"] for row in table("out.csv")] == [*(row[1] for row in rows), "gone.jpg", ""]
    assert picture_path(pool, "photo", 1).samefile("photos/1.PNG")
    nothing = [("photo", 24), ("photo", 25), ("photo", 26), ("photo", -3), ("size", 0), ("other", 0)]
    assert [picture_path(pool, *place) for place in nothing] == [None] * 6
    assert picture_path(al.load("lists/items.csv", pictures=False), "photo", 1) is None


def test_a_frame_may_name_pictures_and_comes_back_as_it_was(taught, truth):
    frame = pd.DataFrame({"shot": [f"photos/{name}" for name in truth]})
    back = taught(frame, "shot").result().to_frame()
    assert back["label"].tolist() == list(truth.values())
    assert json.loads(back.to_json())["shot"]["0"] == "photos/0.jpg"


def test_paths_that_lead_nowhere_are_pointed_out(caplog):
    rows = [{"photo": f"img/{n}.jpg", "size": n % 3} for n in range(30)]
    assert al.Labeller(rows, model="none").evidence.kinds == {"size": "number"}
    assert "No picture was opened for the field 'photo'" in caplog.text
    with pytest.raises(al.UsageError, match="No picture was opened"):
        al.Labeller(rows, fields="photo:picture")


def test_new_rows_whose_pictures_are_not_there_are_refused(taught):
    with pytest.raises(al.UsageError, match="No picture was opened"):
        taught().predict([{"file": "elsewhere/1.jpg"}])


def test_a_large_picture_is_read_again_only_when_it_changes(monkeypatch):
    monkeypatch.setattr(picture_cells, "_QUICK_TO_READ", 0)
    first = al.load("photos").columns["file"][0].digest
    with monkeypatch.context() as unreadable:
        unreadable.delattr(Path, "read_bytes")
        assert al.load("photos").columns["file"][0].digest == first
    draw("photos/0.jpg", seed=5, size=(30, 30))
    assert al.load("photos").columns["file"][0].digest != first


def test_answers_given_before_a_tables_pictures_were_opened_still_count(truth):
    write_table("list.csv", [["photo", "text"], *([f"photos/{name}", f"a view of {name}"] for name in truth)])
    with al.Labeller(al.load("list.csv", pictures=False), 5, journal="j.jsonl", model="none") as before:
        asked = answer(before, lambda item: list(truth.values())[item.index])
    with al.Labeller(al.load("list.csv"), 5, journal="j.jsonl", model="none") as after:
        assert [item.id for item, _ in after.answers] == asked


def test_links_are_never_pictures(caplog):
    rows = [{"photo": f"https://example.org/{n}.jpg", "size": n % 3} for n in range(30)]
    assert al.Labeller(rows, model="none").evidence.kinds == {"size": "number"}
    assert not caplog.text


def test_apply_takes_a_folder_and_sees_a_changed_picture_behind_a_table(taught, table):  # noqa: F811
    predictor, later = pickle.loads(pickle.dumps(taught().predictor())), album("later", 6, seed=1)
    write_table("list.csv", [["shot"], *([f"later/{name}"] for name in later)])
    parts = al.apply(predictor, ["later", "list.csv"], "out")
    assert [[row["label"] for row in table(part.output)] for part in parts] == [list(later.values())] * 2
    assert all(part.skipped for part in al.apply(predictor, ["later", "list.csv"], "out"))
    draw("later/0.jpg", "sea")
    parts = al.apply(predictor, ["later", "list.csv"], "out")
    assert [table(part.output)[0]["label"] for part in parts] == ["sea", "sea"]


def test_the_command_sees_a_changed_picture_behind_a_table(truth, run, table):  # noqa: F811
    rows = [[f"photos/{name}", kind * (n >= 12)] for n, (name, kind) in enumerate(truth.items())]
    write_table("list.csv", [["shot", "label"], *rows])
    for kind in ("grass", "sea"):
        draw("photos/0.jpg", kind, seed=50)
        assert run("list.csv --budget 0 --model none --no-web --force").status == 0
        assert run("export list.csv --force").status == 0
        assert table("list.labelled.csv")[0]["label"] == kind


def test_a_thumbnail_is_upright_small_and_without_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "the camera's maker"
    path = draw("turned.jpg", size=(400, 200), exif=exif, comment="a remark")
    small = thumbnail(path, 50)
    assert Image.open(io.BytesIO(small)).size == (25, 50)
    assert b"maker" not in small and b"remark" not in small
    with pytest.raises(al.FileError, match="cannot be read"):
        thumbnail(Path("gone.jpg"), 50)


@pytest.mark.parametrize(
    ("mode", "colour", "grey"),
    [("RGBA", (0, 0, 0, 0), 255), ("LA", (0, 0), 255), ("I;16", 25_700, 100), ("L", 100, 100), ("1", 0, 0)],
)
def test_every_kind_of_pixel_looks_as_it_should(mode, colour, grey):
    Image.new(mode, (8, 8), colour).save("odd.png")
    assert np.allclose(Image.open(io.BytesIO(thumbnail(Path("odd.png"), 8))), grey, atol=2)
