"""A trained labeller as a file: the same labels, and nothing that a file can do by itself."""

import json
import shutil
import stat
import zipfile
from pathlib import Path

import numpy as np
import pytest
from saved_pools import (
    BERT,
    FIXTURES,
    mixed_rows,
    picture_rows,
    recipe_rows,
    sparse_rows,
    suggested_rows,
    taught,
    text_rows,
)
from small_pictures import TINY_MODEL

import all_labeller as al
from all_labeller.saved_model import archive
from all_labeller.similarity.encoders import models

HEADER = "all-label-model.json"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(labeller, path="a.model"):
    labeller.save_model(path)
    return Path(path)


def assert_labels_alike(labeller, make, **vouching):
    model = al.load_model(saved(labeller), **vouching)
    for rows in (make(20, 1)[0], labeller.pool):
        ours, theirs = model.predict(rows), labeller.predict(rows)
        assert (ours.labels, ours.sources, ours.confidence) == (
            theirs.labels,
            theirs.sources,
            theirs.confidence,
        )
        assert ours.chances == theirs.chances
        assert len(set(ours.labels)) > 1


def repacked(path, change):
    """What someone could make who knows the format."""
    contents = archive.read(path)
    archive.write(contents._replace(tree=json.loads(change(json.dumps(contents.tree)))), path, 0o666)


@pytest.mark.parametrize("method", ["graph", "knn", "svm"])
@pytest.mark.parametrize("make", [mixed_rows, recipe_rows, sparse_rows, picture_rows])
def test_a_loaded_model_gives_the_labellers_labels(make, method):
    assert_labels_alike(taught(make, method=method), make)


@pytest.mark.parametrize("method", ["graph", "knn", "svm"])
def test_several_labels_and_irrelevant_rows_are_kept(method):
    several = taught(said=lambda at, label: {label, 7} if at % 3 else {label}, method=method, multilabel=True)
    assert_labels_alike(several, text_rows)
    some = taught(mixed_rows, lambda at, label: al.IRRELEVANT if label == "cow" else label, method=method)
    assert_labels_alike(some, mixed_rows)


def test_a_column_of_suggestions_is_kept_and_a_function_is_not(caplog):
    assert_labels_alike(taught(suggested_rows, suggestions="hint"), suggested_rows)
    labeller = taught(suggestions=lambda item: "fruit" if "apple" in item["text"] else "tool")
    assert al.load_model(saved(labeller)).predict(["ripe pear juice"]).labels == ["fruit"]
    assert "without the suggestions of" in caplog.text


@pytest.mark.parametrize("source", [models.MINILM, models.E5], ids=lambda source: source.name)
def test_a_text_encoder_is_named_by_its_revision_and_needs_no_vouching(source):
    try:
        labeller = taught(model=source.name)
    except al.SimilarityError as error:
        pytest.skip(str(error))
    assert_labels_alike(labeller, text_rows)
    assert source.revision.encode() in zipfile.ZipFile("a.model").read("parts.json")

    repacked(Path("a.model"), lambda tree: tree.replace(source.name, "stranger/model"))
    with pytest.raises(al.UsageError, match="--model stranger/model"):
        al.load_model("a.model")
    with pytest.raises(al.UsageError, match="never fetches"):
        al.load_model("a.model", model="someone/else")


@pytest.mark.parametrize(
    ("make", "model"), [(text_rows, BERT), (picture_rows, TINY_MODEL)], ids=["texts", "pictures"]
)
def test_an_encoders_folder_must_be_named_again_and_may_have_moved(make, model):
    assert_labels_alike(taught(make, model=model), make, model=shutil.copytree(model, "moved"))
    assert str(Path(model).parent).encode() not in zipfile.ZipFile("a.model").read("parts.json")
    with pytest.raises(al.UsageError, match="--model FOLDER"):
        al.load_model("a.model")
    config = Path("moved/config.json")
    config.write_text(json.dumps(json.loads(config.read_text()) | {"layer_norm_eps": 0.1}))
    with pytest.raises(al.UsageError, match="does not hold the encoder"):
        al.load_model("a.model", model="moved")


@pytest.mark.parametrize("name", FIXTURES)
def test_the_models_of_the_first_format_still_give_their_labels(name):
    stored, (make, options) = Path(__file__).with_name("format_1"), FIXTURES[name]
    expected = json.loads((stored / "expected.json").read_text())[name]
    result = al.load_model(stored / f"{name}.model", model=options.get("model")).predict(make(8, 1)[0])
    assert result.labels == expected["labels"]
    assert result.confidence == pytest.approx(expected["confidence"], abs=0.05)


class Lengths:
    def encode(self, texts):
        return [[len(text), text.count("e")] for text in texts]


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"model": Lengths()}, "your own encoder"),
        ({"similarity": lambda a, b: float(a["text"][0] == b["text"][0])}, "your own similarity"),
        (
            {"similarity": lambda a, b: float(a["text"][0] == b["text"][0]), "method": "knn"},
            "your own similarity",
        ),
        ({"said": lambda at, label: "only"}, "no model to save yet"),
    ],
)
def test_what_cannot_be_saved_is_refused(options, refusal):
    with pytest.raises(al.UsageError, match=refusal):
        saved(taught(**options))
    assert not list(Path().iterdir())


def test_it_holds_no_text_of_a_row_and_is_the_same_each_time():
    labeller = taught()
    with zipfile.ZipFile(saved(labeller)) as file:
        assert {Path(name).suffix for name in file.namelist()} == {".json", ".npy"}
        assert b"orchard" not in b"".join(map(file.read, file.namelist()))
    assert saved(labeller, "b.model").read_bytes() == Path("a.model").read_bytes()


def test_it_replaces_a_model_and_nothing_else():
    labeller = taught()
    saved(labeller), saved(labeller)
    Path("rows.csv").write_text("text\nmine\n")
    with pytest.raises(al.FileError, match="not replaced"):
        saved(labeller, "rows.csv")
    assert Path("rows.csv").read_text() == "text\nmine\n"


def test_any_damage_gets_a_clear_error():
    path, random = saved(taught()), np.random.default_rng(0)
    whole, labels = path.read_bytes(), al.load_model(path).predict(text_rows(9, 1)[0]).labels
    for at in random.integers(100, len(whole), 40).tolist():
        path.write_bytes(whole[:at])
        with pytest.raises(al.FileError, match="damaged or cut off"):
            al.load_model(path)
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert al.load_model(path).predict(text_rows(9, 1)[0]).labels == labels  # the zip's own padding
        except al.FileError as error:
            assert "damaged" in str(error) or "past the limit" in str(error)


def test_other_newer_and_huge_files_get_a_clear_error(monkeypatch):
    Path("rows.csv").write_text("text\nmine\n")
    np.savez("arrays.npz", np.zeros(3))
    with zipfile.ZipFile("newer.model", "w") as file:
        file.writestr(HEADER, json.dumps({"format": archive.FORMAT + 1}))
    saved(taught())
    monkeypatch.setattr(archive, "_MAX_BYTES", 1000)
    errors = {
        "gone.model": "There is no model file",
        "rows.csv": "not a saved model",
        "arrays.npz": "not a saved model",
        "newer.model": "newer than this release",
        "a.model": "past the limit of 1,000 bytes",
    }
    for name, error in errors.items():
        with pytest.raises(al.FileError, match=error):
            al.load_model(name)
    with pytest.raises(al.FileError, match="it is a saved model"):
        al.load("a.model")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('["terms"', '["os.system"', "does not know: 'os.system'"),
        ('"constant": "words"', '"constant": "eval"', "does not know: 'eval'"),
        ('"rarity"', '"kept"', "damaged"),
        ('"rarity"', '"__class__": 1, "rarity"', "does not know: '__class__'"),
        ('"record": 0', '"record": 9999', "damaged"),
    ],
)
def test_a_file_can_name_only_the_listed_parts(old, new, error):
    repacked(saved(taught()), lambda tree: tree.replace(old, new))
    with pytest.raises(al.FileError, match=error):
        al.load_model("a.model")


def test_the_command_saves_a_model_that_needs_neither_file_nor_journal(food, labelled, run, table):
    Path("more.csv").write_text(
        "title,ingredients\nHoney cake,1 g honey; 2 g cream\nBeef stew,3 g beef; 1 onion\n"
    )
    assert run("apply food.csv more.csv --out direct").status == 0
    Path("food.csv").chmod(0o600)
    ran = run("export food.csv --format model")
    assert "food.csv.model" in ran.out and "share it only as you would the rows" in ran.out
    assert stat.S_IMODE(Path("food.csv.model").stat().st_mode) == 0o600
    assert "not replaced" in run("export food.csv --format model --out food.csv").err
    for name in ("food.csv", "food.csv.journal.jsonl"):
        Path(name).unlink()
    assert run("apply food.csv.model more.csv --out out").status == 0
    assert table("out/more.labelled.csv") == table("direct/more.labelled.csv")
    assert [row["label"] for row in table("out/more.labelled.csv")] == ["sweet", "savoury"]
    assert "already done" in run("apply food.csv.model more.csv --out out").out
    assert run("apply food.csv.model more.csv --out out --min-confidence 1").status == 0
    assert [row["label"] for row in table("out/more.labelled.csv")] == ["", ""]
    assert "takes no --method" in run("apply food.csv.model more.csv --out out --method svm").err
