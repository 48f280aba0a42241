// The spelling page says each new word, and its keys type at the cursor without asking the server.

import { stage } from "./stage.js";
import { onLetterTyped } from "./typing.js";

const findField = () => stage.querySelector(".spelling:not([hidden]) input");
const keyOf = (event) => event.target.closest(".spelling .key");

let said = ""; // the word and step that were last said unasked
let wasSent = false; // and is not answered yet

// A child who cannot read does not know to ask. Only the word is said: a clue could talk over a screen reader.
function sayNewWord() {
  const says = document.getElementById("cue")?.dataset.says;
  if (!says || says === said) return;
  said = says;
  const audio = document.getElementById("say");
  audio?.play().catch(() => audio.closest(".hear")?.classList.add("unheard"));
}

// A child starts a refused copy again from its first letter, without rubbing the last one out.
function selectRefusedCopy() {
  if (!wasSent || !stage.querySelector("#spell .error")) return;
  wasSent = false;
  stage.querySelector("#copy-it input")?.select();
}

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

stage.addEventListener("submit", ({ target }) => (wasSent = target.id === "copy-it"));

stage.addEventListener("changed", () => {
  const hasLostFocus = document.activeElement === document.body;
  if (hasLostFocus) stage.querySelector("#spell [autofocus]")?.focus({ preventScroll: true });
  selectRefusedCopy();
  sayNewWord();
});

stage.addEventListener("play", ({ target }) => target.closest(".hear").classList.remove("unheard"), { capture: true });

sayNewWord();
