// Sends corrections to the server as they are typed, so that leaving the page loses none.
// The answer brings the count and each row's remarks: whatever is marked data-follows.

import { asUpdate, queue, showWhetherKept } from "./draft-queue.js";
import { patch } from "./patch.js";

const PAUSE_MS = 400;

const form = document.getElementById("word-table").closest("form");
// Changes are counted, to tell whether the server has had the latest.
let changesMade = 0;
let changesSent = 0;
let changesKept = 0;
let pause;

function send() {
  queue.add(() => {
    if (changesSent === changesMade) return null;
    changesSent = changesMade;
    return asUpdate(form);
  }, showAnswer);
}

function showAnswer({ status, page }) {
  showWhetherKept(status === 200);
  if (status === 200) changesKept = changesSent;
  if (changesSent !== changesMade) return; // the answer is already out of date
  for (const part of document.querySelectorAll("[data-follows]")) {
    const fresh = page.getElementById(part.id);
    if (fresh && !fresh.isEqualNode(part)) patch(part, fresh);
  }
}

// Copies the last spare row, emptied and with a key of its own.
function addSpareRowAfter(row) {
  const spare = row.cloneNode(true);
  const oldKey = row.querySelector("[name=row]").value;
  const key = `new-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  for (const element of spare.querySelectorAll("*")) {
    for (const attribute of element.attributes) attribute.value = attribute.value.replace(oldKey, key);
  }
  for (const field of spare.querySelectorAll("[type=text]")) field.value = field.defaultValue;
  row.after(spare);
}

form.addEventListener("input", ({ target }) => {
  if (!target.name || target.name === "go_to") return;
  const row = target.closest(".word-row");
  const isText = target.type === "text";
  // Mending a line that was set aside is asking for it back.
  if (row?.closest("#set-aside") && isText) row.querySelector("[name=keep]").checked = true;
  if (row?.matches(":last-child") && row.querySelector("[placeholder]") && isText) addSpareRowAfter(row);
  changesMade += 1;
  clearTimeout(pause);
  pause = setTimeout(send, isText ? PAUSE_MS : 0);
});

// Enter goes down a row, as in a spreadsheet, and does not save half a correction.
form.addEventListener("keydown", (event) => {
  const row = event.target.closest(".word-row");
  if (!row || !event.target.matches("input") || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  row.nextElementSibling?.querySelector(`[name=${event.target.name}]`).focus();
});

form.addEventListener("submit", () => (changesKept = changesSent = changesMade));

// A phone may never run this page again once it is hidden.
document.addEventListener("visibilitychange", () => {
  if (document.visibilityState !== "hidden" || changesKept >= changesMade) return;
  const { url, body } = asUpdate(form);
  navigator.sendBeacon(url, body);
});
