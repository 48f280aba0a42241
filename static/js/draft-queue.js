// One queue for all that a page of words sends, so that its changes arrive in order.

import { RequestQueue } from "./request-queue.js";

export const queue = new RequestQueue(showWhetherKept);

export function showWhetherKept(isKept) {
  document.getElementById("not-kept")?.toggleAttribute("hidden", isKept);
}

// The form as its "update" button would send it: to be kept and drawn again, but not saved.
export function asUpdate(form) {
  const body = new URLSearchParams([...new FormData(form), ["update", ""]]);
  body.delete("go_to"); // only its own button turns the page
  body.delete("once"); // an update makes nothing
  return { url: form.action, body };
}
