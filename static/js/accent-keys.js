// An accent key types its letter where the cursor is.

import { stage } from "./stage.js";

const isAccentKey = (element) => element.name === "accent";

// Otherwise the field would lose focus, and a phone's keyboard would close and open again.
stage.addEventListener("mousedown", (event) => isAccentKey(event.target) && event.preventDefault());

stage.addEventListener("click", (event) => {
  if (!isAccentKey(event.target)) return;
  event.preventDefault();
  const field = document.getElementById("spelling-field");
  field.setRangeText(event.target.value, field.selectionStart, field.selectionEnd, "end");
  field.focus();
});

stage.addEventListener("changed", () => {
  const hasLostFocus = document.activeElement === document.body;
  if (hasLostFocus) stage.querySelector("#spell [autofocus]")?.focus();
});
