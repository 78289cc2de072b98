"""Which sentence models a pool gets, and what they do for it."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

import all_labeller as al
from all_labeller.similarity.encoders.models import E5, MINILM, MPNET, MULTILINGUAL, readers_for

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


TIERE = ["Hund", "Katze", "Pferd", "Löwe", "Affe", "Bär", "Schaf", "Ziege", "Fuchs", "Hase"]
INSTRUMENTE = ["Geige", "Klavier", "Trompete", "Flöte", "Gitarre", "Klarinette", "Harfe", "Trommel"]


def chosen(texts, rows=100, model=None, strong=True):
    readers = readers_for({"text": texts}, texts, rows / len(texts), model, strong)["text"]
    return [reader.encoder.source for reader in readers]


def sorted_by_kind(**options):
    labeller = al.Labeller(ANIMALS + INSTRUMENTS, 4, **options)
    return labeller.run(lambda item: "A" if item.index < 10 else "B").labels == ["A"] * 10 + ["B"] * 10


def test_meaning_links_texts_that_share_no_word(downloaded, strong_default_models):
    downloaded(MINILM, E5, MPNET)
    assert sorted_by_kind()
    assert sorted_by_kind(model="small")
    assert not sorted_by_kind(model="none")


def test_a_larger_pool_steps_down_to_quicker_models(downloaded, strong_default_models):
    downloaded(MINILM, E5, MPNET)
    english = [JARGON.format(word) for word in ANIMALS]
    assert chosen(english, 3000) == [E5, MPNET]
    assert chosen(english, 30_000) == [MINILM, E5]
    assert (
        chosen(english, 300_000)
        == chosen(english, model="small")
        == chosen(english, strong=False)
        == [MINILM]
    )


def test_other_languages_get_the_multilingual_model(downloaded, strong_default_models):
    downloaded(E5, MPNET, MULTILINGUAL)
    german, english = ([sentence.format(word) for word in ANIMALS] for sentence in (GERMAN, JARGON))
    assert (
        chosen(german) == chosen(TIERE + INSTRUMENTE) == chosen(["红烧肉的做法很简单"] * 3) == [MULTILINGUAL]
    )
    assert chosen(german[:2] + english) == [MULTILINGUAL, E5, MPNET]


def test_answers_in_one_language_label_another(downloaded):
    downloaded(MINILM, MULTILINGUAL)
    texts = [f"This is about the {word}" for word in ANIMALS + INSTRUMENTS]
    texts += [f"Dieser Beitrag behandelt folgendes Thema: {word}" for word in TIERE + INSTRUMENTE]
    labels = ["A"] * 10 + ["B"] * 10 + [None] * 18
    pool, truth = al.Pool.from_columns({"text": texts, "label": labels}), ["A"] * 10 + ["B"] * 8
    default, small = (al.Labeller(pool, 0, model=model).result().labels[20:] for model in (None, "small"))
    assert sum(map(str.__eq__, default, truth)) >= 14 > sum(map(str.__eq__, small, truth))


def test_the_small_model_leaves_other_languages_alone_but_a_named_one_does_not(downloaded, caplog):
    downloaded(MINILM)
    german = [GERMAN.format(word) for word in ANIMALS]
    assert chosen(german, model="small") == []
    assert "reads only English" in caplog.text
    assert chosen(german, model=MINILM.name) == [MINILM]


def test_search_finds_by_words_and_by_meaning(downloaded):
    downloaded(MINILM)
    labeller = al.Labeller([*ANIMALS, *INSTRUMENTS, "the orchestra's bus is late"])
    found = [item["text"] for item in labeller.search("orchestra", 4)]
    assert found[0] == "the orchestra's bus is late"
    assert len(found) > 1
    assert set(found[1:]) <= set(INSTRUMENTS)


@pytest.mark.parametrize("has_small_model", [False, True])
def test_without_the_hub_it_says_so_and_goes_on_with_what_is_there(tmp_path, downloaded, has_small_model):
    if has_small_model:
        [files] = downloaded(MINILM)
        shutil.copytree(files.folder, tmp_path / files.folder.relative_to(files.folder.parents[2]))
    program = (
        "import all_labeller as al\n"
        f"print(*al.Labeller({ANIMALS + INSTRUMENTS}, 4).run(lambda item: item.index // 10).labels, sep='')"
    )
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {"HF_HUB_CACHE": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}"}
        ran = subprocess.run(
            [sys.executable, "-c", program], env=os.environ | hub, capture_output=True, text=True
        )
    assert ran.returncode == 0
    assert (ran.stdout.strip() == "0" * 10 + "1" * 10) == has_small_model
    [line] = ran.stderr.splitlines()
    assert "could not be downloaded" in line
