// On a pinned tablet: tells the server that the child is still there, and leaves when it says that
// her turn is over.

const ASK_EVERY_MS = 5000;
const WARN_FROM_SECONDS = 25;

const turn = document.getElementById("turn");
const warning = document.getElementById("still-there");
let isTouched = false;

async function ask() {
  if (document.hidden) return;
  const body = new URLSearchParams({ player: turn.dataset.player });
  if (isTouched) body.set("touched", "on");
  if (document.querySelector("#summary, [data-finished]")) body.set("finished", "on");
  isTouched = false;
  try {
    const answer = await fetch(turn.dataset.checkUrl, { method: "POST", body, redirect: "manual" });
    // A redirect means that the tablet has been unpinned.
    const secondsLeft = answer.type === "opaqueredirect" ? 0 : (await answer.json()).seconds_left;
    // That page leads to the names, unless another child has begun in another tab.
    if (secondsLeft === 0) location.replace(turn.dataset.ownPage);
    else warn(secondsLeft <= WARN_FROM_SECONDS && !isTouched);
  } catch {
    // With no connection the names could not be shown either. The touch is told next time.
    isTouched ||= body.has("touched");
  }
}

function warn(isShown) {
  const text = isShown ? warning.dataset.text : "";
  if (warning.textContent !== text) warning.textContent = text;
}

function noteTouch() {
  isTouched = true;
  if (!warning.textContent) return;
  warn(false);
  ask();
}

for (const type of ["pointerdown", "click", "keydown", "input", "wheel"]) {
  addEventListener(type, noteTouch, { capture: true, passive: true });
}
document.addEventListener("visibilitychange", ask);
addEventListener("pageshow", (event) => event.persisted && ask());
setInterval(ask, ASK_EVERY_MS);
