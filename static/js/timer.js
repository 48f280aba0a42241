// Counts a timer down. The server keeps the real one; at zero this only asks what it has decided.

import { refresh, serverNow, stage } from "./stage.js";

let askedAbout;

function tick() {
  const timer = document.querySelector("[data-ends-at]");
  if (!timer) return;
  const { endsAt } = timer.dataset;
  const seconds = Math.max(0, Math.ceil((endsAt - serverNow()) / 1000));
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (timer.textContent !== text) timer.textContent = text;
  timer.classList.toggle("urgent", seconds <= 5);
  if (serverNow() - endsAt > 200 && askedAbout !== endsAt) {
    askedAbout = endsAt;
    refresh();
  }
}

stage.addEventListener("changed", tick);
setInterval(tick, 250);
