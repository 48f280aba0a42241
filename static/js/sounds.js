// A few notes for a hit, a miss, a win and a loss. They are made here, so there is nothing to load.

import { stage } from "./stage.js";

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
const VOLUME = 0.16;
const SILENCE = 0.001; // an exponential fade cannot reach 0

const button = () => document.getElementById("sound");
// A class of thirty starts silent, whatever each pupil likes when playing alone.
const STARTS_ON = { alone: true, room: false };
const chosen = {}; // by place

let audio;
let before;

// Browsers let sound start only from a press, and the answer to a guess comes too late for Safari.
function wake() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function play(tune) {
  if (!isOn() || !audio || document.hidden) return;
  TUNES[tune]?.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_GAP_SECONDS;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: SILENCE });
    volume.gain.setValueAtTime(SILENCE, start);
    volume.gain.exponentialRampToValueAtTime(VOLUME, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(SILENCE, start + NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  });
}

// Which word is on the stage, how far it has got, and the tune for its last move.
function state() {
  const spelling = document.getElementById("spell")?.dataset;
  if (spelling) return { word: before?.word, progress: spelling.step, tune: TUNE_OF_SPELLING_STEP[spelling.step] };
  const { id, status, wrong, tone } = document.getElementById("game")?.dataset ?? {};
  const isOver = status !== "playing";
  return { word: id, progress: isOver ? status : `${wrong} ${document.getElementById("word")?.dataset.mask}`, tune: tone };
}

// Where a browser blocks storage, touching it throws, and the choice lasts only for this page.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function isOn() {
  const place = button()?.dataset.place;
  if (!place) return false;
  chosen[place] ??= withStorage((storage) => JSON.parse(storage.getItem(`sounds-${place}`))) ?? STARTS_ON[place];
  return chosen[place];
}

function showButton() {
  button()?.setAttribute("aria-pressed", isOn());
  button()?.removeAttribute("hidden");
}

stage.addEventListener("click", ({ target, detail: clicks }) => {
  if (!target.closest("#sound")) return;
  const { place } = button().dataset;
  chosen[place] = !isOn();
  withStorage((storage) => storage.setItem(`sounds-${place}`, chosen[place]));
  showButton();
  wake();
  play("hit");
  // After a click, Enter must still deal the next word.
  if (clicks) button().blur();
});
for (const press of ["click", "keydown"]) addEventListener(press, wake);

stage.addEventListener("changing", () => (before = state()));
stage.addEventListener("changed", () => {
  showButton();
  const now = state();
  if (now.word === before.word && now.progress !== before.progress) play(now.tune);
});

showButton();
