// The map: its names, the row under the pointer, and the pinned row.
if (document.getElementById("plane")) {
  const REACH = 16; // how near the pointer must come to a point, in pixels
  const MOST_NAMES = 20;
  const { captions, origins, rows } = JSON.parse(document.getElementById("rows").textContent);
  const [plane, halo, pin, tip, pinned, copy] = ["plane", "halo", "pin", "tip", "pinned", "copy"].map((id) =>
    document.getElementById(id),
  );
  const { width, height } = plane.viewBox.baseVal;
  const placed = (mark, x, y) => ({ mark, x: Number(mark.getAttribute(x)), y: Number(mark.getAttribute(y)) });
  const points = [...plane.querySelectorAll("#points circle")]
    .map((circle, place) => ({ ...placed(circle, "cx", "cy"), row: rows[place] }))
    .sort((one, other) => one.x - other.x);
  const names = [...plane.querySelectorAll("text")].map((text) => placed(text, "x", "y"));
  const isLit = ({ mark }) => !mark.classList.contains("dimmed");
  const unitsAPixel = () => width / plane.getBoundingClientRect().width;
  let current = null;

  // Strings are appended as text nodes, so users' text never becomes markup.
  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  }

  function describe({ id, label, source, confidence, texts, picture }) {
    const origin = origins[source] ?? (confidence === null ? "" : `confidence ${confidence.toFixed(3)}`);
    const line = (...children) => element("p", "", ...children);
    const facts = element("span", "muted", origin && `${origin} · `, "id ", element("bdi", "id", id));
    return [
      ...(picture ? [Object.assign(element("img", "thumbnail"), { src: picture, alt: "The row's picture" })] : []),
      line(element("bdi", "label", label), " ", facts),
      ...texts.flatMap((text, at) => (text ? [line(element("bdi", "muted", captions[at]), " ", element("bdi", "", text))] : [])),
    ];
  }

  function cheapest(cost, limit = Infinity) {
    let best = null;
    for (const point of points.filter(isLit)) if (cost(point) < limit) [best, limit] = [point, cost(point)];
    return best;
  }

  function under(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(plane.getScreenCTM().inverse());
    return cheapest((point) => Math.hypot(point.x - x, point.y - y), REACH * unitsAPixel());
  }

  function towards(right, down) {
    const cost = (point) => {
      const [x, y] = [point.x - current.x, point.y - current.y];
      const ahead = x * right + y * down;
      return ahead > 0 ? ahead + 2 * Math.abs(x * down - y * right) : Infinity;
    };
    return cheapest(cost) ?? current;
  }

  // The arrows may pass a row by. Stepping reaches every one.
  function step(by) {
    const lit = points.filter((point) => point === current || isLit(point));
    return lit.at((lit.indexOf(current) + by) % lit.length);
  }

  function ring(circle, point) {
    circle.classList.toggle("shown", Boolean(point));
    for (const axis of point ? "xy" : "") circle.setAttribute(`c${axis}`, point[axis]);
  }

  function preview(point, event) {
    ring(halo, point);
    tip.hidden = !point || point === current;
    if (tip.hidden) return;
    tip.replaceChildren(...describe(point.row));
    const beside = (at, size, room) => `${Math.max(4, at + 16 + size < room ? at + 16 : at - 16 - size)}px`;
    tip.style.left = beside(event.clientX, tip.offsetWidth, document.documentElement.clientWidth);
    tip.style.top = beside(event.clientY, tip.offsetHeight, innerHeight);
  }

  function pinRow(point) {
    current = point;
    preview(null);
    ring(pin, point);
    pinned.classList.toggle("shown", Boolean(point));
    pinned.classList.toggle("left", point?.x > width / 2);
    pinned.firstElementChild.replaceChildren(...(point ? describe(point.row) : []));
    copy.textContent = "Copy the id";
  }

  // Names keep their size on the screen, so a narrow map has room for fewer. The larger classes come first.
  function placeNames() {
    plane.style.setProperty("--pixel", `${unitsAPixel()}px`);
    const taken = [];
    for (const name of names) {
      const size = name.mark.getBBox();
      const x = Math.min(Math.max(name.x, size.width / 2), width - size.width / 2);
      const y = Math.max(name.y - size.height / 2, size.height);
      const isClear = (other) => Math.abs(x - other.x) > (size.width + other.width + size.height) / 2 || Math.abs(y - other.y) > size.height;
      const fits = isLit(name) && taken.length < MOST_NAMES && taken.every(isClear);
      name.mark.classList.toggle("shown", fits);
      name.mark.setAttribute("x", x);
      name.mark.setAttribute("y", y);
      if (fits) taken.push({ x, y, width: size.width });
    }
  }

  const moves = new Map([
    ["ArrowLeft", () => towards(-1, 0)],
    ["ArrowRight", () => towards(1, 0)],
    ["ArrowUp", () => towards(0, -1)],
    ["ArrowDown", () => towards(0, 1)],
    ["n", () => step(1)],
    ["p", () => step(-1)],
  ]);
  const middle = () => cheapest((point) => Math.hypot(point.x - width / 2, point.y - height / 2));
  plane.addEventListener("keydown", (event) => {
    if (!moves.has(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    pinRow(current ? moves.get(event.key)() : middle());
  });
  plane.addEventListener("pointermove", (event) => event.pointerType === "mouse" && preview(under(event), event));
  plane.addEventListener("pointerleave", () => preview(null));
  plane.addEventListener("click", (event) => {
    pinRow(under(event));
    if (current) pinned.scrollIntoView({ block: "nearest" });
  });
  addEventListener("scroll", () => preview(null));

  function unpin() {
    pinRow(null);
    plane.focus({ preventScroll: true });
  }
  document.getElementById("unpin").addEventListener("click", unpin);
  document.getElementById("map").addEventListener("keydown", (event) => event.key === "Escape" && unpin());
  copy.addEventListener("click", async () => {
    getSelection().selectAllChildren(pinned.querySelector(".id"));
    try {
      await navigator.clipboard.writeText(current.row.id);
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected: copy it now"; // a page over plain HTTP has no clipboard
    }
  });

  addEventListener("pickout", ({ detail: chosen }) => {
    for (const { mark } of [...points, ...names]) {
      mark.classList.toggle("dimmed", chosen !== null && !mark.dataset.classes.split(" ").some((one) => chosen.has(one)));
    }
    placeNames();
  });
  new ResizeObserver(placeNames).observe(plane.parentNode);
}
