// Puts away a card that asks first, so that one left open is never a stray tap from a private page.

function closeCards(except) {
  for (const card of document.querySelectorAll(".ask-first[open]")) card.open = card.contains(except);
}

document.addEventListener("click", ({ target }) => closeCards(target));
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeCards(null));
addEventListener("pagehide", () => closeCards(null));
