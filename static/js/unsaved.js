// Asks before leaving a form whose changes have not been saved.

const form = document.querySelector("[data-warn-unsaved]");
let hasChanges = false;

form.addEventListener("input", () => (hasChanges = true));
form.addEventListener("submit", () => (hasChanges = false));
addEventListener("beforeunload", (event) => hasChanges && event.preventDefault());
