// The projector's own sounds: the countdown's beats, a word's reveal, and the closing fanfare.

import { stage } from "./stage.js";
import { isOn, play } from "./tones.js";

const TIME_FOR_CHIME_MS = 700;

const BEAT = [[440, 0, 0.2]];
const GO = [[880, 0, 0.5]];
const CHIME = [[523, 0, 0.3], [659, 0.12, 0.3], [784, 0.24, 0.45]];
// In time with the podium's steps, in celebration.css.
const FANFARE = [[392, 0.3, 0.4], [523, 1, 0.4], [659, 1.9, 0.2], [659, 2.05, 0.2], [784, 2.2, 1.2], [1047, 2.2, 1.2]];

const part = (id) => document.getElementById(id);
const scene = () => ({ ...part("host").dataset, hasAnswer: part("answer") !== null });

let before;

function sayWord() {
  if (isOn() && part("answer")) part("hear-button")?.click();
}

stage.addEventListener("beat", () => play(BEAT));
stage.addEventListener("changing", () => (before = scene()));

stage.addEventListener("changed", () => {
  const now = scene();
  if (now.phase === "closed") {
    if (before.phase !== "closed") play(FANFARE);
  } else if (now.hasAnswer && !before.hasAnswer) {
    play(CHIME);
    setTimeout(sayWord, TIME_FOR_CHIME_MS);
  } else if (now.phase === "open" && "countsDown" in before) {
    play(GO);
  }
});
