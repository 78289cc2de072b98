import pytest

from all_labeller.files.guide import read_guide


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Say \x1b[1myes\x1b[0m.", "utf-8"), ("Größe zählt.", "utf-8-sig"), ("Größe zählt.", "utf-16")],
)
def test_a_guide_is_read_in_its_own_encoding(tmp_path, text, encoding):
    (path := tmp_path / "guide.txt").write_text(text, encoding)
    assert read_guide(path) == text
