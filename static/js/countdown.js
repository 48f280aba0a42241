// Three, two, one before a race's word. It comes before the word opens, so it takes no time from
// anyone and the server knows nothing of it.

import { fieldsOf, sendMove, serverNow, stage } from "./stage.js";

const FROM = 3;
const BEAT_MS = 800;

const screen = document.getElementById("countdown");
const isBeforeAWord = () => "countsDown" in stage.firstElementChild.dataset;

let pressed = null; // the press that is being held back, and when it is due

function show(number) {
  if (number === Number(screen.textContent)) return;
  if (!number) return screen.replaceChildren();
  const ball = Object.assign(document.createElement("b"), { textContent: number });
  ball.dataset.number = number;
  screen.replaceChildren(ball);
  stage.dispatchEvent(new Event("beat"));
}

function tick() {
  if (!isBeforeAWord()) pressed = null;
  if (pressed && serverNow() >= pressed.dueAt) {
    const { request } = pressed;
    pressed = null;
    sendMove(request);
    return;
  }
  const timerEndsAt = isBeforeAWord() ? document.getElementById("timer").dataset.endsAt : undefined;
  const beats = Math.ceil(((pressed?.dueAt ?? timerEndsAt) - serverNow()) / BEAT_MS);
  show(beats > 0 && beats <= FROM ? beats : 0);
}

stage.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.id !== "go" || !isBeforeAWord()) return;
  event.preventDefault();
  pressed ??= { request: { url: form.action, body: fieldsOf(form) }, dueAt: serverNow() + FROM * BEAT_MS };
  tick();
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && (pressed = null));
stage.addEventListener("changed", tick);
setInterval(tick, 100);
