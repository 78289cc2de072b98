"""Whatever goes out through a format comes back, and again when that file is itself given back."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from all_labeller.data.pool import Pool
from all_labeller.errors import FileError
from all_labeller.files import load

quick = settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))

AWKWARD = st.sampled_from([*",;\t|\"'\n\r <>&\\=é𝄞\u2028", "007", "NA", "1,5", "]]>", "_x000D_", "title"])
TEXT = st.lists(AWKWARD | st.characters(codec="utf-8"), max_size=6).map("".join)
XML_TEXT = st.lists(AWKWARD | st.characters(exclude_categories=["Cc", "Cs", "Cn"]), max_size=6).map("".join)
INTEGERS, FLOATS = st.integers(-(10**15) + 1, 10**15 - 1), st.floats(allow_nan=False, allow_infinity=False)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | FLOATS | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
CSV = [TEXT, st.sampled_from(["", "-1", " "])]
COLUMNS = {
    "csv": CSV,
    "tsv.gz": CSV,
    "json": [JSON],
    "jsonl.gz": [JSON],
    "xml": [XML_TEXT, st.lists(XML_TEXT, min_size=1, max_size=3)],
    "xlsx": [
        XML_TEXT.filter(lambda text: text.strip() and "1,5" not in text)
        | INTEGERS
        | FLOATS
        | st.booleans()
        | st.none()
    ],
    "parquet": [TEXT | st.none(), INTEGERS | st.none(), FLOATS, st.booleans(), st.lists(TEXT, max_size=3)],
    "npz": [TEXT.map(lambda text: text.rstrip("\0")), INTEGERS, FLOATS, st.booleans()],
}


@pytest.mark.parametrize("suffix", COLUMNS)
@quick
@given(data=st.data())
def test_a_round_trip_loses_nothing(desk, suffix, data):
    rows = data.draw(st.integers(1, 5))
    columns = {"key": [f"row {row}" for row in range(rows)]}
    for name in data.draw(st.lists(st.sampled_from(["a", "Two words", "é", "x;y", "item"]), unique=True)):
        cells = data.draw(st.sampled_from(COLUMNS[suffix]))
        columns[name] = data.draw(st.lists(cells, min_size=rows, max_size=rows))
    pool = Pool.from_columns(columns)
    for name in ("first", "second"):
        labels = [f"{name} {row}" for row in range(rows)]
        pool = load(desk.save(pool, f"{name}.{suffix}", labels))
        written = desk.plain(pool.without("label_source", "label_confidence"))
        assert written == columns | {"label": labels, "label_auto": labels}


@pytest.mark.parametrize("suffix", ["csv", "txt", "json", "jsonl", "xml", "xlsx", "parquet", "npz", "csv.gz"])
@quick
@given(data=st.data())
def test_a_damaged_file_is_read_or_gives_a_clear_error(desk, suffix, data):
    name = f"damaged.{suffix}"
    content = desk.save(Pool([{"text": 'é, "a"', "tags": ["b", "c"]}] * 3), name).read_bytes()
    start = data.draw(st.integers(0, len(content)))
    damage = data.draw(st.binary(max_size=3))
    try:
        pool = desk.load(name, content[:start] + damage + content[start + data.draw(st.integers(0, 40)) :])
    except FileError as error:
        assert name in str(error)
    else:
        assert {len(column) for column in pool.columns.values()} == {len(pool)}
