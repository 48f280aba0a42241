// Reads a draft again as soon as one of its controls changes.

import { asUpdate, queue } from "./draft-queue.js";
import { patch } from "./patch.js";

const form = document.getElementById("preview");

form.addEventListener("change", ({ target }) => {
  if (!target.name.startsWith("read-") && target.name !== "use_language") return;
  form.setAttribute("aria-busy", "true");
  queue.add(
    () => asUpdate(form),
    ({ page }) => {
      const fresh = page.getElementById("preview");
      // The session may have ended. Sent the plain way, the form's typing is kept.
      if (!fresh) return form.querySelector("[name=update]").click();
      patch(form, fresh);
      // A field that has been touched ignores its attributes until the form is reset.
      form.reset();
      document.getElementById(target.id || "read-language-field")?.focus();
    },
  );
});

// Anything typed now would be lost when the new reading is drawn.
form.addEventListener("beforeinput", (event) => {
  if (form.hasAttribute("aria-busy")) event.preventDefault();
});
