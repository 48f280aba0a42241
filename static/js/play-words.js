// Plays a word without leaving the list. Without scripts, its link opens the sound.

const player = new Audio();

addEventListener("click", (event) => {
  const link = event.target.closest(".play-word");
  if (!link) return;
  event.preventDefault();
  player.src = link.href;
  player.play().catch(() => {}); // pressing the next word interrupts this one
});
