// Supplies two things that Safari 15 lacks. Every page loads this before its other scripts.

// Before 15.4, a submit event does not say which button sent the form. Pressing Enter in a field
// clicks the form's first button, so the button is always the one that has just been clicked.
let clicked = null;

addEventListener("click", ({ target }) => (clicked = target.closest?.("button, input[type=submit]")), { capture: true });

addEventListener(
  "submit",
  (event) => {
    if (!event.submitter && clicked?.form === event.target) {
      Object.defineProperty(event, "submitter", { value: clicked });
    }
    clicked = null;
  },
  { capture: true },
);

HTMLFormElement.prototype.requestSubmit ??= function (button) {
  if (button) return button.click();
  const standIn = Object.assign(document.createElement("button"), { hidden: true });
  this.append(standIn);
  standIn.click();
  standIn.remove();
};
