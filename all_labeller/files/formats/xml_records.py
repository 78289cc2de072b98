"""Finding the records in an XML tree, and the fields in a record."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from lxml import etree

from all_labeller.data.recipes import plain_name
from all_labeller.files.columns import unique
from all_labeller.files.formats.xml_elements import (
    XML_SPACE,
    Element,
    children,
    has_content,
    line_of,
    local,
    name_of,
    text_of,
)
from all_labeller.files.recipes import in_xml as recipes

GENERATOR = "all-label"
_SAMPLE = 200


def find_records(root: Element, wanted: str | None) -> list[Element]:
    """The outermost elements of the wanted name; by default the recipes, or else what repeats."""
    if wanted is not None:
        return _outermost_named(root, (plain_name(local(wanted).rpartition(":")[2]),))
    if root.get("generator") == GENERATOR:  # our own output, whose records may be of several kinds
        return list(children(root))
    found = _outermost_named(root, recipes.RECIPE_TAGS)
    # A `recipe` that only holds text is a field of something else.
    return found if any(map(len, found)) else _repeated(root)


def _outermost_named(root: Element, names: tuple[str, ...]) -> list[Element]:
    tags = [tag for tag in {one.tag for one in root.iter(etree.Element)} if plain_name(local(tag)) in names]
    return [one for one in root.iter(*tags) if next(one.iterancestors(*tags), None) is None] if tags else []


def _repeated(root: Element) -> list[Element]:
    """Follow the bulk of the document down to the first elements that repeat and are more than groups."""
    level, with_fields = [root], None
    while True:
        weights: Counter[str] = Counter()
        for parent in level:
            for child in children(parent):
                weights[child.tag] += 1 + len(child) + len(child.attrib) + (len(child) and len(child[0]))
        if not weights:
            return with_fields or ([] if level == [root] and not has_content(root) else level)
        tag = weights.most_common(1)[0][0]
        below = [child for parent in level for child in parent.iterchildren(tag)]
        structured = any(len(one) or one.attrib for one in below[:_SAMPLE])
        if any(
            _is_field(child) for parent in level[:_SAMPLE] for child in children(parent) if child.tag != tag
        ):
            with_fields = with_fields or level
        if len(below) > 1 or _is_plural(local(level[0].tag), local(tag)):
            if not structured and with_fields and not _is_plural(local(with_fields[0].tag), local(tag)):
                return with_fields
            if not all(map(_is_group, below[:_SAMPLE])) or not any(len(one) > 1 for one in below):
                return _with_lookalikes(below, level)
        elif not len(below[0]) and not below[0].attrib:
            return with_fields or level
        level = below


def _with_lookalikes(records: list[Element], parents: list[Element]) -> list[Element]:
    """A `<book>` among `<article>`s is a record too, if it mostly has their fields."""
    tag, fields = records[0].tag, {child.tag for record in records[:_SAMPLE] for child in children(record)}
    return [
        one
        for parent in parents
        for one in children(parent)
        if one.tag == tag or 2 * sum(child.tag in fields for child in children(one)) > len(one)
    ]


def _is_plural(outer: str, inner: str) -> bool:
    outer, inner = outer.lower(), inner.lower()
    return outer in (f"{inner}s", f"{inner}es", f"{inner[:-1]}ies", f"{inner}list", f"{inner}-list")


def _is_field(element: Element) -> bool:
    return not len(element) and has_content(element)


def _is_group(element: Element) -> bool:
    """Whether it holds only elements of one kind with fields of their own, as a shelf holds books."""
    inner = list(children(element))
    return len({name_of(one) for one in inner}) <= 1 and not has_content(element) and all(map(len, inner))


@dataclass
class Shape:
    """What the elements at one place look like across all the records."""

    inner: dict[str, "Shape"] = field(default_factory=dict)
    repeats: bool = False
    has_text: bool = False
    has_attributes: bool = False
    kind: Literal["text", "list", "ingredient", "ingredients", "fields"] = "text"
    field_name: str = ""

    def add(self, element: Element) -> None:
        self.has_attributes = self.has_attributes or any(
            name not in (XML_SPACE, "name") for name in element.attrib
        )
        self.has_text = self.has_text or has_content(element)
        if not len(element):
            return
        seen = set()
        for child in children(element):
            name = name_of(child)
            shape = self.inner.get(name) or self.inner.setdefault(name, Shape())
            shape.repeats = shape.repeats or name in seen
            self.has_text = self.has_text or bool(child.tail and not child.tail.isspace())
            seen.add(name)
            shape.add(child)

    def plan(self, taken: dict[str, None], prefix: str = "") -> None:
        """Decide how each inner element is read, and name its field. Outer ones get the plain names."""
        for name, shape in self.inner.items():
            only = next(iter(shape.inner)) if len(shape.inner) == 1 else None
            if recipes.is_ingredient(name, self.inner):
                shape.repeats, shape.kind = True, "ingredient"
            elif recipes.is_ingredient_list(name):
                shape.kind = "ingredients" if shape.inner and not shape.has_text else "text"
            elif shape.inner and not shape.has_text and not shape.repeats:
                is_list = only and (
                    shape.inner[only].repeats
                    or only == "item"
                    or name.endswith(("s", "list"))
                    or name.startswith(only)
                )
                shape.kind = "list" if is_list else "fields"
            name = recipes.field_name(name, self.inner)
            shape.field_name = unique(f"{prefix}{name}" if name in taken else name, taken)
            if shape.kind != "fields":
                taken[shape.field_name] = None
        for name, shape in self.inner.items():
            if shape.kind == "fields":
                shape.plan(taken, f"{name}.")

    def loses_detail(self, in_list: bool = False) -> bool:
        """Whether the items of some list have attributes or parts, which a list of text cannot show."""
        return (in_list and (self.has_attributes or bool(self.inner))) or any(
            shape.loses_detail(shape.repeats or self.kind in ("list", "ingredients"))
            for shape in self.inner.values()
        )


def fields_of(record: Element, shape: Shape) -> dict[str, Any]:
    fields: dict[str, Any] = {local(str(name)): value for name, value in record.items()}
    inner: dict[str, Any] = {}
    if shape.has_text:
        inner[unique("text", shape.inner)] = text_of(record)
    _read_inner(record, shape, inner)
    for name, value in inner.items():
        if name in fields and value:
            fields[f"@{name}"] = fields[name]
        if name not in fields or value:
            fields[name] = value
    return fields


def _read_inner(element: Element, outer: Shape, fields: dict[str, Any]) -> None:
    for child in children(element):
        shape = outer.inner[name_of(child)]
        name = shape.field_name
        if shape.kind == "ingredients":
            fields.setdefault(name, []).extend(recipes.ingredient_lines(child))
        elif shape.kind == "ingredient":
            fields.setdefault(name, []).extend(recipes.lone_ingredient(child))
            continue
        elif shape.repeats:
            fields.setdefault(name, []).append(line_of(child))
            continue
        elif shape.kind == "fields":
            _read_inner(child, shape, fields)
        else:
            fields[name] = list(map(line_of, children(child))) if shape.kind == "list" else text_of(child)
        if child.attrib:
            hidden = (XML_SPACE, "name") if local(child.tag) == "field" else (XML_SPACE,)
            fields |= {
                f"{name}.{local(str(key))}": value for key, value in child.items() if key not in hidden
            }
