"""An XML element's name and text."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
# In RDF, a thing's label is what it is called, and not its class.
_RDF_LABEL = "{http://www.w3.org/2000/01/rdf-schema#}label"


@lru_cache(maxsize=4096)
def local(tag: str) -> str:
    return "title" if tag == _RDF_LABEL else tag.rpartition("}")[2]


def name_of(element: Element) -> str:
    """The tag without its namespace. Database dumps write `<field name="title">`."""
    name = local(element.tag)
    return element.get("name", name) if name == "field" else name


def children(element: Element) -> Iterator[Element]:
    return element.iterchildren(etree.Element)


def has_content(element: Element) -> bool:
    return bool(element.text and element.text.strip())


def has_only_parts(element: Element) -> bool:
    """Whether it holds other elements and no text of its own."""
    has_text = has_content(element) or any(one.tail and one.tail.strip() for one in element)
    return len(element) > 0 and not has_text


def text_of(element: Element) -> str:
    text = "".join(map(str, element.itertext())) if len(element) else element.text or ""
    return text if element.get(XML_SPACE) == "preserve" else text.strip()


def line_of(element: Element) -> str:
    """An item of a list as one text: its own, its parts', or else its attributes'."""
    if len(element) and has_only_parts(element):
        return " ".join(filter(None, map(line_of, children(element))))
    return text_of(element) or " ".join(str(value) for value in element.values() if value)
