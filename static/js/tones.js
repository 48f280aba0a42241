// Short tunes, made in the page so that there is nothing to load.

const VOLUME = 0.2;

let audio;

// A browser lets sound start only from a press, and a timer's sounds come later.
for (const press of ["click", "keydown"]) addEventListener(press, () => (audio ??= new AudioContext()).resume(), { capture: true });

// Each note is [hertz, when it starts, how long it lasts], in seconds.
export function playNotes(notes) {
  if (!audio) return;
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
