// Ignores a press that was not meant: the second of a double click, or one on a button that has
// only just appeared. Without scripts, the server still makes one thing of a form sent twice.

const DOUBLE_CLICK_MS = 700;
const TIME_TO_NOTICE_MS = 1000;
// After this a form may be sent again, in case the person stopped it or the network lost it.
const PATIENCE_MS = 5000;

// A form that leaves the page: its button stays under the finger until the next page comes.
let pressed = null;
let patience;

// On the window, so that scripts which send a form themselves have had their turn.
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  const button = event.submitter ?? event.target;
  if (button === pressed) return event.preventDefault();
  pressed = button;
  clearTimeout(patience);
  patience = setTimeout(() => (pressed = null), PATIENCE_MS);
});

addEventListener("input", () => (pressed = null));
// Back may show this very page again.
addEventListener("pageshow", (event) => event.persisted && (pressed = null));

// A form in data-once on the stage: after a press, or a timer that moves the lesson on to another
// data-step, a different button is under the finger.
const stage = document.getElementById("stage");
const currentStep = () => stage.querySelector("[data-step]")?.dataset.step;
let stepBefore;
let pause;

function ignorePressesFor(milliseconds) {
  stage.classList.add("just-pressed");
  clearTimeout(pause);
  pause = setTimeout(() => stage.classList.remove("just-pressed"), milliseconds);
}

stage?.addEventListener("submit", (event) => {
  if (!event.target.closest("[data-once]")) return;
  if (stage.classList.contains("just-pressed")) event.preventDefault();
  else ignorePressesFor(DOUBLE_CLICK_MS);
});
stage?.addEventListener("changing", () => (stepBefore = currentStep()));
stage?.addEventListener("changed", () => {
  if (currentStep() !== stepBefore) ignorePressesFor(TIME_TO_NOTICE_MS);
});
