// Short tunes and the button that mutes them. They are made here, so there is nothing to load.
// A tune is a list of notes, each [hertz, seconds until it starts, seconds that it lasts].

import { stage } from "./stage.js";

const SAMPLE = [[659, 0, 0.22], [880, 0.09, 0.22]];
const VOLUME = 0.16;
const SILENCE = 0.001; // an exponential fade cannot reach 0

const button = () => stage.querySelector("button[data-place]");
// A class of thirty starts silent, whatever each pupil likes when playing alone.
const STARTS_ON = { alone: true, room: false, projector: true };
const chosen = {}; // by place

let audio;

// Browsers let sound start only from a press, and the answer to a guess comes too late for Safari.
function wake() {
  if (!isOn()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function playNote([frequency, delay, length]) {
  const start = audio.currentTime + delay;
  const note = new OscillatorNode(audio, { type: "triangle", frequency });
  const volume = new GainNode(audio, { gain: SILENCE });
  volume.gain.setValueAtTime(SILENCE, start);
  volume.gain.exponentialRampToValueAtTime(VOLUME, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  note.connect(volume).connect(audio.destination);
  note.start(start);
  note.stop(start + length);
}

export function play(tune) {
  if (isOn() && audio && !document.hidden) tune.forEach(playNote);
}

// Where a browser blocks storage, touching it throws, and the choice lasts only for this page.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function isOn() {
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
  if (!target.closest("button[data-place]")) return;
  const { place } = button().dataset;
  chosen[place] = !isOn();
  withStorage((storage) => storage.setItem(`sounds-${place}`, chosen[place]));
  showButton();
  wake();
  play(SAMPLE);
  // After a click, Enter must still deal the next word.
  if (clicks) button().blur();
});
for (const press of ["click", "keydown"]) addEventListener(press, wake);

stage.addEventListener("changed", showButton);
showButton();
