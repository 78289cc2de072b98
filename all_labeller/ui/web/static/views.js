// Draws each view of a conversation. `page` has what a button may do: `send` a reply, or `press` a key.

import { Box } from "./box.js";
import { position } from "./connection.js";
import { breakable, button, count, element, key, own } from "./dom.js";
import { briefItem, cases, wholeItem } from "./items.js";

const COLOURS = 8;
const WORDS = { twelve: "twelve at a time", answers: "earlier answers", classes: "edit classes" };

const keyButton = (tag, page, name, text) =>
  button(tag, () => page.press(name), { "data-name": text }, key(name === "Escape" ? "Esc" : name), text);

const message = () => element("p", { id: "message", dir: "auto" });

function standing({ aside, stressed, outlook, curve }) {
  const points =
    curve?.length &&
    curve.map((share, step) => `${(100 * step) / (curve.length - 1)},${30 - 29 * share}`).join(" ");
  const attributes = {
    viewBox: "0 0 100 31",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": "Finds so far, by rows read",
  };
  return [
    aside && own(stressed ? "p.aside.stressed" : "p.aside.muted", aside),
    outlook && own("p.aside.muted", outlook),
    points && element("svg.curve", attributes, element("polyline", { points })),
  ];
}

function commands(view, page) {
  const one = (command) => {
    const isPaged = command.name === "twelve" && position.paged;
    const text = isPaged ? "one at a time" : (WORDS[command.name] ?? command.name);
    const attributes = { title: command.help, "data-name": command.name };
    return button("button", () => page.send(command.reply), attributes, key(command.key), text);
  };
  const back = view.keys.Escape && keyButton("button", page, "Escape", "back");
  return element(
    "div.commands",
    {},
    back,
    view.commands.filter((command) => command.name !== "keep").map(one),
  );
}

function classes(view, page) {
  const one = (entry) =>
    button(
      "button",
      () => page.send(entry.reply),
      { "aria-pressed": view.multilabel && String(entry.chosen), "data-name": `class ${entry.name}` },
      key(entry.key),
      own("bdi", breakable(entry.name)),
      entry.count && element("small.muted", {}, count(entry.count)),
    );
  const more = view.unlisted && element("p.muted", {}, `${count(view.unlisted)} more: type a few letters.`);
  return element(
    view.classes.length > 6 ? "div.classes.many" : "div.classes",
    {},
    view.classes.map(one),
    more,
  );
}

function help(view) {
  const row = (name, meaning) =>
    element("tr", {}, element("th", { scope: "row" }, key(name)), element("td", {}, meaning));
  const digits = view.multilabel
    ? "switch a class on or off; Enter gives the answer"
    : "answer with that class";
  const rows = [
    row("1–0", digits),
    row("a–z", "type a few letters of a name, then Enter; Space begins any name"),
    ...view.commands.map((command) => row(command.key, command.help)),
  ];
  const keys = element(
    "section.card.keys",
    {},
    element("h2", {}, "Keys"),
    element("table", {}, element("tbody", {}, rows)),
  );
  return [cases(view.help), keys];
}

function question(view, page) {
  const panel = element(view.classes.length > 12 ? "section.card.panel.broad" : "section.card.panel", {
    "aria-label": "Your answer",
  });
  const box = new Box("Class", {
    matches: [],
    placeholder: "Type a class's name",
    pick: page.send,
    opened: () => box.input.closest(".panel")?.classList.add("naming"),
  });
  const add =
    view.keys["+"] &&
    button(
      "button",
      () => page.send({ ...view.keys["+"], text: box.text }),
      {},
      key("+"),
      "add as a new class",
    );
  const keep = view.commands.find((command) => command.name === "keep");
  const isJudged = view.heading && view.stressed; // the row has a label, which belongs beside it
  const chosen = view.classes.flatMap((entry) => (entry.chosen ? entry.name : [])).join(" + ") || "none";
  const parts = [
    ...standing(isJudged ? { outlook: view.outlook } : view),
    element(view.crowded ? "div.finder.always" : "div.finder", {}, box.input, box.list),
    element("div.commands.while-naming", {}, keyButton("button", page, "Escape", "back"), add),
    classes(view, page),
    view.multilabel &&
      button(
        "button.primary",
        () => page.press("Enter"),
        { "data-name": "done" },
        key("Enter"),
        "done: ",
        own("bdi", chosen),
      ),
    keep &&
      button(
        view.multilabel ? "button" : "button.primary",
        () => page.send(keep.reply),
        { "data-name": "keep" },
        key(keep.key),
        "keep",
      ),
    commands(view, page),
    message(),
  ];
  panel.append(...parts.filter(Boolean));
  const below = view.help ? help(view) : cases(view.cases);
  const above = isJudged && own("p.stressed", view.aside);
  return {
    box,
    nodes: [element("div.reading", {}, above, wholeItem(view.item, view.heading), below), panel],
  };
}

// The card itself opens the row. Only the button at its foot answers.
function card({ key: letter, item, expected, number, other, outcome }, page) {
  const name =
    expected === null ? element("h2.muted", {}, "Asked afterwards") : own("h2", breakable(expected));
  const opener = { "data-name": `open ${item.index}`, "aria-disabled": outcome && "true" };
  const face = button("button.face", () => page.press(letter.toUpperCase()), opener, briefItem(item));
  const change = other ? ["change to ", own("bdi", other)] : expected === null ? "answer now" : "change";
  const foot = outcome
    ? element("p.foot.good", {}, "✓ ", own("bdi", outcome))
    : button(
        "button.foot",
        () => page.press(letter),
        { "data-name": `change ${item.index}` },
        key(letter),
        change,
      );
  const attributes = { "data-id": item.id, "data-colour": number !== null && number % COLOURS };
  return element(outcome ? "li.done" : "li", attributes, name, face, foot);
}

function cards(view, page) {
  const left = view.cards.filter((one) => one.expected !== null && !one.outcome).length;
  const panel = element(
    "section.card.panel.strip",
    { "aria-label": "Your answer" },
    keyButton("button.primary", page, "Enter", left === 1 ? "confirm 1 label" : `confirm ${left} labels`),
    commands(view, page),
    element("div.remarks", {}, message(), standing(view)),
  );
  const hint = element(
    "p.muted.hint",
    {},
    "Each row stands under the label that we expect. Change the wrong ones, and confirm the rest.",
  );
  return {
    nodes: [
      hint,
      element(
        "ul.cards",
        {},
        view.cards.map((one) => card(one, page)),
      ),
      panel,
    ],
  };
}

function text(view, page) {
  const box = new Box(view.request, {});
  const panel = element(
    "section.card.panel",
    { "aria-label": "Your answer" },
    own("h2", view.request),
    view.hint && element("p.muted", {}, view.hint),
    box.input,
    element(
      "div.commands",
      {},
      keyButton("button.primary", page, "Enter", "done"),
      keyButton("button", page, "Escape", "back"),
    ),
    message(),
  );
  if (!view.under) return { box, nodes: [element("div.alone", {}, panel)] };
  return { box, nodes: [element("div.reading", {}, wholeItem(view.under.item, view.under.heading)), panel] };
}

function list(view, page) {
  const box = new Box(view.request, {
    matches: view.matches,
    placeholder: "Type to narrow down",
    pick: page.send,
  });
  const back = element("div.commands", {}, keyButton("button", page, "Escape", "back"));
  return {
    box,
    nodes: [
      element(
        "section.card.alone.listing",
        {},
        own("h2", view.request),
        box.input,
        box.list,
        back,
        message(),
      ),
    ],
  };
}

function ending(view, page) {
  const isOwner = "owner" in document.body.dataset;
  const [title, advice] = view.waits
    ? [view.notice, "This page goes on by itself if a question comes free."]
    : [
        view.notice || (view.complete ? "There are no more questions." : "You have stopped."),
        "Your answers are saved.",
      ];
  const buttons = view.notice
    ? [
        keyButton(
          view.waits ? "button" : "button.primary",
          page,
          view.waits ? "q" : "Enter",
          view.waits ? "quit" : "finish",
        ),
        keyButton("button", page, "u", "undo the last step"),
      ]
    : isOwner
      ? [button("button.primary", page.results, {}, "See the results")]
      : [button("button.primary", page.goOn, {}, view.complete ? "Look for more" : "Go on")];
  const parts = [
    element("h2", {}, title),
    element("p.muted", {}, advice),
    element("div.commands", {}, buttons),
    message(),
  ];
  return { nodes: [element("section.card.alone", {}, parts)] };
}

export const drawView = (view, page) => ({ question, cards, text, list, ending })[view.kind](view, page);
