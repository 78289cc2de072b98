"""DINOv2 without PyTorch. scripts/build_encoder_reference.py made the stored vectors."""

import pickle
import shutil
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from small_pictures import TINY_MODEL, album, draw

import all_labeller as al
from all_labeller.learning.graph.phases import planned_phases
from all_labeller.similarity.choice import Views
from all_labeller.similarity.encoders import hub, models
from all_labeller.similarity.encoders.picture import ColourEncoder

STORED = np.load(Path(TINY_MODEL).parent / "picture_vectors.npz")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ALL_LABEL_CACHE", str(tmp_path / "cache"))


def embedded(model, *paths):
    return models.picture_encoder(model).embed(al.Pool(paths).columns["file"])


@pytest.mark.parametrize(("name", "model", "least"), [("tiny", TINY_MODEL, 0.995), ("default", None, 0.95)])
def test_the_vectors_are_those_of_transformers(name, model, least, downloaded):
    if model is None:
        downloaded(models.DINOV2)
    for number, pixels in enumerate(STORED["pictures"]):
        Image.fromarray(pixels).save(f"{number}.png")
    theirs = STORED[name].astype(np.float32)
    ours, theirs = (
        vectors - theirs.mean(axis=0) for vectors in (embedded(model, *sorted(Path().glob("*.png"))), theirs)
    )
    cosines = (ours * theirs).sum(axis=2) / np.linalg.norm(ours, axis=2) / np.linalg.norm(theirs, axis=2)
    assert cosines.min() > least


def test_a_picture_is_seen_upright():
    picture, exif = Image.open(draw("upright.png")), Image.Exif()
    exif[0x0112] = 6
    picture.rotate(90, expand=True).save("tagged.png", exif=exif)
    picture.rotate(90, expand=True).save("sideways.png")
    upright, tagged, sideways = embedded(TINY_MODEL, "upright.png", "tagged.png", "sideways.png")
    assert np.array_equal(upright, tagged) and not np.array_equal(upright, sideways)


def test_vectors_are_kept_by_the_pictures_bytes():
    embedded(TINY_MODEL, draw("a.png"))
    shutil.copy("a.png", "b.png")
    draw("a.png", seed=1)
    encoder = pickle.loads(pickle.dumps(models.picture_encoder(TINY_MODEL)))
    assert encoder.has_embedded(al.Pool(["a.png", "b.png"]).columns["file"]) == [False, True]


@pytest.mark.parametrize("method", ["graph", "knn", "svm"])
def test_every_method_learns_from_pictures(method):
    truth = album("photos", 30)
    with al.Labeller(al.load("photos"), 14, model=TINY_MODEL, method=method) as labeller:
        assert labeller.run(lambda item: truth[item["file"]]).labels == list(truth.values())
        assert len(labeller.search("webp", 30) + labeller.search("webp", 30, answered=True)) == 10


def test_without_the_model_pictures_are_compared_by_their_colours(monkeypatch, caplog):
    def unreachable(source):
        raise al.SimilarityError(f"The model {source.name} could not be downloaded (offline).")

    monkeypatch.setattr(hub, "find_model", unreachable)
    truth = album("photos")
    assert al.Labeller(al.load("photos"), 6).run(lambda item: truth[item["file"]]).labels == list(
        truth.values()
    )
    assert "by their colours alone" in caplog.text


@pytest.mark.parametrize("given", [0, 800])
def test_the_first_questions_wait_for_few_pictures_and_never_run_out(given):
    views = Views(list, [], {ColourEncoder(): 8e9}, 0, ("file",))
    phases = planned_phases(views, 5000, given, gradual=True)
    assert phases[0].rows <= 20 and phases[-1].rows == 5000
    assert all(phase.encoders for phase in phases)
    assert all(later.start < phase.rows for phase, later in pairwise(phases))
