"use strict";
const REACH = 14; // how near the pointer must come to a point, in the map's units
const rows = JSON.parse(document.getElementById("rows").textContent);
const [plane, halo, tip] = ["plane", "halo", "tip"].map((id) => document.getElementById(id));
const points = [...document.querySelectorAll("#points circle")].map((circle, place) => ({
  circle,
  x: circle.cx.baseVal.value,
  y: circle.cy.baseVal.value,
  row: rows[place],
}));
const buttons = [...document.querySelectorAll("#classes button")];
let pinned = null;

// Strings are appended as text nodes, so users' text never becomes markup.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function describe({ id, label, source, confidence, fields }) {
  const origins = { human: "answered · ", given: "given · ", auto: `confidence ${confidence?.toFixed(3)} · ` };
  const line = (...children) => element("p", "", ...children);
  return [
    line(element("bdi", "label", label), element("span", "muted", `${origins[source] ?? ""}id ${id}`)),
    ...fields.map(([name, text]) => line(element("bdi", "muted", name), " ", element("bdi", "", text))),
  ];
}

function nearestTo(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(plane.getScreenCTM().inverse());
  let [nearest, least] = [null, REACH];
  for (const point of points) {
    const distance = Math.hypot(point.x - x, point.y - y);
    if (distance <= least && !point.circle.classList.contains("dimmed")) [nearest, least] = [point, distance];
  }
  return nearest;
}

function show(point, event) {
  tip.hidden = !point;
  halo.classList.toggle("shown", Boolean(point));
  if (!point) return;
  halo.setAttribute("cx", point.x);
  halo.setAttribute("cy", point.y);
  tip.replaceChildren(...describe(point.row));
  const beside = (at, size, room) => `${Math.max(4, at + 16 + size < room ? at + 16 : at - 16 - size)}px`;
  tip.style.left = beside(event.clientX, tip.offsetWidth, document.documentElement.clientWidth);
  tip.style.top = beside(event.clientY, tip.offsetHeight, innerHeight);
}

function pickOut(button) {
  for (const mark of plane.querySelectorAll("[data-classes]")) {
    mark.classList.toggle("dimmed", button !== null && !mark.dataset.classes.split(" ").includes(button.value));
  }
}

for (const type of ["pointermove", "click"]) plane.addEventListener(type, (event) => show(nearestTo(event), event));
plane.addEventListener("pointerleave", () => show(null));
addEventListener("scroll", () => show(null));
for (const button of buttons) {
  button.addEventListener("pointerenter", () => pickOut(button));
  button.addEventListener("pointerleave", () => pickOut(pinned));
  button.addEventListener("click", () => {
    pinned = pinned === button ? null : button;
    for (const other of buttons) other.setAttribute("aria-pressed", other === pinned);
    pickOut(pinned);
  });
}
