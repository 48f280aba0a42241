// When a word ends, its next step takes the focus and lies under the finger. A press that was meant
// for the last letter must not take that step before the result has been seen.

import { stage } from "./stage.js";

const TIME_TO_NOTICE_MS = 1000;

const hasEnded = () => document.getElementById("ending") !== null;

let hadEnded;
let pause;
// Some players press Enter after every letter, however slowly. So will they after the last.
let entersAfterLetters = false;
let isAfterLetter = false;

stage.addEventListener("changing", () => (hadEnded = hasEnded()));

stage.addEventListener("changed", () => {
  if (hadEnded || !hasEnded()) return;
  stage.classList.add("just-ended");
  clearTimeout(pause);
  pause = setTimeout(() => stage.classList.remove("just-ended"), TIME_TO_NOTICE_MS);
});

addEventListener(
  "keydown",
  (event) => {
    const followsLetter = isAfterLetter;
    isAfterLetter = /^\p{L}$/u.test(event.key) && !event.target.matches("input");
    if (followsLetter && isAfterLetter) entersAfterLetters = false;
    if (event.key !== "Enter") return;
    if (!hasEnded()) {
      entersAfterLetters ||= followsLetter;
    } else if (event.repeat || stage.classList.contains("just-ended") || (followsLetter && entersAfterLetters)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
