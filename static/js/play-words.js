// Plays a word without leaving the list. Without scripts, its link opens the sound.

import { playWhenReady } from "./clips.js";

const player = new Audio();

addEventListener("click", async (event) => {
  const link = event.target.closest(".play-word");
  if (!link) return;
  event.preventDefault();
  player.src = link.href;
  link.setAttribute("aria-busy", "true");
  await playWhenReady(player, () => player.src === link.href);
  link.removeAttribute("aria-busy");
});
