import subprocess
import sys
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import default_output, load


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"\x89PNG\r\n\x1a\n", "PNG picture"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b"\xd0\xcf\x11\xe0", r"\.xls"),
        (bytes(99), "not text"),
    ],
)
def test_another_kind_of_file_named_csv_is_named(desk, content, kind):
    with pytest.raises(FileError, match=kind):
        desk.load("a.csv", content)


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.npz", "a.csv.gz"])
def test_a_cut_off_file_is_named(desk, name):
    content = desk.save(Pool([f"text {n}" for n in range(500)]), name).read_bytes()
    with pytest.raises(FileError, match=f"{name}.* cut off"):
        desk.load(name, content[: len(content) // 2])


def test_parquet_keeps_its_types(desk):
    table = pa.table(
        {
            "id": pa.array([2**63 + 1, 2], pa.uint64()),
            "vector": pa.array([[1, 2], [3, 4]], pa.list_(pa.float32())),
            "price": [Decimal("1.10"), None],
            "when": pa.array([1_000_000_001, None], pa.timestamp("ns", "UTC")),
            "label": pa.array([3, None], pa.int8()),
        }
    )
    pq.write_table(table, desk.folder / "a.parquet")
    pool = load(desk.folder / "a.parquet")
    assert (pool.columns["vector"].shape, pool.columns["vector"].dtype) == ((2, 2), np.float32)
    back = pq.read_table(desk.save(pool, "o.parquet", [3, 4]))
    assert back.select(range(4)).equals(table.select(range(4)))
    assert (back["label"].to_pylist(), back["label"].type) == ([3, 4], pa.int8())


def test_pandas_reads_its_parquet_back(desk):
    frame = pd.DataFrame({"text": ["a", "b"], "label": pd.array([None, None], "Int64")}, index=[7, 3])
    frame.to_parquet(desk.folder / "a.parquet")
    pool = load(desk.folder / "a.parquet")
    back = pd.read_parquet(desk.save(pool, "o.parquet"))
    assert (list(pool.columns), list(back.index), list(back["label"])) == (
        ["text", "label"],
        [7, 3],
        ["x", "x"],
    )


@pytest.mark.parametrize(
    "columns",
    [
        [0, 1],
        [0.5, 1.5],
        pd.to_datetime(["2020-01-01", "2020-01-02"]),
        pd.MultiIndex.from_tuples(["ab", "ac"]),
    ],
)
def test_pandas_reads_the_output_whatever_named_the_columns(desk, columns):
    pd.DataFrame([[1, 2], [3, 4]], columns=columns, index=[7, 3]).to_parquet(desk.folder / "a.parquet")
    back = pd.read_parquet(desk.save(load(desk.folder / "a.parquet"), "o.parquet"))
    assert back.loc[3].tolist()[:3] == [3, 4, "x"]
    back = pd.read_parquet(desk.save(desk.awkward("integer_columns.parquet"), "o.parquet"))
    assert list(back["label"]) == ["x"] * 60


def test_nanoseconds_need_no_pandas(desk):
    times = pa.array([1_000_000_001], pa.timestamp("ns"))
    nested = {
        "list": pa.ListArray.from_arrays([0, 1], times),
        "object": pa.StructArray.from_arrays([times], "t"),
    }
    pq.write_table(pa.table(nested | {"span": pa.array([5], pa.duration("ns"))}), desk.folder / "a.parquet")
    (desk.folder / "pandas.py").write_text("raise ImportError")
    script = (
        "import sys; sys.path.insert(0, ''); from all_labeller.files import load, save\n"
        "for name in sys.argv[1:]: save(pool := load(name), [], 'o.jsonl'); save(pool, [], 'o.parquet')\n"
        "print(pool[0]['at'])"
    )
    source = desk.AWKWARD / "nanoseconds.parquet"
    printed = subprocess.check_output([sys.executable, "-c", script, "a.parquet", source], cwd=desk.folder)
    assert printed.strip() == b"2023-11-14 22:13:20.122999907"
    assert pq.read_table(desk.folder / "o.parquet").equals(pq.read_table(source))


def test_npy_is_mapped_and_goes_to_npz(desk):
    pictures = np.arange(24, dtype=np.uint8).reshape(2, 3, 4)
    np.save(desk.folder / "a.npy", pictures)
    pool = load(desk.folder / "a.npy")
    assert pool.columns["vector"].shape == (2, 12) and not pool.columns["vector"].flags.writeable
    with np.load(desk.save(pool, default_output(desk.folder / "a.npy").name, [1, 2])) as back:
        assert np.array_equal(back["vector"], pictures) and back["label"].tolist() == [1, 2]


def test_npz_keeps_every_array(desk):
    np.savez(desk.folder / "a.npz", X=np.eye(3, dtype=np.float32), label=["a", "", "b"], classes=["a", "b"])
    pool = load(desk.folder / "a.npz")
    assert list(pool.columns) == ["X", "label"]
    with np.load(desk.save(pool, "o.npz")) as back:
        assert (back["X"].dtype, list(back["label"]), list(back["classes"])) == (
            np.float32,
            list("axb"),
            list("ab"),
        )


@pytest.mark.parametrize(("name", "write"), [("a.npy", np.save), ("a.npz", np.savez)])
def test_nothing_is_unpickled(desk, name, write):
    write(desk.folder / name, np.array([{"a": 1}], dtype=object))
    with pytest.raises(FileError, match="Python objects"):
        load(desk.folder / name)
