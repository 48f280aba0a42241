// Sends a form once for a double click, which would otherwise make two lists, rooms or classes.

// After this it may be sent again, in case the person stopped it or the network lost it.
const PATIENCE_MS = 5000;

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
