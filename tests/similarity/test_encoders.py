"""Models by folder, by name and as objects. scripts/build_encoder_reference.py made the stored vectors."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

import all_labeller as al
from all_labeller.progress import Watcher, watched_by
from all_labeller.similarity.encoders import models, text
from all_labeller.similarity.encoders.hub import ModelSource
from all_labeller.similarity.encoders.text import load_encoder

MODELS = Path(__file__).parent / "models"
STORED = np.load(MODELS / "vectors.npz")
TEXTS = STORED["texts"].tolist()
WORDS = [letter * count for letter in "az" for count in range(3, 13)]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ALL_LABEL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def vectors(folder, texts=TEXTS):
    return load_encoder(ModelSource(str(folder))).embed(texts)[:, 0]


def agreement(ours, theirs):
    """The least cosine between two sets of vectors, once what the texts have in common is taken away."""
    ours, theirs = (part / np.linalg.norm(part, axis=1, keepdims=True) for part in (ours, theirs.astype("f")))
    ours, theirs = ours - theirs.mean(axis=0), theirs - theirs.mean(axis=0)
    return min((ours * theirs).sum(axis=1) / np.linalg.norm(ours, axis=1) / np.linalg.norm(theirs, axis=1))


def onnx_model(folder, seed=0, inputs=(), pooled=False, external=False):
    """A model that looks each token up in a table, and adds any other inputs. Returns the table."""
    table = np.random.default_rng(seed).standard_normal((256, 8), np.float32)
    nodes, last = [helper.make_node("Gather", ["table", "input_ids"], ["tokens"])], "tokens"
    for name in inputs:
        nodes.append(helper.make_node("Gather", ["table", name], [f"{name}_vectors"]))
        nodes.append(helper.make_node("Add", [last, f"{name}_vectors"], [last := f"with_{name}"]))
    if pooled:
        nodes.append(helper.make_node("ReduceMean", [last], [last := "pooled"], axes=[1], keepdims=0))
    graph = helper.make_graph(
        nodes,
        "lookup",
        [
            helper.make_tensor_value_info(name, TensorProto.INT64, ["b", "t"])
            for name in ("input_ids", *inputs)
        ],
        [helper.make_tensor_value_info(last, TensorProto.FLOAT, None)],
        [numpy_helper.from_array(table, "table")],
    )
    (folder / "onnx").mkdir(parents=True, exist_ok=True)
    (folder / "onnx" / "weights").unlink(missing_ok=True)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.save(model, folder / "onnx" / "model.onnx", save_as_external_data=external, location="weights")
    shutil.copy(MODELS / "bert" / "tokenizer.json", folder)
    return table


A = [0, 4, 2]  # the tokens of the text "a"


@pytest.mark.parametrize("architecture", ["bert", "xlm-roberta", "mpnet"])
def test_a_built_graph_agrees_with_transformers_in_its_own_pooling_and_prefix(architecture):
    assert np.abs(vectors(MODELS / architecture) - STORED[architecture]).mean() < 0.02


@pytest.mark.parametrize("source", [models.E5, models.MPNET, models.MULTILINGUAL], ids=lambda s: s.name)
def test_the_default_models_agree_with_sentence_transformers(source, downloaded):
    downloaded(source)
    ours = models.text_encoder(source).embed(TEXTS)[:, 0]
    assert agreement(ours, STORED[Path(source.name).name]) > 0.98


def test_a_texts_vectors_do_not_depend_on_its_company(cache):
    cache.write_text("a file where the folder should be, so nothing is kept")
    alone = vectors(MODELS / "mpnet", ["tiger"])[0]
    assert np.array_equal(
        alone, vectors(MODELS / "mpnet", ["zzzzz", "tiger", "long " * 5000, "\ud800", ""])[1]
    )


def test_a_text_is_embedded_once_and_is_not_kept(cache, monkeypatch):
    first = vectors(MODELS / "bert", ["giraffe", "zebra"])
    fresh, run = [], text.TextEncoder._run
    monkeypatch.setattr(text.TextEncoder, "_run", lambda self, batch: fresh.extend(batch) or run(self, batch))
    assert np.array_equal(vectors(MODELS / "bert", ["giraffe", "zebra", "harp", "harp"])[:2], first)
    assert len(fresh) == 1
    assert not any(b"giraffe" in file.read_bytes() for file in cache.rglob("*") if file.is_file())


def test_an_interrupted_run_keeps_its_vectors(cache):
    class Impatient(Watcher):
        def advance(self, task, done, total, **_):
            if 0 < done < total:
                raise KeyboardInterrupt

    encoder = load_encoder(ModelSource(str(MODELS / "bert")))
    with pytest.raises(KeyboardInterrupt), watched_by(Impatient()):
        encoder.embed(WORDS)
    assert 0 < sum(encoder.has_embedded(WORDS)) < len(WORDS)


@pytest.mark.parametrize("pooled", [False, True])
def test_an_onnx_file_may_take_positions_and_may_pool(tmp_path, pooled):
    table = onnx_model(tmp_path, inputs=["position_ids"], pooled=pooled)
    assert vectors(tmp_path, ["a"])[0] == pytest.approx((table[A] + table[:3]).mean(axis=0), abs=0.01)


def test_models_that_differ_only_in_their_external_data_share_no_vectors(tmp_path):
    for seed, folder in enumerate(["first", "second", "first"]):
        table = onnx_model(tmp_path / folder, seed, external=True)
        assert vectors(tmp_path / folder, ["a"])[0] == pytest.approx(table[A].mean(axis=0), abs=0.01)


def test_a_folder_that_is_no_model_is_explained(tmp_path):
    def refused(reason):
        with pytest.raises(al.SimilarityError, match=reason):
            al.Labeller(WORDS, model=str(tmp_path)).ask()

    refused(r"needs tokenizer\.json")
    onnx_model(tmp_path, inputs=["pixel_values"])
    refused("it takes pixel_values")
    (tmp_path / "onnx" / "model.onnx").write_text("not a network")
    refused("does not work")
    shutil.copytree(MODELS / "bert", tmp_path, dirs_exist_ok=True)
    config = json.loads((tmp_path / "config.json").read_text())
    (tmp_path / "config.json").write_text(json.dumps(config | {"num_hidden_layers": 3}))
    refused(r"its weights lack encoder\.layer\.2")
    (tmp_path / "config.json").write_text("{")
    refused("is damaged")


def test_a_process_in_another_folder_finds_a_relative_model(tmp_path, monkeypatch):
    monkeypatch.chdir(MODELS)
    labeller = al.Labeller(WORDS, 6, model="mpnet")
    labeller.run(lambda item: item["text"][0])
    program = (
        "import pickle, sys, all_labeller as al\n"
        "print(*pickle.load(sys.stdin.buffer)(al.Pool(['a' * 14, 'z' * 14])).labels)"
    )
    sent = pickle.dumps(labeller.predictor())
    assert subprocess.check_output([sys.executable, "-c", program], input=sent, cwd=tmp_path).split() == [
        b"a",
        b"z",
    ]


def test_the_models_at_hand_change_with_a_folders_model(tmp_path):
    onnx_model(tmp_path, external=True)
    before = models.models_at_hand(str(tmp_path))
    assert before == models.models_at_hand(str(tmp_path))
    onnx_model(tmp_path, seed=1, external=True)
    assert before != models.models_at_hand(str(tmp_path))
    assert models.models_at_hand(ByLength()) is None


@pytest.fixture
def hub(tmp_path):
    """A hub on this machine that offers tmp_path/"offered" as a model. Yields a way to embed "a" with it."""
    offered, requests = tmp_path / "offered", []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append(self.path)
            if self.path.startswith("/api/"):
                names = [file.relative_to(offered).as_posix() for file in offered.rglob("*.*")]
                names += ["onnx/weights"]
                body = json.dumps({"id": "a/b", "siblings": [{"rfilename": name} for name in names]}).encode()
            else:
                body = (offered / self.path.partition("/resolve/")[2].partition("/")[2]).read_bytes()
            self.send_response(200)
            for header in {
                "Content-Length": len(body),
                "ETag": sha1(body).hexdigest(),
                "X-Repo-Commit": "1" * 40,
            }.items():
                self.send_header(*header)
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *_):
            pass

    def embed():
        program = (
            "from all_labeller.similarity.encoders.text import hub, load_encoder\n"
            "print(load_encoder(hub.ModelSource('a/b')).embed(['a'])[0, 0].tolist())"
        )
        address = {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HUB_OFFLINE": "0"}
        places = {"HF_HOME": str(tmp_path / "home"), "HF_HUB_CACHE": str(tmp_path / "home" / "hub")}
        requests.clear()
        ran = subprocess.run(
            [sys.executable, "-c", program], env=os.environ | address | places, capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stderr
        return json.loads(ran.stdout), ran.stderr, len(requests)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever).start()
        yield embed
        server.shutdown()


def test_a_model_with_external_data_is_downloaded_once_and_announced(hub, tmp_path):
    table = onnx_model(tmp_path / "offered", external=True)
    vector, said, _ = hub()
    assert vector == pytest.approx(table[A].mean(axis=0), abs=0.01)
    assert "Downloading a/b (0 MB)" in said
    assert hub() == (vector, "", 0)
    next((tmp_path / "home").rglob("weights")).unlink()
    assert hub()[0] == vector


def test_a_model_on_the_hub_comes_with_its_pooling_and_prefix(hub, tmp_path):
    shutil.copytree(MODELS / "bert", tmp_path / "offered")
    assert hub()[0] == vectors(MODELS / "bert", ["a"])[0].tolist()


class ByLength:
    def encode(self, texts):
        return [[len(text), 8.0] for text in texts]


def test_any_object_with_encode_is_a_model():
    texts = [chr(0x4E00 + row) * (2 if row % 2 else 20) for row in range(40)]
    labeller = al.Labeller(texts, 4, model=ByLength())
    assert labeller.run(lambda item: item.index % 2).labels == [0, 1] * 20
    assert pickle.loads(pickle.dumps(labeller.predictor()))(al.Pool(["xy", "x" * 19])).labels == [1, 0]


@pytest.mark.parametrize(
    ("encode", "reason"),
    [
        (lambda texts: 1 / 0, "ZeroDivisionError"),
        (lambda texts: np.ones(len(texts)), "one vector for each text"),
        (lambda texts: np.ones((len(texts), len(texts))), "always of the same length"),
        (lambda texts: np.full((len(texts), 3), np.nan), "NaN"),
    ],
)
def test_an_object_that_does_not_work_is_explained(encode, reason):
    model = ByLength()
    model.encode = encode
    with pytest.raises(al.SimilarityError, match=reason):
        al.Labeller(WORDS, model=model).ask()
