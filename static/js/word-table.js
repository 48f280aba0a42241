// Sends corrections to the server as they are typed, so that leaving the page loses none.
// The answer brings the count and each row's remarks: whatever is marked data-follows.

import { asUpdate, queue } from "./draft-queue.js";
import { patch } from "./patch.js";

const PAUSE_MS = 400;

const form = document.getElementById("word-table").closest("form");
let hasUnsent = false;
let pause;

function send() {
  queue.add(
    () => {
      if (!hasUnsent) return null;
      hasUnsent = false;
      return asUpdate(form);
    },
    ({ status, page }) => {
      document.getElementById("not-kept").hidden = status === 200;
      if (hasUnsent) return; // the answer is already out of date
      for (const part of form.querySelectorAll("[data-follows]")) {
        const fresh = page.getElementById(part.id);
        if (fresh && !fresh.isEqualNode(part)) patch(part, fresh);
      }
    },
  );
}

function addRow() {
  const last = document.getElementById("entries").lastElementChild;
  const row = last.cloneNode(true);
  const key = `new-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  const field = (name) => row.querySelector(`[name=${name}]`);
  for (const name of ["word", "clue", "word_note"]) field(name).value = "";
  field("row").value = field("keep").value = key;
  field("keep").checked = true;
  const remarks = row.querySelector(".remarks");
  remarks.id = `remarks-${key}`;
  remarks.replaceChildren();
  field("word").setAttribute("aria-describedby", remarks.id);
  last.after(row);
  return row;
}

const rowAfter = (row) => row.nextElementSibling ?? (isLastOfAll(row) ? addRow() : null);
const isLastOfAll = (row) => row.matches("#entries > :last-child") && document.getElementById("add-row");

form.addEventListener("input", ({ target }) => {
  if (!target.name || target.name === "go_to") return;
  const row = target.closest(".word-row");
  // Mending a line that was set aside is asking for it back.
  if (row?.closest("#set-aside") && target.type === "text") row.querySelector("[name=keep]").checked = true;
  if (row && target.type === "text" && isLastOfAll(row)) addRow();
  hasUnsent = true;
  clearTimeout(pause);
  pause = setTimeout(send, target.type === "text" ? PAUSE_MS : 0);
});

// Enter goes down a row, as in a spreadsheet, and does not save half a correction.
form.addEventListener("keydown", (event) => {
  const row = event.target.closest(".word-row");
  if (!row || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  rowAfter(row)?.querySelector(`[name=${event.target.name}]`).focus();
});

form.addEventListener("click", (event) => {
  if (event.target.id !== "add-row") return;
  event.preventDefault();
  const words = [...form.querySelectorAll("#entries [name=row][value^=new-] ~ .cells [name=word]")];
  (words.find((word) => !word.value) ?? addRow().querySelector("[name=word]")).focus();
});

form.addEventListener("submit", () => (hasUnsent = false));

// A phone may never run this page again once it is hidden.
document.addEventListener("visibilitychange", () => {
  if (document.visibilityState !== "hidden" || !hasUnsent) return;
  const { url, body } = asUpdate(form);
  hasUnsent = !navigator.sendBeacon(url, body);
});
