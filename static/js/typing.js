// Reports letters typed on a physical keyboard, other than shortcuts and typing in a field.

const ONE_LETTER = /^\p{L}$/u;

export function onLetterTyped(handleLetter) {
  document.addEventListener("keydown", (event) => {
    if (event.repeat || isShortcut(event) || !ONE_LETTER.test(event.key)) return;
    if (event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    handleLetter(event.key);
  });
}

function isShortcut(event) {
  // AltGr, which Windows reports as Ctrl and Alt, is how a Polish keyboard types its letters.
  if (event.getModifierState?.("AltGraph")) return false;
  // So is Option on a Mac, where it arrives as Alt with a letter beyond a to z.
  return event.ctrlKey || event.metaKey || (event.altKey && /^[a-z]$/i.test(event.key));
}
