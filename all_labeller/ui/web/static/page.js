// Passes keys and clicks to the server, one at a time, and shows what comes back.

import { Refusal, call, callOnce, complain, position } from "./connection.js";
import { button, byId, count, element, update } from "./dom.js";
import { noticeScreen, people, resultsScreen, teamScreen } from "./owner.js";
import { drawView } from "./views.js";

const TICK = 2000; // milliseconds between looks at a screen that other people change
const HEARTBEAT = 15000; // well within the server's lease
const IDLE = 5 * 60000; // after this long without a touch, the page lets its lease run out
const UNSEEN = 300; // a key that comes this soon after a surprise or a new page was meant for the last
const MOVES = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };
const isOwner = "owner" in document.body.dataset;

let screen = "questions";
let state = {}; // as the server last gave it
let box = null;
let held = null; // a command's key that may turn out to begin a name
let busy = false;
let saving = false;
let wasCutOff = false;
let turns = 0; // an answer to a look is dropped if the person has acted since
let typedAhead = [];
let shownPage = { rows: "", at: 0 };
let [lastUsed, lastHeard, lastSwapped] = [performance.now(), 0, -Infinity];

// Doing one thing at a time

async function act(work) {
  if (busy) return;
  [busy, turns] = [true, turns + 1];
  byId("screen").ariaBusy = true;
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    typedAhead = [];
    complain(saving ? `Not saved. ${error.message}` : error.message);
  } finally {
    busy = saving = false;
    byId("screen").ariaBusy = false;
  }
  while (typedAhead.length && !busy) onKey(...typedAhead.shift());
}

async function deliver(reply) {
  const before = state;
  saving = true;
  const next = await call("reply", { stamp: state.stamp, reply });
  saving = false;
  if (next.stale || next.repeated) typedAhead = []; // they were meant for a question that nobody has seen
  if (next.stale) next.view.message = whyStale(before, next);
  showState(next);
  if (isOwner && isOver()) await showResults();
}

function whyStale(before, next) {
  if (next.repeated && next.steps !== before.steps)
    return { text: "Your last step was saved.", alert: false };
  const cause =
    next.steps === before.steps ? "The question had changed meanwhile" : "Another tab had gone ahead";
  return { text: `${cause}, so that did not count.`, alert: true };
}

const isOver = () => state.view?.kind === "ending" && !state.view.notice;

const page = {
  send: (reply) => act(() => deliver(reply)),
  press: (key) => busy || onKey(key, performance.now()),
  results: () => act(showResults),
  goOn: () => page.begin(state.job),
  begin: (job) => act(async () => showState(await call("begin", { job }))),
  manage: (action, name) =>
    act(async () => {
      showTeam({ ...(await call(action, { text: name })), invited: name });
      byId("link")?.focus();
    }),
  close: () =>
    act(async () => {
      await call("close");
      show(
        "closed",
        noticeScreen("The page is closed", "The answers are saved, and you can close this tab."),
      );
      document.querySelector("nav").remove();
    }),
};

// Showing

function show(name, nodes, progress) {
  const root = byId("screen");
  const focused = document.activeElement.matches(":focus-visible") && document.activeElement.dataset.name;
  [screen, box] = [name, null];
  dropHeld();
  document.body.dataset.screen = name === "questions" ? state.view.kind : name;
  update(root, nodes);
  // Someone who works by Tab and Enter stays on their button.
  const again =
    focused && [...root.querySelectorAll("[data-name]")].find((one) => one.dataset.name === focused);
  (again || root).focus({ preventScroll: true });
  for (const tab of document.querySelectorAll("nav button"))
    tab.ariaCurrent = tab.id === `to-${name}` ? "page" : null;
  showProgress(progress);
}

function showProgress(progress) {
  if (!progress) return byId("progress").replaceChildren();
  const [value, max] = progress;
  const bar = element("progress", { value, max: max || 1, "aria-label": "Answers so far" });
  byId("progress").replaceChildren(bar, element("span.number", {}, `${count(value)} / ${count(max)}`));
}

function showState(next) {
  const earlier = state;
  const { view } = (state = next);
  Object.assign(position, { rows: next.rows, paged: next.paged });
  const drawn = drawView(view, page);
  show("questions", drawn.nodes, view.progress ?? view.under?.progress);
  [box, lastHeard] = [drawn.box, performance.now()];
  if (view.kind === "text" || view.kind === "list") box.input.focus();
  const rows = String(next.rows);
  const isSamePage = view.kind === "cards" && rows === shownPage.rows;
  if (earlier.view?.kind === "cards") shownPage.scrolled = scrollY;
  if (view.kind === "cards" && !isSamePage) shownPage = { rows, at: performance.now() };
  if (rows !== String(earlier.rows)) scrollTo(0, isSamePage ? shownPage.scrolled : 0);
  if (view.help && !earlier.view?.help)
    document.querySelector(".item + *").scrollIntoView({ block: "nearest" });
  say(view.message);
  const upcoming = view.item ? `Next: ${view.item.title || view.item.fields[0]?.text.slice(0, 300)}` : "";
  byId("spoken").textContent = `${view.message.text} ${rows === String(earlier.rows) ? "" : upcoming}`;
}

function say({ text, alert }) {
  Object.assign(byId("message"), { textContent: text, className: alert ? "notice" : "good" });
  byId("spoken").textContent = text;
}

const showTeam = (team) => show("team", teamScreen(team, page), team.progress);

async function showResults() {
  const results = await call("results");
  show("results", resultsScreen(results, page), results.progress);
  scrollTo(0, 0);
}

async function showQuestions() {
  try {
    showState(await call("look"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const again = button("button", () => act(showQuestions), {}, "Try again");
    show("refused", noticeScreen("There is no question for you now", error.message, again));
  }
}

// Keys

const isNaming = () => Boolean(document.querySelector(".naming"));
const isTyping = () =>
  Boolean(box) && (state.view.kind !== "question" || isNaming() || document.activeElement === box.input);
const isLetter = (key) => [...key].length === 1;

function onKey(key, at) {
  if (screen !== "questions" || at < lastSwapped + UNSEEN) return;
  if (held) return release(key, at);
  if (isTyping()) return onKeyInBox(key);
  const meaning = state.view.keys[key];
  if (meaning?.kind === "held")
    held = { ...meaning, key, timer: setTimeout(release, 1000 * meaning.seconds) };
  else if (meaning?.kind === "refusal") say({ text: meaning.text, alert: true });
  else if (meaning?.kind === "confirm") confirmPage(meaning, at);
  else if (meaning) page.send(meaning);
  else if (box && isLetter(key)) beginName(key.trim());
}

// No label is confirmed unseen. If some cards have not been in sight, the key scrolls to them first.
function confirmPage(reply, at) {
  noteCardsSeen();
  if (at < shownPage.at + UNSEEN) typedAhead = [];
  else if (shownPage.isSeen) page.send(reply);
  else scrollBy(0, 0.7 * innerHeight);
}

function noteCardsSeen() {
  const last = document.querySelector(".cards li:last-child .face")?.getBoundingClientRect();
  const edge = document.querySelector(".strip")?.getBoundingClientRect().top;
  if (last) shownPage.isSeen ||= last.bottom - last.height / 4 <= Math.min(edge, innerHeight);
}

function dropHeld() {
  clearTimeout(held?.timer);
  held = null;
}

// Decide whether the held key was a command or the first letter of a name.
function release(next, at) {
  const { key, following, reply } = held;
  dropHeld();
  if (next && following.includes(next === "Enter" ? "" : next.toLowerCase())) {
    beginName(key);
    onKey(next, at);
  } else {
    if (next) typedAhead.unshift([next, at]);
    page.send(reply);
  }
}

function beginName(start) {
  box.text = start;
  box.input.focus();
}

function onKeyInBox(key) {
  const isQuestion = state.view.kind === "question";
  if (key === "Enter") act(accept);
  else if (isQuestion && (key === "Escape" || (key === "Backspace" && box.text.length < 2))) showState(state);
  else if (key === "Escape") page.send({ kind: "back" });
  else if (key in MOVES) box.move(MOVES[key]);
  else if (key === "+" && isQuestion) act(addUnlessMatched);
  else if (key === "Backspace") box.text = [...box.text].slice(0, -1).join("");
  else if (isLetter(key)) box.text += key;
}

async function accept() {
  if (!box.list) return deliver({ kind: "text", text: box.text });
  const match = await box.selection();
  if (match) return deliver(match.reply);
  typedAhead = [];
  say({ text: `Nothing matches “${box.text}”.`, alert: true });
}

async function addUnlessMatched() {
  const add = state.view.keys["+"];
  if (add && !(await box.selection())) return deliver({ ...add, text: box.text });
  box.text += "+";
}

// Whether the browser should deal with a key: editing in the box, pressing a button, or scrolling.
function isNative({ key, target }) {
  if (["Enter", " "].includes(key) && target.closest("button, a, summary")) return true;
  if (busy || held)
    return !(isLetter(key) || ["Enter", "Escape", "Backspace"].includes(key) || (isTyping() && key in MOVES));
  if (!isTyping()) return !(isLetter(key) || ["Enter", "Escape"].includes(key)) || (key === " " && !box);
  if (["Enter", "Escape"].includes(key) || key in MOVES) return false;
  box.input.focus();
  return !(state.view.kind === "question" && (key === "+" || (key === "Backspace" && box.text.length < 2)));
}

addEventListener("keydown", (event) => {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (screen !== "questions" || !state.view || isShortcut || event.isComposing || event.key === "Tab") return;
  // A key that is held down answers once.
  const isStuck = event.repeat && (event.key === "Enter" || !isTyping());
  if (isStuck && (isLetter(event.key) || event.key === "Enter")) return event.preventDefault();
  if (isNative(event)) return;
  event.preventDefault();
  if (busy) typedAhead.push([event.key, event.timeStamp]);
  else onKey(event.key, event.timeStamp);
});

// Keeping up with other people

async function keepUp(isUrgent) {
  const now = performance.now();
  const isDue = state.view?.waits || (now - lastHeard > HEARTBEAT && now - lastUsed < IDLE);
  const isWanted = screen === "team" || (screen === "questions" && (isUrgent || isDue));
  if (busy || held || document.hidden || !isWanted) return;
  const turn = turns;
  try {
    const next = await callOnce(screen === "team" ? "team" : "look");
    if (turn !== turns || held) return;
    if (wasCutOff) complain("");
    [lastHeard, wasCutOff] = [now, false];
    if (screen === "team") refreshPeople(next);
    else if (next.stamp !== state.stamp) swapTo(next);
    else if (!isTyping() && hasOtherClasses(next)) showState(next);
  } catch (error) {
    if (turn !== turns) return;
    wasCutOff = true;
    complain(
      error instanceof Refusal
        ? error.message
        : "The server cannot be reached. Your answers so far are saved.",
    );
  }
}

function swapTo(next) {
  if (next.view.item && state.view.item)
    next.view.message = { text: "The question has changed.", alert: true };
  showState(next);
  lastSwapped = performance.now();
}

const hasOtherClasses = (next) => JSON.stringify(next.view.classes) !== JSON.stringify(state.view.classes);

function refreshPeople(team) {
  const [old, fresh] = [byId("people"), people(team, page)];
  if (old.textContent === fresh.textContent) return;
  const focused = old.contains(document.activeElement) && document.activeElement.dataset.name;
  old.replaceWith(fresh);
  [...fresh.querySelectorAll("button")].find((one) => one.dataset.name === focused)?.focus();
  showProgress(team.progress);
}

for (const name of ["keydown", "pointerdown", "pointermove", "scroll"]) {
  addEventListener(name, () => (lastUsed = performance.now()), { passive: true });
}
addEventListener("scroll", noteCardsSeen, { passive: true });
setInterval(keepUp, TICK);
document.addEventListener("visibilitychange", () => keepUp(true));
addEventListener("beforeunload", (event) => saving && byId("trouble").textContent && event.preventDefault());

if (isOwner) {
  const hasQuit = () => isOver() && (!state.view.complete || state.job === "label");
  byId("to-questions").onclick = () => (hasQuit() ? page.goOn() : act(showQuestions));
  byId("to-team").onclick = () => act(async () => showTeam(await call("team")));
  byId("to-results").onclick = page.results;
}
if (matchMedia("(max-width: 800px)").matches) byId("guide")?.removeAttribute("open");
act(async () => {
  await showQuestions();
  if (isOwner && isOver()) await showResults();
});
