// The part of a page that changes in place: its forms are sent without leaving the page, and if it
// has data-poll it keeps asking for news. The rules all stay on the server.

import { patchChildren } from "./patch.js";
import { RequestQueue } from "./request-queue.js";
import * as unanswered from "./unanswered.js";

const HIDDEN_TAB_POLL_MS = 10000;
const TIME_TO_READ_MS = 4000;

export const stage = document.getElementById("stage");
const connection = document.getElementById("connection");
const notSent = document.getElementById("not-sent");
const root = () => stage.firstElementChild;

let stamp = "";
let clockOffset = Number(stage.dataset.now) - Date.now();
let quietUntil = 0;
let pollTimer;
let failedTries = 0;
let toldAt = 0; // that a move was not sent

// A pupil's device may have the wrong time, and timers are the server's.
export const serverNow = () => Date.now() + clockOffset;

const queue = new RequestQueue((isOnline, isIntercepted) => {
  if (!isOnline) failedTries += 1;
  const text = isOnline ? "" : connection.dataset[isIntercepted ? "signIn" : "offline"];
  if (connection.textContent !== text) connection.textContent = text;
}, keepsTime);

// The host's page may be on the server's own laptop, and so sleep through an outage with it.
function keepsTime() {
  return "keepsTime" in root().dataset && !document.hidden;
}

// `describe` is called when the request's turn comes. It gives { url, body }, or null to drop it.
// The promise is of the answer's status, if there was one.
export async function send(describe) {
  let status;
  await queue.add(describe, (answer) => {
    status = answer.status;
    show(answer);
  });
  schedulePoll();
  return status;
}

// For what a person did: it outlives a reload, and they are told if it does not get through.
// A letter that was merely typed past the end of a word is dropped without a fuss.
export async function sendMove(move, describe = () => move, wasHeldUp = connection.textContent !== "") {
  const failedBefore = failedTries;
  if (Date.now() > toldAt + TIME_TO_READ_MS) notSent.textContent = "";
  unanswered.keep(move);
  const status = await send(describe);
  unanswered.markAnswered(move);
  const isLost = status ? status === 500 : wasHeldUp || failedTries > failedBefore;
  if (isLost) {
    notSent.textContent = notSent.dataset.text;
    toldAt = Date.now();
  }
  return !isLost;
}

// Only on the board that it was made on. A teacher's button is not pressed again behind her back.
function sendLeftOver(move) {
  const isForItsBoard = (form) => form.action === move.url && form.closest("#game, #spell");
  sendMove(move, () => ([...stage.querySelectorAll("form")].some(isForItsBoard) ? move : null), true);
}

export function refresh() {
  return send(() => ({ url: location.pathname }));
}

export function fieldsOf(form, submitter) {
  const fields = new URLSearchParams(new FormData(form));
  if (submitter?.name) fields.set(submitter.name, submitter.value);
  return fields;
}

function show({ status, headers, page }) {
  if (status === 204 || status === 500) return;
  const { url } = page.body.firstElementChild?.dataset ?? {};
  // Not a stage, so what it showed is gone. Loading shows why.
  if (!url) return location.reload();

  stamp = headers.get("X-Stamp") ?? "";
  if (headers.has("X-Now")) clockOffset = Number(headers.get("X-Now")) - Date.now();
  if (url !== root().dataset.url && url !== location.pathname) history.pushState(null, "", url);
  stage.dispatchEvent(new Event("changing"));
  patchChildren(stage, page.body);
  stage.dispatchEvent(new Event("changed"));
  // The next news would wipe an error away before it had been read.
  if (stage.querySelector(".error, #host [data-tone=refused]")) quietUntil = Date.now() + TIME_TO_READ_MS;
}

function schedulePoll() {
  clearTimeout(pollTimer);
  const interval = Number(root().dataset.poll);
  if (!interval) return;
  const pause = document.hidden ? HIDDEN_TAB_POLL_MS : Math.max(interval, quietUntil - Date.now());
  pollTimer = setTimeout(() => send(() => ({ url: root().dataset.url, headers: { "X-Have": stamp } })), pause);
}

// On the document, so that a script which listens on the stage can take a form over first.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !stage.contains(form) || "leaves" in form.dataset) return;
  event.preventDefault();
  sendMove({ url: form.action, body: fieldsOf(form, event.submitter) });
});

notSent.addEventListener("click", () => (notSent.textContent = ""));

// Catch up with Back, Forward, a phone that slept, and moves made in another tab.
addEventListener("popstate", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());

// The first request goes at once, which tells the server that a real page is open.
if (root().dataset.poll) refresh();
unanswered.takeLeftOver().forEach(sendLeftOver);
