"""Sentence embeddings. Tests that need the default model are skipped where it cannot be downloaded."""

import os
import shutil
import socket
import subprocess
import sys

import numpy as np
import pytest

import all_labeller as al
from all_labeller.similarity.encoders.models import DEFAULT_MODEL, find_model
from all_labeller.similarity.encoders.text import Encoder, load_encoder

# No two share a word, so only their meaning can link them.
ANIMALS = [
    "tiger",
    "giraffe",
    "zebra",
    "elephant",
    "leopard",
    "monkey",
    "gorilla",
    "cheetah",
    "wolf",
    "panda",
]
INSTRUMENTS = ["violin", "piano", "trumpet", "cello", "flute", "guitar", "oboe", "clarinet", "harp", "banjo"]
GERMAN = "Die Regierung beschließt am Dienstag neue Maßnahmen gegen steigende Strompreise für Haushalte {}"
JARGON = (
    "Immunohistochemistry showed that pembrolizumab reduced the phosphorylation of hepatocellular kinases {}"
)


@pytest.fixture(scope="module")
def model():
    try:
        return find_model(DEFAULT_MODEL)
    except al.SimilarityError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ALL_LABEL_CACHE", str(tmp_path / "cache"))
    load_encoder.cache_clear()
    yield tmp_path / "cache"
    load_encoder.cache_clear()


def sorted_by_kind(**options):
    labeller = al.Labeller(ANIMALS + INSTRUMENTS, 4, **options)
    return labeller.run(lambda item: "A" if item.index < 10 else "B").labels == ["A"] * 10 + ["B"] * 10


def test_meaning_links_texts_that_share_no_word(model):
    assert sorted_by_kind()
    assert not sorted_by_kind(model="none")


def test_a_model_can_be_a_folder(model, tmp_path):
    shutil.copy(model.network, tmp_path / "model.onnx")
    shutil.copy(model.tokenizer, tmp_path)
    assert sorted_by_kind(model=str(tmp_path))


def test_a_folder_that_is_no_model_is_explained(tmp_path):
    with pytest.raises(al.SimilarityError, match=r"needs tokenizer\.json"):
        sorted_by_kind(model=str(tmp_path))
    (tmp_path / "model.onnx").write_text("not a network")
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(al.SimilarityError, match="does not work"):
        sorted_by_kind(model=str(tmp_path))


def test_a_text_is_embedded_once_and_is_not_kept(model, cache, monkeypatch):
    first = Encoder(DEFAULT_MODEL).embed(ANIMALS)
    fresh, run = [], Encoder._run
    monkeypatch.setattr(Encoder, "_run", lambda self, texts: fresh.extend(texts) or run(self, texts))
    assert np.array_equal(Encoder(DEFAULT_MODEL).embed([*ANIMALS, "harp", "harp"])[:10], first)
    assert fresh == ["harp"]
    assert not any(b"giraffe" in file.read_bytes() for file in cache.iterdir())


def test_a_texts_vectors_do_not_depend_on_its_company(model, cache):
    cache.write_text("a file where the folder should be, so nothing is kept")
    encoder = Encoder(DEFAULT_MODEL)
    assert np.array_equal(encoder.embed(["tiger"])[0], encoder.embed(["tiger", "long " * 5000, "\ud800"])[0])


def test_the_english_model_leaves_other_languages_alone(model, caplog):
    texts = [GERMAN.format(word) for word in ANIMALS + INSTRUMENTS]
    with_model, without = (
        al.Labeller(texts, 6, model=name).run(lambda item: item.index < 10).confidence
        for name in (None, "none")
    )
    assert with_model == without
    assert "English model is not used" in caplog.text
    assert load_encoder(DEFAULT_MODEL).legible([GERMAN, JARGON, "ok"]).tolist() == [False, True, True]


def test_search_finds_by_words_and_by_meaning(model):
    labeller = al.Labeller([*ANIMALS, *INSTRUMENTS, "the orchestra's bus is late"])
    found = [item["text"] for item in labeller.search("orchestra", 4)]
    assert found[0] == "the orchestra's bus is late"
    assert len(found) > 1
    assert set(found[1:]) <= set(INSTRUMENTS)


def test_without_the_hub_it_says_so_and_goes_on(tmp_path):
    program = (
        "import all_labeller as al\n"
        "texts = ['red apple', 'green apple', 'ripe apple', 'steel nail', 'rusty nail', 'long nail']\n"
        "print(*al.Labeller(texts, 2).run(lambda item: item['text'].split()[1]).labels)"
    )
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {"HF_HOME": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        ran = subprocess.run(
            [sys.executable, "-c", program], env=os.environ | hub, capture_output=True, text=True
        )
    assert ran.stdout.split() == ["apple"] * 3 + ["nail"] * 3
    [line] = ran.stderr.splitlines()
    assert "cannot be had" in line
