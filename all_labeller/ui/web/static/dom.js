// Every element is made here, and a text only ever becomes a text node, so users' text stays text.

export const byId = (id) => document.getElementById(id);

export const count = (number) => number.toLocaleString("en");

export function element(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const node = ["svg", "polyline"].includes(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  if (classes.length) node.classList.add(...classes);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(attribute, value);
    else if (value !== false && value != null) node.setAttribute(attribute, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

// A text of the user's, which may run from right to left.
export const own = (tag, text) => element(tag, { dir: "auto" }, text);

// A long name such as card_not_working may break after its underscores.
export const breakable = (name) => name.split(/(?<=_)/).flatMap((part) => [part, element("wbr")]);

export const key = (name) => name && [element("kbd", {}, name), " "];

// The second click of a double click would land on the next question, so it does nothing.
export function button(tag, action, attributes, ...children) {
  const click = (event) => event.detail < 2 && action(event);
  return element(tag, { ...attributes, click }, ...children);
}

// Give a node new children. Class buttons that are unchanged stay, since drawing a hundred takes a frame.
export function update(node, children) {
  if (node.children.length !== children.length) return node.replaceChildren(...children);
  [...node.children].forEach((old, place) => {
    const fresh = children[place];
    if (["panel", "classes"].some((name) => [old, fresh].every((one) => one.classList.contains(name)))) {
      old.className = fresh.className;
      update(old, [...fresh.children]);
    } else if (!(node.matches(".classes") && old.isEqualNode(fresh))) old.replaceWith(fresh);
  });
}
