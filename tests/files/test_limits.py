import gzip
import json
import zipfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from all_labeller.errors import FileError
from all_labeller.files import input_file, label_in_chunks, limits, load

ENTITIES = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", "<a>" * 300 + "</a>" * 300, "nested past the limit of 256"),
        ("a.json", '{"a":' * 300 + "1" + "}" * 300, "nested past the limit of 256"),
        ("a.jsonl", '{"a":' + "[" * 100_000, "nested past the limit of 256"),
        ("a.xml", f"<!DOCTYPE l [{ENTITIES}]><l><s>&e10;</s></l>", "entities expand past the limit"),
        ("a.xml", f"<l><s>{'a' * 11_000_000}</s></l>", "limit of 10,000,000 bytes"),
        ("a.csv", "a," * 100_001 + "\n", "100,000 fields"),
        ("a.jsonl", "".join(f'{{"k{n}": 1}}\n' for n in range(11_000)), "missing cells"),
    ],
    ids=["xml depth", "json depth", "json stack", "entities", "xml text", "fields", "sparse"],
)
def test_past_a_limit(desk, name, content, cause):
    with pytest.raises(FileError, match=cause):
        desk.load(name, content)


@pytest.mark.parametrize("output", ["o.xml", "o.json", "o.csv", "o.parquet"])
def test_just_within_the_nesting_limit(desk, output):
    xml = desk.load("a.xml", f"<l><s>{'<a>' * 250}x{'</a>' * 250}</s><s><t>a</t></s></l>")
    document = desk.load("a.json", "[" + '{"a":' * 250 + "1" + "}" * 250 + "]")
    assert (len(load(desk.save(xml, output))), len(load(desk.save(document, output)))) == (2, 1)


def test_what_unpacks_too_far_is_refused(desk, monkeypatch):
    monkeypatch.setattr(limits, "FREELY_UNPACKED", 1_000_000)
    desk.put("a.txt.gz", gzip.compress(b"a" * 5_000_000))
    with zipfile.ZipFile(desk.folder / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 5_000_000)
    pq.write_table(pa.table({"text": ["a" * 5000] * 1000}), desk.folder / "a.parquet", write_statistics=False)
    for name in ("a.txt.gz", "a.xlsx", "a.parquet"):
        with pytest.raises(FileError, match="unpacks to over 200 times"):
            load(desk.folder / name)


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_BYTES"])
def test_a_file_too_big_to_load_is_still_labelled_in_chunks(desk, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 50)
    path = desk.put("a.jsonl", (json.dumps({"text": "a"}) + "\n") * 60)
    with pytest.raises(FileError, match="past the limit of 50"):
        load(path)
    assert label_in_chunks(path, desk.folder / "o.jsonl", lambda chunk: [], rows=10) == 60


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml", "<l>" + "<s>a</s>" * 60),
        ("a.json", "[" + '{"a": "\\\\"},' * 60),
        ("a.json", "[" + '"a",' * 60),
    ],
    ids=["elements", "objects", "texts"],
)
def test_a_document_is_counted_before_it_is_parsed(desk, monkeypatch, name, content):
    """Each is cut off, which parsing would have named instead."""
    monkeypatch.setattr(limits, "MAX_NODES", 50)
    monkeypatch.setattr(limits, "MAX_ROWS", 50)
    monkeypatch.setattr(input_file, "_BLOCK", 16)
    with pytest.raises(FileError, match="past the limit of 50"):
        desk.load(name, content)


@pytest.mark.parametrize("block", [7, 16, 4096])
def test_marks_inside_texts_are_not_counted(desk, monkeypatch, block):
    monkeypatch.setattr(limits, "MAX_NODES", 50)
    monkeypatch.setattr(limits, "MAX_ROWS", 50)
    monkeypatch.setattr(input_file, "_BLOCK", block)
    texts = ['\\"[{,' * 60 + "\\", '"' + "[," * 60] * 3
    assert desk.cells("a.json", json.dumps(texts)) == {"text": texts}
