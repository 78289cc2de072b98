// A row, whole or on a card, and the answered cases that are like it.

import { element, own } from "./dom.js";

const SHORT = 40; // characters of a value that can stand beside others
const { pictureField } = document.body.dataset;

// The server goes by the row. `text` only keeps the browser's cache right if the rows change between runs.
function picture(index, field, text, size, description) {
  const version = [...text].reduce((hash, letter) => (31 * hash + letter.codePointAt(0)) >>> 0, 0);
  const src = `pictures/${index}/${size}?${new URLSearchParams({ field, version })}`;
  const error = (event) => event.target.replaceWith(own("span.muted", "This picture cannot be shown."));
  return element(`img.${size}`, { src, alt: description, error });
}

function value(item, field) {
  if (field.picture) {
    const image = picture(item.index, field.name, field.text, "large", `The picture of row ${item.id}`);
    return element("figure", {}, image, own("figcaption.muted", field.text));
  }
  if (!field.entries.length) return own(field.text.length < 300 ? "p.text.lead" : "p.text", field.text);
  const isCompact = field.entries.length > 8 && field.text.length < 50 * field.entries.length;
  const entries = field.entries.map((entry) => element("li", {}, entry));
  return element(isCompact ? "ul.compact" : "ul", { dir: "auto" }, entries);
}

// Short values stand side by side, above the long ones, so that a long text does not hide them.
function fields(item, group) {
  if (!item.captioned) return group.map((field) => value(item, field));
  const isShort = (field) => field.text.length <= SHORT && !field.picture;
  const pair = (field) =>
    element(
      "div",
      {},
      own("dt", field.name),
      isShort(field) ? own("dd", field.text) : element("dd", {}, value(item, field)),
    );
  const lists = { "dl.short": group.filter(isShort), "dl.long": group.filter((field) => !isShort(field)) };
  return Object.entries(lists).map(([tag, some]) => some.length && element(tag, {}, some.map(pair)));
}

export function wholeItem(item, heading) {
  const compared = item.fields.filter((field) => field.compared);
  const others = item.fields.filter((field) => !field.compared);
  return element(
    "article.card.item",
    { "data-id": item.id },
    element("p.about.muted", {}, heading && element("span.badge", {}, heading), "id ", own("bdi", item.id)),
    item.title && own("h2", item.title),
    fields(item, compared),
    others.length && element(compared.length ? "div.others" : "div", {}, fields(item, others)),
  );
}

export function briefItem(item) {
  const isTable = item.fields.length > 2;
  const line = (field) =>
    field.picture
      ? picture(item.index, field.name, field.text, "small", `The picture of row ${item.id}`)
      : isTable
        ? element("span.cell", {}, own("bdi.muted", field.name), "\u00a0", own("bdi", field.text), " ")
        : own("span.line", field.text);
  const [pictures, texts] = [true, false].map((wanted) =>
    item.fields.filter((field) => field.picture === wanted),
  );
  return [
    ...pictures.map(line),
    item.title && own("b", item.title),
    element("span.lines", {}, texts.map(line)),
  ];
}

export function cases(nearest) {
  const one = (near) =>
    element(
      "li",
      {},
      pictureField && picture(near.index, pictureField, near.brief, "small", ""),
      own("b", near.label),
      own("span", near.brief),
      element(
        "small.muted",
        {},
        "id ",
        own("bdi", near.id),
        ` · ${near.source} · ${near.similarity.toFixed(2)}`,
      ),
    );
  const heading = element("h2", {}, "Nearest answered cases");
  return nearest.length && element("section.card.cases", {}, heading, element("ul", {}, nearest.map(one)));
}
