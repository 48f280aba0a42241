// The part of a page that changes in place: its forms are sent without leaving the page, and if it
// has data-poll it keeps asking for news. The rules all stay on the server.

import { patchChildren } from "./patch.js";
import { RequestQueue } from "./request-queue.js";

const HIDDEN_TAB_POLL_MS = 10000;
const TIME_TO_READ_MS = 4000;

export const stage = document.getElementById("stage");
const connection = document.getElementById("connection");
const root = () => stage.firstElementChild;

let stamp = "";
let clockOffset = Number(stage.dataset.now) - Date.now();
let quietUntil = 0;
let pollTimer;

// A pupil's device may have the wrong time, and timers are the server's.
export const serverNow = () => Date.now() + clockOffset;

const queue = new RequestQueue((isOnline) => {
  const text = isOnline ? "" : connection.dataset.offline;
  if (connection.textContent !== text) connection.textContent = text;
}, keepsTime);

// The host's page may be on the server's own laptop, and so sleep through an outage with it.
function keepsTime() {
  return "keepsTime" in root().dataset && !document.hidden;
}

// `describe` is called when the request's turn comes. It gives { url, body }, or null to drop it.
export function send(describe) {
  return queue.add(describe, show).then(schedulePoll);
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
  if (status === 204) return;
  const { url } = page.body.firstElementChild?.dataset ?? {};
  // Not a stage, so what it showed is gone or a Wi-Fi sign-in page answered. Loading shows which.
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
  const request = { url: form.action, body: fieldsOf(form, event.submitter) };
  send(() => request);
});

// Catch up with Back, Forward, a phone that slept, and moves made in another tab.
addEventListener("popstate", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());

// The first request goes at once, which tells the server that a real page is open.
if (root().dataset.poll) refresh();
