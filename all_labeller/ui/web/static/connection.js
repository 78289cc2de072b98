// Calls to the server. One that gets no answer is sent again, which is safe: see `Desk.reply`.

import { byId } from "./dom.js";

const SLOW = 700; // milliseconds until the page says that it is waiting
const PATIENCE = 4000; // for a request that the server answers without taking a turn
const LONGEST_REPLY = 20000;
const AGAIN = 1000;

export class Refusal extends Error {}

// What the page shows. It goes with every call, so that a restarted server can take up the same questions.
export const position = { rows: [], paged: false };

const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export function complain(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

export async function callOnce(action, body, signal) {
  const response = await fetch(action, {
    method: "POST",
    body: JSON.stringify({ ...position, ...body }),
    signal,
  });
  if (response.ok) return response.json();
  if (response.status > 501) throw new Error("A proxy cannot reach the server.");
  throw new Refusal(await response.text());
}

export async function call(action, body = {}) {
  const isAnswer = action === "reply";
  for (let tries = 0; ; tries++) {
    const request = new AbortController();
    const timers = [setTimeout(watch, SLOW, request)];
    if (isAnswer) timers.push(setTimeout(() => request.abort(), LONGEST_REPLY * (tries + 1)));
    try {
      const answer = await callOnce(action, body, request.signal);
      complain("");
      return { ...answer, repeated: tries > 0 };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      complain(
        isAnswer
          ? "Not saved yet: the server cannot be reached. Keep this page open, and it will try again."
          : "The server cannot be reached. This page will try again.",
      );
    } finally {
      timers.forEach(clearTimeout);
      request.abort();
      byId("working").textContent = "";
    }
    await pause(AGAIN);
  }
}

// While a call lasts, show what the server is doing, and give the call up if the server has gone.
async function watch(request) {
  byId("working").textContent = "Working…";
  while (!request.signal.aborted) {
    try {
      const response = await fetch("step", { signal: AbortSignal.timeout(PATIENCE) });
      const { step } = await response.json();
      if (step && !request.signal.aborted)
        byId("working").textContent = `${step[0]}: ${Math.floor(100 * step[1])}%`;
    } catch {
      request.abort();
    }
    await pause(AGAIN);
  }
}
