"""Files that are one row each: plain text, Markdown, web pages and mail. They are only read."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from all_labeller.data.pool import FILE_FIELD, Pool
from all_labeller.errors import FileError
from all_labeller.files import limits, recipes
from all_labeller.files.columns import from_records
from all_labeller.files.formats import suffix_of
from all_labeller.files.input_file import InputFile, Origin
from all_labeller.files.recipes import in_documents

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.{0,100000}?)\n(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_TITLE = re.compile(r"^#[ \t]+(.+)|\A\s*#{2,6}[ \t]+(.+)|\A\s*(\S.*)\n=+[ \t]*$", re.MULTILINE)
_UNSEEN_TAGS = {"script", "style", "noscript", "template", "svg", "nav", "title"}
_INLINE_TAGS = {
    "a",
    "abbr",
    "b",
    "code",
    "em",
    "font",
    "i",
    "mark",
    "small",
    "span",
    "strong",
    "sub",
    "sup",
    "u",
}
_MAIL_FIELDS = ("subject", "from", "to", "date")
_LONGEST_MAIL_FIELD = 5_000  # parsing one takes a time that grows with the square of its length


def is_web_page(text: str) -> bool:
    return bool(re.match(r"(?i)\s*<(!doctype html|html[ >])", text))


def pool_of(path: Path, records: list[dict[str, Any]]) -> Pool:
    pool = Pool.from_columns(from_records(path, recipes.without_stray_ingredients(records)), Origin(path))
    pool.bookkeeping = frozenset({FILE_FIELD})
    return pool


def record_of(source: InputFile) -> dict[str, Any]:
    suffix = suffix_of(source.path)
    if suffix == ".eml":
        fields = _mail(source)
    elif suffix in (".md", ".markdown"):
        fields = _markdown(source.whole_text())
    else:
        text = source.whole_text()
        fields = (
            _web_page(text) if suffix in (".html", ".htm") or is_web_page(text) else {"text": text.strip()}
        )
    if recipes.is_recipe(fields) and not fields.get("title"):
        fields = {"title": re.sub(r"[-_]+", " ", source.path.stem)} | fields
    others = {f"own_{name}" if name.casefold() == FILE_FIELD else name: cell for name, cell in fields.items()}
    return {FILE_FIELD: source.name or source.path.name} | others


def _markdown(text: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if (found := _FRONT_MATTER.match(text)) and (fields := _front_matter(found[1])):
        text = text[found.end() :]
    fields = {name.lower() if name.lower() == "title" else name: cell for name, cell in fields.items()}
    if "title" not in fields and (heading := _TITLE.search(text[:2000])):
        fields["title"] = heading[heading.lastindex or 0].strip("# \t")
    if not recipes.is_recipe(fields):
        fields |= in_documents.in_markdown(text)
    own = {"own_text": fields.pop("text")} if "text" in fields else {}
    return fields | own | {"text": text.strip()}


def _front_matter(text: str) -> dict[str, Any]:
    """Every value is read as text. What is no plain YAML mapping gives no fields, and stays in the text."""
    import yaml

    with suppress(yaml.YAMLError, RecursionError, ValueError, OverflowError):
        depth = 0
        for event in yaml.parse(text, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > 20:  # aliases can multiply without limit
                return {}
        fields = yaml.load(text, yaml.BaseLoader)
        if isinstance(fields, dict):
            return fields
    return {}


class _PageText:
    """Collects what a reader would see of a page, as lxml's parser goes through it."""

    def __init__(self) -> None:
        self.seen: list[str] = []
        self.title: list[str] = []
        self.linked_data: list[list[str]] = []
        # Where the text of each open element goes.
        self._targets = [self.seen]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        target = self._targets[-1]
        if tag == "script" and attributes.get("type") == "application/ld+json":
            self.linked_data.append(target := [])
        elif tag in _UNSEEN_TAGS:
            target = self.title if tag == "title" and target is self.seen else []
        elif tag not in _INLINE_TAGS:
            target.append("\n")
        self._targets.append(target)

    def end(self, tag: str) -> None:
        if len(self._targets) > 1:
            self._targets.pop()
        if tag not in _INLINE_TAGS and tag not in _UNSEEN_TAGS:
            self._targets[-1].append("\n")

    def data(self, text: str) -> None:
        self._targets[-1].append(text.replace("\n", " "))

    def close(self) -> None:
        pass


def _web_page(markup: str) -> dict[str, Any]:
    from lxml import etree

    page = _PageText()
    parser = etree.HTMLParser(target=page, encoding="utf-8", no_network=True, huge_tree=True)  # type: ignore[arg-type]
    with suppress(etree.XMLSyntaxError):  # the page is empty
        etree.fromstring(markup.replace("\0", " ").encode(errors="replace"), parser)
    lines = (" ".join(line.split()) for line in "".join(page.seen).split("\n"))
    title = {"title": words} if (words := " ".join("".join(page.title).split())) else {}
    recipe = in_documents.in_linked_data(list(map("".join, page.linked_data)))
    return title | recipe | {"text": "\n".join(filter(None, lines))}


def _mail(source: InputFile) -> dict[str, Any]:
    """The subject, the people, the date and the body. Attachments are left out."""
    from email import message_from_bytes, policy

    class ShortFields(policy.EmailPolicy):
        def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
            name, value = super().header_source_parse(sourcelines)
            return name, value[:_LONGEST_MAIL_FIELD]

    limits.check(source.path, source.size, limits.MAX_CELL, "bytes in a message")
    with source.binary() as file:
        content = file.read().removeprefix(b"\xef\xbb\xbf")
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):  # saved again by an editor
        content = source.whole_text().encode()
    try:
        message: Any = message_from_bytes(content.lstrip(), policy=ShortFields())
        written = {name.lower(): value for name, value in reversed(list(message.raw_items()))}
        fields = {name: _mail_field(source, written[name]) for name in _MAIL_FIELDS if name in written}
        part = message.get_body(("plain", "html"))
        body = part.get_payload(decode=True) if part else None
        text = _decoded(source, body, part.get_content_charset()) if part and isinstance(body, bytes) else ""
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError) as error:
        raise FileError(f"{source.path} is a damaged mail message.") from error
    if part and part.get_content_subtype() == "html":
        text = _web_page(text)["text"]
    return fields | {"text": "\n".join(text.splitlines()).strip()}


def _mail_field(source: InputFile, written: str) -> str:
    from email import policy

    text = _decoded(source, written.encode(errors="surrogateescape"), None)
    return " ".join(str(policy.default.header_factory("subject", " ".join(text.split()))).split())


def _decoded(source: InputFile, content: bytes, charset: str | None) -> str:
    if charset not in (None, "us-ascii") and not source.options.encoding:
        with suppress(LookupError, ValueError):
            return content.decode(str(charset))
    return content.decode("ascii" if content.isascii() else source.encoding, "replace")
