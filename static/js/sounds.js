// A few notes for a hit, a miss, a win and a loss.

import { stage } from "./stage.js";
import { play } from "./tones.js";

// Pitches in hertz, played one after another. A miss is low and soft, never a buzzer.
const TUNES = {
  hit: [659, 880],
  miss: [247, 196],
  won: [523, 659, 784, 1047],
  lost: [392, 330, 262],
};
const TUNE_OF_SPELLING_STEP = { right: "won", copy: "miss" };
const NOTE_GAP_SECONDS = 0.09;
const NOTE_SECONDS = 0.22;

const notesOf = (tune) => (TUNES[tune] ?? []).map((hertz, index) => [hertz, index * NOTE_GAP_SECONDS, NOTE_SECONDS]);

let before;

// Which word is on the stage, how far it has got, and the tune for its last move.
function state() {
  const spelling = document.getElementById("spell")?.dataset;
  if (spelling) return { word: before?.word, progress: spelling.step, tune: TUNE_OF_SPELLING_STEP[spelling.step] };
  const { id, status, wrong, tone } = document.getElementById("game")?.dataset ?? {};
  const isOver = status !== "playing";
  return { word: id, progress: isOver ? status : `${wrong} ${document.getElementById("word")?.dataset.mask}`, tune: tone };
}

stage.addEventListener("changing", () => (before = state()));
stage.addEventListener("changed", () => {
  const now = state();
  if (now.word === before.word && now.progress !== before.progress) play(notesOf(now.tune));
});
