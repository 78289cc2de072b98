// The owner's two screens. `page.manage` changes the team, and `page.begin` turns to another job.

import { button, count, element, own } from "./dom.js";

const { dataset } = document.body;

function personRow(person, page) {
  const { name } = person;
  const action = (text, what) =>
    button(
      "button",
      () => page.manage(what, name),
      { "aria-label": `${text}: ${name}`, "data-name": `${text} ${name}` },
      text,
    );
  const standing = person.aside
    ? "answers set aside"
    : !person.invited
      ? "no link"
      : person.present
        ? "here now"
        : "away";
  const actions = name !== null && [
    action("New link", "invite"),
    person.invited && action("Withdraw link", "withdraw"),
    person.aside
      ? action("Use answers again", "restore")
      : person.answers > 0 && action("Set answers aside", "set-aside"),
  ];
  return element(
    "tr",
    {},
    element(
      "th",
      { scope: "row" },
      own("bdi", name ?? "You"),
      name !== null && element(standing === "here now" ? "small.good" : "small.muted", {}, standing),
    ),
    element("td.number", {}, count(person.answers)),
    element("td", {}, element("div.commands", {}, actions)),
  );
}

export function people(team, page) {
  const head = element(
    "tr",
    {},
    element("th.muted", { scope: "col" }, "Person"),
    element("th.muted.number", { scope: "col" }, "Answers"),
    element("th", { scope: "col" }, element("span.unseen", {}, "Actions")),
  );
  const unmeasured = team.overlap
    ? "Agreement will show here once two people have answered the same rows."
    : "To measure how well people agree, start with --overlap 0.1. A second person then gets a tenth of the questions.";
  return element(
    "section.card",
    { id: "people" },
    element("h2", {}, "People"),
    element(
      "table",
      {},
      element("thead", {}, head),
      element(
        "tbody",
        {},
        team.people.map((person) => personRow(person, page)),
      ),
    ),
    element(team.agreement ? "p" : "p.muted", {}, team.agreement || unmeasured),
  );
}

function newLink({ link, invited }) {
  const field = element("input", {
    id: "link",
    readonly: "",
    value: link,
    "aria-label": `The link for ${invited}`,
    focus: () => field.select(),
  });
  // The clipboard's newer interface is missing over plain HTTP.
  const copy = (event) => {
    field.select();
    if (document.execCommand("copy")) event.target.textContent = "Copied";
  };
  return element(
    "div.invitation",
    {},
    element("p", {}, "Send this link to ", own("b", invited), ". It is shown only now."),
    element("div.field", {}, field, button("button", copy, {}, "Copy")),
  );
}

export function teamScreen(team, page) {
  const name = element("input", {
    id: "person",
    maxlength: 60,
    dir: "auto",
    autocomplete: "off",
    required: "",
  });
  const submit = (event) => {
    event.preventDefault();
    page.manage("invite", name.value);
  };
  const adding = element(
    "section.card",
    {},
    element("h2", {}, "Add a person"),
    element(
      "p.muted",
      {},
      "Each person gets rows of their own. They can answer, skip, and undo their own answers.",
    ),
    element(
      "form.field",
      { submit },
      element("label", { for: "person" }, "Name"),
      name,
      element("button.primary", {}, "Make a link"),
    ),
    team.link && newLink(team),
    "private" in dataset &&
      element(
        "p.notice",
        {},
        "For now, links work only on this computer. To let others in, start again with --host 0.0.0.0.",
      ),
  );
  return [element("div.alone.wide", {}, adding, people(team, page))];
}

export function resultsScreen(results, page) {
  const largest = results.classes[0]?.[1];
  const bar = ([name, rows]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, own("bdi", name)),
      element("td", {}, element("progress", { value: rows, max: largest, "aria-hidden": "true" })),
      element("td.number", {}, count(rows)),
    );
  const names = { label: "Go on labelling", audit: "Audit the auto labels", review: "Review likely slips" };
  const next = results.jobs.map((job) => button("button", () => page.begin(job), {}, names[job]));
  if ("closable" in dataset) next.push(button("button", page.close, {}, "Close the page for everyone"));
  const summary = element(
    "section.card",
    {},
    element("h2", {}, "Results"),
    results.trouble && own("p.notice", results.trouble),
    results.lines.map((line) => element("p", {}, line)),
    results.written && element("p.good", {}, "Wrote ", own("bdi", results.written)),
    element(
      "div.commands",
      {},
      element("a.button.primary", { href: "download" }, "Download the labelled file"),
      element("a.button", { href: "report", target: "_blank" }, "Open the report"),
    ),
  );
  const card = (title, content) => element("section.card", {}, element("h2", {}, title), content);
  return [
    element(
      "div.alone.wide",
      {},
      summary,
      next.length && card("What next", element("div.commands", {}, next)),
      largest &&
        card(
          "Rows in the largest classes",
          element("table.shares", {}, element("tbody", {}, results.classes.map(bar))),
        ),
    ),
  ];
}

export const noticeScreen = (title, text, ...buttons) => [
  element(
    "section.card.alone",
    {},
    element("h2", {}, title),
    own("p", text),
    element("div.commands", {}, buttons),
  ),
];
