// The text box, with the matches for what has been typed. The server says what matches.

import { call, callOnce } from "./connection.js";
import { button, count, element, own } from "./dom.js";

export class Box {
  // Without `matches`, the text itself is the reply.
  constructor(label, { matches, pick, opened, placeholder }) {
    this.pick = pick;
    this.opened = opened;
    this.input = element("input", {
      id: "box",
      "aria-label": label,
      placeholder,
      dir: "auto",
      maxlength: matches ? 1000 : 100000,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "done",
      input: () => this.changed(),
      paste: (event) => this.paste(event),
    });
    if (!matches) return;
    this.list = element("div.matches", { id: "matches", role: "listbox", "aria-label": "Matches" });
    this.input.setAttribute("role", "combobox");
    this.input.setAttribute("aria-controls", "matches");
    this.show("", matches);
  }

  get text() {
    return this.input.value;
  }

  set text(text) {
    this.input.value = text;
    this.changed();
  }

  // A pasted list of lines becomes a list with commas.
  paste(event) {
    event.preventDefault();
    const text = event.clipboardData.getData("text").trim().split(/\r?\n/).join(", ");
    this.input.setRangeText(text, this.input.selectionStart, this.input.selectionEnd, "end");
    this.changed();
  }

  async changed() {
    if (!this.list) return;
    this.opened?.();
    const text = this.text;
    const answer = await callOnce("matches", { text }).catch(() => null);
    if (answer && text === this.text && text !== this.matched) this.show(text, answer.matches);
  }

  // The match that is selected, once the matches have caught up with the typing.
  async selection() {
    if (this.matched !== this.text)
      this.show(this.text, (await call("matches", { text: this.text })).matches);
    return this.matches[this.selected];
  }

  show(text, matches) {
    [this.matched, this.matches] = [text, matches];
    const option = (match, place) =>
      button(
        "div",
        () => this.pick(match.reply),
        { role: "option", id: `match-${place}` },
        match.chosen && "✓ ",
        own("bdi", match.name),
        match.help
          ? element("small.muted", {}, match.help)
          : match.count && element("small.muted", {}, count(match.count)),
      );
    this.list.replaceChildren(...matches.map(option));
    this.list.hidden = !matches.length;
    this.input.setAttribute("aria-expanded", matches.length > 0);
    this.selected = 0;
    this.move(0);
  }

  move(by) {
    if (!this.list) return;
    this.list.children[this.selected]?.removeAttribute("aria-selected");
    this.selected = Math.max(Math.min(this.selected + by, this.matches.length - 1), 0);
    const option = this.list.children[this.selected];
    option?.setAttribute("aria-selected", true);
    if (by) option?.scrollIntoView({ block: "nearest" });
    if (option) this.input.setAttribute("aria-activedescendant", option.id);
    else this.input.removeAttribute("aria-activedescendant");
  }
}
