from email.message import EmailMessage

import pytest

from all_labeller.errors import FileError
from all_labeller.files import default_output, how_read, label_in_chunks, limits, load

POSTS = {
    "a.txt": "one\ntwo",
    "b/2.txt": "id\ttext\n1\tlooks like a table",
    "b/10.txt": "=one\ntwo",
    "c.txt": "",
}


@pytest.fixture
def posts(desk):
    for name, text in POSTS.items():
        desk.put(f"posts/{name}", text.replace("\n", "\r\n"))
    desk.put("posts/README.md", "About these posts")
    return desk.folder / "posts"


def test_a_folder_has_a_row_for_each_document(desk, posts):
    pool = load(posts)
    assert desk.plain(pool) == {"file": list(POSTS), "text": list(POSTS.values())}
    assert (pool.bookkeeping, how_read(pool)) == ({"file"}, "a row for each document")
    assert "README.md" in desk.notes[0]
    back = load(desk.save(pool, default_output(posts).name))
    assert (back.columns["file"], back.columns["text"]) == (list(POSTS), list(POSTS.values()))


def test_documents_can_be_read_as_lines(desk, posts):
    for pool in (load(posts, lines=True), load([posts / "a.txt", posts / "b/10.txt"])):
        assert [dict(item) for item in pool][1] == {"text": "two", "file": "a.txt"}


def test_documents_are_labelled_in_chunks(desk, posts):
    sizes = []
    label_in_chunks(posts, desk.folder / "o.jsonl", lambda chunk: sizes.append(len(chunk)) or [], rows=3)
    assert (sizes, load(desk.folder / "o.jsonl").columns["file"]) == ([3, 1], list(POSTS))


def test_a_folder_of_tables_named_txt_is_still_tables(desk):
    for name in "ab":
        desk.put(f"in/{name}.txt", "id\ttext\n1\ta\n2\tb\n")
    assert load(desk.folder / "in").columns["text"] == list("abab")


def test_an_archive_needs_no_extensions(desk):
    for name in ("space/53068", "inbox/1."):
        desk.put(f"in/{name}".rstrip("."), "From: a\n\nHello")
    assert load(desk.folder / "in").columns["file"] == ["inbox/1", "space/53068"]


def test_front_matter_gives_fields(desk):
    content = "---\ntitle: No\nlabel: 007\ntags: [a, b]\nfile: x\n---\n# Heading\n\nBody\n"
    assert dict(desk.load("a.md", content)[0]) == {
        **{"file": "a.md", "title": "No", "label": "007", "tags": ["a", "b"]},
        **{"own_file": "x", "text": "# Heading\n\nBody"},
    }


@pytest.mark.parametrize("matter", ["a: &x [b]\nc: [*x, *x]", "just: words: here", "a: " + "[" * 5000])
def test_other_front_matter_stays_text(desk, matter):
    content = f"---\n{matter}\n---\nBody"
    assert dict(desk.load("a.md", content)[0]) == {"file": "a.md", "text": content}


def test_a_page_gives_what_a_reader_sees(desk):
    content = (
        '<html><head><meta charset="koi8-r">\n<title>Борщ</title><style>p {}</style></head><nav>Home</nav>'
        f"<h1>One</h1><p>t<b>w</b>o &amp;\nthree<br>four<script>no()</script><!-- no -->{'<div>' * 500}deep"
    )
    item = desk.load("a.html", content.encode("koi8-r"))[0]
    assert (item["title"], item["text"]) == ("Борщ", "One\ntwo & three\nfour\ndeep")


@pytest.mark.parametrize(("subtype", "body"), [("plain", "Grüße"), ("html", "<p>Grüße</p>")])
def test_a_mail_gives_its_subject_and_body(desk, subtype, body):
    message = EmailMessage()
    message["Subject"], message["From"] = "Rückzahlung", "a@example.org"
    message.set_content(body, subtype, charset="iso-8859-1", cte="base64")
    message.add_attachment(b"\0\1", "image", "png", filename="a.png")
    assert dict(desk.load("a.eml", message.as_bytes())[0]) == {
        "file": "a.eml",
        "subject": "Rückzahlung",
        "from": "a@example.org",
        "text": "Grüße",
    }


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.eml"])
def test_a_document_has_a_limit(desk, monkeypatch, name):
    monkeypatch.setattr(limits, "MAX_CELL", 50)
    with pytest.raises(FileError, match="past the limit of 50"):
        desk.load(name, "word\n" * 20)
