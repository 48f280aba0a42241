// Reads a draft again as soon as one of its controls changes.

import { patch } from "./patch.js";
import { RequestQueue } from "./request-queue.js";

const form = document.getElementById("preview");
const queue = new RequestQueue(() => {});

form.addEventListener("change", ({ target }) => {
  if (!target.name.startsWith("read-") && target.name !== "use_language") return;
  form.setAttribute("aria-busy", "true");
  const describe = () => ({
    url: form.action,
    body: new URLSearchParams([...new FormData(form), ["update", ""]]),
  });
  queue.add(describe, ({ page }) => {
    const fresh = page.getElementById("preview");
    if (!fresh) return location.reload();
    patch(form, fresh);
    // A field that has been touched ignores its attributes until the form is reset.
    form.reset();
    document.getElementById(target.id || "read-language-field")?.focus();
  });
});
