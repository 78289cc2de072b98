import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest

from all_labeller.data.labelling import Labelling
from all_labeller.data.pool import Pool
from all_labeller.errors import UsageError
from all_labeller.files import to_frame


def test_pandas_in_and_out(desk):
    frame = pd.DataFrame(
        {
            "text": ["a", None],
            "n": pd.array([2**60, None], "Int64"),
            0: [np.nan, 1.5],
            "day": pd.to_datetime([None, "2024-01-02"]),
            "label": pd.Categorical(["mine", None]),
        },
        index=["k", "k"],
    )
    before, pool = frame.copy(), Pool(frame)
    assert [pool[1]["text"], pool[1]["n"], pool[0]["0"], pool[0]["day"], pool[0]["n"]] == [None] * 4 + [2**60]
    result = to_frame(pool, [Labelling("label", ["mine", "new"], ["given", "auto"], [1, 0.5])])
    pd.testing.assert_frame_equal(result.iloc[:, :4], frame.iloc[:, :4])
    pd.testing.assert_frame_equal(frame, before)
    assert (list(result["label"]), result["label"].dtype) == (["mine", "new"], "category")
    assert list(result["label_source"]) == ["given", "auto"]


def test_polars_in_and_out(desk):
    frame = pl.DataFrame(
        {"text": ["a", None], "x": [float("nan"), 1.0], "label": pl.Series([1, None], dtype=pl.Int8)}
    )
    pool = Pool(frame.lazy())
    assert desk.plain(pool) == {"text": ["a", None], "x": [None, 1.0], "label": [1, None]}
    result = to_frame(pool, [desk.auto([1, 2])])
    assert result.select("text", "x").equals(frame.select("text", "x"))
    assert (result["label"].to_list(), result["label"].dtype) == ([1, 2], pl.Int8)


@pytest.mark.parametrize(
    "rows",
    [
        [[1.0, 2], [3, 4]],
        pd.DataFrame({"vector": list(np.array([[1, 2], [3, 4]]))}),
        pl.DataFrame({"vector": [[1.0, 2.0], [3.0, 4.0]]}),
        pl.DataFrame({"vector": np.array([[1, 2], [3, 4]])}),
    ],
)
def test_vectors_are_one_array(rows):
    assert Pool(rows).columns["vector"].tolist() == [[1, 2], [3, 4]]


@pytest.mark.parametrize("rows", [np.array(["a", "b"]), pd.Series(["a", "b"]), pl.Series(["a", "b"])])
def test_texts(rows):
    assert Pool(rows).columns == {"text": ["a", "b"]}


def test_vectors_of_two_lengths_are_refused():
    with pytest.raises(UsageError, match="one length"):
        Pool([[1, 2], [3]])


@pytest.mark.parametrize(("library", "kind"), [(None, pd.DataFrame), ("polars", pl.DataFrame)])
def test_any_pool_gives_a_frame(desk, library, kind):
    result = to_frame(Pool(np.eye(2)), [desk.auto([7, None])], library)
    assert isinstance(result, kind) and result.shape == (2, 5) and str(result["label"][0]) == "7"


def test_a_csv_file_needs_no_heavy_library(desk):
    script = "import sys; from all_labeller.files import load; load(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output(
        [sys.executable, "-c", script, desk.put("a.csv", "text\na\n")], text=True
    )
    assert {"pandas", "polars", "pyarrow", "openpyxl"}.isdisjoint(modules.split())
