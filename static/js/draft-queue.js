// One queue for all that a page of words sends, so that its changes arrive in order.

import { RequestQueue } from "./request-queue.js";

export const queue = new RequestQueue(() => {});

// The form as its "update" button would send it: to be kept and drawn again, but not saved.
export function asUpdate(form) {
  const body = new URLSearchParams([...new FormData(form), ["update", ""]]);
  body.delete("go_to");
  return { url: form.action, body };
}
