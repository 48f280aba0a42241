// The spelling page's keys type where the cursor is, without asking the server.

import { stage } from "./stage.js";
import { onLetterTyped } from "./typing.js";

const findField = () => stage.querySelector(".spelling:not([hidden]) input");
const keyOf = (event) => event.target.closest(".spelling .key");

function type(text) {
  const field = findField();
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
}

function rubOut() {
  const field = findField();
  const { selectionStart: start, selectionEnd: end } = field;
  const lastLetter = start === end ? field.value.slice(0, start).match(/\P{M}\p{M}*$/u) : null;
  field.setRangeText("", lastLetter?.index ?? start, end, "end");
}

// The field keeps the focus, and so its cursor.
stage.addEventListener("mousedown", (event) => keyOf(event) && event.preventDefault());

stage.addEventListener("click", (event) => {
  const key = keyOf(event);
  if (!key) return;
  event.preventDefault();
  if (key.name === "rub_out") rubOut();
  else type(key.value);
  document.getElementById("typed-so-far").textContent = [...findField().value].join(" ");
});

// A real keyboard works even after a click elsewhere, as on the button that says the word.
onLetterTyped((letter) => {
  if (!findField()) return;
  findField().focus();
  type(letter);
});

stage.addEventListener("changed", () => {
  const hasLostFocus = document.activeElement === document.body;
  if (hasLostFocus) stage.querySelector("#spell [autofocus]")?.focus({ preventScroll: true });
});
