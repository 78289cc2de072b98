"""With the models at hand, nothing leaves the machine, and no library leaves its mark in the home folder."""

import os
import pickle
import shutil
import subprocess
import sys

import pytest

import all_labeller as al

SWITCHES = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY")


@pytest.fixture
def label(tmp_path):
    """Runs the command on texts that are new to it, in an empty home folder, after these words."""
    from huggingface_hub.constants import HF_HUB_CACHE

    al.Labeller(["a red apple", "a blue car"], 2, model="small").run(lambda item: item["text"])
    (home := tmp_path / "home").mkdir()
    (tmp_path / "notes.txt").write_text("".join(f"the {at}th apple is ripe and sweet\n" for at in range(40)))
    hidden = (*SWITCHES, "ALL_LABEL_CACHE", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "HF_HOME")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env |= {"HOME": str(home), "HF_HUB_CACHE": HF_HUB_CACHE}

    def label(*wrapper):
        words = [*wrapper, sys.executable, "-m", "all_labeller", "notes.txt", "--model", "small", "-l", "a,b"]
        ran = subprocess.run(
            words, cwd=tmp_path, env=env, input="1\n2\n1\n2\n", capture_output=True, text=True
        )
        assert ran.returncode == 0 and "36 auto" in ran.stdout, ran.stderr
        return home

    return label


@pytest.mark.skipif(sys.platform != "linux", reason="knows where Linux keeps caches")
def test_a_run_leaves_only_our_own_cache_in_the_home_folder(label):
    home = label()
    files = [path.relative_to(home).parts[:2] for path in home.rglob("*") if path.is_file()]
    assert set(files) == {(".cache", "all-label")}


def test_a_run_attempts_no_connection(label, tmp_path):
    isolated = ["unshare", "--map-root-user", "--net", "strace", "-f", "-o", str(trace := tmp_path / "trace")]
    if (
        not (shutil.which("unshare") and shutil.which("strace"))
        or subprocess.run([*isolated, "true"]).returncode
    ):
        pytest.skip("needs strace and a network namespace")
    label(*isolated, "-e", "trace=connect,sendto,sendmsg,sendmmsg,execve")
    assert "execve" in trace.read_text()
    assert [line for line in trace.read_text().splitlines() if "AF_INET" in line] == []


def test_a_worker_that_only_unpickles_a_predictor_has_telemetry_off():
    script = (
        "import os, pickle, sys; pickle.load(sys.stdin.buffer); print(*map(os.environ.get, sys.argv[1:]))"
    )
    labeller = al.Labeller([{"x": 1}, {"x": 2}], 2)
    labeller.run(lambda item: item["x"])
    env = {name: value for name, value in os.environ.items() if name not in SWITCHES}
    words = [sys.executable, "-c", script, *SWITCHES]
    assert subprocess.check_output(words, input=pickle.dumps(labeller.predictor()), env=env).split() == [
        b"1",
        b"1",
    ]
