// The big button: it plays the word, and then its clue. Each is a clip from the server, or text
// that is on the screen already, for the device's own voice.

import { playWhenReady } from "./clips.js";
import { stage } from "./stage.js";

const SLOW_MS = 700;

const speech = window.speechSynthesis;

let presses = 0; // a new press ends whatever an earlier one was doing

// Any other voice would send the text to somebody's server.
function localVoiceFor(sound) {
  return speech?.getVoices().find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === sound.lang);
}

function soundsIn(panel) {
  return [...panel.querySelectorAll(".sound")].filter((sound) => sound.src || localVoiceFor(sound));
}

function show(panel, state) {
  const news = panel.querySelector("[role=status]");
  panel.dataset.state = state;
  news.textContent = news.dataset[state] ?? "";
}

async function start(audio, panel, isWanted) {
  const slow = setTimeout(() => isWanted() && show(panel, "waiting"), SLOW_MS);
  const hasStarted = await playWhenReady(audio, isWanted);
  clearTimeout(slow);
  return hasStarted;
}

function speak(sound) {
  const utterance = new SpeechSynthesisUtterance(sound.dataset.text);
  utterance.voice = localVoiceFor(sound);
  utterance.lang = utterance.voice.lang;
  speech.speak(utterance);
  return utterance;
}

function endOf(player) {
  return new Promise((ended) => {
    for (const event of ["end", "ended", "pause", "error"]) player.addEventListener(event, ended, { once: true });
  });
}

async function playAll(panel) {
  const press = (presses += 1);
  const sounds = soundsIn(panel);
  const isWanted = () => press === presses && sounds[0].isConnected;
  speech?.cancel();
  for (const audio of panel.querySelectorAll("audio")) {
    // Safari will play the clue later only if a tap has loaded it.
    if (audio.readyState === 0) audio.load();
    else if (audio !== sounds[0]) audio.pause();
  }
  for (const sound of sounds) {
    const hasStarted = !sound.src || (await start(sound, panel, isWanted));
    if (!isWanted()) return;
    if (!hasStarted) return show(panel, "failed");
    show(panel, "playing");
    await endOf(sound.src ? sound : speak(sound));
    if (!isWanted()) return;
  }
  show(panel, "");
}

function offerDevicesVoice() {
  const panel = document.getElementById("hear");
  if (panel) panel.hidden = soundsIn(panel).length === 0;
}

function onPress(event) {
  const button = event.target.closest(".hear-button");
  if (!button) return;
  event.preventDefault();
  playAll(button.closest(".hear"));
}

stage.addEventListener("click", onPress);
stage.addEventListener("keydown", (event) => event.key === " " && onPress(event));
stage.addEventListener("changed", offerDevicesVoice);
if (speech) speech.onvoiceschanged = offerDevicesVoice;
offerDevicesVoice();
